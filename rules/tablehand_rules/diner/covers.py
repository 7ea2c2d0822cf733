"""Cover stories: each townsperson asks once where an alien is from, and the town compares notes."""

from tablehand_rules.core.values import GM
from tablehand_rules.diner.events import Reply
from tablehand_rules.diner.state import State, Trial, Way
from tablehand_rules.diner.terms import IMPOSED
from tablehand_rules.diner.words import quoted

CONTRADICTED = "told two different stories about where home is"


def may_ask(state: State, npc: str, pc: str) -> bool:
    """Never in a secret scene, as the story could not get round without giving that scene away."""
    in_the_open = state.scene is not None and not state.scene.secret and GM not in state.people
    return in_the_open and f"curious:{npc}:{pc}" not in state.counts and not state.cast[npc].wound


def asker(state: State, trial: Trial, way: Way, won: bool) -> str | None:
    """A pursuer put off, or a neighbor helped, has one last question if nothing else presses."""
    if not (won and trial.purpose in ("pursuit", "involve") and trial.witnesses) or way.exposed:
        return None
    pressing = any(slot != trial.slot and each.purpose in IMPOSED for slot, each in state.book.plan.items())
    return trial.witnesses[0] if not pressing and may_ask(state, trial.witnesses[0], trial.pc) else None


def compared(state: State, pc: str, npc: str, words: str) -> Reply | None:
    """What the listener makes of a story, beside the one that is going round."""
    cover = state.covers.get(pc)
    if cover is None:
        return None
    name, hearer = state.aliens[pc].name, state.cast[npc].called
    if words == cover.text:
        return Reply("confirmed", "cover", f"It is the same story that {hearer} has heard from {cover.told}.")
    text = f"{hearer} notices that this is not what {name} told {cover.told}, which was {quoted(cover.text, 400)}"
    return Reply("caught", "cover", text)
