"""The games on offer. These routes need no key."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel

from tablehand.games import find_game, game_ids
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.values import Json, Refusal

router = APIRouter(tags=["games"])


class GameSummary(BaseModel):
    id: str
    title: str
    blurb: str
    min_players: int
    max_players: int
    usual_players: int
    has_gm: bool
    private_secrets: bool
    options: Json


class Games(BaseModel):
    games: list[GameSummary]


class GameSchemas(GameSummary):
    state: Json
    moves: dict[str, Json]
    events: dict[str, Json]


def _summary(game: AnyGame) -> GameSummary:
    return GameSummary(
        id=game.id,
        title=game.title,
        blurb=game.blurb,
        min_players=game.player_counts[0],
        max_players=game.player_counts[-1],
        usual_players=game.usual_players,
        has_gm=game.has_gm,
        private_secrets=game.private_secrets or game.hidden_roles,
        options=game.options_type.model_json_schema(),
    )


@router.get("/v1/games")
def list_games() -> Games:
    """Each game, with the JSON Schema of its `options`."""
    return Games(games=[_summary(find_game(game_id)) for game_id in game_ids()])


@router.get("/v1/games/{game}")
def describe_game(game_id: Annotated[str, Path(alias="game")]) -> GameSchemas:
    """The JSON Schemas of a game's view state, moves and event data."""
    if game_id not in game_ids():
        raise Refusal("There is no such game. GET /v1/games lists them.", None, "not_found")
    game = find_game(game_id)
    return GameSchemas(
        **_summary(game).model_dump(),
        state=game.view_adapter.json_schema(mode="serialization"),
        moves={name: move.model_json_schema() for name, move in game.moves.items()},
        events={name: event.model_json_schema() for name, event in game.events.items()},
    )
