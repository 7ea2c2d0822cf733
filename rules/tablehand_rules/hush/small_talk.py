"""What a person may ask a bot about itself, and the answers that it gives when there is no model."""

from functools import lru_cache

from tablehand_rules.core.decks import is_barred
from tablehand_rules.core.offers import ByMeaning
from tablehand_rules.core.values import Seat
from tablehand_rules.hush.cards import past_of, prose
from tablehand_rules.hush.state import Board

LOSS, HABIT = "loss", "habit"


def topics(board: Board, seat: Seat) -> ByMeaning:
    """Once someone has died, that takes the place of the bot's habit."""
    death, past, barred = board.last_death, past_of(board, seat), board.seating.barred
    noticed = None if death or is_barred(past.id, past.themes, barred) else past.noticed
    return _topics(noticed, board.names[death.seat] if death and "death" not in barred else None)


@lru_cache(maxsize=256)
def _topics(noticed: str | None, dead: str | None) -> ByMeaning:
    ways = {
        topic: [each.format(dead=dead, noticed=noticed) for each in wordings]
        for topic, wordings in prose().topics.items()
        if {HABIT: noticed, LOSS: dead}.get(topic, True)
    }
    return ByMeaning(
        {topic: each[0] for topic, each in ways.items()}, {topic: each[1:] for topic, each in ways.items()}
    )
