"""How much later a model's first sentence reaches a player than it would straight from the model."""

import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from tablehand_evals.bench.measures import Measure, ratio
from tablehand_evals.bench.paced_model import NEXT_WORD, narrated_by, paced_model
from tablehand_evals.bench.servers import Running, tablehand

FIRST_WORD = 0.3
"""Seconds, as from a quick hosted model. A slower one would only flatter the ratio."""


def _straight(port: int) -> float:
    """From the request to the first sentence's full stop."""
    with closing(HTTPConnection("127.0.0.1", port)) as model:
        began = time.perf_counter()
        model.request("POST", "/v1/chat/completions", b"{}")
        next(line for line in model.getresponse() if b"cup." in line)
        return time.perf_counter() - began


def _through_a_table(server: Running) -> Iterator[float]:
    """From sending each narrated move of the Diner to its first draft on the player's stream."""
    for seed in count():
        made = server.call("POST", "/v1/tables", {"game": "diner", "seed": f"first-sentence-{seed}"})
        path, token = f"/v1/tables/{made['id']}", made["token"]
        with closing(HTTPConnection("127.0.0.1", server.connection.port, timeout=60)) as stream:
            stream.request("GET", f"{path}/stream", headers={"Authorization": f"Bearer {token}"})
            lines = stream.getresponse()
            while not (view := server.call("GET", path, token=token))["finished"]:
                while server.call("GET", f"{path}/narration", token=token)["narrating"]:
                    time.sleep(NEXT_WORD)
                move = next(offer["example"] for offer in view["offers"] if offer["kind"] == "play")
                began = time.perf_counter()
                events = server.call("POST", f"{path}/moves", {"move": move, "version": view["version"]}, token)[
                    "events"
                ]
                if server.call("GET", f"{path}/narration", token=token)["narrating"]:
                    next(line for line in lines if line.strip() == f"id: {events[-1]['seq']}".encode())
                    next(line for line in lines if b"cup." in line)
                    yield time.perf_counter() - began


def measure() -> Iterator[Measure]:
    with (
        TemporaryDirectory() as folder,
        paced_model(FIRST_WORD) as port,
        tablehand(Path(folder), *narrated_by(port)) as server,
    ):
        ours = _through_a_table(server)
        yield ratio("A model's first sentence", lambda: next(ours), lambda: _straight(port), rounds=11, most=1.1)
