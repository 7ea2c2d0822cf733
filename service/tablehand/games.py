"""Finds games through the `tablehand.games` entry point, importing each on first use."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.values import Refusal
from tablehand_rules.core.wording import listed


@cache
def _registered() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="tablehand.games")}


def game_ids() -> list[str]:
    return sorted(_registered())


@cache
def find_game(game_id: str) -> AnyGame:
    if game_id not in _registered():
        raise Refusal(f"There is no game {game_id[:60]!r}. Choose {listed(game_ids(), 'or')}.", None, "unknown_game")
    game: AnyGame = _registered()[game_id].load()()
    return game
