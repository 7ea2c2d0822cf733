"""Whom a blow is for. That only one person is present does not make them its victim."""

import re
from collections.abc import Container, Iterator, Mapping
from itertools import takewhile
from typing import Any

from tablehand.interpret import mentions
from tablehand.interpret.english import english
from tablehand.interpret.typed import Typed
from tablehand.library.words import stem, words

_BODY = """
    head skull face nose jaw chin cheek mouth lip teeth eye ear hair neck throat windpipe shoulder arm elbow wrist hand
    finger chest rib heart back spine stomach belly gut groin leg knee kneecap shin ankle foot feet toe brain block
"""
BODY = frozenset(map(stem, words(_BODY)))
_BYSTANDING = frozenset(words("above behind below beneath beside near past under"))


def victims(typed: Typed, labels: Mapping[Any, str], blows: Container[str]) -> list[Any]:
    """Those of the choices whom the words may mean to hurt. `blows` are the stems of the words for striking."""
    told = Typed(typed.narration)
    named = {at: value for value, places in mentions.places_of_people(told, labels).items() for at in places}
    own = frozenset(told.words[at] for at in named)
    # In "Mrs. Tuttle" or "Deputy Orr", the title is nobody else.
    people = {*named, *(at for at in _strangers(told, own) if at + 1 not in named)}
    for at in _struck(told, blows):
        if _only_owns(told, at) or told.words[at - 1] in _BYSTANDING:
            continue
        if at in people:
            return [named[at]] if at in named else []
        if told.words[at] in mentions.PRONOUNS:
            fitting = [value for value, label in labels.items() if mentions.may_be(told.words[at], label)]
            last = max((each for each in people if each < at), default=None)
            return fitting if last is None else [value for value in fitting if value == named.get(last)]
    return []


def is_for_a_person(typed: Typed) -> bool:
    told = Typed(typed.narration)
    pronouns = (at for at, word in enumerate(told.words[: mentions.READ]) if word in mentions.PRONOUNS)
    return not all(_only_owns(told, at) for at in (*pronouns, *_strangers(told, frozenset())))


def follows_a_gesture(typed: Typed, blows: Container[str]) -> bool:
    """As in "I smile and kick the salesman", but not "I smile and knock on the door"."""
    later = (clause.removeprefix("i ").split() for clause in typed.clauses[1:])
    return any(stem(verb) in blows and rest and english().small.get(rest[0]) != "preposition" for verb, *rest in later)


def _strangers(told: Typed, own: frozenset[str]) -> list[int]:
    return mentions.others(told, own) + [at for at, word in enumerate(told.words[: mentions.READ]) if word == "who"]


def _struck(told: Typed, blows: Container[str]) -> range:
    """Where the victim may stand: after the subject of the first clause with a blow or, failing that, a body part."""
    first = next((at for sought in (blows, BODY) for at, word in enumerate(told.stems) if word in sought), 0)
    opening = max((at for at in _openings(told) if at <= first), default=0)
    return range(opening + 1, min(len(told.words), mentions.READ))


def _openings(told: Typed) -> Iterator[int]:
    """Where each clause starts."""
    at = 0
    for clause in map(str.split, told.clauses):
        at = next((each for each in range(at, len(told.words)) if told.words[each] == clause[0]), at)
        yield at
        at += len(clause)


def _only_owns(told: Typed, at: int) -> bool:
    """As in "her camera" or "Ed's hat", but not "her nose" or "her senseless"."""
    word, known = told.words[at], english()
    if word not in ("his", "her") and not re.search(rf"(?i)\b{re.escape(word[:-1])}['\u2019]s\b", told.text):
        return False
    ends = [each for each in _openings(told) if each > at]
    owned = list(takewhile(lambda each: each not in known.small, told.words[at + 1 : min(ends, default=None)]))
    if not owned or not BODY.isdisjoint(map(stem, owned)):
        return False
    return word != "her" or not (owned[-1] in known.adjectives or owned[-1].endswith(("less", "ly", "ous")))
