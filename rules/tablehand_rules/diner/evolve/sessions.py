"""Sessions and the campaign."""

from tablehand_rules.diner import events as e
from tablehand_rules.diner.evolve.changes import paid, with_book, with_clock, with_drawn
from tablehand_rules.diner.state import Clock, Duty, State, but


def session_started(state: State, event: e.SessionStarted) -> State:
    return but(
        state,
        clock=Clock("playing", event.number, limit=event.scenes, total=state.clock.total),
        aliens={pc: but(alien, earned=0, offered=False) for pc, alien in state.aliens.items()},
        cast={id: but(npc, wound=None) if npc.wound == "injured" else npc for id, npc in state.cast.items()},
        counts=_lasting(state.counts),
        private_counts={pc: _lasting(counts) for pc, counts in state.private_counts.items()},
    )


def _lasting(counts: dict[str, int]) -> dict[str, int]:
    """A key with a slash counts what has been said this session."""
    return {key: count for key, count in counts.items() if "/" not in key}


def wrap_up_began(state: State, event: e.WrapUpBegan) -> State:
    return with_clock(with_book(state, call=None), stage="settling", evidence_told=False)


def wrap_up_reached(state: State, event: e.WrapUpReached) -> State:
    return with_clock(state, stage="asking")


def session_extended(state: State, event: e.SessionExtended) -> State:
    return with_clock(state, stage="playing", limit=event.scenes)


def session_ended(state: State, event: e.SessionEnded) -> State:
    return with_clock(state, stage="between")


def campaign_closing(state: State, event: e.CampaignClosing) -> State:
    arcs = state.arcs | {pc: but(state.arcs[pc], ending=ending) for pc, ending in event.endings.items()}
    aftermath = () if "aftermath" in state.clock.told else (Duty("aftermath"),)
    owed = (*aftermath, *(Duty("epilogue", pc) for pc in event.endings))
    return with_clock(with_book(but(state, arcs=arcs), owed=owed), stage="closing")


def campaign_ended(state: State, event: e.CampaignEnded) -> State:
    return with_clock(state, stage="ended")


def narrated(state: State, event: e.Narrated) -> State:
    state = with_drawn(state, event.card)
    if event.about == "scene":
        return state
    if event.about in ("opening", "hook", "aftermath"):
        state = with_book(state, town_card="" if event.about == "aftermath" else event.card)
    if any(duty.kind == event.about for duty in state.book.owed):
        return paid(state, event.about)
    return state if event.about == "news" else with_clock(state, told=(*state.clock.told, event.about))
