"""A field of an offer's JSON Schema as a question. Each `read` raises `ValueError` at a wrong answer."""

import re
from dataclasses import dataclass
from typing import Any, TypeAlias

from tablehand_rules.core.values import Json

SHORT_TEXT = 60
LONG_TEXT = 4_000


def _numbers(typed: str) -> list[int]:
    return [int(part) for part in re.split(r"[\s,;+]+|\band\b", typed.strip()) if part]


@dataclass(frozen=True, slots=True)
class Choice:
    title: str
    values: list[Any]
    labels: list[str]
    usual: Any
    """A value or, where the answer is a list, a list of them."""
    span: tuple[int, int] | None = None
    """The fewest and the most to choose, where the answer is a list."""

    @property
    def count(self) -> str:
        least, most = self.span or (1, 1)
        return "Number" if most == 1 else f"{most if least == most else f'{least} to {most}'} numbers"

    @property
    def usual_numbers(self) -> str:
        usual = self.usual if self.span else [self.usual]
        return " ".join(str(self.values.index(value) + 1) for value in usual if value in self.values) or "none"

    def read(self, typed: str) -> Any:
        """Numbers, or the start of one label. Nothing at all is the usual answer."""
        if not typed:
            return self.usual
        least, most = self.span or (1, 1)
        named = [n for n, label in enumerate(self.labels, 1) if label.casefold().startswith(typed.casefold())]
        chosen = named if len(named) == 1 and not typed[0].isdigit() else [n for n in _numbers(typed) if n]
        if not least <= len(set(chosen) & set(range(1, len(self.values) + 1))) == len(chosen) <= most:
            raise ValueError
        values = [self.values[number - 1] for number in chosen]
        return values if self.span else values[0]


@dataclass(frozen=True, slots=True)
class Number:
    title: str
    usual: int | None
    span: tuple[int, int] | None

    def read(self, typed: str) -> int | None:
        if typed and self.span and not self.span[0] <= int(typed) <= self.span[1]:
            raise ValueError
        return int(typed) if typed else self.usual


@dataclass(frozen=True, slots=True)
class OwnDice:
    sides: int

    def read(self, typed: str) -> list[int] | None:
        """None lets the engine roll."""
        # A ten-sided die shows its ten as 0.
        return [10 if (face, self.sides) == (0, 10) else face for face in _numbers(typed)] or None


@dataclass(frozen=True, slots=True)
class Text:
    title: str
    usual: str | None
    optional: bool
    longest: int
    draft: str
    draft_from_narration: bool

    @property
    def suggestion(self) -> str | None:
        """An example name will do as an answer. An example speech will not."""
        return self.usual if self.longest <= SHORT_TEXT and not self.optional else None


Question: TypeAlias = Choice | Number | OwnDice | Text


def question(form: Json, name: str, usual: Any, physical_dice: bool) -> Question | None:
    """None where there is nothing to ask, so that the move keeps its own value."""
    field = form["properties"][name]
    kinds = field.get("anyOf", ())
    field = next((kind for kind in kinds if kind != {"type": "null"}), {}) | field
    field = form.get("$defs", {}).get(field.get("$ref", "").rpartition("/")[2], {}) | field
    title = field.get("title", "")
    match field:
        case {"const": _}:
            return None
        case {"x-dice": sides}:
            return OwnDice(sides) if physical_dice else None
        case {"enum": _}:
            return _choice(title, field, usual)
        case {"items": {"enum": values} as items}:
            return _choice(title, items, usual or [], (field.get("minItems", 0), field.get("maxItems", len(values))))
        case {"type": "boolean"}:
            return Choice(title, [True, False], ["Yes", "No"], usual)
        case {"type": "integer", "minimum": least, "maximum": most}:
            return Number(title or "How many?", usual, (least, most)) if least != most else None
        case {"type": "integer"}:
            return Number(title or "How many?", usual, None)
        case {"type": "string"}:
            drafts = field.get("x-draft", ""), field.get("x-draft-from-narration", False)
            return Text(title, usual, {"type": "null"} in kinds, field.get("maxLength", LONG_TEXT), *drafts)
    return None


def _choice(title: str, options: Json, usual: Any, span: tuple[int, int] | None = None) -> Choice | None:
    values = options["enum"]
    labels = options.get("x-labels") or [str(value) for value in values]
    return Choice(title, values, labels, usual, span) if len(values) > (span[0] if span else 1) else None
