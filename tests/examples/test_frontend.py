import os
import subprocess
import sys
from pathlib import Path

from tests.rules_library import go_offline

FRONTEND = Path(__file__).parents[2] / "examples" / "frontend.py"


def play(server, game, lines):
    environment = os.environ | {"KEY": server.owner_key, "no_proxy": "*", "PYTHONUTF8": "1"}
    command = [sys.executable, "-S", FRONTEND, server.url, game]
    done = subprocess.run(command, input="\n".join(lines), env=environment, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_it_is_under_80_lines():
    assert len(FRONTEND.read_text("utf-8").splitlines()) < 80


def test_it_plays_a_game_to_its_end(server, monkeypatch):
    go_offline(monkeypatch)
    shown = play(server, "pig", ["3", "Oink \x1b[2J 李明", "I'll hold", "1", *["1", "2"] * 100])
    assert ("Oink  [2J 李明" in shown, "p1 banks 0." in shown, shown.endswith("The end.\n")) == (True, True, True)


def test_it_fills_in_forms_and_shows_a_refusal(server):
    shown = play(server, "spooky", ["1", "João", "2", "1", "1", "9", "1", "2", ""])
    assert "The envoy is João." in shown
    assert "must be from 1 to 5" in shown
    assert "The method:" in shown
