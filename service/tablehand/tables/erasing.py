"""Removes a table for good, with all that was derived from it."""

import shutil

from sqlalchemy import select

from tablehand.service import Service
from tablehand.store.logbook import table_row
from tablehand.store.rulebooks import forget_vectors
from tablehand.store.schema import chat_turns, tables, vectors
from tablehand_rules.core.values import Refusal


def erase(service: Service, table_id: str) -> None:
    """It reads no log, so a damaged table can be erased too."""
    # The cache does not say whose talk a vector is. Only those of the user's rulebooks, which can take hours, stay.
    spared = service.library.digests()
    with service.database.write(table_id) as db:
        table_row(db, table_id, deleted=True)
        db.execute(tables.delete().where(tables.c.id == table_id))
        db.execute(chat_turns.delete().where(chat_turns.c.body.contains(f'"{table_id}"')))
        forget_vectors(db, [digest for digest in db.scalars(select(vectors.c.digest)) if digest not in spared])
    service.narrator.drop_settled(table_id)
    service.hub.notify(table_id)
    try:
        if (drafts := service.settings.data_dir / "drafts" / table_id).exists():
            shutil.rmtree(drafts)
        with service.database.refusing_if_broken():
            trouble = service.database.backend.scrub()
    except (OSError, Refusal) as error:
        trouble = str(error)
    if trouble:
        raise Refusal(f"The table is gone, but traces of it may remain on disk. {trouble}", None, "store_unavailable")
