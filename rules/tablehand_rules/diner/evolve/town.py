"""The cast, suspicion and the hunt."""

from tablehand_rules.diner import events as e
from tablehand_rules.diner.evolve.changes import (
    FORMER_KEPT,
    counted,
    owing,
    paid,
    with_book,
    with_clock,
    with_drawn,
    with_npc,
    with_setting,
    without,
)
from tablehand_rules.diner.state import Duty, State, but

_NEED_THE_LEAD = ("pursuit", "showdown", "involve", "evidence", "complication", "finale_person")


def npc_joined(state: State, event: e.NpcJoined) -> State:
    npc = event.npc
    state = with_book(but(paid(state, "agent") if npc.agent else state, cast={**state.cast, npc.id: npc}), call=None)
    return counted(with_drawn(state, npc.card), "n")


def secret_noted(state: State, event: e.SecretNoted) -> State:
    return with_book(state, secrets={**state.book.secrets, event.npc: event.secret})


def agent_arrived(state: State, event: e.AgentArrived) -> State:
    return with_npc(state, event.npc, met=True)


def npc_wounded(state: State, event: e.NpcWounded) -> State:
    return with_npc(state, event.npc, wound=event.level)


def npc_left(state: State, event: e.NpcLeft) -> State:
    npc, book = event.npc, state.book
    keeps = event.pc or state.scene.pc if state.scene and event.how == "confidant" else None
    state = but(
        state,
        cast=without(state.cast, npc),
        former=(*state.former[1 - FORMER_KEPT :], but(state.cast[npc], left=event.how, keeps=keeps)),
        facts=without(state.facts, npc),
    )
    plan = book.plan
    if state.scene and state.scene.npc == npc:
        plan = {slot: planned for slot, planned in plan.items() if planned.purpose not in _NEED_THE_LEAD}
    peaks = {pair: peak for pair, peak in book.peaks.items() if not pair.startswith(f"{npc}/")}
    state = with_book(state, plan=plan, peaks=peaks, secrets=without(book.secrets, npc))
    assert state.setting
    present = tuple(other for other in state.setting.present if other != npc)
    return with_setting(state, present=present, chances=tuple(c for c in state.setting.chances if c.slot in plan))


def suspicion_changed(state: State, event: e.SuspicionChanged) -> State:
    held = state.scores.get(event.npc, {})
    held = {**held, event.pc: event.score} if event.score else without(held, event.pc)
    state = but(state, scores={**state.scores, event.npc: held} if held else without(state.scores, event.npc))
    if event.cause == "evidence":
        state = with_clock(state, evidence_told=True)
    pair, peaks = f"{event.npc}/{event.pc}", state.book.peaks
    return with_book(state, peaks={**peaks, pair: event.score}) if event.score > peaks.get(pair, 0) else state


def pursuer_roused(state: State, event: e.PursuerRoused) -> State:
    return with_book(state, roused=True)


def theory_formed(state: State, event: e.TheoryFormed) -> State:
    return with_npc(state, event.npc, theories={**state.cast[event.npc].theories, event.pc: event.theory})


def bond_changed(state: State, event: e.BondChanged) -> State:
    return with_npc(state, event.npc, bonds={**state.cast[event.npc].bonds, event.pc: event.bond})


def slip_seen(state: State, event: e.SlipSeen) -> State:
    return with_drawn(state, event.card)


def evidence_left(state: State, event: e.EvidenceLeft) -> State:
    state = counted(but(state, evidence=(*state.evidence, event.trace)), "e")
    if state.setting:
        state = with_setting(state, traces=(*state.setting.traces, event.trace))
    return with_book(state, unwitnessed=True) if event.cause == "unwitnessed" else state


def evidence_surfaced(state: State, event: e.EvidenceSurfaced | e.EvidenceCleared) -> State:
    return but(state, evidence=tuple(trace for trace in state.evidence if trace.id != event.id))


def evidence_cleared(state: State, event: e.EvidenceCleared) -> State:
    assert state.setting
    traces = tuple(trace for trace in state.setting.traces if trace.id != event.id)
    return with_setting(evidence_surfaced(state, event), traces=traces)


def hunt_advanced(state: State, event: e.HuntAdvanced) -> State:
    state = with_clock(but(state, hunt=event.hunt), hunt_moved=True)
    return owing(state, *(Duty("sign", str(at)) for at in event.signs))


def hunt_peaked(state: State, event: e.HuntPeaked) -> State:
    return owing(but(state, hunt=0), Duty("agent"))
