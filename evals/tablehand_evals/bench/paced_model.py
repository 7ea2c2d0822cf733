"""A stand-in model on loopback, which says the same thing at a set pace."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

NEXT_WORD = 0.02
REPLY = "1. Rain ticks on the window while the coffee goes cold in its thick white cup. The street is empty."


class _Server(ThreadingHTTPServer):
    request_queue_size = 512
    first_word = 0.0
    heard: Callable[[bytes], object]


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.server.heard(self.rfile.read(int(self.headers["Content-Length"])))
        time.sleep(self.server.first_word)
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for word in REPLY.split():
                self._send({"delta": {"content": f" {word}"}})
                time.sleep(NEXT_WORD)
            self._send({"delta": {}, "finish_reason": "stop"})

    def _send(self, choice: dict[str, Any]) -> None:
        self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def paced_model(first_word: float, heard: Callable[[bytes], object] = lambda _: None) -> Iterator[int]:
    """Its port. `first_word` is the seconds before it speaks, and `heard` gets each request."""
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.first_word, server.heard = first_word, heard
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


def narrated_by(port: int) -> tuple[str, ...]:
    """The options that make `tablehand serve` use it."""
    return "--model", "paced", "--base-url", f"http://127.0.0.1:{port}/v1"
