"""The word classes of english.yaml."""

import re
from functools import cache
from typing import Any, NamedTuple

from tablehand_rules.core.decks import load_data

SMALL = ("aside", "helper", "joiner", "preposition", "pronoun", "determiner")


class Verb(NamedTuple):
    form: str


class English:
    def __init__(self, lists: dict[str, Any]) -> None:
        self.small = {word: tag for tag in SMALL for word in lists[tag].split()}
        self.adjectives = set(lists["adjective"].split())
        self.titles, self._people = _inverted(lists["titles"]), _inverted(lists["people"])
        self.verbs: dict[str, Verb] = {}
        for base, *pasts in (entry.split("/") for entry in lists["verbs"].split()):
            self.verbs |= dict.fromkeys((*pasts, base.removesuffix("e") + "ed"), Verb("past"))
            self.verbs |= dict.fromkeys((base, base + "s", base + "es"), Verb("present"))

    def pronoun(self, noun: str) -> str | None:
        """He, she or empty for a person, and None for any other noun."""
        if re.search(r"(?<!hu)man$|keeper$|ologist$|ician$", noun):
            return "she" if noun.endswith("woman") else "he" if noun.endswith("man") else ""
        return self._people.get(noun, self._people.get(noun.removesuffix("s")))


@cache
def english() -> English:
    return English(load_data(__package__, "english.yaml", dict[str, Any]))


def _inverted(lists: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in lists.items() for word in words.split()}
