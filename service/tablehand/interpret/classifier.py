"""From typed words to how likely each sense is, and so the kind of input and the game's traits."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING

from tablehand.interpret.vocabulary import InputKind, Vocabulary
from tablehand.library.learner import Learner
from tablehand.library.meaning import Learned, Meaning
from tablehand.library.words import stem, words

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors

SHARPNESS = 8.0
"""Turns the learner's scores into shares."""
RUNNER_UP = 0.4
"""What a sense gives each further value of a trait, as a part of what it gave the one before."""
ATTEMPTS = ("act", "attack")
NO_VALUE = "none"

_QUOTE = re.compile(r"[\"\u201c\u201d]")
_NO_WORD = re.compile(r"[^aeiouy\d]{5}|^[^aeiouy\d]{3,}$|(.)\1\1|q[^u]")


@dataclass(frozen=True, slots=True)
class Intent:
    kind: InputKind
    sureness: float
    """Of the kind, from 0 to 1."""
    senses: dict[str, float]
    """Each sense's share, the largest first."""
    traits: dict[str, dict[str, float]]
    """Each trait's values with their shares, the largest first, supposing that the input is an attempt."""

    def trait(self, name: str) -> str | None:
        value = next(iter(self.traits.get(name, ())), NO_VALUE)
        return None if value == NO_VALUE else value


class Classifier:
    def __init__(self, vocabulary: Vocabulary, meaning: Meaning) -> None:
        self._senses = vocabulary.senses
        self._cues: defaultdict[str, list[str]] = defaultdict(list)
        for name, sense in self._senses.items():
            for cue in sense.cues:
                self._cues[stem(cue)].append(name)
        examples = [(name, text) for name, sense in self._senses.items() for text in sense.examples]
        labels, texts = zip(*examples, strict=True)
        signs = [self._signs(text) for text in texts]
        self._by_keywords = Learner(signs, labels)

        def build(vectors: "Vectors") -> Learner:
            with meaning.native():
                return Learner(signs, labels, vectors)

        self.by_meaning = Learned(meaning, texts, build)

    def read(self, text: str, vector: "Vectors | None") -> Intent:
        learner = (vector is not None and self.by_meaning.get()) or self._by_keywords
        scores = learner.scores(self._signs(text), vector)
        senses = _shares({name: math.exp(SHARPNESS * score) for name, score in scores.items()})
        kinds: defaultdict[InputKind, float] = defaultdict(float)
        for name, share in senses.items():
            kinds[self._senses[name].kind] += share
        kind = max(kinds, key=kinds.__getitem__) if words(text) else "none"
        return Intent(kind, kinds[kind], senses, self._traits(senses, kind))

    def _traits(self, senses: dict[str, float], kind: InputKind) -> dict[str, dict[str, float]]:
        attempt = kind if kind in ATTEMPTS else "act"
        fitting = [(self._senses[name], share) for name, share in senses.items() if self._senses[name].kind == attempt]
        traits: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        for trait in dict.fromkeys(trait for sense in self._senses.values() for trait in sense.traits):
            for sense, share in fitting:
                for place, value in enumerate(sense.traits.get(trait, (NO_VALUE,) * bool(sense.traits))):
                    traits[trait][value] += share * RUNNER_UP**place
        return {trait: _shares(values) for trait, values in traits.items()}

    def _signs(self, text: str) -> list[str]:
        """Words, pairs of words, the senses that they are cues of, and the sentence's shape."""
        said = words(text)
        stems = [stem(word) for word in said]
        cued = [name for each in stems for name in self._cues.get(each, ())]
        text = text.strip()
        shape = {
            "quoted": bool(_QUOTE.search(text)),
            "all quoted": bool(_QUOTE.match(text) and _QUOTE.match(text[-1])),
            "asks": text.endswith("?"),
            "number": any(word.isdigit() for word in said),
            "no words": 2 * sum(bool(_NO_WORD.search(word)) for word in said) >= len(said),
            "short": len(said) < 4,
        }
        signs = [*stems, *map(" ".join, pairwise(["^", *stems]))]
        signs += [f"<{name}>" for name, holds in shape.items() if holds]
        signs += [f"<cue {name} {copy}>" for name in cued for copy in range(2)]
        signs += [f"<first cue {name}>" for name in cued[:1]]
        return list(dict.fromkeys(signs))


def _shares(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {name: weights[name] / total for name in sorted(weights, key=weights.__getitem__, reverse=True)}
