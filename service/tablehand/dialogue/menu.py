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
    # Undo comes and goes with each line of talk. Room is kept for it, so that the numbers stay put.
    lasting = without_undo(others)
    folds = plays and len(lasting) > 1 and len(plays) + len(lasting) >= LONGEST_MENU
    return (plays, others) if folds else (plays + others, [])


def without_undo(offers: Sequence[Offer]) -> list[Offer]:
    return [offer for offer in offers if offer.example.type != "undo"]


def still_to_ask(reading: Reading) -> list[str]:
    """The fields that the player's words did not settle, and then their dice."""
    dice = [name for name, limit in reading.offer.open.items() if isinstance(limit, Faces)]
    return list(dict.fromkeys((*reading.ask, *dice)))
