"""At a human GM's table, players' feeds and kept answers held words that the GM had not sent. The log is untouched."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op
from pydantic_core import to_json

from tablehand.games import find_game
from tablehand.saves.lines import SHARED_EVENTS
from tablehand.store.logbook import event_json, setup_of
from tablehand_rules.core.decks import STORED
from tablehand_rules.core.gate import Gate
from tablehand_rules.core.record import Record, Setup
from tablehand_rules.core.values import Refusal

revision = "0004"
down_revision = "0003"

_ITS = "table_id = :id AND seat = :seat"


def upgrade() -> None:
    db = op.get_bind()
    for row in db.execute(sa.text("SELECT id, game, setup FROM tables")).all():
        # A table that is damaged, or whose game is not installed, must not keep the others from opening.
        with suppress(Refusal):
            if (setup := setup_of(row)).gm == "human":
                for seat in setup.person_seats[1:]:
                    _mend(db, row, setup, {"id": row.id, "seat": seat})


def _mend(db: sa.Connection, row: Any, setup: Setup, whose: dict[str, str]) -> None:
    # With its answer gone, a repeated move is refused as outdated.
    db.execute(sa.text(f"DELETE FROM answers WHERE {_ITS}"), whose)
    game = find_game(row.game)
    gate, kinds = Gate(game, setup), {**SHARED_EVENTS, **game.events}
    for seq, body in db.execute(sa.text(f"SELECT seq, body FROM feed WHERE {_ITS} ORDER BY seq"), whose).all():
        with suppress(ValueError, KeyError, TypeError):
            seen = json.loads(body)
            if seen["type"] not in ("narration", "retracted"):
                event = kinds[seen["type"]].model_validate(seen["data"], context=STORED)
                whole = Record(0, event, seen["rule"], seen["text"], None)
                if (gated := gate(whole)) != whole:
                    mended = {"seq": seq, "body": to_json(seen | event_json(gated)).decode()}
                    db.execute(sa.text(f"UPDATE feed SET body = :body WHERE {_ITS} AND seq = :seq"), whose | mended)
