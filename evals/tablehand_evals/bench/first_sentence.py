"""How much later a model's first sentence reaches a player than it would straight from the model."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tablehand_evals.bench.measures import Measure, ratio
from tablehand_evals.bench.servers import Running, tablehand

FIRST_WORD = 0.3
NEXT_WORD = 0.02
"""Seconds, as from a quick hosted model. A slower one would only flatter the ratio."""
REPLY = "1. Rain ticks on the window while the coffee goes cold in its thick white cup. The street is empty."


class PacedModel(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(FIRST_WORD)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        with suppress(ConnectionError):
            for word in REPLY.split():
                self._send({"delta": {"content": f" {word}"}})
                time.sleep(NEXT_WORD)
            self._send({"delta": {}, "finish_reason": "stop"})

    def _send(self, choice: dict[str, Any]) -> None:
        self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())

    def log_message(self, *_: Any) -> None:
        pass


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
    with TemporaryDirectory() as folder, ThreadingHTTPServer(("127.0.0.1", 0), PacedModel) as model:
        threading.Thread(target=model.serve_forever, daemon=True).start()
        port = model.server_port
        with tablehand(Path(folder), "--model", "paced", "--base-url", f"http://127.0.0.1:{port}/v1") as server:
            ours = _through_a_table(server)
            yield ratio("A model's first sentence", lambda: next(ours), lambda: _straight(port), rounds=11, most=1.1)
        model.shutdown()
