"""Reads what the player types: with line editing at a terminal, and plainly from a pipe."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from prompt_toolkit import PromptSession

from tablehand.journal.plain import one_line
from tablehand_rules.core.values import Refusal


class News(Exception):
    """Something happened at the table while the player was at the main prompt."""


class Keyboard:
    def __init__(self, status: Callable[[], str | None]) -> None:
        """`status` gives a line to show under the prompt, such as a download's progress."""
        self.at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self._session = PromptSession[str]() if self.at_terminal else None
        self._status = status
        self._interruptible = False
        self.unsent = ""
        """Words that were interrupted or refused. The main prompt starts from them."""

    def ask(self, prompt: str, start: str = "") -> str:
        """One line. Raises `EOFError` at the end of input."""
        if self._session:
            self._session.bottom_toolbar = self._status if self._status() else None
            return self._session.prompt(prompt, default=start, refresh_interval=0.5)
        line = input(prompt).rstrip("\r")
        print(one_line(line))
        return line or start

    def ask_main(self, prompt: str) -> str:
        start, self.unsent = self.unsent if self._session else "", ""
        self._interruptible = True
        try:
            return self.ask(prompt, start)
        finally:
            self._interruptible = False

    def interrupt(self) -> None:
        """From any thread: make `ask_main` raise `News`, keeping what was typed."""
        if (session := self._session) and (loop := session.app.loop):

            def leave() -> None:
                if self._interruptible and session.app.is_running and not session.app.is_done:
                    self.unsent = session.default_buffer.text
                    session.app.exit(exception=News())

            loop.call_soon_threadsafe(leave)

    def edit(self, path: Path) -> str:
        """Open a file in the user's editor, and return what they left in it."""
        usual = next(filter(shutil.which, ("nano", "notepad")), "vi")
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or usual
        try:
            subprocess.run([*shlex.split(editor, posix=os.name == "posix"), path], check=True)
            return path.read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise Refusal(f"Your editor did not save {path} as UTF-8. Your words are still there.", None) from None
        except (OSError, ValueError, subprocess.CalledProcessError):
            raise Refusal(f"The editor {editor!r} failed. Set EDITOR. Anything saved is in {path}.", None) from None
