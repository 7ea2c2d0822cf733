"""Gets each story told exactly once: at once by the built-in narrator, or later by a model, under a lease."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, bindparam, select

from tablehand.library.scenery import bearing
from tablehand.narration.teller import Assignment, Manner, Teller, Telling
from tablehand.saves.lines import Told
from tablehand.store.database import Database
from tablehand.store.logbook import Logbook, table_row
from tablehand.store.schema import leases
from tablehand.tables.access import Place
from tablehand.tables.briefs import Story
from tablehand.tables.hub import Hub
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import GM, Refusal

T = TypeVar("T")

LEASE_SECONDS = 4.0
HOUR = 3600

_LEASE = select(leases).where(leases.c.table_id == bindparam("table_id"))

log = logging.getLogger(__name__)


def lease_of(db: Connection, table_id: str) -> Any:
    return db.execute(_LEASE, {"table_id": table_id}).first()


def settle(book: Logbook, telling: Telling | None = None) -> None:
    """End a table's lease, if it has one, with the model's prose or else the built-in prose."""
    if lease := lease_of(book.db, book.row.id):
        book.db.execute(leases.delete().where(leases.c.table_id == book.row.id))
        told = Told.model_validate_json(lease.standby)
        if telling:
            told = told.model_copy(update={"text": telling.text, "by": telling.by, "dropped": telling.dropped})
            book.changes["prompt_tokens"] = book.row.prompt_tokens + telling.prompt_tokens
            book.changes["reply_tokens"] = book.row.reply_tokens + telling.reply_tokens
        book.append(told)


class Narrator:
    def __init__(self, database: Database, hub: Hub, teller: Teller | None, calls_per_hour: int) -> None:
        self.teller = teller
        self._database = database
        self._hub = hub
        self._calls_per_hour = calls_per_hour
        self._calls: dict[str, tuple[str, Future[None]]] = {}
        """This process's calls under way: each lease's id, to its table and its task."""
        self._reported: str | None = None
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="narrator", daemon=True)
        self._thread.start()

    @property
    def trouble(self) -> str | None:
        return self.teller.trouble if self.teller else None

    def calls_under_way(self) -> int:
        return len(self._calls)

    def assign(self, book: Logbook, table: Table, story: Story) -> Callable[[], None] | None:
        """Log the built-in prose, or take a lease and return the call to begin once it is committed."""
        teller = self.teller
        if teller is None or teller.resting or not self._spend_call(book):
            book.append(story.told)
            return None
        lease = secrets.token_hex(8)
        held = {"id": lease, "standby": story.told.model_dump_json(), "until": time.time() + LEASE_SECONDS}
        book.db.execute(leases.insert(), {"table_id": book.row.id, **held})
        passage = bearing(table.game, story.brief)
        assignment = Assignment(
            game=table.game.id,
            brief=story.brief,
            manner=Manner.model_validate(book.row.manner),
            lines=table.limits.lines,
            veils=table.limits.veils,
            passage=passage.text if passage else "",
            earlier=tuple(told.text for told in book.recent if not told.draft and told.number != story.told.replaces),
        )
        to_gm = partial(self._hub.whisper, Place(book.row.id, GM))
        stream = to_gm if story.told.draft else partial(self._hub.draft, book.row.id)
        return partial(self._begin, partial(teller.tell, assignment, stream), book.row.id, lease)

    def start(self, call: Coroutine[Any, Any, T]) -> Future[T]:
        """Run a call of the teller's on the loop that its connections belong to."""
        return asyncio.run_coroutine_threadsafe(call, self._loop)

    def drop_settled(self, table_id: str) -> None:
        """Hang up on a model whose lease someone has settled."""
        if mine := [(lease, task) for lease, (table, task) in list(self._calls.items()) if table == table_id]:
            with self._database.read() as db:
                live = lease_of(db, table_id)
            for lease, task in mine:
                if live is None or live.id != lease:
                    task.cancel()

    def tend(self) -> None:
        """Renew this process's leases, and stand in for any process that died holding one."""
        calls = dict(self._calls)
        with self._database.read() as db:
            held = {lease.id: lease for lease in db.execute(select(leases.c.id, leases.c.table_id, leases.c.until))}
        now = time.time()
        for lease in calls.keys() - held.keys():
            calls[lease][1].cancel()
        if any(held[lease].until - now < LEASE_SECONDS / 2 for lease in calls.keys() & held.keys()):
            with self._database.write() as db:
                db.execute(leases.update().where(leases.c.id.in_(calls)), {"until": now + LEASE_SECONDS})
        for lease, row in held.items():
            if row.until < now and lease not in calls:
                self._finish(row.table_id, lease, None)

    def hang_up(self) -> None:
        """End every call under way, each with its built-in prose."""
        for lease, (table_id, task) in dict(self._calls).items():
            task.cancel()
            self._finish(table_id, lease, None)

    def replace_teller(self, teller: Teller | None) -> None:
        old, self.teller = self.teller, teller
        self.hang_up()
        if old:
            with suppress(TimeoutError):
                asyncio.run_coroutine_threadsafe(old.close(), self._loop).result(timeout=1)

    def close(self) -> None:
        self.replace_teller(None)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(timeout=0.5)
        if not self._thread.is_alive():
            self._loop.close()

    def _spend_call(self, book: Logbook) -> bool:
        row, now = book.row, time.time()
        began, calls = (row.hour_began, row.hour_calls) if now - row.hour_began < HOUR else (now, 0)
        if calls >= self._calls_per_hour:
            return False
        book.changes |= {"hour_began": began, "hour_calls": calls + 1, "calls": row.calls + 1}
        return True

    def _begin(self, tell: Callable[[], Awaitable[Telling]], table_id: str, lease: str) -> None:
        task = asyncio.run_coroutine_threadsafe(self._call(tell, table_id, lease), self._loop)
        self._calls[lease] = (table_id, task)
        task.add_done_callback(lambda _: self._calls.pop(lease))

    async def _call(self, tell: Callable[[], Awaitable[Telling]], table_id: str, lease: str) -> None:
        telling = await tell()
        if self.trouble != self._reported:
            self._reported = self.trouble
            log.warning("%s", self.trouble or "The model is narrating again.")
        try:
            await asyncio.to_thread(self._finish, table_id, lease, telling)
        except Refusal as refusal:
            log.warning("A narration could not be stored: %s", refusal.message)

    def _finish(self, table_id: str, lease_id: str, telling: Telling | None) -> None:
        with self._database.write(table_id) as db:
            book = Logbook(db, table_row(db, table_id, deleted=True))
            lease = lease_of(db, table_id)
            if lease is None or lease.id != lease_id:
                return
            settle(book, telling)
            book.close()
        self._hub.notify(table_id)
