"""Reading the players' own words, and fitting people's names into ours."""

import re
from collections.abc import Iterable

from tablehand_rules.diner.state import Npc

_FILLER_WORDS = """a about an and any anybody anyone anything are around at be been by can could did do does for from
get got has have he her here him his how i if in into is it its me my near nearby now of on or our really right see she
so some somebody someone still that the their them there these they this to us was we were what when where which who why
will with would you your"""
_FILLER = frozenset(_FILLER_WORDS.split())
_OPPOSITES = {"unlocked": "locked", "closed": "open", "shut": "open", "off": "on", "asleep": "awake", "full": "empty"}
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!St\.)\s+(?=[A-Z\"“])|(?<=[.!?][\"”])\s+(?=[A-Z\"“])"
)
_TITLES = frozenset({"mr", "mrs", "miss", "old", "the", "special", "big", "little"})
_ORDERS = """ask bake bluff borrow break bribe buy calm call carry catch charm check climb convince crawl cut dance
dig distract drag drive drop duck eat examine explain find fix flatter flirt float follow force give go grab help hide
hold jump kick kiss knock lift listen look make move offer open pay persuade pick pocket pour pretend pull push put
reach read repair run search seduce shove show sing slip smash sneak sniff soothe steal swap take talk throw tie track
trick turn unlock unplug use wait walk watch wave whistle write"""
_DOING = re.compile(
    rf"(?:i(?:'ll| will)? |(?=(?:try|{'|'.join(_ORDERS.split())}) ))"
    r"(?:(?:try|attempt|want|decide|start) (?:to|and) )?"
    r"([a-z](?:[^.!?]|(?<=\bMr)\.|(?<=\bMrs)\.|(?<=\bDr)\.)*)(?:[.!].*)?",
    re.I,
)
_TURNED = {
    "i am": "you are", "i was": "you were", "i'm": "you're", "i'll": "you'll", "i've": "you've", "i'd": "you'd",
    "i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "our": "your", "us": "you both",
}  # fmt: skip
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_TURNED)})\b", re.I)
_NOT_A_DEED = re.compile(
    r"^(?:am|was|have|had|do|did|don|can|could|would|never|know|think|swear|mean|just|\w+[^e]ed)\b|\bwe\b", re.I
)
_AND_I = re.compile(r"(,| and| then) i (?!(?:am|was|have|had|can|could|will|would|do|don|did|\w+ed)\b)", re.I)
"""The second verb of "I kneel and I pray", which takes the first one's subject."""
NOBODY = {"npc": "a passer-by", "they": "the passer-by", "them": "them", "their": "their", "job": "neighbor"}


def sentences(prose: str) -> list[str]:
    return _SENTENCE_END.split(prose)


def clip(text: str, length: int = 160) -> str:
    text = " ".join(text.split()) or "…"
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def quoted(text: str, length: int = 160) -> str:
    return "“" + clip(text, length).strip('"“”') + "”"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def gist(text: str) -> frozenset[str]:
    """The words that carry a sentence's meaning, without plurals."""
    return frozenset(word.removesuffix("s") for word in tokens(text) if word not in _FILLER and len(word) > 1)


def claim(question: str) -> tuple[frozenset[str], bool]:
    """What a question asks, and whether it asks the opposite: "unlocked" is "locked" turned round."""
    words = tokens(question)
    turns = sum(word in _OPPOSITES or word == "not" for word in words)
    return gist(" ".join(_OPPOSITES.get(word, word) for word in words if word != "not")), turns % 2 == 1


def _act(text: str) -> str | None:
    found = _DOING.fullmatch(" ".join(text.replace("\u2019", "'").split()))
    if not found or len(found[1]) > 140 or found[1].count('"') % 2 or _NOT_A_DEED.search(found[1]):
        return None
    return _AND_I.sub(r"\1 ", found[1][0].lower() + found[1][1:].rstrip())


def turned_round(text: str) -> str:
    """The player's words, as said back to them."""
    return _FIRST_PERSON.sub(lambda word: _TURNED.get(word[0].lower(), word[0]), text)


def retold(text: str) -> str | None:
    """'I hide my hat' as 'hide your hat', where the words allow it."""
    act = _act(text)
    return act and turned_round(act)


def doing(text: str) -> str | None:
    """'I hide my hat' as 'hide the hat', which can be said both to the alien and about them."""
    act = _act(text)
    act = act and re.sub(r"(?i)\b(with|using) my mind\b", "by thought alone", act)
    if not act or re.search(r"\b(i|me|myself|mine|my (mind|own|powers?))\b", act, re.I):
        return None
    return re.sub(r"\bmy\b", "the", act, flags=re.I)


def tells(words: str) -> bool:
    """Whether a remark says something worth quoting later."""
    return (
        "?" not in words
        and len(gist(words)) > 1
        and not re.match(r"(?i)i (tell|ask|say|whisper|remind|shout)\b", words)
    )


def stands_alone(memory: str) -> bool:
    """Whether a deed can be told later, away from whoever "her" was."""
    return not re.search(
        r"“|^(managed|tried and failed|made a spectacle).*\b(him|her|his|s?he|them|they|it|is|are)\b", memory
    )


def deed(text: str, won: bool) -> str:
    """Something improvised, as a memory."""
    if phrase := doing(text):
        return f"{'managed' if won else 'tried and failed'} to {phrase}"
    return f"{'carried off' if won else 'came to grief with'} the plan {quoted(text, 120)}"


def named(text: str, people: Iterable[Npc]) -> Npc | None:
    """Whoever the words name most fully."""
    said = set(tokens(text)) - _TITLES
    matches = [(len(said.intersection(tokens(f"{npc.name} {npc.called}"))), npc) for npc in people]
    count, npc = max(matches, key=lambda match: match[0], default=(0, None))
    return npc if count else None


def without_name(text: str, npc: Npc) -> str:
    return re.sub(
        "|".join(rf"\b{re.escape(word)}\b" for word in tokens(f"{npc.called} {npc.name}")), "", text, flags=re.I
    )


class Slots(dict[str, str]):
    """Fillings for a card's slots. A slot with a capital gets a capital."""

    def __missing__(self, slot: str) -> str:
        if slot[0].islower():
            raise KeyError(slot)
        return capital(self[slot.lower()])

    def fill(self, text: str) -> str:
        return text.format_map(self) if "{" in text else text


def pronouns(npc: Npc) -> dict[str, str]:
    # Cards conjugate in the singular, so a name stands in for "they".
    they, them, their = {"he": ("he", "him", "his"), "she": ("she", "her", "her")}.get(
        npc.pronouns, (npc.called, "them", "their")
    )
    return {"npc": npc.called, "they": they, "them": them, "their": their, "job": npc.job}
