"""Mends typing slips, which throw the embedding model far more than they would a reader."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from difflib import get_close_matches

from tablehand.language.words import stem, words

LIKENESS = 0.8
MOST_SLIPS = 4


class Speller:
    def __init__(self, texts: Iterable[str], shortest: int = 5) -> None:
        """It mends only toward the words of these texts. A word with a capital may be a name, and is left."""
        self._word = re.compile(rf"\b[a-z]{{{shortest},20}}\b")
        known = {word for text in texts for word in words(text)}
        self._stems = set(map(stem, known))
        self._by_start: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        for word in sorted(known):
            self._by_start[word[0], len(word)].append(word)

    def mend(self, text: str, dictionary: Container[str]) -> str:
        slips = [word for word in self._word.findall(text) if word not in dictionary and stem(word) not in self._stems]
        mended = {slip: self._nearest(slip) for slip in slips[:MOST_SLIPS] if stem(slip) not in dictionary}
        return self._word.sub(lambda word: mended.get(word[0], word[0]), text) if mended else text

    def _nearest(self, slip: str) -> str:
        alike = [word for more in (-1, 0, 1) for word in self._by_start.get((slip[0], len(slip) + more), ())]
        swapped = (word for word in alike if sorted(word) == sorted(slip))
        return next(swapped, None) or next(iter(get_close_matches(slip, alike, 1, LIKENESS)), slip)
