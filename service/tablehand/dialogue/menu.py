"""A seat's choices as a numbered menu."""

from collections.abc import Sequence

from tablehand.interpret.filling import Reading, choices, unasked
from tablehand.interpret.situation import LISTENER
from tablehand_rules.core.offers import ByMeaning, Faces, Offer
from tablehand_rules.core.values import Json

LONGEST_MENU = 9
MORE = "Talk and more…"
NO_MODEL = "With no model, people answer these topics and only listen to the rest. A model makes them answer freely."
TOPIC = "topic"


def fold(offers: Sequence[Offer]) -> tuple[list[Offer], list[Offer]]:
    """The offers to list, those that move the game on first, and the offers to put under `MORE`."""
    plays = [offer for offer in offers if offer.example.kind == "play"]
    plays += filter(_is_a_reply, offers)
    others = [offer for offer in offers if offer.example.kind != "play" and not _is_a_reply(offer)]
    # Undo comes and goes with each line of talk. Room is kept for it, so that the numbers stay put.
    lasting = without_undo(others)
    folds = plays and len(lasting) > 1 and len(plays) + len(lasting) >= LONGEST_MENU
    return (plays, others) if folds else (plays + others, [])


def _has_topics(offer: Offer) -> bool:
    return offer.example.kind == "talk" and isinstance(offer.open.get(TOPIC), ByMeaning)


def _is_a_reply(offer: Offer) -> bool:
    """Somebody is waiting for it: a cover story, say, or the answer to a request."""
    to_one = getattr(offer.example, LISTENER, None) and LISTENER not in offer.open
    return offer.example.kind == "talk" and bool(to_one) and not _has_topics(offer)


def topics(offers: Sequence[Offer], last: Json | None) -> list[tuple[str, Offer, Json]]:
    """After a line of talk, the things to say next to the same listener: each a label, its offer and its move."""
    alike = (each for each in offers if last and _has_topics(each) and each.example.type == last["type"])
    offer = next((each for each in alike if last and last.get(LISTENER) in (None, *choices(each, LISTENER))), None)
    if offer is None:
        return []
    return [(f"“{label}”", offer, offer.example.as_json() | {TOPIC: id}) for id, label in choices(offer, TOPIC).items()]


def without_undo(offers: Sequence[Offer]) -> list[Offer]:
    return [offer for offer in offers if offer.example.type != "undo"]


def to_ask(offer: Offer) -> list[str]:
    return [name for name in offer.open if name not in unasked(offer)]


def still_to_ask(reading: Reading) -> list[str]:
    """The fields that the player's words did not settle, and then their dice."""
    dice = [name for name, limit in reading.offer.open.items() if isinstance(limit, Faces)]
    return [name for name in dict.fromkeys((*reading.ask, *dice)) if name not in unasked(reading.offer)]


def described(reading: Reading) -> str:
    """Its label, with its mode and who would know of it."""
    audience = "private" if reading.private else "everyone here hears" * (reading.mode == "say")
    marks = filter(None, (reading.mode.title(), "on the record" * reading.on_record, audience))
    return f"{reading.label} · {', '.join(marks)}"
