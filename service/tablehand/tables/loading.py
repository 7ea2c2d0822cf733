"""Folds a stored log into a table. The cache and the snapshots only save time."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import Connection, select

from tablehand.games import find_game
from tablehand.saves.lines import BadLine, Entry, read_line
from tablehand.store.logbook import crc, naming_damage, read_lines, setup_of
from tablehand.store.schema import snapshots, tables
from tablehand_rules.core.decks import STORED
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.events import LimitsSet
from tablehand_rules.core.record import Step
from tablehand_rules.core.table import Marks, Table, fold
from tablehand_rules.core.turn import Keys
from tablehand_rules.core.values import Seat

CACHED_TABLES = 512
SNAPSHOT_EVERY = 200

_Frozen = tuple[str, tuple[Seat, ...], int, dict[Seat, int], Keys, dict[Seat, Marks], LimitsSet]
_FROZEN: TypeAdapter[_Frozen] = TypeAdapter(_Frozen)


def keyring_of(row: Any) -> Keyring:
    return Keyring(bytes.fromhex(row.secret))


def read_entries(db: Connection, row: Any, after: int = 0) -> Iterator[Entry]:
    game = find_game(row.game)
    with naming_damage(row):
        for line in read_lines(db, row.id, after, row.position):
            yield read_line(game, line)


def _folded(table: Table, row: Any, entries: Iterable[Entry]) -> Table:
    with naming_damage(row):
        for step in (entry for entry in entries if isinstance(entry, Step)):
            try:
                table = fold(table, step)
            except Exception as error:
                raise BadLine(f"Event {table.logged + 1} cannot follow from those before it.") from error
    return table


class Loader:
    def __init__(self) -> None:
        self._cache: OrderedDict[str, tuple[int, Table]] = OrderedDict()
        self._lock = threading.Lock()

    def load(self, db: Connection, row: Any) -> Table:
        """The table as of `row`, with whatever other processes have added."""
        known = self._cache.get(row.id)
        position, table = known if known and known[0] <= row.position else _from_snapshot(db, row)
        if position < row.position:
            table = _folded(table, row, read_entries(db, row, position))
        self.remember(row.id, row.position, table)
        return table

    def remember(self, table_id: str, position: int, table: Table) -> None:
        """Call only with what is committed."""
        with self._lock:
            known = self._cache.pop(table_id, None)
            self._cache[table_id] = known if known and known[0] > position else (position, table)
            if len(self._cache) > CACHED_TABLES:
                self._cache.popitem(last=False)


def snapshot_if_due(db: Connection, row: Any, position: int, table: Table) -> None:
    # A snapshot holds no undo stack, so it waits for a moment when there is nothing to undo.
    due = position - row.snapshot_at >= SNAPSHOT_EVERY
    if due and not table.checkpoints:
        state = table.game.state_adapter.dump_json(table.state).decode()
        body = to_json((state, table.people, table.logged, table.turns, table.keys, table.marks, table.limits)).decode()
        db.execute(snapshots.delete().where(snapshots.c.table_id == row.id))
        saved = {"position": position, "rules": table.game.rules_version, "body": body, "crc": crc(body)}
        db.execute(snapshots.insert(), {"table_id": row.id, **saved})
        db.execute(tables.update().where(tables.c.id == row.id), {"snapshot_at": position})


def _from_snapshot(db: Connection, row: Any) -> tuple[int, Table]:
    game = find_game(row.game)
    setup = setup_of(row)
    saved = db.execute(select(snapshots).where(snapshots.c.table_id == row.id)).first()
    if saved is None or saved.rules != game.rules_version or saved.crc != crc(str(saved.body)):
        return 0, Table.empty(game, setup)
    frozen = _FROZEN.validate_json(saved.body)
    return saved.position, Table(game, setup, game.state_adapter.validate_json(frozen[0], context=STORED), *frozen[1:])
