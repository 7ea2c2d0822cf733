"""What one seat knows. It is built field by field, so it has no room for another seat's secret."""

from dataclasses import dataclass

from tablehand_rules.core.values import GM, Seat, Theme
from tablehand_rules.diner import phases
from tablehand_rules.diner.library import library
from tablehand_rules.diner.state import (
    Alien,
    Arc,
    Book,
    Clock,
    Draft,
    Duty,
    Fact,
    Npc,
    Proposal,
    Retired,
    Scene,
    Scores,
    Setting,
    State,
    Thread,
    Trace,
    Trial,
)
from tablehand_rules.diner.subjects import Surroundings, surroundings


@dataclass(frozen=True)
class Screen:
    """What only the GM sees."""

    book: Book
    arcs: dict[str, Arc]
    duty: Duty | None
    proposal: Proposal | None


@dataclass(frozen=True)
class View:
    seat: Seat
    phase: phases.Phase
    waiting: tuple[Seat, ...]
    people: tuple[Seat, ...]
    barred: tuple[Theme, ...]
    clock: Clock
    you: str | None
    """The id of this seat's alien."""
    agenda: Arc | None
    draft: Draft | None
    agenda_menu: dict[str, str]
    """The agendas to pick from, during creation."""
    aliens: dict[str, Alien]
    retired: tuple[Retired, ...]
    cast: dict[str, Npc]
    former: tuple[Npc, ...]
    scores: Scores | None
    """None where the table hides them."""
    evidence: tuple[Trace, ...]
    hunt: int
    threads: dict[str, Thread]
    facts: dict[str, tuple[Fact, ...]]
    private_facts: tuple[Fact, ...]
    counts: dict[str, int]
    private_counts: dict[str, int]
    scene: Scene | None
    """The scene in play or, between scenes, the last one."""
    setting: Setting | None
    trial: Trial | None
    around: Surroundings
    screen: Screen | None


def view_of(state: State, seat: Seat) -> View:
    phase = phases.phase(state)
    waiting = phases.waiting(state, phase)
    you = next((alien.id for alien in state.aliens.values() if alien.seat == seat), None)
    scene = state.scene
    away = scene is not None and scene.secret and seat != GM and you != scene.pc
    if scene and away:
        phase, waiting = "away", (state.aliens[scene.pc].seat,)
    draft = state.drafts.get(seat)
    menu = {card.id: card.title for card in library(state.book, state.barred).decks.agendas} if draft else {}
    return View(
        seat, phase, waiting, state.people, state.barred, state.clock,
        you, state.arcs.get(you or ""), draft, menu,
        state.aliens, state.retired, state.cast, state.former,
        None if state.hidden_scores and seat != GM else state.scores,
        state.evidence, state.hunt, state.threads,
        state.facts, state.private_facts.get(you or "", ()), state.counts, state.private_counts.get(you or "", {}),
        state.last, None if away else state.setting, None if away else state.trial,
        Surroundings() if away else surroundings(state, state.setting),
        Screen(state.book, state.arcs, phases.duty(state), state.proposal) if seat == GM else None,
    )  # fmt: skip
