"""How often the interpreter agrees with a case's labels."""

import re
from collections.abc import Iterable
from importlib.resources import files

from pydantic import BaseModel

from tablehand.games import find_game
from tablehand.interpret.filling import named
from tablehand.interpret.interpreter import Interpreter
from tablehand.interpret.vocabulary import InputKind, Pattern, WrittenPattern
from tablehand.library.library import Library
from tablehand_evals.intent.positions import allows, labels, positions
from tablehand_evals.rates import Rates
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.values import Refusal

HELD_OUT = files(__package__) / "cases" / "held-out.jsonl"
TARGETS = {"kind_accuracy": 0.90, "attribute_accuracy": 0.88, "ability_accuracy": 0.88, "move_accuracy": 0.80}

_SEAT = re.compile(r"\{(p\d)\}")


class Case(BaseModel):
    game: str
    text: str
    """`{p2}` stands for the name of whoever has that seat."""
    kind: InputKind
    attributes: tuple[str, ...] = ()
    """Any one is right."""
    ability: str | None = None
    move: WrittenPattern | None = None
    """What the first reading should be, on a menu that offers it."""


def score(library: Library, cases: Iterable[Case]) -> Rates:
    """Attribute and ability are scored on attempts alone: talk, which plainly has no ability, would flatter them."""
    interpreter, rates = Interpreter(library), Rates(TARGETS)
    for case in cases:
        game = find_game(case.game)
        offers, text = _staged(game, case.move, case.text) if case.move else ((), case.text)
        if case.move:
            first = interpreter.interpret(game, text, offers).readings[:1]
            right = any(_is(case.move, reading.move.as_json()) for reading in first)
            rates.count("move_accuracy", right, f"{text} -> {first[0].label if first else 'nothing'}")
        intent, rates.notice = interpreter.understand(game, text, offers)
        rates.count("kind_accuracy", intent.kind == case.kind, f"{text} -> {intent.kind}, not {case.kind}")
        if case.attributes:
            attribute, ability = intent.trait("attribute"), intent.trait("ability")
            rates.count("attribute_accuracy", attribute in case.attributes, f"{text} -> {attribute}")
            if "ability" in intent.traits:
                rates.count("ability_accuracy", ability == case.ability, f"{text} -> {ability}, not {case.ability}")
    return rates


def _staged(game: AnyGame, move: Pattern, text: str) -> tuple[tuple[Offer, ...], str]:
    """The first menu that offers the move and names everyone in the text, and the text with their names."""
    for _, _, offers in positions(game):
        names = labels(offers)
        if any(allows(offer, move) for offer in offers) and names.keys() >= set(_SEAT.findall(text)):
            break
    else:
        raise Refusal(f"No seeded game of {game.id} offers the move of this case: {text}", None, "bad_cases")
    return offers, _SEAT.sub(lambda seat: names[seat[1]], text)


def _is(move: Pattern, made: dict[str, object]) -> bool:
    return made["type"] == move.move and all(named({made[name]: ""}, value) for name, value in move.values.items())
