"""Wounds and deaths in a sentence, and whose they are."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tablehand.narration.guard.lexicon import load, pattern, words
from tablehand.narration.guard.reading import Reading, clauses

CUES = load("faults")
WOUND, DEATH, STILLNESS = pattern(CUES["wound"]), pattern(CUES["death"]), pattern(CUES["stillness"])
VIOLENCE, PAST = pattern(CUES["violence"]), words("past")
FIGURATIVE = pattern(CUES["figurative"])
PLAYER = re.compile(r"\b(?:your?|PC)\b")
OTHER = re.compile(r"\b(?:NPC|he|she|his|her|him)\b")


class Harm(NamedTuple):
    words: str
    fatal: bool
    to_player: bool | None
    """None where the sentence does not make it plain."""


def harms(reading: Reading) -> Iterator[Harm]:
    for cue in (WOUND, DEATH, STILLNESS):
        for hit in reading.asserted(cue):
            clause = clauses(reading.literal[: hit.start])[-1] + hit.text + clauses(reading.literal[hit.end :])[0]
            if not FIGURATIVE.search(clause) and not PAST.search(clause):
                near = " ".join([*reading.literal[: hit.start].split()[-2:], hit.text])
                player, other = bool(PLAYER.search(near)), bool(OTHER.search(near))
                yield Harm(hit.text, cue is not WOUND, player if player != other else None)


def may_be_harm(reading: Reading) -> bool:
    """Whether nothing marks the sentence as a memory or a figure of speech."""
    return not FIGURATIVE.search(reading.literal) and not PAST.search(reading.literal)


def is_violent(statement: Reading) -> bool:
    return any(statement.asserted(VIOLENCE)) or any(harms(statement))
