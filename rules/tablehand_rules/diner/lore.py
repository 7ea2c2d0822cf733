"""What people have to say on a subject, and what an alien has been told about Earth."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from tablehand_rules.core.decks import load_data
from tablehand_rules.core.values import Value


class Lore(Value):
    """Each innermost key is the words that bring its subject up, with commas between."""

    known: dict[str, str]
    """What anyone who lives here could tell you."""
    town: dict[str, tuple[str, ...]]
    manners: dict[str, tuple[str, ...]]
    """The things that anyone gets asked."""
    guarded: dict[str, tuple[str, ...]]
    """The same, from someone who suspects."""
    hosts: dict[str, tuple[str, ...]]
    earth: dict[str, str]
    gestures: dict[str, tuple[str, ...]]
    """What comes of a small thing done. The cues are verbs."""


@cache
def lore() -> Lore:
    return load_data("tablehand_rules.diner", "lore.yaml", Lore)


@lru_cache(maxsize=1_024)
def _cued(cues: str) -> re.Pattern[str]:
    longest_first = sorted(filter(None, map(str.strip, cues.split(","))), key=len, reverse=True)
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first))})(e?s|ing)?(?!\w|['\u2019]t\b)", re.I)


def mentions(cues: str, words: str) -> list[re.Match[str]]:
    return list(_cued(cues).finditer(words))


def brought_up(subjects: Iterable[str], words: str) -> str | None:
    """The subject that the words mention last, since a remark tends to end on its point."""
    found = {cues: match.end() for cues in subjects for match in mentions(cues, words)}
    return max(found, key=found.__getitem__, default=None)


def first_cued(subjects: Iterable[str], words: str) -> str | None:
    """The subject that the words mention first, since an action starts with its verb."""
    found = {cues: (match.start(), -match.end()) for cues in subjects for match in mentions(cues, words)[:1]}
    return min(found, key=found.__getitem__, default=None)
