"""How often search finds the rule that a question is labelled with, and finds nothing when it has none."""

from collections.abc import Iterable
from importlib.resources import files

from pydantic import BaseModel

from tablehand.games import find_game
from tablehand.library.library import Library
from tablehand_evals.rates import Rates

HELD_OUT = files(__package__) / "cases" / "held-out.jsonl"
TARGETS = {"hit_at_1": 0.70, "hit_at_3": 0.90, "abstained": 0.35}


class Case(BaseModel):
    game: str
    question: str
    rules: tuple[str, ...]
    """Any one is a hit. None means that the rules do not cover it."""


def score(library: Library, cases: Iterable[Case]) -> Rates:
    """With spoilers, as some questions are the Referee's. Any texts that the user has added are passed over."""
    rates = Rates(TARGETS)
    for case in cases:
        answer = library.search(find_game(case.game), case.question, k=1_000, spoilers=True)
        found = [passage.rule for passage in answer.passages if passage.rule][:3]
        mistake = f"{case.question} -> {', '.join(found) or 'nothing'}"
        if case.rules:
            rates.count("hit_at_1", any(rule in case.rules for rule in found[:1]), f"{mistake}, not {case.rules[0]}")
            rates.count("hit_at_3", any(rule in case.rules for rule in found))
        else:
            rates.count("abstained", not found, mistake)
        if answer.by == "keywords" and answer.passages:
            rates.notice = answer.notice
    return rates
