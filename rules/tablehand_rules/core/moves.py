"""The moves that every game shares. Each game cites their rules under its own id, as in `diner.table.undo`."""

from tablehand_rules.core.values import Move, Seat

DICE_RULE = "table.dice"
SAFETY_RULE = "table.safety"
SEATS_RULE = "table.seats"
UNDO_RULE = "table.undo"


class Undo(Move):
    rule = UNDO_RULE
    kind = "meta"


class HandOver(Move):
    """The host gives an absent person's seat to a bot, or the GM's own to the automatic GM."""

    rule = SEATS_RULE
    kind = "meta"

    seat: Seat


class TakeBack(Move):
    rule = SEATS_RULE
    kind = "meta"
