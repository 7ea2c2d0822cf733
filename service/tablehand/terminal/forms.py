"""Asks for a move's fields, one question at a time, from its offer's JSON Schema."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from tablehand.dialogue.questions import LONG_TEXT, Choice, Number, OwnDice, Text, question
from tablehand.terminal.keyboard import Keyboard
from tablehand.terminal.screen import Screen
from tablehand_rules.core.values import Json

T = TypeVar("T")

LONGEST_STEM = 60
AGREED = ("y", "yes", "ok", "okay")
"""Each takes the first choice."""


class Back(Exception):
    """The player wants the menu again, or has typed a line that is meant for it."""

    def __init__(self, instead: str = "") -> None:
        self.instead = instead


def _add_to(draft: Path, text: str) -> None:
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("a", encoding="utf-8") as file:
        file.write(f"\n\n{text}" if file.tell() else text)


@dataclass
class Forms:
    screen: Screen
    keyboard: Keyboard
    drafts: Path
    """A folder for what is being written in the editor, so that a crash loses none of it."""
    last_narration: Callable[[], str]
    physical_dice: bool
    aside: Callable[[str], bool]
    """Obeys what was typed if it is a table command, and says whether it was."""
    _asked: int = 0
    _written: dict[Path, str] = field(default_factory=dict)
    """The long texts of the move in hand, each by the file of its draft."""
    _edited: set[Path] = field(default_factory=set)
    """Those of them that came from the editor."""
    _sent: list[dict[Path, str]] = field(default_factory=list)

    def fill(self, form: Json, move: Json, names: Iterable[str], again: bool) -> int:
        """Change `move` in place, and count the questions asked. `again` offers back what a refusal turned away."""
        self._asked = 0
        if not again:
            self._written, self._edited = {}, set()
        if warning := form.get("x-warning"):
            self.screen.note(warning)
            self.pick("Are you sure?", ["Yes, for good"], usual=1)
            self._asked = 0
        for name in names:
            match asked := question(form, name, move.get(name), self.physical_dice):
                case Text():
                    move[name] = self._text(self._draft(form, name), asked, again)
                case Choice():
                    move[name] = self._choice(asked, asked.read)
                case Number():
                    span = f"{asked.span[0]} to {asked.span[1]}; " if asked.span else ""
                    move[name] = self._until_valid(f"{asked.title} ({span}Enter for {asked.usual})", asked.read)
                case OwnDice():
                    move[name] = self._until_valid(f"Your d{asked.sides} faces (Enter rolls for you)", asked.read)
        return self._asked

    def pick(self, title: str, choices: list[str], usual: int = 0) -> int:
        """The place of the player's choice. Raises `Back` for none of them."""
        labels = [*choices, "None of these"]
        asked = Choice(title, list(range(len(labels))), labels, usual)

        def read(typed: str) -> Any:
            typed = typed.removesuffix(".") if typed[:-1].isdecimal() else typed
            try:
                return asked.read("1" if typed.lower() in AGREED else typed)
            except ValueError:
                if typed.isdecimal():
                    raise
                raise Back(typed) from None

        chosen = self._choice(asked, read)
        if chosen == len(choices):
            raise Back
        return int(chosen)

    def spend_drafts(self) -> None:
        """The move in hand was made."""
        for path in self._edited:
            path.unlink(missing_ok=True)
        self._sent.append(self._written)
        self._written, self._edited = {}, set()

    def give_back_drafts(self) -> None:
        """The last move was undone."""
        for path, text in (self._sent.pop() if self._sent else {}).items():
            _add_to(path, text)
            self.screen.note("Your words are kept, and the editor will open with them.")

    def _draft(self, form: Json, name: str) -> Path:
        """Two offers of one move, such as revisions of two entries, differ in their fixed fields."""
        fixed = (str(each["const"]) for each in form["properties"].values() if "const" in each)
        stem = re.sub(r"\W+", "-", " ".join((*fixed, name)))
        return self.drafts / f"{stem[:LONGEST_STEM]}.md"

    def _choice(self, asked: Choice, read: Callable[[str], Any]) -> Any:
        self.screen.say(asked.title, "bold")
        self.screen.menu([(label, "") for label in asked.labels])
        return self._until_valid(f"{asked.count} (Enter for {asked.usual_numbers})", read)

    def _until_valid(self, hint: str, read: Callable[[str], T]) -> T:
        while True:
            typed = self._ask(f"{hint}: ", is_text=False).strip()
            if typed.lower() in ("back", "quit"):
                raise Back("" if typed.lower() == "back" else typed)
            try:
                return read(typed)
            except ValueError:
                if not self.aside(typed):
                    self.screen.note("That is not one of the choices. Try again, or type back.")

    def _text(self, path: Path, asked: Text, again: bool) -> str | None:
        self.screen.say(asked.title, "bold")
        start = asked.draft or (self.last_narration() if asked.draft_from_narration else "")
        start = (asked.usual or "") if again else start
        if asked.longest > LONG_TEXT:
            typed = self._long_text(path, start)
        elif asked.suggestion:
            self.screen.note(f"Enter for {asked.suggestion}")
            typed = self._ask("> ").strip() or asked.suggestion
        else:
            typed = self._ask("(Enter skips) > " if asked.optional else "> ", start)
        if not typed.strip() and not asked.optional:
            raise Back
        return typed if typed.strip() else None

    def _long_text(self, path: Path, start: str) -> str:
        """A draft on the disk is never written over: `start` only begins a new one."""
        if path in self._written and path not in self._edited:
            _add_to(path, self._written.pop(path))
        editor = "your editor, with your draft" if path.exists() else "your editor"
        if typed := self._ask(f"Enter opens {editor}, or write one line here: "):
            self._edited.discard(path)
        else:
            if not path.exists() or not path.stat().st_size:
                _add_to(path, start)
            typed = self.keyboard.edit(path).removesuffix("\n")
            self._edited.add(path)
        self._written[path] = typed
        return typed

    def _ask(self, prompt: str, start: str = "", is_text: bool = True, obeyed: str | None = None) -> str:
        self._asked += 1
        try:
            typed = self.keyboard.ask(prompt, start)
        except KeyboardInterrupt:
            raise Back from None
        if typed.strip().lower() == "/back":
            raise Back
        if is_text and typed != obeyed and self.aside(typed):
            self.screen.note("To answer in those very words, type them again.")
            return self._ask(prompt, start, obeyed=typed)
        return typed
