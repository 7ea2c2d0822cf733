"""`tablehand store backup`, `restore` and `copy`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tablehand.cli.options import DatabaseUrl, DataDir, refusing_bad_files, settings_from
from tablehand_rules.core.values import Refusal
from tablehand_rules.core.wording import counted

if TYPE_CHECKING:
    from tablehand.store.database import Database

app = typer.Typer(help="Back up, restore or move every table at once.", no_args_is_help=True)

BackupFile = Annotated[Path, typer.Argument(metavar="FILE")]


@contextmanager
def _store(data_dir: Path | None, url: str | None) -> "Iterator[Database]":
    from tablehand.store.database import Database

    settings = settings_from(data_dir=data_dir, database_url=url)
    with refusing_bad_files(), closing(Database(settings.data_dir, settings.database_url)) as database:
        yield database


@app.command()
def backup(file: BackupFile, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Write the store to one new file, while play goes on. It holds every secret of every table."""
    from tablehand.store.copying import back_up

    with _store(data_dir, database_url) as database:
        print(f"Backed up {counted(back_up(database, file), 'table')} to {file}.")


@app.command()
def restore(file: BackupFile, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Fill an empty store from a backup."""
    from tablehand.store import copying

    with _store(data_dir, database_url) as database:
        print(f"Restored {counted(copying.restore(file, database), 'table')}.")


@app.command()
def copy(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Copy the data folder's SQLite store into an empty PostgreSQL database."""
    from tablehand.store.copying import copy_store
    from tablehand.store.database import Database
    from tablehand.store.sqlite import FILE_NAME

    settings = settings_from(data_dir=data_dir, database_url=database_url)
    if not settings.database_url:
        raise Refusal("Name the PostgreSQL database with --database-url.", None, "bad_setting")
    if not (settings.data_dir / FILE_NAME).exists():
        raise Refusal(f"{settings.data_dir} holds no store to copy. Check --data-dir.", None, "bad_setting")
    with _store(data_dir, database_url) as target, closing(Database(settings.data_dir)) as source:
        print(f"Copied {counted(copy_store(source, target), 'table')}. The SQLite store is unchanged.")
