"""The general lines: what is said when no card has words for it."""

from functools import cache

from tablehand_rules.core.decks import load_data


@cache
def _bags() -> dict[str, tuple[str, ...]]:
    return load_data("tablehand_rules.diner", "lines.yaml", dict[str, tuple[str, ...]])


def bag(name: str) -> tuple[str, ...]:
    return _bags()[name]


def in_turn(name: str, turn: int) -> str:
    """For text that goes into the log, where every seat must read the same line."""
    lines = bag(name)
    return lines[turn % len(lines)]
