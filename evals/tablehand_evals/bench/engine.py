"""Decisions a second on one core. Each builds the seat's view and offers, is checked, decided and folded."""

import time
from collections.abc import Iterator

from tablehand.games import find_game, game_ids
from tablehand_evals.bench.measures import Measure
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.play import sit_down
from tablehand_rules.core.record import Setup

DECISIONS = 15_000


def measure() -> Iterator[Measure]:
    for game in map(find_game, game_ids()):
        setup = Setup(game.usual_players, people=0)
        sit_down(game, setup, Keyring(b"loads the decks"))
        decisions, began = 0, time.perf_counter()
        while decisions < DECISIONS:
            decisions += sit_down(game, setup, Keyring(str(decisions).encode()))[0].moves
        yield Measure(
            f"{game.title}, engine", decisions / (time.perf_counter() - began), "decisions a second", least=5_000
        )
