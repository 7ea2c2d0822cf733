"""Things to ask that belong to no card: of the GM, of anyone in town, and of the hosts."""

from functools import cache

from tablehand_rules.core.decks import load_data
from tablehand_rules.core.values import Theme, Value


class Entry(Value):
    question: str
    wordings: tuple[str, ...] = ()
    answers: tuple[str, ...]
    themes: tuple[Theme, ...] = ()


class Lore(Value):
    known: tuple[Entry, ...]
    town: tuple[Entry, ...]
    joe: tuple[Entry, ...]
    jessica: tuple[Entry, ...]


@cache
def lore() -> Lore:
    return load_data("tablehand_rules.diner", "lore.yaml", Lore)
