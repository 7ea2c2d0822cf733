"""A table of people whose moves a test chooses, for turns that simulated play seldom reaches."""

import json

from tablehand.games import find_game
from tablehand_evals.legality.playing import save_of
from tablehand_rules.core import play
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.events import XCardPlayed
from tablehand_rules.core.notices import announce
from tablehand_rules.core.reading import read_move
from tablehand_rules.core.record import Setup
from tests.evals.auditor.saves import events


class Directed:
    def __init__(self, game_id, players=1, **options):
        self.game, self.keyring = find_game(game_id), Keyring(Keyring.secret_of("directed"))
        self.steps = []
        gm = "human" if self.game.has_gm else "auto"
        self._keep(play.start(self.game, Setup(players, players, gm, options=options), self.keyring))

    def _keep(self, played):
        self.table, step = played
        self.steps.append(step)

    def move(self, seat, move):
        self._keep(play.step(self.table, seat, read_move(self.game, move), self.keyring))

    def announce(self, event):
        self._keep(announce(self.table, event, self.keyring))

    def x_card(self):
        self.announce(XCardPlayed())

    def offers(self, seat):
        offers = self.game.legal(self.game.view(self.table.state, seat))
        return [offer.example.as_json() for offer in offers]

    def choices(self, seat, field, **fields):
        """What may go in a field of the first offer that leaves it open, and whose example has these fields."""
        offers = self.game.legal(self.game.view(self.table.state, seat))
        fitting = (offer for offer in offers if fields.items() <= offer.example.as_json().items())
        return [choice for choice in next(o.open[field] for o in fitting if field in o.open).labels if choice]

    def until(self, move_type):
        """Plays first offers until the GM is offered this move, and gives its example."""
        for _ in range(300):
            if found := [move for move in self.offers("gm") if move["type"] == move_type]:
                return found[0]
            seat = self.game.waiting(self.table.state)[0]
            self.move(seat, self.offers(seat)[0])
        raise AssertionError(f"The GM is never offered {move_type}.")

    def save(self):
        return [json.loads(line) for line in save_of(self.game, self.table.setup, self.steps)]

    def last(self, event_type):
        return events(self.save(), event_type)[-1]["data"]
