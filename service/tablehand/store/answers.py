"""The first answer to each Idempotency-Key. A repeat of one that has been pruned is refused as outdated."""

import time
import zlib

from sqlalchemy import Connection, select

from tablehand.store.database import Database
from tablehand.store.schema import answers
from tablehand_rules.core.values import Refusal, Seat

KEPT_FOR_A_SEAT = 100
KEPT_SECONDS = 7 * 24 * 3600


class Answers:
    """One seat's, within a write at its table."""

    def __init__(self, db: Connection, table_id: str, seat: Seat) -> None:
        self._db = db
        self._whose = {"table_id": table_id, "seat": seat}
        self._mine = (answers.c.table_id == table_id) & (answers.c.seat == seat)

    def first(self, key: str, request: str) -> str | None:
        first = self._db.execute(select(answers).where(self._mine, answers.c.key == key)).first()
        if first and first.request != request:
            raise Refusal("This Idempotency-Key was used for another move. Send a new one.", None, "key_reused")
        return zlib.decompress(first.answer).decode() if first else None

    def keep(self, key: str, request: str, answer: str) -> None:
        newest = select(answers.c.key).where(self._mine).order_by(answers.c.at.desc()).limit(KEPT_FOR_A_SEAT - 1)
        self._db.execute(answers.delete().where(self._mine, answers.c.key.not_in(newest)))
        kept = {"key": key, "request": request, "at": time.time(), "answer": zlib.compress(answer.encode())}
        self._db.execute(answers.insert(), self._whose | kept)


def prune_answers(database: Database) -> None:
    old = answers.c.at < time.time() - KEPT_SECONDS
    with database.read() as db:
        table_ids = db.scalars(select(answers.c.table_id).where(old).distinct()).all()
    for table_id in table_ids:
        with database.write(table_id) as db:
            db.execute(answers.delete().where(answers.c.table_id == table_id, old))
