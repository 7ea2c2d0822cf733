"""A seat's choices as a numbered menu."""

from collections.abc import Sequence

from tablehand.interpret.filling import Reading
from tablehand_rules.core.offers import Faces, Offer

LONGEST_MENU = 9
MORE = "Talk and more…"


def fold(offers: Sequence[Offer]) -> tuple[list[Offer], list[Offer]]:
    """The offers to list, those that move the game on first, and the offers to put under `MORE`."""
    plays = [offer for offer in offers if offer.example.kind == "play"]
    others = [offer for offer in offers if offer.example.kind != "play"]
    folds = plays and len(others) > 1 and len(offers) > LONGEST_MENU
    return (plays, others) if folds else (plays + others, [])


def still_to_ask(reading: Reading) -> list[str]:
    """The fields that the player's words did not settle, and then their dice."""
    dice = [name for name, limit in reading.offer.open.items() if isinstance(limit, Faces)]
    return list(dict.fromkeys((*reading.ask, *dice)))
