"""One game's ideas, indexed: picks those that fit a request best and differ most from each other."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING

import numpy as np

from tablehand.library.meaning import Learned, Meaning
from tablehand.library.terms import Scores, Terms
from tablehand.library.words import keywords
from tablehand_rules.core.ideas import SLOT, IdeaDeck, Seed, Tone, Wish
from tablehand_rules.core.values import Theme

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors

# Scores are on the scale of a cosine.
KEYWORDS = 0.7
TONE = 0.5
FACET = 0.15
"""Gained for each facet that is as asked, and lost for each loose one that is not."""
TAILORED = 0.25
"""Gained by a seed that was written for something that the request gives."""
OWN = 0.1
"""How far behind the decks' best a table's own idea starts."""
SAME_FAMILY = 0.5
SAME_KIND = 0.06
SAME_FACET = 0.1
ALIKE = 0.5
"""The cosine past which two ideas count against each other."""
SHORTLIST = 60
ASKING = frozenset(keywords("give need want help idea prompt something anything next now happen stuck please new more"))
"""Words that ask, and say nothing of what for."""


class Stock:
    def __init__(self, deck: IdeaDeck, seeds: Sequence[Seed], meaning: Meaning) -> None:
        self._deck, self._seeds = deck, seeds
        texts = [SLOT.sub("", f"{seed.about} {' '.join(seed.themes)} {seed.label}. {seed.text}") for seed in seeds]
        self._terms = Terms(
            keywords(f"{text} {SLOT.sub('', seed.terms)}") for text, seed in zip(texts, seeds, strict=True)
        )
        self._tones = list(deck.tones)
        self.vectors = Learned(meaning, [*texts, *(tone.words for tone in deck.tones.values())], lambda found: found)

    def pick(
        self,
        wish: Wish,
        vector: "Vectors | None",
        own: Sequence[Seed],
        count: int,
        *,
        seen: Collection[str],
        barred: Collection[Theme],
        suits: Callable[[Seed], bool],
        tone: Tone | None,
    ) -> list[Seed]:
        """`own` are a table's seeds. Without the request's `vector`, the match goes by keywords alone."""
        vectors = None if vector is None else self.vectors.result
        near = self._nearness(wish.text, vector, vectors)
        if tone:
            shade = None if vectors is None else vectors[len(self._seeds) + self._tones.index(tone)]
            near += TONE * self._nearness(self._deck.tones[tone].words, shade, vectors)
        shown = {_story(seed) for seed in (*self._seeds, *own) if seed.id in seen} if seen else set()

        def fit(seed: Seed) -> float | None:
            gone = any(theme in barred for theme in seed.themes) or (shown and _story(seed) in shown)
            return None if gone else self._fit(seed, wish)

        ranked = [
            (score + more, row, seed)
            for row, (seed, score) in enumerate(zip(self._seeds, near.tolist(), strict=True))
            if wish.kind in (None, seed.kind) and (more := fit(seed)) is not None and suits(seed)
        ]
        ranked.sort(key=lambda each: -each[0])
        meant = wish.kind or self._kind_meant(ranked, wish)
        kinds = {meant} if meant else {name for name, kind in self._deck.kinds.items() if kind.unasked}
        ranked = [each for each in ranked if each[2].kind in kinds][:SHORTLIST]
        start = (ranked[0][0] if ranked else 0) - OWN
        asked = set(_subject(wish.text))
        for place, seed in enumerate(seed for seed in own if meant in (None, seed.kind)):
            if (more := fit(seed)) is not None:
                shared = asked.intersection(keywords(" ".join(seed.slots.values())))
                ranked.append((start + more + FACET * min(len(shared), 2) + OWN / (1 + place), -1, seed))
        return _varied(ranked, wish, vectors, count)

    def again(self, ids: Sequence[str], wish: Wish, own: Sequence[Seed], barred: Collection[Theme]) -> list[Seed]:
        """Those of these ideas that the request could still get."""
        by_id = {seed.id: seed for seed in (*self._seeds, *own)}
        seeds = (by_id[each] for each in dict.fromkeys(ids) if each in by_id)
        return [seed for seed in seeds if self._fit(seed, wish) is not None and not set(barred) & set(seed.themes)]

    def _kind_meant(self, ranked: Sequence[tuple[float, int, Seed]], wish: Wish) -> str | None:
        """For a request that names no kind: the kind that answers it best, unless it is too vague to tell."""
        if not (wish.facets or any(word in self._terms for word in _subject(wish.text))):
            return None
        votes: defaultdict[str, list[float]] = defaultdict(list)
        strict = {facet for facet in wish.facets.items() if facet[0] not in (*self._deck.loose, "person")}
        for score, _, seed in [each for each in ranked if strict & each[2].facets.items()] or ranked:
            votes[seed.kind].append(score if self._deck.kinds[seed.kind].unasked else score - OWN / 2)
        return max(votes, key=lambda kind: 2 * votes[kind][0] + sum(votes[kind][1:3]) / 2, default=None)

    def _nearness(self, text: str, vector: "Vectors | None", vectors: "Vectors | None") -> Scores:
        known = [word for word in _subject(text) if word in self._terms]
        scores = self._terms.bm25(self._terms.weights(known)) * np.float32(KEYWORDS * min(len(known) + 1, 3) / 3)
        return scores if vector is None or vectors is None else scores + vectors[: len(self._seeds)] @ vector

    def _fit(self, seed: Seed, wish: Wish) -> float | None:
        """None if the seed is for other mechanics than those asked for."""
        fit = TAILORED if seed.needs else 0.0
        for need in seed.needs:
            if need not in wish.slots and (need not in wish.facets or wish.facets[need] != seed.facets.get(need)):
                return None
        for name, value in seed.facets.items():
            if (asked := wish.facets.get(name)) == value:
                fit += FACET
            elif asked and name not in self._deck.loose:
                return None
            elif asked:
                fit -= FACET
        return fit


def _subject(text: str) -> list[str]:
    return [word for word in keywords(text) if word not in ASKING]


def _story(seed: Seed) -> tuple[str, ...]:
    return seed.text, *seed.slots.values()


def _varied(ranked: list[tuple[float, int, Seed]], wish: Wish, vectors: "Vectors | None", count: int) -> list[Seed]:
    """Each pick counts against whatever is like it."""
    chosen: list[Seed] = []
    while ranked and len(chosen) < count:
        _, at, best = max(ranked, key=lambda each: each[0])
        chosen.append(best)
        open_facets = [facet for facet in best.facets.items() if facet[0] not in wish.facets]
        cosines = None if vectors is None or at < 0 else vectors @ vectors[at]
        rest = []
        for score, row, seed in ranked:
            if seed.text == best.text:
                continue
            score -= SAME_FAMILY * bool(best.family and seed.family == best.family) + OWN * 2 * (
                seed.recalled and best.recalled
            )
            score -= SAME_KIND * (seed.kind == best.kind)
            score -= SAME_FACET * sum(seed.facets.get(name) == value for name, value in open_facets)
            if cosines is not None and row >= 0:
                score -= max(0.0, float(cosines[row]) - ALIKE) / 2
            rest.append((score, row, seed))
        ranked = rest
    return chosen
