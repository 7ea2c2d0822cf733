"""The typed commands that change how a table is played."""

from typing import get_args

from pydantic import ValidationError

from tablehand.narration.teller import Manner
from tablehand.service import Service
from tablehand.tables.access import Place
from tablehand_rules.core.reading import first_fault
from tablehand_rules.core.values import Refusal, Theme
from tablehand_rules.core.wording import listed

LIMITS = ("lines", "veils")
MANNERS = tuple(Manner.model_fields)


def add_limits(service: Service, place: Place, which: str, typed: str) -> None:
    """Add themes to the lines or the veils. "none" lifts them."""
    limits = service.tables.open(place.table).limits.model_dump()
    themes = typed.lower().replace(",", " ").split()
    if not themes or not set(themes) <= {*get_args(Theme), "none"}:
        now = listed(limits[which]) or "none"
        raise Refusal(f"The {which} are: {now}. To add some, name any of {listed(get_args(Theme), 'or')}.", None)
    limits[which] = () if "none" in themes else (*limits[which], *themes)
    service.story.set_limits(place, **limits)


def set_manner(service: Service, place: Place, name: str, value: str) -> str:
    """Set one part of a model's manner, if a value was typed, and say what it is."""
    manner = service.lobby.manner(place.table)
    if value:
        try:
            manner = Manner.model_validate(manner.model_dump() | {name: value})
        except ValidationError as error:
            raise Refusal(first_fault(error), None) from None
        service.lobby.set_manner(place.table, manner)
    unused = "" if service.narrator.teller else " It applies when you play with --model."
    return f"The {name} is {getattr(manner, name) or 'the usual one'}.{unused}"
