"""What can be told from the player's words alone: whom they name, what they quote, whether they ask."""

import re
from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from tablehand.library.words import FILLER, as_phrase, keywords, stem, words

SPEECH = re.compile(r"[\"\u201c]([^\"\u201d]*\w[^\"\u201d]*)[\"\u201d]")

_SAY = re.compile(r"(?is)(?:i )?(?:say|ask|reply|answer|shout|whisper) *[:,] *(\S.*)")
_ASKS = re.compile(
    r"(?i)(how|what|why|when|where|which|who)('?s| (do|does|did|is|are|can|many|much|long|happens|if))\b"
    r"|(is|are|can|does|do|am|may) (i|we|it|the|there|my|an?)\b"
)
_BRACKETED = re.compile(r" *\(.*\)")
_CHOOSING = frozenset(keywords("want like pick choose please lets ill ok okay here now play option one go"))
"""Words that come with a choice and are no part of it."""
_PRONOUNS = frozenset(("him", "her", "his", "he", "she", "them"))
_ADDRESSING = frozenset(("tell", "ask", "to", "hey", "warn", "message", "psst"))


@lru_cache(maxsize=4_096)
def gist(label: str) -> frozenset[str]:
    """A label's keywords, without the odds or costs that it gives in brackets."""
    return frozenset(keywords(bare(label)))


def bare(label: str) -> str:
    return _BRACKETED.sub("", label).rstrip(".\u2026")


class Mention(NamedTuple):
    value: Any
    addressed: bool
    """Spoken to, and not spoken of."""


class Typed:
    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self._words = words(text)
        self._stems = [stem(word) for word in self._words]
        self._line = as_phrase(text)
        self.keywords = frozenset(keywords(text))
        self.asks = self.text.endswith("?") or bool(_ASKS.match(self.text))
        self.points = not _PRONOUNS.isdisjoint(self._words)
        """At someone who is not named."""
        clauses = [words(clause) for clause in re.split(r"[,:]", text)]
        self._called = {
            word for clause in (clauses[0], clauses[-1]) if len(clauses) > 1 and len(clause) <= 2 for word in clause
        }

    @property
    def speech(self) -> str:
        """The words that the character says, where the player has set them apart."""
        if quoted := SPEECH.findall(self.text):
            return " ".join(quoted).strip().removesuffix(",")
        return said[1] if (said := _SAY.fullmatch(self.text)) else self.text

    def has(self, phrase: str) -> bool:
        return as_phrase(phrase) in self._line

    def fit(self, label: frozenset[str]) -> float:
        """From 0 to 1: how much of what was typed is in the label, and less so how much of the label was typed."""
        telling = self.keywords - _CHOOSING or self.keywords
        shared = len(label & telling)
        # The first word is mostly the verb: "drink the green" is not "Pour the green".
        verb = next((word for word in self._stems if word in telling), None)
        return shared and shared / len(telling) * (shared / len(label)) ** 0.3 * (1 if verb in label else 0.6)

    def mentions(self, labels: Mapping[Any, str]) -> list[Mention]:
        """The choices that are named by a word of their own, or by a slip of one: the most fully named first."""
        spread = Counter(word for label in labels.values() for word in gist(label))
        owners = {word: value for value, label in labels.items() for word in gist(label) if spread[word] == 1}
        found: dict[Any, list[int]] = {}
        for at, word in enumerate(self._stems[:100]):
            if self._words[at] in FILLER:
                continue
            alike = [each for each in owners if each[0] == word[0]] if len(word) > 4 and word not in owners else []
            if (named := next(iter(get_close_matches(word, alike, 1, 0.85) if alike else ()), word)) in owners:
                found.setdefault(owners[named], []).append(at)
        ranked = sorted(found, key=lambda value: -len({self._stems[at] for at in found[value]}))
        return [Mention(value, any(map(self._is_addressed, found[value]))) for value in ranked]

    def _is_addressed(self, at: int) -> bool:
        return self._words[at] in self._called or (at > 0 and self._words[at - 1] in _ADDRESSING)
