"""Fills in one offer from the player's words. What comes out is a move that the offer admits."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cache
from string import Template
from typing import Any

from pydantic import ValidationError

from tablehand.interpret import mentions
from tablehand.interpret.typed import Typed, bare
from tablehand.interpret.vocabulary import NO_VALUE, Vocabulary
from tablehand_rules.core.offers import Faces, Free, Offer, OneOf
from tablehand_rules.core.values import Move

TARGET, LISTENER = "target", "to"
"""The fields that name who is acted on, and who is spoken to."""


@dataclass(frozen=True, slots=True)
class Reading:
    label: str
    move: Move
    offer: Offer
    ask: tuple[str, ...]
    """The open fields that the words did not settle and that the player should."""


@cache
def _text_fields(move: type[Move]) -> frozenset[str]:
    fields = move.model_json_schema()["properties"]
    return frozenset(
        name
        for name, field in fields.items()
        if any(kind.get("type") == "string" and "enum" not in kind for kind in field.get("anyOf", (field,)))
    )


def words_field(offer: Offer) -> str | None:
    """Where a player's own words go: `text`, or else the offer's only free text."""
    texts = _text_fields(type(offer.example))
    free = [name for name, limit in offer.open.items() if isinstance(limit, Free) and name in texts]
    return "text" if "text" in free else free[0] if len(free) == 1 else None


def choices(offer: Offer, name: str) -> Mapping[Any, str]:
    """The values that a field may take, where they can be listed, with their labels."""
    value, limit = getattr(offer.example, name), offer.open.get(name)
    if isinstance(limit, OneOf):
        return limit.labels
    if limit and isinstance(value, bool):
        return {True: name, False: f"not {name}"}
    return {} if limit else {value: ""}


def named(options: Mapping[Any, str], wanted: str) -> dict[Any, str]:
    """The options that a vocabulary's word stands for: `true`, `green`, or `steal` for `steal:green` too."""
    return {
        value: label for value, label in options.items() if wanted in (text := str(value).lower(), *text.split(":"))
    }


def fill(offer: Offer, wanted: Mapping[str, str], typed: Typed, said: str | None, words: Vocabulary) -> Reading | None:
    """None if the offer cannot take the wanted values, or the words."""
    values: dict[str, Any] = {}
    doubtful = []
    if said and offer.example.type in words.reported and mentions.is_said_to_another(typed, choices(offer, LISTENER)):
        said, wanted = typed.text, {**wanted, LISTENER: NO_VALUE}
    for name in type(offer.example).model_fields:
        options = choices(offer, name)
        if wanted.get(name) == NO_VALUE:
            continue
        if name in wanted and not (options := named(options, wanted[name])):
            return None
        if name not in offer.open:
            # Words meant as a secret note, say, must not be spoken aloud for want of a way to send one.
            if offer.example.kind == "talk" and any(not named(options, each) for each in words.values(name, typed)):
                return None
            continue
        if found := _chosen(offer, name, options, typed, words, values):
            values[name] = found[0]
        elif name in wanted:
            values[name] = next(iter(options))
            doubtful += [name] * (len(options) > 1)
    if said and (field := words_field(offer)):
        values[field] = said
    try:
        move = type(offer.example).model_validate(offer.example.__dict__ | values)
    except ValidationError:
        return None
    if offer.fault(move):
        return None
    ask = [name for name in offer.open if name in doubtful or (name not in values and _worth_asking(offer, name, said))]
    if (wording := words.labels.get(move.type)) and words_field(offer):
        return Reading(_worded(offer, move, wording, ask), move, offer, tuple(ask))
    return Reading(_label(offer, {name: values[name] for name in values if name not in ask}), move, offer, tuple(ask))


def _chosen(
    offer: Offer, name: str, options: Mapping[Any, str], typed: Typed, words: Vocabulary, so_far: dict[str, Any]
) -> list[Any]:
    """The options that the words point to, by the vocabulary or by their labels."""
    if name in words.fields:
        # A gun that is only spoken of endangers nobody.
        if offer.example.kind == "play" and typed.manner in ("report", "plea"):
            return []
        return [value for wanted in words.values(name, typed) for value in named(options, wanted)]
    if any(isinstance(value, bool) for value in options):
        return []
    if name not in (TARGET, LISTENER):
        return mentions.chosen(typed, options)
    found, listening = mentions.people(typed, options), name == LISTENER
    present = [value for value in options if value]
    if not found and len(present) == 1 and mentions.is_pointed_at(typed, options[present[0]], listening):
        return present
    if not found and None in options and mentions.is_for_none_of_them(typed, options[None]):
        return [None]
    if listening:
        # Someone who is spoken of is not also the listener, if the words can do without one.
        aside = None in options and mentions.is_direct(typed) and offer.example.type in words.plain_talk
        found = [each for each in found if each.value not in so_far.values() and (each.addressed or not aside)]
    return [each.value for each in sorted(found, key=lambda each: each.addressed != listening)]


def _worth_asking(offer: Offer, name: str, said: str | None) -> bool:
    """A move picked by its label is asked about as the menu would. Otherwise a field's own default is good enough."""
    if isinstance(offer.open[name], Faces) or len(choices(offer, name)) == 1:
        return False
    declared = type(offer.example).model_fields[name]
    usual = getattr(offer.example, name)
    # An offer that sets a switch knows the situation. One that picks among several has only picked the first.
    changed = offer.example.kind == "play" and usual != declared.default and not isinstance(usual, bool)
    return said is None or declared.is_required() or changed


def _worded(offer: Offer, move: Move, wording: Mapping[str, str], ask: Container[str]) -> str:
    """In the vocabulary's wording. A person goes by their name alone."""
    phrases = [wording["move"]]
    fields = type(move).model_fields
    for name in wording:
        if name in fields and name not in ask and (value := getattr(move, name)) != fields[name].default:
            label = choices(offer, name).get(value) or str(value)
            label = label.partition(",")[0] if name in (TARGET, LISTENER) else label
            phrases.append(Template(wording[name]).substitute(label=label, lower=label.lower()))
    return "".join(phrases)


def _label(offer: Offer, values: Mapping[str, Any]) -> str:
    fields = type(offer.example).model_fields
    details = {name: choices(offer, name).get(value) for name, value in values.items() if value != fields[name].default}
    # Away from its question, a bare "Yes" would say nothing.
    shown = [name if (said, fields[name].default) == ("Yes", False) else said for name, said in details.items() if said]
    if len(shown) == 1 and shown[0].split()[0] == offer.label.split()[0]:
        return shown[0]
    return f"{bare(offer.label)}: {'; '.join(shown)}" if shown else offer.label
