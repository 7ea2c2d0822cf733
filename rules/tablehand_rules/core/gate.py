"""The one gate between the log and a player. Feeds, journals and the state behind a player's view all come by it."""

from collections.abc import Sequence

from tablehand_rules.core.events import SeatHanded
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.narrative import blanked
from tablehand_rules.core.record import Record, Setup
from tablehand_rules.core.values import GM, Seat


class Gate:
    """Follows a log, in order, from its start or from where `people` held the seats."""

    def __init__(self, game: AnyGame, setup: Setup, people: Sequence[Seat] | None = None) -> None:
        self._game, self._setup = game, setup
        self._shut = GM in (setup.person_seats if people is None else people)

    def __call__(self, record: Record) -> Record:
        """The record as players get it: with no narrative, if a person was the GM when it was logged."""
        event = record.event
        if isinstance(event, SeatHanded) and event.seat == GM:
            self._shut = event.to == "person"
        if not self._shut or record.audience in ((), (GM,)):
            return record
        return self._game.plainly(record._replace(event=blanked(event)), event, self._setup)
