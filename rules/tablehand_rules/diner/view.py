"""What one seat knows. It is built field by field, so it has no room for another seat's secret."""

from dataclasses import dataclass

from tablehand_rules.core.values import GM, ONLOOKER, Seat
from tablehand_rules.diner import phases
from tablehand_rules.diner.library import library
from tablehand_rules.diner.state import (
    Alien,
    Arc,
    Book,
    Clock,
    Cover,
    Draft,
    Duty,
    Fact,
    Line,
    Npc,
    Proposal,
    Retired,
    Ruling,
    Scene,
    Scores,
    Setting,
    State,
    Thread,
    Trace,
    Trial,
    but,
)
from tablehand_rules.diner.subjects import NOTHING_AROUND, Surroundings, surroundings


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
    barred: tuple[str, ...]
    clock: Clock
    you: str | None
    """The id of this seat's alien."""
    agenda: Arc | None
    draft: Draft | None
    agenda_menu: dict[str, str]
    """The agendas to pick from, during creation."""
    arc_menu: dict[str, tuple[str, ...]]
    """The stories that an agenda in the player's own words may follow: a label for each, then other ways to put it."""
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
    """Empty for a bot and for the automatic GM, which have no use for it."""
    line: Line | None
    covers: dict[str, Cover]
    rulings: tuple[Ruling, ...]
    """Those that hold here."""
    screen: Screen | None

    @property
    def in_secret(self) -> bool:
        """Whether this seat is looking at the inside of a secret scene."""
        return self.setting is not None and self.scene is not None and self.scene.secret


def view_of(state: State, seat: Seat) -> View:
    phase = phases.phase(state)
    waiting = phases.waiting(state, phase)
    you = next((alien.id for alien in state.aliens.values() if alien.seat == seat), None)
    scene = state.scene
    away = scene is not None and scene.secret and seat != GM and you != scene.pc
    if scene and away:
        phase, waiting = "away", (state.aliens[scene.pc].seat,)
    clock, scores = state.clock, None if state.hidden_scores and seat != GM else state.scores
    if scores is None:
        # The GM owes a new NPC when everyone suspects, and evidence tells only on a low score.
        phase, clock = "call" if phase == "duty" else phase, but(clock, evidence_told=False)
    draft = state.drafts.get(seat)
    menu: dict[str, str] = {}
    arcs: dict[str, tuple[str, ...]] = {}
    if draft:
        decks = library(state.book, state.barred).decks
        menu = {card.id: card.title for card in decks.agendas}
        arcs = {card.id: (*card.keywords, card.text) for card in decks.arcs}
        arcs |= {card.id: (card.title, *card.keywords) for card in decks.agendas}
    reads = seat in state.people or seat == ONLOOKER
    rulings: tuple[Ruling, ...] = ()
    if scene and state.setting and not away:
        place = state.setting.place
        rulings = (state.rulings.get(f"{scene.pc}/{place}", ()) if scene.secret else ()) + state.rulings.get(place, ())
    return View(
        seat, phase, waiting, state.people, state.barred, clock,
        you, state.arcs.get(you or ""), draft, menu, arcs,
        state.aliens, state.retired, state.cast, state.former, scores,
        state.evidence, state.hunt, state.threads,
        state.facts, state.private_facts.get(you or "", ()), state.counts, state.private_counts.get(you or "", {}),
        state.last, None if away else state.setting, None if away else state.trial,
        surroundings(state, state.setting) if reads and not away else NOTHING_AROUND,
        state.lines.get(you or ""), state.covers, rulings,
        Screen(state.book, state.arcs, phases.duty(state), state.proposal) if seat == GM else None,
    )  # fmt: skip
