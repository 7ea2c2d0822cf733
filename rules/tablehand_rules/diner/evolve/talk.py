"""Talk and memory."""

from tablehand_rules.diner import events as e
from tablehand_rules.diner.evolve.changes import counted, counted_in_scene, plus, with_setting, without, wondering
from tablehand_rules.diner.phases import current
from tablehand_rules.diner.state import Cover, Fact, Line, Ruling, State, Thread, but

FACTS_KEPT = 40
FIRST_FACTS = 8


def said(state: State, event: e.Said) -> State:
    pc, setting = event.pc, state.setting
    keys = ("said", event.reply.key) if event.reply else ("said",)
    state = counted_in_scene(state, *keys) if state.scene and state.scene.pc == pc else counted(state, *keys)
    if event.to is None:
        return state
    # A gesture, or a word to another alien, leaves the last line to a human as the one to press.
    line = but(state.lines.get(pc, Line(event.to)), to=event.to)
    if not event.gesture and event.to not in state.aliens:
        line = Line(event.to, event.text, event.to)
    state = but(state, lines={**state.lines, pc: line})
    if event.cover and setting:
        stuck = event.reply is not None and event.reply.kind == "confirmed"
        cover = state.covers[pc] if stuck else Cover(event.text, state.cast[event.to].called)
        state = with_setting(but(state, covers={**state.covers, pc: cover}), curious=without(setting.curious, pc))
    return wondering(state, event.to, pc) if event.asks else state


def asked(state: State, event: e.Asked) -> State:
    scene, setting = current(state)
    state = counted_in_scene(state, "asked")
    key = f"{scene.pc}/{setting.place}" if scene.secret else setting.place
    kept = state.rulings.get(key, ())
    if event.answer is None or any(each.question == event.text for each in kept):
        return state
    id = f"{scene.pc}-q{state.private_counts[scene.pc]['asked']}" if scene.secret else f"q{state.counts['asked']}"
    return but(state, rulings={**state.rulings, key: (*kept[1 - FACTS_KEPT :], Ruling(id, event.text, event.answer))})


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
