"""Which of the cards' lines answers a remark. Where none does, the narrator finds a general one."""

import re

from tablehand_rules.core.turn import Turn
from tablehand_rules.diner import tuning
from tablehand_rules.diner.cards import SLOT, Involve, SceneCard, StoryBeat
from tablehand_rules.diner.details import filled, is_named, named_in, scene_card, subjects, subjects_of
from tablehand_rules.diner.events import Reply, Topic
from tablehand_rules.diner.library import library
from tablehand_rules.diner.lines import in_turn
from tablehand_rules.diner.lore import brought_up, lore
from tablehand_rules.diner.phases import current, times
from tablehand_rules.diner.speech import A_SECRET, claims, hail, is_yes_or_no, point_of
from tablehand_rules.diner.state import Fact, Npc, State
from tablehand_rules.diner.words import Slots, claim, gist, pronouns, without_name

_FORMULAS = (
    "greeting",
    "thanks",
    "goodbye",
    "insult",
    "recall",
    "opinion",
    "origin",
    "plea",
    "gesture",
    "bargain",
    "threat",
)
"""Topics that are about the speaker or the listener, whatever else the words mention."""
_OPEN = (
    "question", "chat", "gossip", "praise", "work", "want", "order", "request", "person", "family", "history",
    "weather",
)  # fmt: skip
"""Topics that give way to a subject of the person's, the place's or the town's."""
_AT_HAND = ("trouble", "question", "chat", "offer", "advice", "excuse", "yes", "no", "promise", "sympathy")
"""Topics to which the scene's own business is an answer."""
_AFTERWARDS = (*_AT_HAND, "thanks", "sorry", "goodbye", "opinion")
_OWN = ("favour", "grudge")
_ME = {"them": "me", "their": "my"}
_REMEMBERED = (*_OWN, "sighting", "deed")
_SMALL_CHANGE = gist("think mean know want need happen happened much matter long going exactly just sure all tell like")
"""Words that a question can hold without changing the subject."""
_STANDS_FOR: dict[Topic, str] = {"family": "family", "history": "past"}


def bit_parts(state: State) -> list[str]:
    return [each.detail.who for each in subjects(state) if each.detail.says and each.of_the_scene]


def from_a_bit_part(state: State, pc: str, text: str) -> Reply | None:
    """The answer of someone in the scene who is not in the cast, if the words are addressed to them."""
    players = [each for each in subjects(state) if each.detail.who]
    hailed = hail(text)
    called = [each for each in players if gist(each.detail.who) & gist(hailed)]
    if not (found := called or named_in(hailed, players)):
        return None
    detail, key = found[0].detail, f"{pc}/{found[0].key}/says"
    if (turn := times(state, key)) < len(detail.says):
        return Reply("bit_part", key, detail.says[turn], detail.who)
    silence = Slots(npc=detail.who).fill(in_turn("bit-part:spent", turn))
    return Reply("silence", key, silence if detail.says or turn else detail.seen, detail.who)


def from_the_hosts(state: State, pc: str, words: str) -> Reply | None:
    """What Joe and Jessica have to say of the latest turn in their own story."""
    told = [beat for beat in library(state.book, state.barred).decks.hosts if beat.id in state.book.drawn]
    latest = max(told, key=lambda beat: state.book.drawn[beat.id], default=None)
    known = subjects_of(state, f"{pc}/hosts", latest.details if latest else ())
    fresh = (each for each in named_in(words, known) if each.detail.said and not times(state, each.key))
    return next((Reply("detail", each.key, each.detail.said) for each in fresh), None)


def from_someone(turn: Turn[State], pc: str, npc: Npc, topic: Topic, words: str) -> Reply | None:
    state = turn.state
    if npc.wound or claims(words):
        return None
    # "Morning, Sheriff" is not about the sheriff.
    titles = gist(npc.job) & gist(hail(words))
    words = " ".join(word for word in without_name(words, npc).split() if not gist(word) & titles).lstrip(",. ")
    scene = current(state)[0]
    if topic not in _FORMULAS and (
        reply := _on_a_subject(state, pc, npc, topic, words) or _on_an_earlier_scene(state, pc, npc, words)
    ):
        return reply
    guarded = scene.step == "suspicion" and brought_up(lore().guarded, words)
    if topic in ("question", "chat") and (guarded or brought_up(lore().manners, words)):
        return None
    point = point_of(words)
    astray = topic == "question" and not _is_to_the_point(state, point)
    # An answer given in a secret scene could not be stood by in the open without giving that scene away.
    if astray and is_yes_or_no(point) and not (A_SECRET.search(point) or scene.secret or _is_theirs(state, npc, point)):
        return _yes_or_no(turn, npc, point)
    if npc.id != scene.npc or (topic == "question" and brought_up(lore().town, point)):
        return None
    return _on_the_matter(state, topic, astray)


def _on_a_subject(state: State, pc: str, npc: Npc, topic: Topic, words: str) -> Reply | None:
    known = [each for each in subjects(state, npc) if each.detail.said]
    scenes = [each for each in known if each.of_the_scene and npc.id == current(state)[0].npc]
    # Outside the scene's own things, one word in a long remark is seldom what it is about.
    others = [each for each in known if not each.of_the_scene and topic in _OPEN and len(gist(point_of(words))) <= 4]
    found = (
        *named_in(point_of(words), scenes + others),
        *named_in(words, scenes),
        *named_in(_STANDS_FOR.get(topic, ""), known),
    )
    fresh = next((each for each in found if not times(state, f"{pc}/{each.key}")), None)
    return fresh and Reply("detail", f"{pc}/{fresh.key}", fresh.detail.said)


def _on_an_earlier_scene(state: State, pc: str, npc: Npc, words: str) -> Reply | None:
    """What they remember of the time that the words bring up."""
    played = dict(_played(state))
    # A favour or a grudge is the point of its scene, so it comes before what else they saw there.
    for fact in sorted(state.facts.get(npc.id, ()), key=lambda fact: (fact.kind not in _OWN, -fact.scene)):
        if fact.pc != pc or fact.kind not in _REMEMBERED or fact.scene == state.clock.total:
            continue
        card, key = played.get(fact.scene), f"{pc}/{npc.id}/scene-{fact.scene}"
        cued = card and any(is_named(detail, words) for detail in card.details[:2])
        if (cued or len(gist(fact.text) & gist(words)) > 1) and not times(state, key):
            line = in_turn(f"reply:past:{fact.kind}", fact.scene)
            return Reply("memory", key, Slots(memory=_as_they_tell_it(fact, npc, card)).fill(line))
    return None


def _played(state: State) -> list[tuple[int, SceneCard]]:
    """Each scene card that has come up, with the number of its scene."""
    shelf = library(state.book, state.barred)
    return [(number, card) for id, number in state.book.drawn.items() if (card := shelf.card(id, SceneCard))]


def _as_they_tell_it(fact: Fact, npc: Npc, card: SceneCard | None) -> str:
    """A memory in the first person: "taught me the box step", not "taught her"."""
    if isinstance(card, Involve | StoryBeat):
        written = card.check.won_memory if fact.kind == "favour" else card.check.lost_memory
        if set(SLOT.findall(written)) <= _ME.keys() and Slots(pronouns(npc)).fill(written) == fact.text:
            return Slots(_ME).fill(written)
    return re.sub(r"\b(him|her|them)\b(?= down$|$)", "me", fact.text) if fact.kind in _OWN else fact.text


def _yes_or_no(turn: Turn[State], npc: Npc, question: str) -> Reply:
    """Where no card knows, chance says how it is, and they stand by it."""
    state, key = turn.state, f"{npc.id}/oracle"
    for fact in state.facts.get(npc.id, ()):
        if fact.kind == "lore" and claim(without_name(fact.text, npc)) == claim(question):
            return Reply("oracle", key, f"As I said. {fact.answer}")
    answer = tuning.ORACLE[turn.dice("oracle").die(6)]
    others = [other for other in state.cast.values() if other.id != npc.id and not other.agent] or [npc]
    other = others[times(state, "said:question") % len(others)]
    line = in_turn(
        f"reply:{'you' if re.search(r'(?i)you', question) else 'it'}:{answer}", times(state, "said:question")
    )
    return Reply("oracle", key, Slots(other=other.called).fill(line))


def _is_theirs(state: State, npc: Npc, question: str) -> bool:
    """Whether it touches their own life or an earlier scene, where a card may say otherwise than chance."""
    known = gist(" ".join(fact.text for fact in state.facts.get(npc.id, ()) if fact.kind in _REMEMBERED))
    if re.search(r"(?i)\byour\b", question) or known & gist(question):
        return True
    scenes = {fact.scene for fact in state.facts.get(npc.id, ())}
    details = [each.detail for each in subjects(state, npc)]
    details += (detail for number, card in _played(state) if number in scenes for detail in card.details)
    return any(is_named(detail, question) for detail in details)


def _is_to_the_point(state: State, question: str) -> bool:
    """Whether a question brings up little that the scene has not."""
    shown = gist(f"{current(state)[1].opening} {state.trial.goal if state.trial else ''}")
    asked = gist(question) - _SMALL_CHANGE
    return len(asked - shown) <= len(asked & shown)


def _on_the_matter(state: State, topic: Topic, astray: bool) -> Reply | None:
    card, (scene, setting) = scene_card(state), current(state)
    if card is None:
        return None
    if setting.won is not None:
        key = f"scene-{scene.number}/after"
        if card.after and topic in _AFTERWARDS and not times(state, key):
            return Reply("after", key, filled(state, card.after.won if setting.won else card.after.lost))
        return None
    key = f"scene-{scene.number}/matter"
    pressing = topic in _AT_HAND or (topic in ("want", "greeting") and scene.step != "agenda")
    # A bystander has no business pressing enough to put a question off for.
    if pressing and (turn := times(state, key)) < len(card.matter) and not (astray and scene.step == "agenda"):
        return Reply("digression" if astray else "matter", key, filled(state, card.matter[turn]))
    return None
