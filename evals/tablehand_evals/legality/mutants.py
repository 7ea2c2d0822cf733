"""Lets a broken engine play until the auditor names the rule that it breaks."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count, cycle

from tablehand_evals.auditor.audit import audit
from tablehand_evals.legality.kit import Kit, Mutant
from tablehand_evals.legality.playing import game_steps, lineup_names, save_of, seed_of
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.record import Step

MOST_MOVES = 30_000
FEWEST = 15


@dataclass(frozen=True)
class Hunt:
    name: str
    rule: str
    moves: int
    caught: str | None
    """What the auditor said, if it named the rule."""


def _forget_results(game: AnyGame) -> None:
    """Empty the caches of a game's rules. Those that hold its decks are slow to fill, and are kept."""
    for name, module in list(sys.modules.items()):
        members = vars(module) if name.startswith(game.package) else {}
        if not members.keys() & {"load_data", "load_deck", "read_data"}:
            for member in members.values():
                if hasattr(member, "cache_clear") and member.__module__ == name:
                    member.cache_clear()


@contextmanager
def _broken(game: AnyGame, mutant: Mutant) -> Iterator[None]:
    """A cached result would hide the break from the mutant, or carry it into the honest games that follow."""
    _forget_results(game)
    try:
        with mutant.patch():
            yield
    finally:
        _forget_results(game)


def hunt(game: AnyGame, kit: Kit, mutant: Mutant, base: str) -> Hunt:
    lineups = cycle([mutant.lineup] if mutant.lineup else lineup_names(game, kit))
    moves = 0
    with _broken(game, mutant):
        for number in count():
            length = 0
            for length, save in _growing_saves(game, kit, seed_of(base, next(lineups), number)):
                if found := next((v for v in audit(save).violations if v.rule == mutant.rule), None):
                    return Hunt(mutant.name, mutant.rule, moves + length, found.message)
            moves += max(length, 50)
            if moves >= MOST_MOVES:
                break
    return Hunt(mutant.name, mutant.rule, moves, None)


def _growing_saves(game: AnyGame, kit: Kit, seed: str) -> Iterator[tuple[int, Iterator[str]]]:
    """One game's save at growing lengths, as most breaks show early."""
    steps: list[Step] = []
    setup, due = None, 100
    # A crash catches nothing: only what the broken engine logged before it counts.
    with suppress(Exception):
        for table, step in game_steps(game, kit, seed):
            setup = table.setup
            steps.append(step)
            if len(steps) == due:
                due *= 3
                yield len(steps), save_of(game, setup, steps)
    if setup:
        yield len(steps), save_of(game, setup, steps)
