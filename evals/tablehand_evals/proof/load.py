"""500 Diner tables with open streams, each moving every 20 seconds, with a model that takes 2."""

import gc
import selectors
import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median, quantiles

from tablehand_evals.bench.measures import Measure
from tablehand_evals.bench.paced_model import narrated_by, paced_model
from tablehand_evals.bench.player import Player
from tablehand_evals.bench.servers import Refused, Running, tablehand
from tablehand_evals.proof.witness import sqlite_store

TABLES = 500
EVERY = 20
ROUNDS = 4
MODEL_SECONDS = 2


class Streams:
    """Holds a stream open for each table, and reads them all on one thread."""

    def __init__(self, stack: ExitStack, port: int, players: list[Player]) -> None:
        self.dropped = 0
        self.drafts = 0
        self._open = stack.enter_context(selectors.DefaultSelector())
        self._done = threading.Event()
        for player in players:
            line = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            headers = f"Host: localhost\r\nAuthorization: Bearer {player.token}"
            line.sendall(f"GET {player.path}/stream HTTP/1.1\r\n{headers}\r\n\r\n".encode())
            if b" 200 " not in line.recv(20):
                self.dropped += 1
            self._open.register(line, selectors.EVENT_READ, line)
        reader = threading.Thread(target=self._read)
        reader.start()
        stack.callback(reader.join)
        stack.callback(self._done.set)

    def _read(self) -> None:
        while not self._done.is_set():
            for key, _ in self._open.select(0.2):
                received = key.data.recv(1 << 16)
                self.drafts += received.count(b"event: draft")
                if not received:
                    self.dropped += 1
                    self._open.unregister(key.data)


def _paced(players: list[Player], gap: float, moves: int) -> list[float | None]:
    """Each move's seconds, from when it was due, so that a queue is counted. None is an error."""

    def move(player: Player, due: float) -> float | None:
        try:
            player.move()
        except (Refused, OSError):
            return None
        finally:
            player.server.connection.close()
        return player.server.used - due

    began, sent = time.perf_counter(), []
    with ThreadPoolExecutor(64) as pool:
        for number in range(moves):
            time.sleep(max(began + number * gap - time.perf_counter(), 0))
            sent.append(pool.submit(move, players[number % len(players)], began + number * gap))
    return [each.result() for each in sent]


def _players(server: Running, count: int) -> list[Player]:
    players = [Player(server, f"load-{number}") for number in range(count)]
    for player in players:
        player.server = server.another_connection()
    return players


def measure() -> Iterator[Measure]:
    with ExitStack() as stack:
        store, port = stack.enter_context(sqlite_store()), stack.enter_context(paced_model(MODEL_SECONDS))
        server = stack.enter_context(tablehand(store.folder, *narrated_by(port)))
        _paced(_players(server, 1), gap=3, moves=2)
        idle = median(filter(None, _paced(_players(server, 10), gap=0.5, moves=10 * ROUNDS)))
        players = _players(server, TABLES)
        streams = Streams(stack, server.connection.port, players)
        # The clients' own collections would be timed as the server's.
        gc.disable()
        stack.callback(gc.enable)
        timed = _paced(players, EVERY / TABLES, TABLES * ROUNDS)
        time.sleep(2 * MODEL_SECONDS)
        busy = server.megabytes
        detail = f"{len(timed):,} moves, {streams.drafts:,} sentences streamed"
        yield Measure(f"{TABLES} busy tables", timed.count(None) + streams.dropped, "errors", most=0, detail=detail)
        p99 = quantiles(filter(None, timed), n=100)[-1]
        detail = f"{p99 * 1000:.1f} ms against {idle * 1000:.1f} ms; p50 {median(filter(None, timed)) * 1000:.1f} ms"
        yield Measure("Their move's p99 against the idle p50", p99 / idle, "times", most=10, detail=detail)
        yield Measure("Resident under that load", busy, "MB", most=700)
        for number in range(10 * TABLES):
            Player(server, f"idle-{number}")
        detail = f"{server.megabytes:.0f} MB against {busy:.0f} MB"
        yield Measure(
            "Resident with ten times as many lying idle", server.megabytes / busy, "times", 1.1, detail=detail
        )
