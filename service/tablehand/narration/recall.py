"""Finds, among the things that a speaker has heard or knows, the few that bear on a line."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log
from typing import TYPE_CHECKING

from tablehand.library.meaning import Learned, Meaning, Unavailable
from tablehand.library.words import keywords

if TYPE_CHECKING:
    from tablehand.library.nearest import Nearest

RARE_WORDS = 0.4
"""What sharing all of a line's keywords adds to the likeness. The embedder makes little of names."""


@lru_cache(maxsize=50_000)
def _keywords(text: str) -> frozenset[str]:
    return frozenset(keywords(text))


class Recall:
    """One audience's index. It only ranks what it is handed, so nothing unheard or taken back can come out of it."""

    def __init__(self, meaning: Meaning) -> None:
        self._meaning = meaning
        self._rows: dict[str, int] = {}
        self._index = Learned(meaning, ("Recall",), self._open)

    def _open(self, vectors: object) -> "Nearest":
        from tablehand.library.nearest import Nearest

        return Nearest(self._meaning.native)

    def learn(self, texts: Sequence[str]) -> "Nearest | None":
        """None while there is no embedder."""
        index = self._index.wait()
        if index and (new := [text for text in dict.fromkeys(texts) if text not in self._rows]):
            try:
                index.add(self._meaning.embed_all(new), range(len(self._rows), len(self._rows) + len(new)))
            except Unavailable:
                return None
            self._rows.update((text, len(self._rows)) for text in new)
        return index

    def likeness(self, line: str, texts: Sequence[str]) -> Mapping[str, float]:
        """About 0.3 for a passing likeness, and 0.6 for the same subject."""
        shared = _shared_words(line, texts)
        if not texts or not (index := self.learn(texts)):
            return shared
        near = index.to(self._meaning.embed(line), among=[self._rows[text] for text in shared])
        return {text: near.get(self._rows[text], 0) + RARE_WORDS * share for text, share in shared.items()}


def _shared_words(line: str, texts: Sequence[str]) -> dict[str, float]:
    """How much of the line's keywords each text has, the rarer counting for more."""
    asked = _keywords(line)
    common = {text: asked & _keywords(text) for text in texts}
    counts = Counter(word for words in common.values() for word in words)
    weights = {word: log(1 + len(common) / max(counts[word], 1)) for word in asked}
    whole = sum(weights.values()) or 1
    return {text: sum(weights[word] for word in sorted(words)) / whole for text, words in common.items()}
