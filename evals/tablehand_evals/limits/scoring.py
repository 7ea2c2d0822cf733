"""Scores the check on lines and veils against labelled sentences."""

from collections.abc import Sequence
from importlib.resources import files

from pydantic import BaseModel

from tablehand.narration.guard.limits import Reader
from tablehand.tables.limits import THEMES
from tablehand_evals.rates import Rates

HELD_OUT = files(__package__).joinpath("cases/held-out.jsonl")
TARGETS = {"themes_caught": 0.75, "own_caught": 0.4, "kept_under_one": 0.97, "kept_under_all": 0.9}
"""The aim is 3% of false alarms. The rest are floors under what was measured, to show a step back."""


class Case(BaseModel):
    text: str
    crosses: str | None
    """A theme or someone's own words. A sentence that has neither crosses nothing in the file."""


def score(reader: Reader, cases: Sequence[Case]) -> Rates:
    rates = Rates(TARGETS, notice=None if reader.wait() else "Going by words alone: there is no search model.")
    limits = list(dict.fromkeys((*THEMES, *(case.crosses for case in cases if case.crosses))))
    for case in cases:
        crossed = reader.crossed(case.text, [case.crosses] if case.crosses else limits)
        if case.crosses:
            name = "themes_caught" if case.crosses in THEMES else "own_caught"
            rates.count(name, bool(crossed), f"{case.crosses}: {case.text}")
            continue
        rates.count("kept_under_all", not crossed, f"{', '.join(crossed)}: {case.text}")
        for limit in limits:
            rates.count("kept_under_one", limit not in crossed)
    return rates
