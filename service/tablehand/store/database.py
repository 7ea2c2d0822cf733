"""Opens the store, and orders the writes of every process that shares it."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from threading import Event
from typing import Protocol

from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from tablehand.store.schema import REVISION
from tablehand.store.sqlite import Sqlite
from tablehand_rules.core.values import Refusal

Heard = Callable[[str | None, str | None], None]
"""Given a table and a draft sentence; a table alone when its log grew; neither when any log may have grown."""


class Backend(Protocol):
    """What differs between SQLite and PostgreSQL."""

    name: str
    """For messages. Never holds a password."""
    engine: Engine

    def reading(self) -> AbstractContextManager[Connection]: ...

    def writing(self, subject: str) -> AbstractContextManager[Connection]: ...

    def announce(self, db: Connection, table_id: str) -> None:
        """Tell other processes, on commit, that a table changed."""

    def relay(self, table_id: str, draft: str) -> None:
        """Pass a draft sentence to other processes, where that can be done. It may be lost."""

    def listen(self, heard: Heard, until: Event) -> None:
        """Report other processes' writes. Blocks."""

    def scrub(self) -> str | None:
        """Clear deleted rows out of the database's files. Returns the reason if that has to wait."""

    def fault(self, db: Connection) -> str | None:
        """What is wrong with the database's own files, if it can tell."""


class Database:
    def __init__(self, data_dir: Path, url: str | None = None) -> None:
        """SQLite in the data folder, unless `url` names a PostgreSQL database."""
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.backend: Backend = _postgres(url) if url else Sqlite(data_dir)
        except OSError as error:
            message = f"Cannot use the data folder {data_dir}: {error.strerror}. Choose another with --data-dir."
            raise Refusal(message, None, "store_unavailable") from None
        with self.read() as db:
            current = self._is_current(db)
        if not current:
            self._migrate()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A consistent picture of the store."""
        with self.refusing_if_broken(), self.backend.reading() as db:
            yield db

    @contextmanager
    def write(self, table_id: str = "") -> Iterator[Connection]:
        """All or nothing, durable before it returns, and after every earlier write at that table or at none."""
        with self.refusing_if_broken(), self.backend.writing(table_id) as db:
            yield db
            if table_id:
                self.backend.announce(db, table_id)

    def close(self) -> None:
        self.backend.engine.dispose()

    @contextmanager
    def refusing_if_broken(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except (DBAPIError, PoolTimeout) as error:
            why = str(getattr(error, "orig", "it is too busy")).partition("\n")[0]
            message = f"The store {self.backend.name} cannot be used ({why}). Try again, or run `tablehand doctor`."
            raise Refusal(message, None, "store_unavailable") from error

    def _is_current(self, db: Connection) -> bool:
        if not inspect(db).has_table("alembic_version"):
            return False
        found = db.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if found and found > REVISION:
            message = f"A newer Tablehand wrote the store {self.backend.name}. Upgrade to open it."
            raise Refusal(message, None, "store_unavailable")
        return bool(found == REVISION)

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        with self.write() as db:
            config = Config(attributes={"connection": db})
            config.set_main_option("script_location", "tablehand.store:migrations")
            command.upgrade(config, "head")


def _postgres(url: str) -> Backend:
    try:
        from tablehand.store.postgres import Postgres
    except ImportError:
        message = "PostgreSQL needs the 'postgres' extra: in the checkout, pip install '.[postgres]'."
        raise Refusal(message, None, "store_unavailable") from None
    return Postgres(url)
