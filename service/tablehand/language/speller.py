"""Mends typing slips, which throw the embedding model far more than they would a reader."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from difflib import get_close_matches

from tablehand.language.words import stem, words

LIKENESS = 0.8
LIKENESS_BY_SOUND = 0.65
SHORTEST_BY_SOUND = 6
"""Too many shorter words sound alike: "silo" is no slip for "solo"."""
MOST_SLIPS = 4

_SPELLINGS = {
    "[cst]i(?=[ao])|sh": "X",
    "ph": "f",
    "s?c(?=[eiy])|z": "s",
    "[cq]": "k",
    "wh": "w",
    "(?<=..[^aeiou])e$|(?<=[iu])gh": "",
    "[aeiouy]+": "a",
    r"(.)\1": r"\1",
}
_SOUNDS = [(re.compile(spelt), said) for spelt, said in _SPELLINGS.items()]


class Speller:
    def __init__(self, texts: Iterable[str], shortest: int = 5) -> None:
        """It mends only toward the words of these texts. A word with a capital may be a name, and is left."""
        self._word = re.compile(rf"\b[a-z]{{{shortest},20}}\b")
        known = {word for text in texts for word in words(text)}
        self._stems = set(map(stem, known))
        self._by_start: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
        self._by_sound: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted(known):
            self._by_sound[_sound(word)].append(word)
            self._by_start[word[0], len(word)].append(word)

    def mend(self, text: str, dictionary: Container[str]) -> str:
        slips = [word for word in self._word.findall(text) if word not in dictionary and stem(word) not in self._stems]
        slips = [slip for slip in slips[:MOST_SLIPS] if stem(slip) not in dictionary]
        mended = {slip: self._nearest(slip, dictionary) for slip in slips}
        return self._word.sub(lambda word: mended.get(word[0], word[0]), text) if mended else text

    def _nearest(self, slip: str, dictionary: Container[str]) -> str:
        """By two letters swapped, then by sound, then by likeness."""
        alike = [word for more in (-1, 0, 1) for word in self._by_start.get((slip[0], len(slip) + more), ())]
        swaps = (slip[:at] + slip[at + 1] + slip[at] + slip[at + 2 :] for at in range(1, len(slip) - 1))
        found = [word for word in swaps if word in alike or word in dictionary]
        found.sort(key=lambda word: word not in alike)
        if not found and len(slip) >= SHORTEST_BY_SOUND:
            found = get_close_matches(slip, self._by_sound.get(_sound(slip), []), 1, LIKENESS_BY_SOUND)
        return next(iter(found or get_close_matches(slip, alike, 1, LIKENESS)), slip)


def _sound(word: str) -> str:
    """Its consonants as they are said, with a mark for the vowels between: "suspishun" is as "suspicion"."""
    for spelt, said in _SOUNDS:
        word = spelt.sub(said, word)
    return word
