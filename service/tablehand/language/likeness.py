"""Which of some wordings a line means, if any. A wrong match is a wrong answer, so a doubtful one is none."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tablehand.language.english import english
from tablehand.language.line import Line
from tablehand.library.meaning import Meaning, Query
from tablehand.library.words import FILLER, keywords, stem, words

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors

SAME = 0.86
"""The cosine at which two lines say the same, whatever their words."""
CLOSE = 0.66
"""The cosine at which they do, if the line brings in nothing of its own."""
NEAR = 0.45
"""The cosine that is enough for a match that the player will confirm."""
SYNONYM = 0.62
SAME_QUESTION = 0.6
KEYWORDS_SHARED = 0.6
_IDLE = frozenset(
    keywords(
        """anyone anybody someone somebody anything something still now right really actually currently again all
        here around anyway then well ok okay please tell say hey oh today moment sure true case wonder know whether
        ask like one thing exactly quite very maybe perhaps even ever yet already these days lately see"""
    )
)
"""Words that come and go as a thing is put another way."""


class _Claim(NamedTuple):
    """What a yes-or-no question asks about, and which way round."""

    things: frozenset[str]
    ends: frozenset[tuple[int, int]]
    """The scales that it names, each with the end."""
    denied: bool


class Likeness:
    def __init__(self, meaning: Meaning) -> None:
        self._vector = lru_cache(maxsize=4_096)(meaning.embed)

    def cosine(self, query: Query, wording: str) -> float:
        """While there is no model, the share of keywords that they have in common."""
        if query.vector is not None:
            return float(query.vector @ self._vector(wording))
        ours, theirs = (set(keywords(text)) - _IDLE or set(words(text)) for text in (query.text, wording))
        return len(ours & theirs) / (len(ours | theirs) or 1)

    def closest(self, query: Query, choices: Mapping[Any, Sequence[str]], confirmed: bool = False) -> Any:
        """The choice that one of whose wordings says the same, or None. If it will be `confirmed`, a near one does."""
        scores = {key: max(self.cosine(query, each) for each in ways) for key, ways in choices.items() if ways}
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or scores[best] < (NEAR if confirmed else CLOSE):
            return None
        if confirmed:
            return best
        line, ways = Line(query.text), [Line(each) for each in choices[best]]
        if not any(bool(each.denied) == bool(line.denied) for each in ways):
            return None
        theirs = {word for each in ways for word in each.words}
        new = self._unmatched({word for word in line.words if _tells(word)}, theirs, query)
        return best if not new or (scores[best] >= SAME and len(new) == 1) else None

    def same_question(self, query: Query, earlier: Mapping[Any, str]) -> tuple[Any, bool] | None:
        """The latest earlier question that asks the same or the opposite, and whether it is the opposite."""
        ours = _claim(query.text)
        for key, question in reversed(list(earlier.items())):
            theirs = _claim(question)
            if (reverse := _is_reversed(ours, theirs)) is None or not (ours.things or ours.ends):
                continue
            new, dropped = ours.things - theirs.things, theirs.things - ours.things
            if not english().contrasts.isdisjoint(new | dropped):
                continue
            if (new or dropped) and query.vector is not None and self.cosine(query, question) < SAME_QUESTION:
                continue
            if not self._unmatched(new, theirs.things, query) and not self._unmatched(dropped, ours.things, query):
                return key, reverse != (ours.denied != theirs.denied)
        return None

    def _unmatched(self, ours: set[str] | frozenset[str], theirs: set[str] | frozenset[str], query: Query) -> list[str]:
        """Our words that they have nothing for."""
        stems = set(map(stem, theirs))
        new = [word for word in ours if stem(word) not in stems]
        if query.vector is None or len(new) > 2:
            return new
        others = [self._vector(word) for word in theirs if _tells(word)]
        return [word for word in new if not any(_cosine(self._vector(word), each) >= SYNONYM for each in others)]


def _cosine(one: "Vectors", other: "Vectors") -> float:
    return float(one @ other)


def _tells(word: str) -> bool:
    return word not in FILLER and word not in english().small and stem(word) not in _IDLE


@lru_cache(maxsize=256)
def _claim(question: str) -> _Claim:
    known, said = english(), Line(question).words
    # "Isn't it locked?" asks whether it is locked.
    denials = sum(word in known.denials or word == "without" for word in said[1:])
    things, ends = set(), set()
    for at, word in enumerate(said):
        if word.startswith("un") and word.endswith(("ed", "safe", "well", "happy", "friendly", "true", "lit", "able")):
            word, denials = word[2:], denials + 1
        # "The light" is a thing, and "on the desk" is no switch.
        is_a_state = said[at - 1] not in ("the", "a", "an") and said[at + 1 : at + 2] not in (["the"], ["a"], ["my"])
        found = {(n, end) for n, scale in enumerate(known.opposites) for end in (0, 1) if word in scale[end]}
        if found and is_a_state:
            ends.add(frozenset(found))
        elif word in known.contrasts or (_tells(word) and word not in known.denials):
            things.add(word)
    return _Claim(frozenset(things), frozenset(end for each in ends for end in each), denials % 2 == 1)


def _is_reversed(ours: _Claim, theirs: _Claim) -> bool | None:
    """Whether they name opposite ends of a scale. None if they are about different things."""
    if ours.ends == theirs.ends:
        return False
    shared = {end != other for scale, end in ours.ends for each, other in theirs.ends if scale == each}
    return shared.pop() if len(shared) == 1 else None
