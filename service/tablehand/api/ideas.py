"""Ideas for a human GM, and the prep sheet."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from tablehand.api.callers import AnyCaller, Seated, TheService
from tablehand.api.rules import TheGame
from tablehand.ideas.prep import prep_sheet
from tablehand.ideas.shapes import IdeasRequest, Suggested
from tablehand.tables import desk
from tablehand_rules.core.values import Refusal

router = APIRouter(tags=["ideas"])


class KindOfIdea(BaseModel):
    id: str
    label: str
    example: str = Field(description="A request that asks for it.")


class KindsOfIdea(BaseModel):
    kinds: list[KindOfIdea]


@router.post("/v1/ideas")
def suggest_ideas(body: IdeasRequest, caller: AnyCaller, service: TheService) -> Suggested:
    """A few short ideas, each with the rule behind it. Changes nothing."""
    if not caller.may_ask_ideas:
        raise Refusal("Only the owner key or a GM's seat may ask for ideas.", None, "forbidden")
    return service.ideas.suggest(body, service.access.place(caller, body.table) if body.table else caller.place)


@router.get("/v1/ideas/kinds")
def list_idea_kinds(game: TheGame) -> KindsOfIdea:
    kinds = game.muse.deck.kinds.items()
    return KindsOfIdea(kinds=[KindOfIdea(id=name, label=kind.label, example=kind.example) for name, kind in kinds])


@router.get("/v1/tables/{id}/prep", response_class=HTMLResponse)
def get_prep_sheet(place: Seated, service: TheService) -> str:
    """One printable page: a recap, the state that matters, this seat's notes, and ideas for next time."""
    table = service.tables.open(place.table)
    return prep_sheet(service.database, service.ideas, table, place, desk.notes(service.database, place))
