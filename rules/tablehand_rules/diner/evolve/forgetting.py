"""What the X-card takes out of the town's memory: a scene's words. Every score, wound and trace still counts."""

from tablehand_rules.diner.evolve.changes import with_book, with_npc
from tablehand_rules.diner.phases import current
from tablehand_rules.diner.state import Fact, State, but
from tablehand_rules.diner.terms import TRACE
from tablehand_rules.diner.words import clip

THEORY = "something out of the ordinary"


def without_the_scene(state: State) -> State:
    scene, setting = current(state)
    script = state.book.script
    played = tuple(card for card, at in state.book.drawn.items() if at == scene.number)
    known = (*state.facts.values(), *state.private_facts.values())
    said = {fact.text for facts in known for fact in facts if fact.scene == scene.number}

    def earlier(facts: dict[str, tuple[Fact, ...]]) -> dict[str, tuple[Fact, ...]]:
        return {key: tuple(fact for fact in kept if fact.scene != scene.number) for key, kept in facts.items()}

    lead = state.cast.get(scene.npc or "")
    if lead and script and lead.theories.get(scene.pc) == script.theory:
        state = with_npc(state, lead.id, theories={**lead.theories, scene.pc: THEORY})
    return but(
        with_book(state, struck=state.book.struck + played),
        facts=earlier(state.facts),
        private_facts=earlier(state.private_facts),
        covers={pc: cover for pc, cover in state.covers.items() if clip(cover.text, 400) not in said},
        rulings={
            place: tuple(each for each in rulings if clip(each.question, 400) not in said)
            for place, rulings in state.rulings.items()
        },
        threads={id: each for id, each in state.threads.items() if id not in (*played, f"scene-{scene.number}")},
        evidence=tuple(but(each, name=TRACE, card="") if each in setting.traces else each for each in state.evidence),
    )
