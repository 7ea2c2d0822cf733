"""Plays the real engine and hands each save to the auditor."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from tablehand_evals.auditor.audit import audit
from tablehand_evals.legality.kit import Kit
from tablehand_evals.legality.playing import game_steps, save_of, seed_of
from tablehand_rules.core.events import Rolled
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.record import Step

ENGINE = "engine"
"""Stands for a rule id where the engine raised or stalled."""


@dataclass(frozen=True)
class Violation:
    game: str
    rule: str
    event: int
    seed: str
    message: str


@dataclass
class Tally:
    """What some games of one lineup came to."""

    games: int = 0
    moves: int = 0
    violations: list[Violation] = field(default_factory=list)
    exercised: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)
    faces: dict[int, list[int]] = field(default_factory=dict)
    """Every face that the engine rolled, in order, by the die's sides."""
    cards: int = 0
    repeated_cards: int = 0

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.moves += other.moves
        self.violations += other.violations
        self.exercised.update(other.exercised)
        self.counts.update(other.counts)
        for sides, faces in other.faces.items():
            self.faces.setdefault(sides, []).extend(faces)
        self.cards += other.cards
        self.repeated_cards += other.repeated_cards


def play_batch(game: AnyGame, kit: Kit, base: str, lineup: str, numbers: range, moves: int, keep: Path | None) -> Tally:
    """Play the games with these numbers, and go on from there until `moves` have been made."""
    total = Tally()
    for number in count(numbers.start):
        if number not in numbers and (total.moves >= moves or total.violations):
            break
        total.add(play_one(game, kit, seed_of(base, lineup, number), keep))
    return total


def play_one(game: AnyGame, kit: Kit, seed: str, keep: Path | None) -> Tally:
    tally, table = Tally(games=1), None
    steps: list[Step] = []
    run = game_steps(game, kit, seed)
    try:
        for table, step in run:  # noqa: B007 - the last table is the result
            steps.append(step)
    except Exception as error:
        where = table.logged if table else 0
        tally.violations.append(Violation(game.id, ENGINE, where, seed, f"{type(error).__name__}: {error}"))
    if table is None:
        return tally
    save = list(save_of(game, table.setup, steps))
    if keep:
        (keep / f"{game.id}-{re.sub(r'[^a-zA-Z0-9]+', '-', seed)}.jsonl").write_text("".join(save), "utf-8")
    audited = audit(save)
    tally.moves, tally.exercised = audited.moves, audited.exercised
    tally.violations += [Violation(game.id, v.rule, v.event, seed, v.message) for v in audited.violations]
    records = [record for step in steps for record in step.records]
    for record in records:
        if isinstance(record.event, Rolled) and not record.event.manual:
            tally.faces.setdefault(record.event.sides, []).extend(record.event.faces)
    if not table.setup.people and table.finished:
        tally.counts = kit.tally(steps)
        tally.counts["games"] = 1
        cards = [card for record in records for card in kit.cards(record)]
        tally.cards, tally.repeated_cards = len(cards), len(cards) - len(set(cards))
    return tally
