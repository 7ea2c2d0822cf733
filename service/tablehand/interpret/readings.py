"""Ranks a seat's offers as readings of what was typed.

Three things put an offer forward: a sense of the words names its move, the words repeat its label, or it is waiting
for free text, such as the answer to a question.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import TYPE_CHECKING, NamedTuple

from tablehand.interpret import blows
from tablehand.interpret.filling import LISTENER, TARGET, Reading, choices, fill, words_field
from tablehand.interpret.typed import Typed, gist
from tablehand.interpret.vocabulary import NO_VALUE, Pattern, Sense, Vocabulary
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.values import Move

if TYPE_CHECKING:
    from tablehand.interpret.classifier import Intent

MOST = 5
SENSES = 6
"""How many of the likeliest senses are tried."""
NEXT = 0.3
"""What each further move of a sense, or each further prompt, scores as a part of the one before."""
LEAST_SCORE = 0.02
LEAST_FIT, LEAST_FIT_OF_QUESTION = 0.45, 0.8
LABEL = 1.8
"""A label that fits fully outranks every sense, whose shares come to 1."""
PROMPT = 0.6
"""Above plain talk, which gives way to a prompt, and below a sense that is sure of its own move."""
TRAIT_VALUES = 3
LONGEST_NAME = 3

_MEANWHILE = re.compile(
    r"^(?:meanwhile|in the meantime|before that|separately|ignoring (?:all )?(?:him|her|that|it))\b"
)
_ERRAND = re.compile(
    r"\b(?:(?:fish|fetch|get|take|pull|dig|collect|retrieve|grab)(?: out| up)? my(?: \w+){1,3} (?:out of|from|back)"
    r"|(?:fetch|collect|retrieve|check on|look for|go back for) my|rummage|browse|shop for)\b"
)


class Ranked(NamedTuple):
    score: float
    reading: Reading
    sense: Sense | None
    """None if a label or a prompt put it forward."""

    @property
    def is_plain(self) -> bool:
        """The game's catch-all move for its kind of input."""
        return bool(self.sense and not self.sense.moves)


def rank(typed: Typed, intent: "Intent", offers: Sequence[Offer], words: Vocabulary) -> list[Ranked]:
    """The likeliest first. Scores add up for a move that is put forward more than once."""
    totals: dict[object, Ranked] = {}
    found = [*_by_sense(typed, intent, offers, words)]
    if not (typed.asks and intent.kind == "rules"):
        prompts = list(_by_prompt(typed, intent, offers, words))
        if prompts and prompts[0].score == PROMPT:
            found = [each._replace(score=each.score * NEXT) if each.is_plain else each for each in found]
        found += (*prompts, *_by_label(typed, offers, words))
    # Where a label and a sense agree, the sense's reading stands, as it carries the player's words.
    for each in sorted(found, key=lambda each: (each.sense is None, -each.score)):
        first = totals.get(each.reading.label)
        totals[each.reading.label] = first._replace(score=first.score + each.score) if first else each
    ranked = sorted(totals.values(), key=lambda each: -each.score)
    likely = [each for each in ranked if each.score >= LEAST_SCORE][: MOST - 1]
    # A plain attempt and plain talk are always within reach, so that one key corrects a mistaken kind.
    for kind in ("say", "act") if intent.kind in ("act", "attack") else ("act", "say"):
        plain = (each for each in ranked if each.sense and each.sense.kind == kind and each.is_plain)
        likely += [each for each in islice(plain, 1) if each not in likely]
    return likely[:MOST]


def _by_sense(typed: Typed, intent: "Intent", offers: Sequence[Offer], words: Vocabulary) -> Iterator[Ranked]:
    likely = [(words.senses[name], share) for name, share in intent.senses.items()]
    plain = {sense.kind: at for at, (sense, _) in reversed(list(enumerate(likely))) if not sense.moves}
    patterns = dict(words.moves)
    if words.errands and _is_an_errand(typed, intent, offers):
        patterns["act"] = words.errands + patterns.get("act", ())
    if "attack" in patterns:
        patterns["attack"] = _attacks(typed, offers, words)
    for sense, share in (each for at, each in enumerate(likely) if at < SENSES or at in plain.values()):
        said = typed.speech if sense.kind == "say" else typed.text
        # Within the kind that won, so that the first reading agrees with it.
        weight = share * (1 if sense.kind == intent.kind else NEXT)
        earlier: list[Move] = []
        for pattern in sense.moves or patterns.get(sense.kind) or _usual(sense, offers):
            found = _by_pattern(pattern, typed, said, intent, offers, words)
            made = [(part, reading) for part, reading in found if reading.move not in earlier]
            earlier += (reading.move for _, reading in made)
            yield from (Ranked(weight * part, reading, sense) for part, reading in made)
            weight *= NEXT if made else 1


def _attacks(typed: Typed, offers: Sequence[Offer], words: Vocabulary) -> tuple[Pattern, ...]:
    """A move that needs a victim comes first only if the words point at one. Any other blow is an attempt."""
    attacks = words.moves["attack"]
    attempts = tuple(each.but(TARGET, NO_VALUE) for each in words.moves.get("act", ())[:1])
    offer = next((offer for offer in offers if any(offer.example.type == each.move for each in attacks)), None)
    if offer is None:
        # The table may have barred violence, and an attempt is no way round that.
        return attacks if blows.is_for_a_person(typed) else attempts
    if TARGET not in offer.open or None in (targets := choices(offer, TARGET)):
        return attacks
    match blows.victims(typed, targets, words.blows):
        case []:
            return attempts + attacks
        case [victim]:
            return tuple(each.but(TARGET, str(victim).lower()) for each in attacks)
    return attacks


def _is_an_errand(typed: Typed, intent: "Intent", offers: Sequence[Offer]) -> bool:
    """Whether it sees to the player's own things, with no purpose given, nobody in it and no word of any offer."""
    if typed.tells(_MEANWHILE):
        return True
    if intent.manner != "deed" or not typed.tells(_ERRAND) or blows.is_for_a_person(typed):
        return False
    return all(typed.keywords.isdisjoint(gist(offer.label)) for offer in offers if not words_field(offer))


def _usual(sense: Sense, offers: Sequence[Offer]) -> list[Pattern]:
    """In a game that names no move for it, talk goes to the first offer of talk."""
    talk = (offer for offer in offers if offer.example.kind == "talk" and words_field(offer))
    return [Pattern(offer.example.type, {}) for offer in talk if sense.kind == "say"][:1]


def _by_pattern(
    pattern: Pattern, typed: Typed, said: str, intent: "Intent", offers: Sequence[Offer], words: Vocabulary
) -> Iterator[tuple[float, Reading]]:
    alike = [offer for offer in offers if offer.example.type == pattern.move]
    if "text" in pattern.values:
        alike = [offer for offer in alike if bool(words_field(offer)) == (pattern.values["text"] == "words")]
    fitting = []
    for offer, (part, wanted) in product(alike, _variants(pattern, intent) if alike else ()):
        if reading := fill(offer, wanted, typed, said, words):
            fitting.append((part * (1 + 4 * len(gist(reading.label) & typed.keywords)), reading))
    best = max((part for part, _ in fitting), default=1)
    yield from ((part / best, reading) for part, reading in fitting)


def _variants(pattern: Pattern, intent: "Intent") -> list[tuple[float, dict[str, str]]]:
    """The pattern's values with its traits filled in: the likeliest few of the first, and the likeliest of the rest."""
    fixed = {name: value for name, value in pattern.values.items() if name != "text"}
    traits = {name: value[1:] for name, value in fixed.items() if value.startswith("$")}
    usual = fixed | {name: intent.trait(trait) or NO_VALUE for name, trait in traits.items()}
    if not traits:
        return [(1, usual)]
    name, trait = next(iter(traits.items()))
    values = [(share, value) for value, share in intent.traits[trait].items() if value != NO_VALUE]
    return [(max(share, 0.05), usual | {name: value}) for share, value in values[:TRAIT_VALUES]]


def _by_label(typed: Typed, offers: Sequence[Offer], words: Vocabulary) -> Iterator[Ranked]:
    wonders = typed.inquires or (typed.is_a_question and typed.manner == "question")
    for offer in offers:
        if wonders and offer.example.kind == "play" and not _lists_questions(offer):
            continue
        own = gist(offer.label)
        # The fields of a move made of the player's words are for the senses to fill.
        fields = () if words_field(offer) and offer.example.type in words.move_types else offer.open
        labels = ((name, gist(label)) for name in fields for label in choices(offer, name).values())
        # Naming someone does not say what to do to them.
        options = [label for name, label in labels if name not in (TARGET, LISTENER) or len(label) > LONGEST_NAME]
        fit = max(
            typed.fit(label)
            for label in (own, gist(offer.example.type), *options, *(own | option for option in options))
        )
        if fit >= (LEAST_FIT_OF_QUESTION if typed.asks else LEAST_FIT) and (
            reading := fill(offer, {}, typed, None, words)
        ):
            yield Ranked(LABEL * fit * fit, reading, None)


def _lists_questions(offer: Offer) -> bool:
    return any(label.endswith("?") for name in offer.open for label in choices(offer, name).values())


def _by_prompt(typed: Typed, intent: "Intent", offers: Sequence[Offer], words: Vocabulary) -> Iterator[Ranked]:
    prompts = (offer for offer in offers if offer.example.kind == "play" and offer.example.type not in words.move_types)
    made = (fill(offer, {}, typed, typed.text, words) for offer in prompts if words_field(offer))
    # A game that names no moves may be offering an attempt, not putting a question, so there talk is left as talk.
    aside = (typed.asks and intent.kind == "look") or (intent.kind == "say" and not words.moves)
    weight = PROMPT * (NEXT if aside else 1)
    for place, reading in enumerate(filter(None, made)):
        yield Ranked(weight * NEXT**place, reading, None)
