"""A measured figure beside its target, and timing that a busy machine cannot skew one way."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Measure:
    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None
    detail: str = ""

    @property
    def met(self) -> bool:
        return (self.most is None or self.value <= self.most) and (self.least is None or self.value >= self.least)


def seconds(act: Callable[[], object]) -> float:
    began = time.perf_counter()
    act()
    return time.perf_counter() - began


def ratio(name: str, ours: Callable[[], float], base: Callable[[], float], rounds: int, most: float) -> Measure:
    """The ratio of two medians. Each callable returns its own seconds, and they take turns."""
    mine, theirs = map(median, zip(*((ours(), base()) for _ in range(rounds)), strict=True))
    return Measure(name, mine / theirs, "times", most, detail=f"{mine * 1000:,.2f} ms against {theirs * 1000:,.2f} ms")
