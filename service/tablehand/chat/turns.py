"""Each reply is kept with what it asked, so that any replica can read the answer to it, or repeat it."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel
from sqlalchemy import ColumnElement, select
from sqlalchemy.exc import IntegrityError

from tablehand.store.database import Database
from tablehand.store.schema import chat_turns
from tablehand.tables.access import Caller
from tablehand_rules.core.values import Json


class Pick(BaseModel):
    """A move in the making."""

    label: str
    offer: int
    """Its offer's place among the seat's offers."""
    move: Json
    ask: list[str]
    asked: int = 0
    """How many of the fields in `ask` are settled."""
    refused: bool = False


class Turn(BaseModel):
    id: str
    table: str | None = None
    """None in a welcome."""
    version: int = 0
    rules: str = ""
    """With `version`, fixes the offers that the reply numbered."""

    lead: str = ""
    after: int = 0
    """The reply is its `lead`, then the events after this seq, then its `tail`."""
    tail: str = ""
    seen: int = 0
    reply: str | None = None
    """None until it has been sent whole, with the events up to `seen`."""

    labels: list[str] = []
    """The numbered choices that it ends with."""
    tables: list[str] = []
    """The tables that a welcome offers to go on with."""
    picks: list[Pick] = []
    """A second menu: the readings of the player's words, or the folded offers."""
    filling: Pick | None = None
    pinned: list[str] = []
    """Digests of the pinned panels, as last shown."""
    physical_dice: bool = False
    refused_by: str | None = None
    last: Json | None = None
    """The type and listener of the player's last move."""
    told_of_model: bool = False
    obeyed: str | None = None
    """Words that were taken for a command. Sent again, they confirm it or, at a question, are the answer."""


def digest(*parts: object) -> str:
    """A turn's id is the digest of the turn that it follows and the words sent, so a repeat finds it again."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


class Turns:
    """One key's turns in one game."""

    def __init__(self, database: Database, caller: Caller, game_id: str) -> None:
        self._database = database
        self._scope = {"play_key": caller.play_key, "game": game_id}

    def last_of(self, ids: Sequence[str]) -> Turn | None:
        mine: list[ColumnElement[bool]] = [chat_turns.c[name] == value for name, value in self._scope.items()]
        with self._database.read() as db:
            rows = db.execute(select(chat_turns.c.id, chat_turns.c.body).where(chat_turns.c.id.in_(ids), *mine))
            found = {row.id: row.body for row in rows}
        return next((Turn.model_validate_json(found[each]) for each in reversed(ids) if each in found), None)

    def get(self, turn_id: str) -> Turn | None:
        return self.last_of([turn_id])

    def add(self, turn: Turn) -> Turn:
        """The turn that stands under this id: another replica's, if that came first."""
        with suppress(IntegrityError), self._database.write() as db:
            db.execute(chat_turns.insert(), {"id": turn.id, "body": turn.model_dump_json(), **self._scope})
        return self.get(turn.id) or turn

    def update(self, turn: Turn) -> None:
        with self._database.write() as db:
            db.execute(chat_turns.update().where(chat_turns.c.id == turn.id), {"body": turn.model_dump_json()})
