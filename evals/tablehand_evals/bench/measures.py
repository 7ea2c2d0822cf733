"""A measured figure beside its target, and timing that a busy machine cannot skew one way."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules
from statistics import median
from types import ModuleType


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


def _line(measure: Measure) -> str:
    target = (
        f"at most {measure.most:,g}"
        if measure.most is not None
        else f"at least {measure.least:,g}"
        if measure.least
        else ""
    )
    value = f"{measure.value:,.0f}" if measure.value >= 100 or measure.value % 1 == 0 else f"{measure.value:.2f}"
    notes = "; ".join(filter(None, (target, measure.detail)))
    return f"{'ok  ' if measure.met else 'MISS'} {measure.name}: {value} {measure.unit}{f' ({notes})' if notes else ''}"


def show(measures: Iterable[Measure]) -> bool:
    """Prints each as it comes. True if all are met."""
    met = True
    for measure in measures:
        print(_line(measure), flush=True)
        met &= measure.met
    return met


def report(package: ModuleType, wanted: list[str]) -> int:
    """Run the `measure` function of these modules, or of all. Returns 1 if a target is missed."""
    met = True
    for name in wanted or [module.name for module in iter_modules(package.__path__) if module.name != "__main__"]:
        met &= show(getattr(import_module(f"{package.__name__}.{name}"), "measure", tuple)())
    return 0 if met else 1
