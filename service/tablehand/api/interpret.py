"""Free text, read as legal moves."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from tablehand.api.callers import Held, TheService
from tablehand.api.shapes import Body
from tablehand.interpret.vocabulary import InputKind
from tablehand.library.rulebook import Passage
from tablehand_rules.core import play
from tablehand_rules.core.values import GM, Json, Words

router = APIRouter(tags=["play"])


class Typed(Body):
    text: Annotated[Words, Field(description="What the player typed.")]


class Reading(BaseModel):
    label: str
    move: Json = Field(description="A complete legal move.")
    ask: list[str] = Field(description="The fields that the words did not settle, which hold the offer's own values.")


class Interpretation(BaseModel):
    kind: InputKind
    readings: list[Reading] = Field(description="The likeliest first.")
    confirm: bool = Field(description="False where the first reading is talk or looking about: send it at once.")
    passages: list[Passage] = Field(description="The answer to a rules question.")
    notice: str | None
    panel: str | None = Field(description="The id of the view's panel that answers it, if one does.")
    version: int = Field(description="The `version` to send with the chosen move.")


@router.post("/v1/tables/{id}/interpret")
def interpret(body: Typed, place: Held, service: TheService) -> Interpretation:
    """Changes nothing."""
    table, seat = service.tables.open(place.table), place.seat
    offers = play.offers(table, seat, table.game.view(table.state, seat))
    read = service.interpreter.interpret(table.game, body.text, offers, spoilers=seat == GM)
    return Interpretation(
        kind=read.kind,
        readings=[Reading(label=each.label, move=each.move.as_json(), ask=list(each.ask)) for each in read.readings],
        confirm=read.confirm,
        passages=list(read.passages),
        notice=read.notice,
        panel=read.panel,
        version=table.marks[seat].version,
    )
