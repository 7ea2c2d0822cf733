"""A table for tests: state the dice, make the moves, read the events."""

import os
from pathlib import Path

from tablehand_rules.core import play
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.record import Setup


class ScriptedKeyring(Keyring):
    """Gives the queued faces to the next rolls, then rolls as usual. Cards and policies are not scripted."""

    def __init__(self, seed):
        super().__init__(Keyring.secret_of(seed))
        self.queue = []

    def face(self, number, stream, index, sides):
        if self.queue and stream.startswith("rolls"):
            return self.queue.pop(0)
        return super().face(number, stream, index, sides)


class Sitting:
    def __init__(self, game, seed="test", **setup):
        self.game = game
        self.keyring = ScriptedKeyring(seed)
        self.table, self.steps = play.sit_down(game, Setup(**setup), self.keyring)

    @property
    def state(self):
        return self.table.state

    def view(self, seat="p1"):
        return self.game.view(self.state, seat)

    def offers(self, seat="p1"):
        return play.offers(self.table, seat, self.view(seat))

    def move(self, move, seat="p1", dice=()):
        """Make a move with these faces on the next dice, and return the events that followed."""
        self.keyring.queue = list(dice)
        self.table, steps = play.submit(self.table, seat, move, self.keyring)
        assert not self.keyring.queue, "some scripted dice were not rolled"
        self.steps += steps
        return [record.event for step in steps for record in step.records]

    def events(self, kind):
        return [record.event for step in self.steps for record in step.records if isinstance(record.event, kind)]


def assert_matches_file(text, path: Path):
    """Compare with a committed file. `UPDATE_FIXTURES=1` rewrites it, so that a rule change shows as a diff."""
    if os.environ.get("UPDATE_FIXTURES"):
        path.write_text(text, "utf-8")
    assert text == path.read_text("utf-8")
