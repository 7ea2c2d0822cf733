"""Opens the store, and orders the writes of every process that shares it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event, inspect
from sqlalchemy.exc import DatabaseError, IntegrityError
from sqlalchemy.pool import ConnectionPoolEntry

from tablehand.store.schema import REVISION
from tablehand_rules.core.values import Refusal

FILE_NAME = "tablehand.db"


def _configure(connection: sqlite3.Connection, _: ConnectionPoolEntry) -> None:
    connection.isolation_level = None
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


class Database:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FILE_NAME
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
        except OSError as error:
            message = f"Cannot use the data folder {data_dir}: {error.strerror}. Choose another with --data-dir."
            raise Refusal(message, None, "store_unavailable") from None
        url = URL.create("sqlite", database=str(self.path))
        self._engine = create_engine(url, connect_args={"timeout": 30}, max_overflow=-1, hide_parameters=True)
        event.listen(self._engine, "connect", _configure)
        # SQLite makes a second writer sleep and poll; a lock hands over at once.
        self._writer = threading.Lock()
        with self.read() as db:
            current = self._is_current(db)
        if not current:
            self._migrate()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A consistent picture of the store."""
        with self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """All or nothing, on disk before it returns, and after every write that began before it."""
        with self._writer, self._transaction("BEGIN IMMEDIATE") as db:
            yield db

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as db:
                db.exec_driver_sql(begin)
                yield db
        except IntegrityError:
            raise
        except DatabaseError as error:
            message = f"The store {FILE_NAME} cannot be used ({error.orig}), and nothing was changed. "
            raise Refusal(message + "Run `tablehand doctor`.", None, "store_unavailable") from error

    @staticmethod
    def _is_current(db: Connection) -> bool:
        if not inspect(db).has_table("alembic_version"):
            return False
        found = db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if found and found > REVISION:
            raise Refusal(f"A newer Tablehand wrote {FILE_NAME}. Upgrade to open it.", None, "store_unavailable")
        return bool(found == REVISION)

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        with self.write() as db:
            config = Config(attributes={"connection": db})
            config.set_main_option("script_location", "tablehand.store:migrations")
            command.upgrade(config, "head")
        with self._transaction("PRAGMA journal_mode = WAL"):
            pass
