"""Checks."""

from tablehand_rules.diner import events as e
from tablehand_rules.diner.evolve.changes import (
    counted_in_scene,
    with_book,
    with_drawn,
    with_setting,
    without,
    wondering,
)
from tablehand_rules.diner.state import Line, State, Trial, but

_BUSINESS = ("pursuit", "showdown", "involve", "evidence", "agenda", "finale_agenda", "finale_person")
"""The checks that settle what a scene is about."""


def attempt_declared(state: State, event: e.AttemptDeclared) -> State:
    pc = event.proposal.pc
    lines = {**state.lines, pc: Line(state.lines[pc].to)} if pc in state.lines else state.lines
    return but(state, proposal=event.proposal, lines=lines)


def check_planned(state: State, event: e.CheckPlanned) -> State:
    state = with_book(state, plan={**state.book.plan, event.slot: event.planned}, slots=event.slot + 1)
    if event.planned.deed:
        state = counted_in_scene(state, f"deed:{event.planned.deed}")
    return with_drawn(state, event.card)


def check_framed(state: State, event: e.CheckFramed) -> State:
    trial = Trial(
        event.slot, event.pc, event.purpose, event.imposed, event.tier, event.goal,
        event.witnesses, event.target, event.parts, event.ways,
    )  # fmt: skip
    if event.setup:
        state = with_book(state, introduced=(*state.book.introduced, event.slot))
    return but(state, trial=trial, proposal=None)


def check_withdrawn(state: State, event: e.CheckWithdrawn) -> State:
    assert state.setting
    chances = state.setting.chances
    state = but(state, trial=None)
    if event.forfeited and event.purpose in _BUSINESS:
        state = with_setting(state, won=False)
    if any(chance.slot == event.slot for chance in chances):
        return state
    return counted_in_scene(with_book(state, plan=without(state.book.plan, event.slot)), "withdrawn")


def check_rolled(state: State, event: e.CheckRolled) -> State:
    assert state.trial and state.setting
    if event.ability == "regenerate":
        state = with_setting(state, regenerated=(*state.setting.regenerated, event.pc))
    assert state.trial
    return but(state, trial=but(state.trial, way=event.way, faces=event.faces, successes=event.successes))


def die_added(state: State, event: e.DieAdded) -> State:
    assert state.trial
    trial = but(state.trial, faces=(*state.trial.faces, event.face), successes=event.successes, pushed=True)
    return but(state, trial=trial)


def check_resolved(state: State, event: e.CheckResolved) -> State:
    assert state.setting
    chances = state.setting.chances
    plan = without(state.book.plan, event.slot)
    if any(chance.slot == event.slot for chance in chances):
        # An agenda's chances are alternatives; the crystal's stands apart.
        mended = event.purpose == "crystal"
        left = tuple(chance for chance in chances if (chance.purpose == "crystal") != mended)
        pursued = state.setting.pursued if mended else event.tier or "mild"
        state = with_setting(state, chances=left, pursued=pursued)
    if event.purpose in _BUSINESS:
        state = with_setting(state, won=event.won)
    state = but(state, trial=None, book=but(state.book, plan=plan))
    state = wondering(state, event.asks, event.pc) if event.asks else state
    plain = [f"{outcome.kind}:{outcome.holds}" for outcome in event.outcomes if not outcome.prose]
    return counted_in_scene(state, *plain)


def noticed(state: State, event: e.Noticed) -> State:
    return counted_in_scene(state, event.how)
