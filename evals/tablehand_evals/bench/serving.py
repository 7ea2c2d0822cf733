"""The server against a bare FastAPI app: start-up, a move, a move late in a long game, and memory."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from itertools import count, cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tablehand.games import game_ids
from tablehand_evals.bench.measures import Measure, ratio
from tablehand_evals.bench.servers import Running, bare_app, tablehand


class Player:
    """Plays the Diner by sending the first `play` example, as a client that knows no game would."""

    def __init__(self, server: Running, seed: str, game: str = "diner") -> None:
        made = server.call("POST", "/v1/tables", {"game": game, "seed": seed})
        self._server, self._path, self._token = server, f"/v1/tables/{made['id']}", made["token"]
        self._view = server.call("GET", self._path, token=self._token)
        self.moves = 0

    @property
    def finished(self) -> bool:
        return bool(self._view["finished"])

    def move(self, kind: str = "play") -> float:
        example = next(offer["example"] for offer in self._view["offers"] if offer["kind"] == kind)
        body = {"move": example, "version": self._view["version"]}
        self._view = self._server.call("POST", f"{self._path}/moves", body, self._token)["view"]
        self.moves += 1
        return self._server.took

    def reach(self, moves: int) -> "Player":
        """A campaign ends in fewer moves than the longest measured, so talk fills the gap between plays."""
        while self.moves < moves:
            talks = any(offer["kind"] == "talk" for offer in self._view["offers"])
            self.move("talk" if talks and self.moves % max(moves // 250, 1) else "play")
        return self


def _start_up(start: Callable[[Path], AbstractContextManager[Running]], folder: Path) -> float:
    with start(folder) as running:
        return running.start_up


def _endless(server: Running) -> Iterator[float]:
    for seed in count():
        player = Player(server, f"move-{seed}")
        while not player.finished:
            yield player.move()


def measure() -> Iterator[Measure]:
    with TemporaryDirectory() as name:
        folder, fresh = Path(name), count()
        first = lambda: _start_up(tablehand, folder / str(next(fresh)))  # noqa: E731
        yield ratio("Start-up, first time", first, lambda: _start_up(bare_app, folder), rounds=5, most=3)
        yield ratio("Start-up", lambda: _start_up(tablehand, folder / "0"), lambda: _start_up(bare_app, folder), 5, 3)
        with tablehand(folder) as server:
            moves = _endless(server)
            with bare_app(folder) as bare:

                def add_row() -> float:
                    bare.call("POST", "/rows", {"text": "A row."})
                    return bare.took

                yield ratio("A move over HTTP", lambda: next(moves), add_row, rounds=1_000, most=8)
            old = cycle([Player(server, f"age-{seed}").reach(4_950) for seed in range(2)])
            young = cycle([Player(server, f"age-{seed}").reach(50) for seed in range(2)])
            late, early = (lambda: next(old).move()), (lambda: next(young).move())
            yield ratio("Move 5,000 against move 100", late, early, rounds=200, most=1.3)
            for game in game_ids():
                Player(server, "memory", game).reach(10)
            resident = psutil.Process(server.process.pid).memory_info().rss
            yield Measure("Resident after play in every game, before search or a model", resident / 1e6, "MB", most=150)
