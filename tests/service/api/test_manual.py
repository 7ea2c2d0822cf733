"""docs/api.md, held to the server."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tablehand.api.problems import STATUS
from tests.rules_library import go_offline

MANUAL = (Path(__file__).parents[3] / "docs" / "api.md").read_text("utf-8")


def test_the_walk_through_runs(server, monkeypatch):
    if not all(map(shutil.which, ("bash", "curl", "jq"))):
        pytest.skip("needs bash, curl and jq")
    go_offline(monkeypatch)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    script = "echo ---\n".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
    environment = os.environ | {"URL": server.url, "no_proxy": "*"}
    done = subprocess.run(["bash", "-euo", "pipefail", "-c", script], env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    _, moved, repeated, interpreted, read = done.stdout.split("---\n")
    assert "Race: " in moved
    assert re.fullmatch(r"\d+\noutdated\n", repeated)
    assert "radio under my bed" in interpreted
    assert ("Diner rulebook\n" in read, "id: 4\n" in read, "# Uncle Joe's Diner" in read) == (True, True, True)


def test_it_lists_every_route_and_no_other(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert set(re.findall(r"`([A-Z]+ /[^`?]*)`", MANUAL)) == routes


def test_it_gives_each_error_its_status():
    rows = re.findall(r"(?m)^\| (\d{3}) \| (.*?) \|", MANUAL)
    listed = {code: int(status) for status, codes in rows for code in re.findall(r"`(\w+)`", codes)}
    assert {code: status for code, status in listed.items() if status != 422} == STATUS
