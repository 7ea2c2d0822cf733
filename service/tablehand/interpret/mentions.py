"""Which of a field's choices the words name, and who among them is spoken to."""

import re
from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from tablehand.interpret.english import english
from tablehand.interpret.manner import ENDEARMENTS, SPEECH, hailed, manner
from tablehand.interpret.typed import Typed, bare, gist
from tablehand.library.words import FILLER, stem, words

READ = 100
"""Words of a line that are looked at."""

PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she", "them": ""}
_ADDRESSING = frozenset(map(stem, words("tell ask to hey warn message psst greet thank")))
_NAME = re.compile(r"(?:(?<=[a-z,] )|(?<=[rs]\. ))(?<!\bthe )[A-Z][a-z]+")
_TOWARDS = re.compile(
    r"\b(?:(?:(?:say|whisper|murmur|call|shout|yell|speak|turn)s?(?: \w+)? (?:to|at|into|through|down|up)"
    r"|(?:knock|tap|rap|bang)s?(?: \w+)? on|tells?|asks?) (?:the|an?|my|that)) \w+"
)
_QUALIFIER = re.compile(r" (?:of|at|from|in|for|with|who|on) .*")


class Mention(NamedTuple):
    value: Any
    addressed: bool
    """Spoken to, and not spoken of."""


@lru_cache(maxsize=4_096)
def name_words(label: str) -> frozenset[str]:
    """What a person can be called. "Ed Orr, football coach" is Ed, Orr or the coach, but is not football."""
    name, _, job = bare(label).partition(",")
    roles = words(_QUALIFIER.sub("", job))[-1:]
    return frozenset(words(name) + roles) - FILLER


def chosen(typed: Typed, labels: Mapping[Any, str]) -> list[Any]:
    """The choices that are named by a word of their own, or by a slip of one: the most fully named first."""
    return list(_places(typed, {value: gist(label) for value, label in labels.items()}))


def people(typed: Typed, labels: Mapping[Any, str]) -> list[Mention]:
    """Those who are named, the most fully named first."""
    names = {value: name_words(label) for value, label in labels.items() if value}
    called = hailed(typed.speech, {word for each in names.values() for word in each})
    return [
        Mention(value, any(typed.words[at] in called or _follows_a_call(typed, at) for at in places))
        for value, places in places_of_people(typed, labels).items()
    ]


def places_of_people(typed: Typed, labels: Mapping[Any, str]) -> dict[Any, list[int]]:
    """For each who is named, which of the words do it."""
    stems = {value: frozenset(map(stem, name_words(label))) for value, label in labels.items() if value}
    found = {
        value: [at for at in places if not _is_anothers_title(typed, at, stems[value])]
        for value, places in _places(typed, stems).items()
    }
    return {value: places for value, places in found.items() if places}


def is_pointed_at(typed: Typed, label: str, listening: bool) -> bool:
    """Whether a "him" or a "her", or the "you" of a listener, can be this person, who is alone and is not named."""
    strangers = others(typed, name_words(label))
    if listening and is_direct(typed):
        # Those whom direct speech names are spoken of. A name that it hails is someone else's.
        said = hailed(typed.speech)
        return manner(typed.speech) == "address" and not any(typed.words[at] in said for at in strangers)
    at = next((at for at, word in enumerate(typed.words[:READ]) if word in PRONOUNS and at), None)
    return at is not None and not any(other < at for other in strangers) and may_be(typed.words[at], label)


def may_be(pronoun: str, label: str) -> bool:
    """False only if their title or job rules it out."""
    genders = {english().titles.get(word) or english().pronoun(word) for word in name_words(label)} & {"he", "she"}
    return not genders or PRONOUNS[pronoun] in {*genders, ""}


def is_said_to_another(typed: Typed, labels: Mapping[Any, str]) -> bool:
    """Whether the narration round quoted speech gives it a listener, person or thing, who is none of the choices."""
    if typed.narration == typed.text:
        return False
    told = Typed(typed.narration)
    found = people(told, labels)
    if any(each.addressed for each in found):
        return False
    strangers = others(told, frozenset(word for each in found for word in name_words(labels[each.value])))
    if any(_follows_a_call(told, at) for at in strangers):
        return True
    return not found and bool(strangers or told.tells(_TOWARDS))


def is_for_none_of_them(typed: Typed, label: str) -> bool:
    """Whether words that name none of the choices are for someone else, or use this label: "Everyone"."""
    strangers = [typed.words[at] for at in others(typed, frozenset())]
    if is_direct(typed):
        called = hailed(typed.speech)
        strangers = [word for word in strangers if word in called and english().pronoun(word) is None]
    return bool(strangers or gist(label) & typed.keywords)


def is_direct(typed: Typed) -> bool:
    """Whether the line is the character's own words and nothing else."""
    return bool(SPEECH.fullmatch(typed.text)) or typed.manner in ("address", "remark")


def _places(typed: Typed, stems: Mapping[Any, frozenset[str]]) -> dict[Any, list[int]]:
    spread = Counter(word for each in stems.values() for word in each)
    owners = {word: value for value, each in stems.items() for word in each if spread[word] == 1}
    found: dict[Any, list[int]] = {}
    for at, word in enumerate(typed.stems[:READ]):
        if typed.words[at] in FILLER:
            continue
        alike = [each for each in owners if each[0] == word[0]] if len(word) > 4 and word not in owners else []
        if (named := next(iter(get_close_matches(word, alike, 1, 0.85) if alike else ()), word)) in owners:
            found.setdefault(owners[named], []).append(at)
    return dict(sorted(found.items(), key=lambda item: -len({typed.stems[at] for at in item[1]})))


def _follows_a_call(typed: Typed, at: int) -> bool:
    """As in "tell Joe" or "I ask the old sheriff"."""
    before = [word for word in typed.words[max(at - 3, 0) : at] if word not in ("the", "my", *english().titles)]
    return bool(before) and stem(before[-1]) in _ADDRESSING


def _is_anothers_title(typed: Typed, at: int, own: frozenset[str]) -> bool:
    """ "Mrs. Olsen" does not name Mrs. Tuttle."""
    if typed.words[at] not in english().titles or at + 1 == len(typed.words) or typed.stems[at + 1] in own:
        return False
    return typed.words[at] in ("mr", "mrs", "ms") or bool(
        re.search(rf"(?i:\b{typed.words[at]})\.? [A-Z][a-z]", typed.text)
    )


def others(typed: Typed, own: frozenset[str]) -> list[int]:
    """Where the words bring in someone else, by a name or by a word for a person."""
    names = {*words(" ".join(_NAME.findall(typed.text))), *hailed(typed.speech)} - ENDEARMENTS
    strange = ((at, word) for at, word in enumerate(typed.words[:READ]) if word not in own)
    return [at for at, word in strange if word in names or english().pronoun(word) is not None]
