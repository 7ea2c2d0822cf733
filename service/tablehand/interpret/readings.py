"""Turns an intent into legal moves, by filling in the seat's offers."""

from dataclasses import dataclass

from tablehand_rules.core.offers import Offer
from tablehand_rules.core.values import Move


@dataclass(frozen=True, slots=True)
class Reading:
    label: str
    move: Move
    offer: Offer
    ask: tuple[str, ...]


def readings(*_):
    return ()
