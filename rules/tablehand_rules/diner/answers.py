"""Which of the cards' lines answers a remark. Where none does, the narrator finds a general one."""

from tablehand_rules.diner.details import filled, named_in, scene_card, subjects
from tablehand_rules.diner.events import Reply, Topic
from tablehand_rules.diner.lines import in_turn
from tablehand_rules.diner.lore import brought_up, lore
from tablehand_rules.diner.phases import current, times
from tablehand_rules.diner.speech import claims, hail
from tablehand_rules.diner.state import Npc, State
from tablehand_rules.diner.words import Slots, gist, without_name

_FORMULAS = ("greeting", "thanks", "goodbye", "insult", "recall", "opinion", "origin", "plea", "gesture")
"""Topics that are about the speaker or the listener, whatever else the words mention."""
_OPEN = (
    "question",
    "chat",
    "gossip",
    "praise",
    "work",
    "want",
    "order",
    "request",
    "person",
    "family",
    "history",
    "weather",
)
"""Topics that give way to a subject of the person's, the place's or the town's."""
_AT_HAND = ("trouble", "question", "chat", "offer", "advice", "excuse", "yes", "no", "promise")
"""Topics to which the scene's own business is an answer."""
_AFTERWARDS = (*_AT_HAND, "thanks", "sorry", "goodbye", "opinion")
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


def from_the_cards(state: State, pc: str, npc: Npc, topic: Topic, words: str) -> Reply | None:
    if npc.wound or claims(words):
        return None
    # "Morning, Sheriff" is not about the sheriff.
    titles = gist(npc.job) & gist(hail(words))
    words = " ".join(word for word in without_name(words, npc).split() if not gist(word) & titles)
    leads = npc.id == current(state)[0].npc
    return _on_a_subject(state, pc, npc, topic, words, leads) or (
        _on_the_matter(state, topic, words) if leads else None
    )


def _on_a_subject(state: State, pc: str, npc: Npc, topic: Topic, words: str, leads: bool) -> Reply | None:
    if topic in _FORMULAS:
        return None
    known = [each for each in subjects(state, npc) if each.detail.said]
    known = [each for each in known if (leads if each.of_the_scene else topic in _OPEN)]
    for subject in (*named_in(words, known), *named_in(_STANDS_FOR.get(topic, ""), known)):
        if not times(state, key := f"{pc}/{subject.key}"):
            return Reply("detail", key, subject.detail.said)
    return None


def _on_the_matter(state: State, topic: Topic, words: str) -> Reply | None:
    card, (scene, setting) = scene_card(state), current(state)
    guarded = scene.step == "suspicion" and brought_up(lore().guarded, words)
    if card is None or (topic in ("question", "chat") and (guarded or _is_small_talk(words))):
        return None
    if setting.won is not None:
        key = f"scene-{scene.number}/after"
        if card.after and topic in _AFTERWARDS and not times(state, key):
            return Reply("after", key, filled(state, card.after.won if setting.won else card.after.lost))
        return None
    key = f"scene-{scene.number}/matter"
    pressing = topic in _AT_HAND or (topic in ("want", "greeting") and scene.step != "agenda")
    if pressing and (turn := times(state, key)) < len(card.matter):
        return Reply("matter", key, filled(state, card.matter[turn]))
    return None


def _is_small_talk(words: str) -> bool:
    return bool(brought_up(lore().manners, words) or ("?" in words and brought_up(lore().town, words)))
