"""What the cards have ready for a player who looks at, asks about or speaks to something in the scene."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tablehand_rules.core.values import GM
from tablehand_rules.diner.cards import Detail, Person, SceneCard, TownEvent
from tablehand_rules.diner.library import library
from tablehand_rules.diner.lore import mentions
from tablehand_rules.diner.phases import current
from tablehand_rules.diner.state import Npc, State
from tablehand_rules.diner.words import NOBODY, Slots, pronouns

_POINTERS = frozenset({"they", "them", "he", "him", "she", "her"})
_IT = re.compile(r"(?i)\b(this|that) (one|thing)\b|\b(is|at|get|find|found|see|examine|read) (it|this|that)\W*$")


class Subject(NamedTuple):
    key: str
    """Names it without naming its card, which may be the GM's secret."""
    detail: Detail
    of_the_scene: bool


def answers_for_the_gm(state: State) -> bool:
    """A human GM's world is their own, so nothing from a card or from chance reaches a player behind their back."""
    return GM not in state.people


def scene_card(state: State) -> SceneCard | None:
    script = state.book.script
    if not (script and script.title and script.cards):
        return None
    return library(state.book, state.barred).card(script.cards[0], SceneCard)


def filled(state: State, text: str) -> str:
    scene, setting = current(state)
    lead = next((npc for npc in (*state.cast.values(), *state.former) if npc.id == scene.npc), None)
    alien = state.aliens[setting.actor]
    return Slots(pronouns(lead) if lead else NOBODY, pc=alien.name, place=setting.place).fill(text)


def subjects(state: State, *people: Npc) -> list[Subject]:
    """The scene's own first, then these people's, the place's and the town event's."""
    if not answers_for_the_gm(state):
        return []
    shelf, found = library(state.book, state.barred), []
    if card := scene_card(state):
        details = [_as_it_stands(state, detail, current(state)[1].won) for detail in card.details]
        found += subjects_of(state, f"scene-{state.clock.total}", details, of_the_scene=True)
    for npc in people:
        if person := shelf.card(npc.card, Person):
            found += subjects_of(state, npc.id, person.details)
    if state.setting and (place := shelf.places_by_name.get(state.setting.place)):
        found += subjects_of(state, place.name, place.details)
    if event := shelf.card(state.book.town_card, TownEvent):
        found += subjects_of(state, "town", event.details)
    return found


def subjects_of(state: State, owner: str, details: Iterable[Detail], of_the_scene: bool = False) -> list[Subject]:
    """One card's details, without those that the table has barred."""
    allowed = ((at, detail) for at, detail in enumerate(details) if set(state.barred).isdisjoint(detail.themes))
    return [Subject(f"{owner}/{at}", detail, of_the_scene) for at, detail in allowed]


def _as_it_stands(state: State, detail: Detail, won: bool | None) -> Detail:
    """With its slots filled, and as the scene's outcome has left it."""
    if won is not None and (now := detail.won if won else detail.lost):
        detail = detail.model_copy(update={"seen": now, "said": "", "says": ()})
    texts = {name: filled(state, getattr(detail, name)) for name in ("seen", "said", "who")}
    return detail.model_copy(update={**texts, "says": tuple(filled(state, line) for line in detail.says)})


def is_named(detail: Detail, words: str) -> bool:
    return any(match[1].lower() not in _POINTERS for match in mentions(detail.about, words))


def named_in(words: str, among: list[Subject]) -> list[Subject]:
    """Those that the words bring up: the most fully named first, then the nearest to hand."""

    def weight(subject: Subject) -> float:
        cues = {match[1].lower() for match in mentions(subject.detail.about, words)}
        named = sum(0.1 if cue in _POINTERS else len(cue.split()) for cue in cues)
        return named + 0.5 * (subject.of_the_scene and named >= 1)

    weights = {subject.key: weight(subject) for subject in among}
    found = sorted((each for each in among if weights[each.key]), key=lambda each: -weights[each.key])
    # "It" is what the scene is about, which its card lists first.
    return found or [each for each in among[:1] if each.key.endswith("/0") and each.of_the_scene and _IT.search(words)]
