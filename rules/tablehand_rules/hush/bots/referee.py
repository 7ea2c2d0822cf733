"""The automatic Referee. It sees the planet and the sealed choices, and no sheet."""

from collections.abc import Sequence

from tablehand_rules.core.dice import Dice
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.values import Move
from tablehand_rules.hush.cards import crew_deck
from tablehand_rules.hush.moves import Adjust
from tablehand_rules.hush.state import View
from tablehand_rules.hush.terms import EXPERTISE_BONUS, titled


def referee(view: View, offers: Sequence[Offer], dice: Dice) -> Move:
    board = view.board
    for choice in view.referee.choices if view.referee else ():
        if choice.words and choice.seat not in board.round.adjustments:
            expertise = board.crew[choice.seat].expertise
            if any(word.startswith(crew_deck().trades[expertise]) for word in choice.words.lower().split()):
                return Adjust(seat=choice.seat, bonus=EXPERTISE_BONUS, reason=f"{titled(expertise)}'s work")
    return offers[0].example
