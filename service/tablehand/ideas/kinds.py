"""Tells which kind of idea a request is after, from the requests that a deck lists for each kind."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from tablehand.library.terms import Scores, Terms
from tablehand.library.words import keywords, phrasing
from tablehand_rules.core.decks import load_data
from tablehand_rules.core.ideas import Muse, Wish

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors

VAGUE, ASTRAY = " vague", " astray"
"""A request that any kind would answer, and one that is not about the game. No deck has a kind of either name."""
MEANING = 1.0
"""The weight of likeness in meaning, against 1 for likeness in wording."""
RIDGE = 0.5
FIRST_CUE, LATER_CUE = 0.2, 0.12
"""Added to a kind's vote, which runs from about 0 to 1."""
SHAPE = 0.25
CLOSE = 0.08
SURE = 0.3
"""The vote that it takes to call a request astray, if it holds no cue."""


@cache
def _shared() -> dict[str, tuple[str, ...]]:
    return load_data(__package__, "asks.yaml", dict[str, tuple[str, ...]])


class Taught(NamedTuple):
    vectors: "Vectors"
    weights: Scores
    asking: "dict[str, Vectors]"
    """What the requests for each kind have in common."""


class Kinds:
    """Kernel ridge regression on the requests' wording and shape and, once there are vectors, their meaning."""

    def __init__(self, muse: Muse[Any]) -> None:
        self._muse, deck = muse, muse.deck
        asks = {name: (kind.example, *kind.asks) for name, kind in deck.kinds.items()}
        asks |= {VAGUE: (*_shared()["vague"], *deck.vague), ASTRAY: _shared()["astray"]}
        self._has_asks = any(kind.asks for kind in deck.kinds.values())
        self._names = list(asks)
        self.texts = [text for texts in asks.values() for text in texts]
        self._votes = np.eye(len(asks), dtype=np.float32)[[at for at, each in enumerate(asks.values()) for _ in each]]
        features = [self._features(muse.read(text, None)) for text in self.texts]
        self._terms = Terms(features)
        self._lengths = np.array([_length(self._terms.weights(each)) for each in features], np.float32)
        self._gram = np.array([self._likeness(each) for each in features])
        self._by_wording = self._solve(self._gram)

    def learn(self, vectors: "Vectors") -> Taught:
        """From the vectors of `texts`, what it takes to go by meaning too."""
        asking = {name: vectors[self._votes[:, at] > 0].mean(axis=0) for at, name in enumerate(self._names)}
        return Taught(vectors, self._solve(self._gram + MEANING * vectors @ vectors.T), asking)

    def meant(self, wish: Wish, vector: "Vectors | None", taught: Taught | None) -> list[str]:
        """The likeliest kind, and the next if it is a close thing or the request is astray."""
        cued = self._muse.cued(wish.text)
        if not self._has_asks:
            return cued[:1] or [VAGUE]
        likeness, weights = self._likeness(self._features(wish)), self._by_wording
        if vector is not None and taught:
            likeness, weights = likeness + MEANING * taught.vectors @ vector, taught.weights
        tally = dict(zip(self._names, (likeness @ weights).tolist(), strict=True))
        for place, kind in enumerate(cued):
            tally[kind] += LATER_CUE if place else FIRST_CUE
        if not cued and (shaped := _shaped_for(wish)) in tally:
            tally[shaped] += SHAPE
        if cued or tally[ASTRAY] < SURE:
            del tally[ASTRAY]
        first, second = sorted(tally, key=lambda name: -tally[name])[:2]
        close = tally[first] - tally[second] < CLOSE and {first, second}.isdisjoint((VAGUE, ASTRAY))
        return [first, second] if close or first == ASTRAY else [first]

    def _features(self, wish: Wish) -> set[str]:
        marks = [*(f"cue:{kind}" for kind in self._muse.cued(wish.text)), *(f"facet:{name}" for name in wish.facets)]
        marks += [f"slot:{name}" for name in wish.slots]
        return {*phrasing(f"begins {wish.situation.shape} ends"), *keywords(wish.text), *marks}

    def _likeness(self, features: set[str]) -> Scores:
        weights = self._terms.weights(each for each in features if each in self._terms)
        return self._terms.overlap(weights) / (self._lengths * np.float32(_length(weights) or 1))

    def _solve(self, likeness: Scores) -> Scores:
        return np.linalg.solve(likeness + RIDGE * np.eye(len(likeness)), self._votes).astype(np.float32)


def _shaped_for(wish: Wish) -> str:
    """The kind that a request's grammar points to, in a game that has it."""
    if wish.situation.portrait:
        return "npc"
    people = wish.situation.people
    if any(each.prompts for each in people) and any(each.undergoes and not each.bare for each in people):
        return "speech"
    by_a_player = any(each.bare and not each.undergoes for each in people)
    return "outcome" if wish.situation.done and by_a_player else ""


def _length(weights: Mapping[str, float]) -> float:
    return sqrt(sum(weight * weight for weight in weights.values()))
