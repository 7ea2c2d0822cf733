"""Plays through failures, remembering every answer, then holds the store to them."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tablehand.games import game_ids
from tablehand.saves.files import SaveReader, write_save
from tablehand.saves.verify import Verifier
from tablehand.store.database import Database
from tablehand.store.logbook import read_lines, setup_of, table_row
from tablehand_evals.bench.measures import Measure
from tablehand_evals.bench.player import Player
from tablehand_evals.bench.servers import Running
from tablehand_evals.postgres import Postgres, programs
from tablehand_rules.core.values import Json, Refusal


class Store(NamedTuple):
    name: str
    folder: Path
    url: str | None = None

    @property
    def options(self) -> tuple[str, ...]:
        return ("--database-url", self.url) if self.url else ()


@contextmanager
def sqlite_store() -> Iterator[Store]:
    with TemporaryDirectory() as folder:
        yield Store("SQLite", Path(folder))


@contextmanager
def postgres_store() -> Iterator[tuple[Store, Postgres]]:
    if not (found := programs()):
        raise SystemExit("This proof needs PostgreSQL's server programs.")
    with TemporaryDirectory() as folder, Postgres(found) as postgres:
        yield Store("PostgreSQL", Path(folder), postgres.new_database()), postgres


class Witness:
    """One person at one table after another."""

    def __init__(self, server: Running, number: int) -> None:
        self._number = number
        self.tables: list[tuple[Player, list[Json]]] = []
        """Each table, with every event that the server has acknowledged."""
        self._sit(server)

    @property
    def player(self) -> Player:
        return self.tables[-1][0]

    def _sit(self, server: Running) -> None:
        game = game_ids()[self._number % len(game_ids())]
        player = Player(server, f"{self._number}-{len(self.tables)}", game)
        self.tables.append((player, player.log()))

    def move(self, server: Running) -> None:
        """Make the next move, or send again one that got no answer."""
        if self.player.finished:
            self._sit(server)
        player, told = self.tables[-1]
        player.server = server
        player.move(once=True)
        told += player.events


def faults(name: str, store: Store, server: Running, witnesses: Sequence[Witness], detail: str) -> Measure:
    """Tables whose log is not exactly what was acknowledged, or whose replay fails."""
    for witness in witnesses:
        witness.move(server)
    played = [table for witness in witnesses for table in witness.tables]
    with closing(Database(store.folder, store.url)) as database:
        bad = sum(not _whole(database, server, player, told) for player, told in played)
    moves = sum(player.moves for player, _ in played)
    detail = f"{detail}; {moves:,} moves at {len(played)} tables"
    return Measure(f"{name}, {store.name}", bad, "tables with a move lost or doubled", most=0, detail=detail)


def _whole(database: Database, server: Running, player: Player, told: list[Json]) -> bool:
    def outcomes(events: list[Json]) -> list[Json]:
        return [event for event in events if event["type"] != "narration"]

    player.server = server
    with database.read() as db:
        row = table_row(db, player.table)
        save = "".join(write_save(row.game, setup_of(row), read_lines(db, row.id, 0, row.position)))
    try:
        verifier = Verifier(SaveReader(BytesIO(save.encode()), row.id))
        verifier.run()
    except Refusal:
        return False
    return verifier.table.turns.get("p1", 0) == player.moves and outcomes(player.log()) == outcomes(told)
