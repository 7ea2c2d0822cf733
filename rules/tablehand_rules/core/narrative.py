"""Words that are a narrator's to tell. With a human GM they reach a player only as narration that the GM sent."""

from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import BaseModel

T = TypeVar("T")


@dataclass(frozen=True)
class Withheld:
    """Marks a field of an event, or of any value inside one, with what a player gets in its place."""

    blank: Any


Narrative = Annotated[str, Withheld("")]


def blanked(value: T) -> T:
    """The value with every marked field, however deep, left blank."""
    held: Any = value
    if isinstance(held, tuple):
        held = tuple(map(blanked, held))
    elif isinstance(held, dict):
        held = {key: blanked(each) for key, each in held.items()}
    elif marks := _marks(held.__class__):
        changes = {name: mark.blank if mark else blanked(getattr(held, name)) for name, mark in marks.items()}
        held = held.model_copy(update=changes) if isinstance(held, BaseModel) else replace(held, **changes)
    result: T = held
    return result


@cache
def _marks(kind: type) -> dict[str, Withheld | None]:
    notes: dict[str, Any] = {}
    if issubclass(kind, BaseModel):
        notes = {name: field.metadata for name, field in kind.model_fields.items()}
    elif is_dataclass(kind):
        hints = get_type_hints(kind, include_extras=True)
        notes = {field.name: getattr(hints[field.name], "__metadata__", ()) for field in fields(kind)}
    return {name: next((each for each in found if isinstance(each, Withheld)), None) for name, found in notes.items()}
