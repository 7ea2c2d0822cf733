"""Starts a server in a process of its own, and talks to it with as thin a client as Python has."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import psutil

KEY = "bench"
IDLE = 4
"""uvicorn closes a connection after five idle seconds."""


class Refused(RuntimeError):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass
class Running:
    process: subprocess.Popen[bytes]
    connection: HTTPConnection
    start_up: float = 0
    used: float = 0
    took: float = 0
    """The seconds from sending the last request to having its whole answer."""

    def call(self, method: str, path: str, body: object = None, token: str = KEY, once: str | None = None) -> Any:
        """`once` is an Idempotency-Key."""
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        headers |= {"Idempotency-Key": once} if once else {}
        sent = None if body is None else json.dumps(body).encode()
        began = time.perf_counter()
        if began - self.used > IDLE:
            self.connection.close()
        self.connection.request(method, path, sent, headers)
        response = self.connection.getresponse()
        answer = response.read()
        self.used = time.perf_counter()
        self.took = self.used - began
        if response.status >= 400:
            raise Refused(response.status, f"{method} {path}: {answer.decode()}")
        return json.loads(answer) if answer else None

    def another_connection(self) -> "Running":
        return Running(self.process, HTTPConnection("127.0.0.1", self.connection.port, timeout=120))

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6


@contextmanager
def _running(*arguments: str) -> Iterator[Running]:
    """`PORT` among the arguments stands for a free one."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", *(str(port) if part == "PORT" else part for part in arguments)]
    env = {name: value for name, value in os.environ.items() if not name.startswith(("TABLEHAND_", "OPENAI_"))}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=env | {"TABLEHAND_OWNER_KEY": KEY}) as process:
        running = Running(process, HTTPConnection("127.0.0.1", port, timeout=120))
        try:
            while not running.start_up:
                try:
                    running.call("GET", "/healthz")
                    running.start_up = time.perf_counter() - began
                except ConnectionError:
                    if process.poll() is not None:
                        raise
                    running.connection.close()
                    time.sleep(0.005)
            yield running
        finally:
            running.connection.close()
            process.terminate()


@contextmanager
def tablehand(data_dir: Path, *arguments: str) -> Iterator[Running]:
    with _running("tablehand", "serve", "--port", "PORT", "--data-dir", str(data_dir), *arguments) as running:
        yield running


@contextmanager
def bare_app(data_dir: Path) -> Iterator[Running]:
    with _running("tablehand_evals.bench.bare_app", "PORT", str(data_dir / "bare.db")) as running:
        yield running
