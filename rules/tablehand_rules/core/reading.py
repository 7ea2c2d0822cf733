"""Turns JSON from outside into moves and options, or into a refusal that names the field."""

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import ValidationError

from tablehand_rules.core import moves
from tablehand_rules.core.values import Json, Move, Refusal, Value, catalogue
from tablehand_rules.core.wording import sentence

if TYPE_CHECKING:
    from tablehand_rules.core.game import AnyGame

T = TypeVar("T", bound=Value)

SHARED_MOVES = catalogue(Move, moves)
_IN_PLAIN_WORDS = {
    "missing": "is needed",
    "string_too_long": "is too long: the most is {max_length:,} characters",
    "string_too_short": "needs some text",
    "string_pattern_mismatch": "needs some text, and a name must fit on one line",
    "too_long": "has too many entries: the most is {max_length}",
    "too_short": "has too few entries: the least is {min_length}",
    "literal_error": "must be {expected}",
    "string_type": "must be text",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "bool_type": "must be true or false",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "must be at most {le}",
}


def first_fault(error: ValidationError) -> str:
    fault = error.errors(include_url=False, include_input=False)[0]
    return worded_fault(fault["loc"], fault)


def worded_fault(field: Sequence[object], fault: Mapping[str, Any]) -> str:
    """The field, and what is wrong with it."""
    place = ".".join(str(part)[:60] for part in field)
    if place and fault["type"] in _IN_PLAIN_WORDS:
        return f"'{place}' {_IN_PLAIN_WORDS[fault['type']].format_map(fault.get('ctx', {}))}."
    message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    return f"'{place}': {message}." if place else sentence(message)


def read_move(game: "AnyGame", sent: Json) -> Move:
    name = sent.get("type")
    move = (game.moves.get(name) or SHARED_MOVES.get(name)) if isinstance(name, str) else None
    if move is None:
        raise Refusal("'type' names no move of this game. Start from an offer's example.", None, "malformed_move")
    rule = f"{game.id}.{move.rule}" if name in SHARED_MOVES else move.rule
    return _read(move, {key: value for key, value in sent.items() if key != "type"}, rule, "malformed_move")


def read_options(game: "AnyGame", sent: Json) -> Value:
    return _read(game.options_type, sent, None, "bad_setup")


def _read(shape: type[T], sent: Json, rule: str | None, code: str) -> T:
    # Strict JSON mode takes an array for a tuple, and never "3" or true for a number.
    try:
        return shape.model_validate_json(json.dumps(sent), strict=True)
    except ValidationError as error:
        too_long = error.errors()[0]["type"] == "string_too_long"
        raise Refusal(first_fault(error), rule, "too_long" if too_long else code) from None
