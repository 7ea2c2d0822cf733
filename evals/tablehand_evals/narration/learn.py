"""Learns the guard's weights from examples/*.txt: `python -m tablehand_evals.narration.learn`.

A line `# topic` or `# topic: hope` heads sentences marked `+` (it went well), `-` (it went wrong, or is a fault) or `=`
(it only looks that way). Zed is the player's character, Ann and Bob are present, and Gus is gone.
"""

import json
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tablehand.narration.guard import learned
from tablehand.narration.guard.harm import is_violent
from tablehand.narration.guard.outcomes import TOPICS, Stake
from tablehand.narration.guard.reading import Cast, Reading
from tablehand_rules.core.story import Brief, Speaker

CAST = Cast(Brief((), players=("Zed",), present=(Speaker("Ann"), Speaker("Bob")), gone=("Gus",)))
WEIGHTS = Path(learned.__file__).with_name("weights.json")
FAULTS = ("mechanics", "secret", "chatter", "choice", "absent")
BORROWED = 0.7
"""How much another topic's sentence counts, as an example of saying nothing on this one."""
STEPS, SLIGHTEST = 120, 0.06


class Example(NamedTuple):
    topic: str
    hope: Reading
    mark: str
    reading: Reading


class Row(NamedTuple):
    features: set[str]
    mark: str
    weight: float


def examples() -> Iterator[Example]:
    for file in sorted((files(__package__) / "examples").iterdir(), key=lambda file: file.name):
        for block in file.read_text("utf-8").split("\n\n"):
            heading, *lines = block.splitlines()
            topic, _, hope = heading.removeprefix("# ").partition(": ")
            yield from (Example(topic, CAST.read(hope), line[0], CAST.read(line[2:])) for line in lines)


def rows(topic: str, known: list[Example]) -> Iterator[Row]:
    stakes = {one.hope: Stake(topic, one.hope, set()) for one in known if one.topic == topic}
    for one, any_stake in zip(known, cycle(stakes.values())):
        own = one.topic == topic
        if own or _is_silent_on(topic, one):
            stake = stakes[one.hope] if own else any_stake
            found = stake.features(one.reading) if topic in TOPICS else learned.features(one.reading)
            yield Row(found, one.mark if own else "=", 1 if own or one.topic == "scenery" else BORROWED)


def _is_silent_on(topic: str, other: Example) -> bool:
    if topic == "harm":
        return not is_violent(other.hope)
    # A sentence is asked about the gone only if it names one of them.
    return topic != "absent"


def fit(table: list[Row]) -> dict[str, list[float]]:
    """Softmax regression by Adam. The feature "" is in every row, and "=" has no weights of its own."""
    seen = Counter(name for row in table for name in row.features)
    names = sorted({"", *(name for name, count in seen.items() if count > 1 or not learned.is_pair(name))})
    shrinkage = np.array([_shrinkage(name) for name in names])
    number = {name: index for index, name in enumerate(names)}
    cells = [(i, number[name]) for i, row in enumerate(table) for name in ("", *row.features) if name in number]
    at, of = np.array(sorted(cells)).T
    wanted = np.array([[row.mark == mark for row in table] for mark in "+-"])
    counts = np.array([row.weight for row in table])
    weights, drift, spread = np.zeros((3, 2, len(names)))
    for step in range(STEPS):
        raised = np.exp([np.bincount(at, side[of]) for side in weights])
        errors = (raised / (1 + raised.sum(axis=0)) - wanted) * counts
        slope = np.array([np.bincount(of, side[at]) for side in errors])
        slope += shrinkage * weights
        drift, spread = 0.9 * drift + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights -= 0.15 * (1 - step / STEPS) * drift / (np.sqrt(spread) + 1e-3)
    kept = zip(names, (weights.T.round(2) + 0.0).tolist(), strict=True)
    return {name: pair for name, pair in kept if max(map(abs, pair)) >= SLIGHTEST}


def _shrinkage(feature: str) -> float:
    """How hard a weight is pulled to zero. Pairs are many and mostly chance; the patterns' verdict is seldom wrong."""
    if not feature or feature.startswith("cue: "):
        return 0.05
    return 2.5 if learned.is_pair(feature) else 0.8


def main() -> None:
    known = list(examples())
    weights = {topic: fit(list(rows(topic, known))) for topic in (*TOPICS, *FAULTS)}
    WEIGHTS.write_text(json.dumps(weights, separators=(",", ":")).replace('],"', '],\n"') + "\n", "utf-8")


if __name__ == "__main__":
    main()
