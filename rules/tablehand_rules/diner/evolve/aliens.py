"""The table and its aliens."""

from tablehand_rules.core.events import LimitsSet, SeatHanded
from tablehand_rules.diner import events as e
from tablehand_rules.diner.evolve.changes import (
    FORMER_KEPT,
    counted,
    owing,
    with_alien,
    with_book,
    without,
)
from tablehand_rules.diner.state import (
    Alien,
    Arc,
    Draft,
    Duty,
    Retired,
    State,
    but,
)


def limits_set(state: State, event: LimitsSet) -> State:
    return but(state, barred=event.barred)


def seat_handed(state: State, event: SeatHanded) -> State:
    others = tuple(seat for seat in state.people if seat != event.seat)
    return but(state, people=(*others, event.seat) if event.to == "person" else others)


def table_set(state: State, event: e.TableSet) -> State:
    return but(state, scenes_a_session=event.scenes, hidden_scores=event.hidden_scores)


def decks_added(state: State, event: e.DecksAdded) -> State:
    return with_book(state, decks=event.decks, digest=event.digest)


def race_chosen(state: State, event: e.RaceChosen) -> State:
    return but(state, drafts={**state.drafts, event.seat: Draft(event.race)})


def attributes_assigned(state: State, event: e.AttributesAssigned) -> State:
    return but(state, drafts={**state.drafts, event.seat: but(state.drafts[event.seat], attributes=event.attributes)})


def alien_created(state: State, event: e.AlienCreated) -> State:
    alien = Alien(event.pc, event.seat, event.name, event.race, event.attributes, event.points)
    return counted(but(state, aliens={**state.aliens, event.pc: alien}), "a")


def agenda_chosen(state: State, event: e.AgendaChosen) -> State:
    arc = Arc(event.title, event.text, event.card, event.own, event.milestones, aim=event.aim, sought=event.sought)
    return but(state, arcs={**state.arcs, event.pc: arc})


def alien_ready(state: State, event: e.AlienReady) -> State:
    return but(state, drafts=without(state.drafts, state.aliens[event.pc].seat))


def alien_retired(state: State, event: e.AlienRetired) -> State:
    alien = state.aliens[event.pc]
    state = but(
        state,
        aliens=without(state.aliens, event.pc),
        retired=(*state.retired[1 - FORMER_KEPT :], Retired(alien, event.ending)),
        drafts={**state.drafts, alien.seat: Draft()},
    )
    return owing(state, Duty("epilogue", event.pc))


def points_spent(state: State, event: e.PointsSpent) -> State:
    return with_alien(state, event.pc, points=event.left)


def points_earned(state: State, event: e.PointsEarned) -> State:
    return with_alien(state, event.pc, points=event.total, earned=state.aliens[event.pc].earned + event.points)


def attribute_marked(state: State, event: e.AttributeMarked) -> State:
    return with_alien(state, event.pc, marks={**state.aliens[event.pc].marks, event.attribute: event.marks})


def attribute_raised(state: State, event: e.AttributeRaised) -> State:
    alien = state.aliens[event.pc]
    attributes = {**alien.attributes, event.attribute: event.score}
    return with_alien(state, event.pc, attributes=attributes, marks=without(alien.marks, event.attribute))


def wounded(state: State, event: e.Wounded) -> State:
    alien = state.aliens[event.pc]
    if event.level == "stunned":
        return with_alien(state, event.pc, stunned=not alien.injured_until)
    maimed = alien.maimed or event.level == "maimed"
    return with_alien(state, event.pc, stunned=False, injured_until=event.until, maimed=maimed)


def healed(state: State, event: e.Healed) -> State:
    alien = state.aliens[event.pc]
    return with_alien(
        state,
        event.pc,
        stunned=alien.stunned and "stunned" not in event.wounds,
        injured_until=None if "injured" in event.wounds else alien.injured_until,
        maimed=alien.maimed and "maimed" not in event.wounds,
    )


def crystal_changed(state: State, event: e.CrystalChanged) -> State:
    return with_alien(state, event.pc, crystal=event.crystal)


def agenda_moved(state: State, event: e.AgendaMoved) -> State:
    arc = state.arcs[event.pc]
    arc = but(arc, stage=event.stage, progress=event.progress, tries=event.tries, setbacks=event.setbacks)
    if event.improvised:
        arc = but(arc, improvised_in=state.clock.session)
    return but(state, arcs={**state.arcs, event.pc: arc})


def fate_decided(state: State, event: e.FateDecided) -> State:
    return but(state, arcs={**state.arcs, event.pc: but(state.arcs[event.pc], ending=event.ending)})
