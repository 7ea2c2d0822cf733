"""The example game, installed as its user would install it, but into a scratch folder."""

import os
import subprocess
import sys
from pathlib import Path

PIG = Path(__file__).parents[2] / "examples" / "pig"


def install_pig(folder, monkeypatch):
    """Processes started from now on find the game, through its entry point alone."""
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, PIG], check=True)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
