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
_TITLES = frozenset({"mr", "mrs", "miss", "old", "the", "special", "big", "little"})
_DOING = re.compile(r"i(?:'ll| will)? (?:(?:try|attempt|want|decide|start) (?:to|and) )?([a-z][^.!?\"“]*)[.!]*", re.I)
_NOT_A_DEED = re.compile(
    r"^(?:am|was|have|had|do|did|don|can|could|would|never|\w+[^e]ed)\b|\b(?:i|me|myself|mine)\b", re.I
)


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


def doing(text: str) -> str | None:
    """'I hide my hat in the pie case' as 'hide the hat in the pie case', where the words allow it."""
    found = _DOING.fullmatch(" ".join(text.split()))
    if not found or len(found[1]) > 140 or _NOT_A_DEED.search(found[1]):
        return None
    return re.sub(r"\bmy\b", "the", found[1].strip(), flags=re.I)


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
