"""What people have to say on a subject, and what an alien has been told about Earth."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from tablehand_rules.core.decks import load_data
from tablehand_rules.core.values import Value


class Lore(Value):
    """Each innermost key is the words that bring its subject up, with commas between."""

    people: dict[str, dict[str, str]]
    """By the id of a townsperson's card."""
    town: dict[str, tuple[str, ...]]
    manners: dict[str, tuple[str, ...]]
    """The things that anyone gets asked."""
    guarded: dict[str, tuple[str, ...]]
    """The same, from someone who suspects."""
    hosts: dict[str, tuple[str, ...]]
    earth: dict[str, str]


@cache
def lore() -> Lore:
    return load_data("tablehand_rules.diner", "lore.yaml", Lore)


@lru_cache(maxsize=512)
def _cued(cues: str) -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(map(re.escape, cues.split(', ')))})(e?s)?\b", re.I)


def brought_up(subjects: Iterable[str], words: str) -> str | None:
    """The subject that the words mention last, since a remark tends to end on its point."""
    found = {cues: match.end() for cues in subjects for match in _cued(cues).finditer(words)}
    return max(found, key=found.__getitem__, default=None)
