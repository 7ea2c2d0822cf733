"""Users' own rules texts, and the cache of embeddings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from tablehand.store.database import Database
from tablehand.store.schema import rulebooks, vectors

LOOKUP = 500
"""Digests in one query: databases limit how many parameters it may have."""


class Book(NamedTuple):
    id: str
    game: str
    name: str


def forget_vectors(db: Connection, digests: Sequence[str]) -> None:
    for start in range(0, len(digests), LOOKUP):
        db.execute(delete(vectors).where(vectors.c.digest.in_(digests[start : start + LOOKUP])))


class Rulebooks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def books(self, game: str | None = None) -> tuple[Book, ...]:
        query = select(rulebooks.c.id, rulebooks.c.game, rulebooks.c.name).order_by(rulebooks.c.game, rulebooks.c.name)
        with self._database.read() as db:
            return tuple(Book(*row) for row in db.execute(query.where(rulebooks.c.game == game) if game else query))

    def passages(self, book_id: str) -> str | None:
        with self._database.read() as db:
            stored: str | None = db.scalar(select(rulebooks.c.passages).where(rulebooks.c.id == book_id))
        return stored

    def put(self, book: Book, passages: str) -> None:
        """Replaces the game's book of the same name."""
        with self._database.write() as db:
            db.execute(delete(rulebooks).where(rulebooks.c.game == book.game, rulebooks.c.name == book.name))
            db.execute(insert(rulebooks).values(**book._asdict(), passages=passages))

    def remove(self, book_id: str, digests: Sequence[str]) -> None:
        with self._database.write() as db:
            db.execute(delete(rulebooks).where(rulebooks.c.id == book_id))
            forget_vectors(db, digests)

    def vectors(self, digests: Sequence[str]) -> dict[str, object]:
        """Those that are cached, as stored: the caller checks each."""
        with self._database.read() as db:
            return {
                digest: vector
                for start in range(0, len(digests), LOOKUP)
                for digest, vector in db.execute(
                    select(vectors).where(vectors.c.digest.in_(digests[start : start + LOOKUP]))
                )
            }

    def keep_vectors(self, found: Mapping[str, bytes]) -> None:
        with self._database.write() as db:
            db.execute(delete(vectors).where(vectors.c.digest.in_(found)))
            db.execute(insert(vectors), [{"digest": digest, "vector": vector} for digest, vector in found.items()])
