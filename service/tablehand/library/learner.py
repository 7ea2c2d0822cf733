"""Learns to label a text from labelled examples, by kernel ridge regression on their terms and their vectors.

It is fitted by one linear solve, in a fraction of a second, so examples stay plain data and nothing trained is shipped.
"""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

import numpy as np

from tablehand.library.terms import Scores, Terms

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors

RIDGE = 0.3
TERMS_SHARE = 0.4


class Learner:
    def __init__(
        self, examples: Sequence[Collection[str]], labels: Sequence[str], vectors: "Vectors | None" = None
    ) -> None:
        self.labels = tuple(dict.fromkeys(labels))
        self._terms, self._vectors = Terms(examples), vectors
        weights = [self._terms.weights(terms) for terms in examples]
        self._norms = np.array([np.linalg.norm([1e-6, *each.values()]) for each in weights], np.float32)
        likeness = np.array([self._by_terms(terms) for terms in examples])
        if vectors is not None:
            likeness = _blend(likeness, vectors @ vectors.T)
        targets = np.array([[label == each for each in self.labels] for label in labels], np.float32)
        self._votes = np.linalg.solve(likeness + RIDGE * np.eye(len(labels), dtype=np.float32), targets)

    def scores(self, terms: Collection[str], vector: "Vectors | None" = None) -> dict[str, float]:
        """Near 1 for a label whose examples are like this text, and near 0 for the rest."""
        likeness = self._by_terms(terms)
        if self._vectors is not None and vector is not None:
            likeness = _blend(likeness, np.einsum("ij,j", self._vectors, vector))
        return dict(zip(self.labels, np.einsum("i,ij", likeness, self._votes).tolist(), strict=True))

    def _by_terms(self, terms: Collection[str]) -> Scores:
        weights = self._terms.weights(terms)
        return self._terms.overlap(weights) / self._norms / np.float32(np.linalg.norm([1e-6, *weights.values()]))


def _blend(by_terms: Scores, by_meaning: Scores) -> Scores:
    return (TERMS_SHARE * by_terms + (1 - TERMS_SHARE) * (by_meaning + by_meaning**2) / 2).astype(np.float32)
