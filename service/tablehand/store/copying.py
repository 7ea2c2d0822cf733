"""Copies a whole store: to a backup, from one, or from SQLite to PostgreSQL."""

import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from tablehand.store.database import Database
from tablehand.store.schema import metadata, tables, vectors
from tablehand.store.sqlite import FILE_NAME
from tablehand_rules.core.values import Refusal

BATCH = 1_000


def copy_store(source: Database, target: Database) -> int:
    """One moment of the source, whole or not at all, into an empty store. Returns the number of tables."""
    copied: Counter[str] = Counter()
    with source.read() as reading, target.write() as writing:
        writing.execute(vectors.delete())
        if any(writing.execute(select(each).limit(1)).first() for each in metadata.sorted_tables):
            message = (
                f"The store {target.backend.name} is already in use. Choose an empty one, so that nothing is lost."
            )
            raise Refusal(message, None, "not_empty")
        for each in metadata.sorted_tables:
            for rows in reading.execute(select(each).execution_options(yield_per=BATCH)).mappings().partitions():
                writing.execute(each.insert(), [dict(row) for row in rows])
                copied[each.name] += len(rows)
    return copied[tables.name]


def back_up(source: Database, file: Path) -> int:
    """A backup is a SQLite store, whichever database it came from. Play can go on meanwhile."""
    if file.exists():
        raise Refusal(f"{file} already exists. Choose a new name.", None, "bad_file")
    with TemporaryDirectory(dir=file.parent) as folder:
        with closing(Database(Path(folder))) as backup:
            count = copy_store(source, backup)
        Path(folder, FILE_NAME).rename(file)
    return count


def restore(file: Path, target: Database) -> int:
    """An older backup is migrated in a copy, so the file stays as it was."""
    with TemporaryDirectory() as folder:
        shutil.copyfile(file, Path(folder, FILE_NAME))
        try:
            with closing(Database(Path(folder))) as backup, backup.read() as db:
                fault = backup.backend.fault(db) if file.stat().st_size else "it is empty"
        except Refusal as refusal:
            fault = str(getattr(refusal.__cause__, "orig", refusal.message))
        if fault:
            raise Refusal(f"{file} is not a backup that can be restored: {fault}", None, "bad_file")
        with closing(Database(Path(folder))) as backup:
            return copy_store(backup, target)
