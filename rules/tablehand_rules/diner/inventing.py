"""Small things that nobody has settled, such as a name or what is in a drawer. None of them decides anything."""

import re

from tablehand_rules.core.dice import Dice
from tablehand_rules.core.turn import Turn
from tablehand_rules.diner.library import Library, library
from tablehand_rules.diner.lines import bag
from tablehand_rules.diner.phases import current
from tablehand_rules.diner.state import State
from tablehand_rules.diner.words import Slots

_KINDS = {
    "name": r"\bwho(?:'?s| is| was| owns| runs)\b|\bname\b|\bcalled\b",
    "inside": r"\bwhat(?:'?s| is| else is) (?:in|inside|under|behind)\b|\blook (?:in|inside|under|behind)\b",
    "writing": r"\bwhat (?:does|do) .+ say\b|\bwritten\b|^\W*(?:i )?read\b",
    "price": r"\bhow much\b|\b(?:price|cost)\b",
    "count": r"\bhow many\b",
    "distance": r"\bhow far\b",
    "where": r"\bwhere\b|\bwhich way\b",
    "time": r"\bwhat time\b|\bwhat day\b|^\W*when\b",
    "age": r"\bhow old\b",
    "size": r"\bhow (?:big|large|tall|heavy|high|deep|long)\b",
    "smell": r"\b(?:i|that|the) smell\b",
    "sound": r"\bi hear\b|\b(?:that|the) (?:sound|noise)\b",
}
_HISTORY = re.compile(r"\b(did|was|were|happened|secret\w*|agent|spy|alien)\b", re.I)
"""The past and the secret are not the GM's to make up."""
_A_WOMAN = re.compile(r"\b(she|her|woman|girl|lady|waitress|wife|mother|aunt|sister|nurse|widow)\b", re.I)
_A_MAN = re.compile(r"\b(he|him|his|man|boy|guy|fellow|husband|father|uncle|brother)\b", re.I)


def invented(turn: Turn[State], question: str) -> str | None:
    kind = next((kind for kind, cue in _KINDS.items() if re.search(cue, question, re.I)), None)
    state, dice = turn.state, turn.dice("oracle")
    shelf = library(state.book, state.barred)
    elsewhere = [place.name for place in shelf.public_places if place.name != current(state)[1].place]
    if kind is None or _HISTORY.search(question) or (kind == "name" and not shelf.decks.strangers):
        return None
    told = {fact.answer for facts in state.facts.values() for fact in facts}
    lines = bag(f"invent:{kind}")
    start = dice.die(len(lines))
    line = min((*lines[start:], *lines[:start]), key=told.__contains__)
    name = _a_name(shelf, question, dice) if kind == "name" else ""
    place = dice.pick(elsewhere) if kind == "where" and elsewhere else "the diner"
    return Slots(name=name, place=place).fill(line)


def _a_name(shelf: Library, question: str, dice: Dice) -> str:
    names = dice.pick(shelf.decks.strangers)
    first = names.women if _A_WOMAN.search(question) else names.men
    if not (_A_WOMAN.search(question) or _A_MAN.search(question)):
        first = (*names.men, *names.women)
    return f"{dice.pick(first)} {dice.pick(names.surnames)}"
