"""The English that it takes to read a request: english.yaml, and wordnet.yaml for the words that it leaves out."""

import re
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from tablehand_rules.core.decks import load_data

Form: TypeAlias = Literal["base", "s", "past", "ing"]

SMALL = ("aside", "helper", "joiner", "preposition", "pronoun", "determiner")
_SORTS = ("thing", "notion", "person", "doer", "in", "at")


class Verb(NamedTuple):
    base: str
    form: Form
    light: bool


_NO_VERB = Verb("", "base", True)


class English:
    def __init__(self, lists: dict[str, Any]) -> None:
        self.small = {word: tag for tag in SMALL for word in lists[tag].split()}
        self.adjectives, self.talk = set(lists["adjective"].split()), set(lists["table-talk"].split())
        self.whole, self._doubled = set(lists["whole"].split()), set(lists["doubled"].split())
        self.nouns_too = set(lists["nouns-too"].split())
        self._happenings = set(lists["happenings"].split())
        self.idioms = re.compile(rf"\b(?:{'|'.join(lists['idioms'])})\b", re.I)
        self._things = set(lists["things"].split())
        self.tried_too = set(lists["tried-too"].split())
        people = dict(lists["people"])
        self._endings, self._no_people = tuple(people.pop("endings").split()), people.pop("not").split()
        self._plurals = tuple(people.pop("plural").split())
        self.titles, self.people, self.places = map(_inverted, (lists["titles"], people, lists["places"]))
        self.verbs: dict[str, Verb] = {}
        for name in ("verbs", "light-verbs"):
            for base, *pasts in (entry.split("/") for entry in lists[name].split()):
                forms: dict[str, Form] = dict.fromkeys((*pasts, self._past(base)), "past")
                forms |= {_with_s(base): "s", self.gerund(base): "ing", base: "base"}
                self.verbs |= {word: Verb(base, form, name != "verbs") for word, form in forms.items()}

    def gerund(self, base: str) -> str:
        if base.endswith("ie"):
            return f"{base[:-2]}ying"
        if base in self._doubled or re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", base):
            return f"{base}{base[-1]}ing"
        return re.sub("(?<=[^e])e$", "", base) + "ing"

    def _past(self, base: str) -> str:
        return f"{base}d" if base.endswith("e") else re.sub("(?<=[^aeiou])y$", "i", self.gerund(base)[:-3]) + "ed"

    def is_plural(self, noun: str) -> bool:
        return noun.endswith(self._plurals) or bool(re.search(r"[^sui]s$|feet$|teeth$|ae$", noun))

    def is_abstract(self, noun: str) -> bool:
        return not self._happenings.isdisjoint(singulars(noun)) or self.sort(noun) == "notion"

    @cached_property
    def _wordnet(self) -> dict[str, frozenset[str]]:
        lists = load_data(__package__, "wordnet.yaml", dict[str, str])
        return {name: frozenset(words.split()) for name, words in lists.items()}

    @cached_property
    def _pasts(self) -> dict[str, str]:
        return {form: base for form, _, base in (each.partition("/") for each in self._wordnet["past"])}

    def is_a(self, word: str, part: Literal["adjective", "adverb", "mostly-verb"]) -> bool:
        return word in self._wordnet[part]

    def sort(self, noun: str) -> str | None:
        """WordNet's sort for a noun: thing, notion, person, doer (a person or a device), or in or at for a place."""
        if not self._things.isdisjoint(singulars(noun)):
            return "thing"
        return next((sort for one in singulars(noun) for sort in _SORTS if one in self._wordnet[sort]), None)

    def any_verb(self, word: str) -> Verb | None:
        """A form of any verb at all. Many are more often nouns."""
        if word in self._pasts:
            return Verb(self._pasts[word], "past", self._pasts[word] in self._wordnet["state"])
        bases = (word, word[:-1], word[:-2], f"{word[:-3]}e", word[:-3], word[:-4], f"{word[:-3]}y")
        for base in bases:
            if (still := base in self._wordnet["state"]) or base in self._wordnet["act"]:
                forms: dict[str, Form] = {_with_s(base): "s", self._past(base): "past", self.gerund(base): "ing"}
                if form := "base" if word == base else forms.get(word):
                    return Verb(base, form, still)
        return None

    def pronoun(self, noun: str) -> str | None:
        """He, she or empty for a person, and None for any other noun."""
        for one in singulars(noun.rpartition("-")[2] if "-in-" not in noun else noun.partition("-")[0]):
            if one in self.people:
                return self.people[one]
            doer = one.endswith("er") and self.verbs.get(f"{one[:-2]}ing", _NO_VERB).light is False
            if (doer or one.endswith(self._endings)) and one not in self._no_people:
                return "she" if one.endswith("woman") else "he" if one.endswith("man") else ""
        return None

    def preposition(self, noun: str) -> str | None:
        """The one that a place takes, and None for any other noun."""
        return next((self.places[one] for one in singulars(noun) if one in self.places), None)


@cache
def english() -> English:
    return English(load_data(__package__, "english.yaml", dict[str, Any]))


def plain(text: str) -> str:
    return re.sub(r"['\u2019]", "", text.lower())


def singulars(noun: str) -> tuple[str, ...]:
    return noun, noun.removesuffix("s"), re.sub(r"ies$", "y", re.sub(r"(?<=[hsx])es$", "", noun.replace("men", "man")))


def _with_s(base: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", base) + ("es" if re.search(r"(?:[sxo]|[cs]h)$", base) else "s")


def _inverted(lists: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in lists.items() for word in words.split()}
