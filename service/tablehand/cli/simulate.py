"""`tablehand simulate`."""

import json
from typing import Annotated

from tablehand.cli.options import GameId, GameOptions, Players, game_options, option


def simulate(
    game_id: GameId,
    games: Annotated[int, option("games", "How many to play.", min=1)] = 1,
    seed: Annotated[str, option("seed", "The first game's seed. Later games add -1, -2 and so on.")] = "0",
    players: Players = None,
    options: GameOptions = None,
) -> None:
    """Let bots play, and print a line of JSON for each game."""
    from tablehand.games import find_game
    from tablehand_rules.core.dice import Keyring
    from tablehand_rules.core.play import sit_down
    from tablehand_rules.core.record import Setup

    game = find_game(game_id)
    setup = Setup(players or game.usual_players, people=0, options=game_options(game, options), seeded=True)
    for number in range(games):
        own = f"{seed}-{number}" if number else seed
        table, _ = sit_down(game, setup, Keyring(Keyring.secret_of(own)))
        result = {"seed": own, "moves": table.moves, "finished": table.finished, "state_hash": table.state_hash()}
        print(json.dumps(result))
