"""Finds, among the things that a speaker has heard or knows, the few that bear on a line."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from math import log
from typing import TYPE_CHECKING, NamedTuple

from tablehand.language.line import Line
from tablehand.language.words import keywords, words
from tablehand.library.meaning import Learned, Meaning, Unavailable

if TYPE_CHECKING:
    from tablehand.library.nearest import Nearest

RARE_WORDS = 0.4
"""What sharing all of a sentence's keywords adds to the likeness. The embedder makes little of names."""
LIKE, FAINT, FAINT_BUT_IN_VIEW = 0.5, 0.26, 0.42
"""How like the line a thing must be to come to mind: for any line, and for one that harks back."""
MOST, MOST_HARKING_BACK = 2, 5
A_QUESTION, ONES_OWN = -0.15, 0.15
"""What counts against a sentence that only asks, and for the asker's own words."""
NEAR_THE_BEST = 0.6
LAST_SENTENCES = 4
ONESELF, EARLIER = frozenset(words("i im ive me my mine we our")), frozenset(words("said say tell told again"))
REMEMBERING = frozenset(keywords("remember recall forget forgot"))
PIECE = 160
SENTENCE = re.compile(r".{12,300}?[.!?…]+\S*(?: |$)|.{1,300}(?: |$)|.{1,100}")


class Memory(NamedTuple):
    sentence: str
    line: str
    """What the model is told: the sentence among its neighbours, and who said it."""
    own: bool = False
    """Whether the player said it."""


@lru_cache(maxsize=50_000)
def memories_in(text: str, lead: str = "", own: bool = False) -> tuple[Memory, ...]:
    """A sentence is found by itself, and recalled with those around it, which "she" or "it" may need."""
    pieces: list[list[str]] = [[]]
    for sentence in _sentences(text):
        if pieces[-1] and sum(map(len, pieces[-1])) + len(sentence) > PIECE:
            pieces.append([])
        pieces[-1].append(sentence)
    return tuple(Memory(sentence, lead + " ".join(piece), own) for piece in pieces for sentence in piece)


def _sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in SENTENCE.findall(" ".join(text.split()))]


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

    def comes_to_mind(self, line: str, known: Iterable[Memory], in_view: Container[Memory]) -> list[Memory]:
        """The likeliest last, where a model heeds it most."""
        asked = _sentences(line)[-LAST_SENTENCES:]
        questions = {word for sentence in map(Line, asked) if sentence.asks for word in sentence.words}
        of_oneself = not ONESELF.isdisjoint(questions)
        harks_back = of_oneself or not (EARLIER.isdisjoint(questions) and REMEMBERING.isdisjoint(_keywords(line)))
        least, most = (FAINT, MOST_HARKING_BACK) if harks_back else (LIKE, MOST)
        # A small model overlooks what its prompt holds already, so a question about that is worth a reminder.
        known = [each for each in known if each.sentence not in asked and (harks_back or each not in in_view)]
        texts = list(dict.fromkeys(memory.sentence for memory in known))
        likeness = [self._likeness(sentence, texts) for sentence in asked]

        def score(memory: Memory) -> float:
            asks = memory.sentence.rstrip('"\u201d').endswith("?")
            leaning = A_QUESTION if asks else ONES_OWN * (memory.own and of_oneself)
            return leaning + max((each[memory.sentence] for each in likeness), default=0)

        scores = {memory: score(memory) for memory in known}
        least = max(least, NEAR_THE_BEST * max(scores.values(), default=0))
        like = (each for each in known if scores[each] >= max(least, FAINT_BUT_IN_VIEW * (each in in_view)))
        ranked = sorted(like, key=scores.__getitem__)
        best = {memory.line: memory for memory in reversed(ranked)}
        found = list(best.values())[:most]
        # Reminded of its own last answer, it gives that again.
        shown = [each for each in found if each in in_view and (each.own or not of_oneself)]
        return [each for each in reversed(found) if each not in in_view or each in shown[:1]]

    def _likeness(self, line: str, texts: Sequence[str]) -> Mapping[str, float]:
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
    counts = Counter(word for shared in common.values() for word in shared)
    weights = {word: log(1 + len(common) / max(counts[word], 1)) for word in asked}
    whole = sum(weights.values()) or 1
    return {text: sum(weights[word] for word in sorted(shared)) / whole for text, shared in common.items()}
