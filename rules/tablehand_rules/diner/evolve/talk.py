"""Talk and memory."""

from tablehand_rules.diner import events as e
from tablehand_rules.diner.evolve.changes import counted_in_scene, plus, with_setting, without
from tablehand_rules.diner.state import Fact, State, Thread, but

FACTS_KEPT = 40
FIRST_FACTS = 8


def said(state: State, event: e.Said) -> State:
    told = (event.reply.key,) if event.reply else ()
    return counted_in_scene(state, f"said:{event.topic}", f"{event.to}/{event.topic}", *told)


def asked(state: State, event: e.Asked) -> State:
    return counted_in_scene(state, "asked")


def looked(state: State, event: e.Looked) -> State:
    assert state.setting
    return with_setting(state, looks=state.setting.looks + 1)


def _kept(facts: tuple[Fact, ...], fact: Fact) -> tuple[Fact, ...]:
    """First impressions stay. After them small talk goes first, and what the oracle settled last."""
    if len(facts) >= FACTS_KEPT:
        rank = {"said": 0, "routine": 1, "lore": 3}
        at = min(range(FIRST_FACTS, len(facts)), key=lambda at: rank.get(facts[at].kind, 2))
        facts = facts[:at] + facts[at + 1 :]
    return (*facts, fact)


def fact_written(state: State, event: e.FactWritten) -> State:
    fact = event.fact
    if event.secret:
        kept = _kept(state.private_facts.get(fact.pc, ()), fact)
        return counted_in_scene(but(state, private_facts={**state.private_facts, fact.pc: kept}), "f")
    facts = dict(state.facts)
    if fact.npc:
        facts[fact.npc] = _kept(facts.get(fact.npc, ()), fact)
    if not fact.npc or fact.kind == "deed":
        facts[fact.place] = _kept(facts.get(fact.place, ()), fact)
    return but(state, facts=facts, counts=plus(state.counts, ("f",)))


def thread_opened(state: State, event: e.ThreadOpened) -> State:
    return but(
        state, threads={**state.threads, event.id: Thread(event.id, event.title, event.npc, state.clock.session)}
    )


def thread_closed(state: State, event: e.ThreadClosed) -> State:
    return but(state, threads=without(state.threads, event.id))
