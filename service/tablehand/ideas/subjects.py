"""How much of what a request is about each idea speaks of, in its own words or through its slots."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from tablehand.library.terms import Scores, Terms
from tablehand.library.words import keywords
from tablehand_rules.core.ideas import SLOT, Seed, Wish

IN_PASSING = 0.65
"""What a word in an idea's story is worth, against 1 for a word in its label or `about`."""
IN_A_SLOT = 0.85
UNHEADED = 0.4
"""How much it costs that a label or `about` holds only part of a phrase."""
HEAD = 2
"""The weight of a phrase's last word, against 1 for each before it."""
THING = 2
"""The weight of the thing that a request is about, against 1 for a person, a place or a deed."""
PLAYER = 0.3
"""That of a player's character, whom any idea is about."""
PLAYERS = ("pc", "name", "envoy")
RARE = 2.5
"""The rarity from which a word counts in full."""


class Subject(NamedTuple):
    keywords: list[str]
    weight: float
    is_thing: bool


def heading(seed: Seed) -> str:
    return SLOT.sub("", f"{seed.about} {seed.label}")


def wording(seed: Seed) -> str:
    """What an idea is found by."""
    return f"{heading(seed)} {' '.join(seed.themes)}. {SLOT.sub('', seed.text)}"


def slots_in(seed: Seed) -> set[str]:
    return {slot[1].lower() for slot in SLOT.finditer(f"{seed.label} {seed.text} {seed.terms}")} - seed.slots.keys()


class Subjects:
    def __init__(self, seeds: Sequence[Seed]) -> None:
        self._headings = Terms(keywords(heading(seed)) for seed in seeds)
        self._stories = Terms(keywords(f"{wording(seed)} {SLOT.sub('', seed.terms)}") for seed in seeds)
        self._slots: defaultdict[str, Scores] = defaultdict(lambda: np.zeros(len(seeds), np.float32))
        for row, seed in enumerate(seeds):
            for name in slots_in(seed):
                self._slots[name][row] = IN_A_SLOT

    def asked(self, wish: Wish) -> list[Subject]:
        """A request's subjects, with weights that add up to 1."""
        thing, found = keywords(wish.situation.thing or wish.situation.topic), []
        players = [keywords(wish.slots[name]) for name in PLAYERS if name in wish.slots]
        for words in filter(None, map(keywords, dict.fromkeys(wish.situation.subjects))):
            rarity = min(1, max(map(self._stories.rarity, words)) / RARE)
            found.append(
                Subject(
                    words, rarity * (THING if words == thing else PLAYER if words in players else 1), words == thing
                )
            )
        total = sum(each.weight for each in found)
        return [each._replace(weight=each.weight / total) for each in found]

    def shares(self, asked: Sequence[Subject], wish: Wish) -> Scores:
        filled = {name: set(keywords(words)) for name, words in wish.slots.items() if name in self._slots}
        shares = np.zeros(self._stories.size, np.float32)
        for words, weight, is_thing in asked:
            parts = {word: sqrt((HEAD if word == words[-1] else 1) / (len(words) + HEAD - 1)) for word in words}
            headed = self._headings.overlap(parts)
            # The ice planet is much like any ice, but a glass eye is not like any glass.
            headed = headed if is_thing else np.where(headed > 0, 1 - (1 - headed) * UNHEADED, headed)
            ways = [headed, IN_PASSING * self._stories.overlap(parts)]
            ways += [self._slots[name] for name, said in filled.items() if words[-1] in said]
            shares += weight * np.maximum.reduce(ways)
        return shares

    def echoes(self, text: str) -> Scores:
        """A plain keyword match, for the words that no phrase holds."""
        return self._stories.bm25(self._stories.weights(word for word in keywords(text) if word in self._stories))


def share_of(seed: Seed, asked: Sequence[Subject], wish: Wish) -> float:
    """For an idea out of a table's history, which is in no index."""
    filled = [wish.slots[name] for name in slots_in(seed) if name in wish.slots]
    said = set(keywords(" ".join((*seed.slots.values(), *filled, seed.about))))
    return sum(weight for words, weight, _ in asked if not said.isdisjoint(words))
