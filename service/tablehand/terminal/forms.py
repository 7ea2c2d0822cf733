"""Asks for a move's fields, one question at a time, from its offer's JSON Schema."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from tablehand.terminal.keyboard import Keyboard
from tablehand.terminal.screen import Screen
from tablehand_rules.core.values import Json

T = TypeVar("T")

SHORT_TEXT = 60
LONG_TEXT = 4_000


class Back(Exception):
    """The player wants the menu again."""


def _numbers(typed: str) -> list[int]:
    """Raises `ValueError` unless it is all numbers."""
    return [int(part) for part in re.split(r"[\s,;+]+|\band\b", typed.strip()) if part]


@dataclass
class Forms:
    screen: Screen
    keyboard: Keyboard
    drafts: Path
    """A folder for what is being written in the editor, so that a crash loses none of it."""
    last_narration: Callable[[], str]
    physical_dice: bool
    _asked: int = 0

    def fill(self, form: Json, move: Json, names: Iterable[str], again: bool) -> int:
        """Change `move` in place, and count the questions asked. `again` offers back what a refusal turned away."""
        self._asked = 0
        for name in names:
            field = form["properties"][name]
            kinds = field.get("anyOf", ())
            optional = {"type": "null"} in kinds
            field = next((kind for kind in kinds if kind != {"type": "null"}), {}) | field
            field = form.get("$defs", {}).get(field.get("$ref", "").rpartition("/")[2], {}) | field
            if "const" in field:
                continue
            if field.get("type") == "string" and "enum" not in field:
                move[name] = self._text(f"{move['type']}-{name}", field, move.get(name), optional, again)
            else:
                move[name] = self._choice(field, move.get(name))
        return self._asked

    def pick(self, title: str, choices: list[str]) -> int:
        """The place of the player's choice. Raises `Back` for none of them."""
        labels = [*choices, "None of these"]
        options = {"enum": list(range(len(labels))), "x-labels": labels}
        (chosen,) = self._some({"title": title}, options, [0], 1, 1)
        if chosen == len(choices):
            raise Back
        return int(chosen)

    def forget_drafts(self, move: Json) -> None:
        for path in self.drafts.glob(f"{move['type']}-*"):
            path.unlink()

    def _choice(self, field: Json, usual: Any) -> Any:
        if "x-dice" in field:
            hint = f"Your d{field['x-dice']} faces (Enter rolls for you)"
            return self._until_valid(hint, lambda typed: _numbers(typed) or None) if self.physical_dice else None
        if "enum" in field:
            return self._some(field, field, [usual], 1, 1)[0]
        if "enum" in field.get("items", ()):
            most = field.get("maxItems", len(field["items"]["enum"]))
            return self._some(field, field["items"], usual or [], field.get("minItems", 0), most)
        if field.get("type") == "boolean":
            return self._some(field, {"enum": [True, False], "x-labels": ["Yes", "No"]}, [usual], 1, 1)[0]
        return self._number(field, usual) if field.get("type") == "integer" else usual

    def _number(self, field: Json, usual: int | None) -> int | None:
        least, most = field.get("minimum"), field.get("maximum")
        if least is not None and least == most:
            return int(least)

        def read(typed: str) -> int | None:
            if typed and not (least is None or most is None or least <= int(typed) <= most):
                raise ValueError
            return int(typed) if typed else usual

        span = f"{least} to {most}; " if least is not None and most is not None else ""
        return self._until_valid(f"{field.get('title', 'How many?')} ({span}Enter for {usual})", read)

    def _some(self, field: Json, options: Json, usual: list[Any], least: int, most: int) -> list[Any]:
        values = options["enum"]
        labels = options.get("x-labels") or [str(value) for value in values]
        if len(values) == least:
            return list(values)
        self.screen.say(field.get("title", ""), "bold")
        self.screen.menu((label, "") for label in labels)

        def read(typed: str) -> list[Any]:
            if not typed:
                return usual
            named = [n for n, label in enumerate(labels, 1) if label.casefold().startswith(typed.casefold())]
            chosen = named if len(named) == 1 and not typed[0].isdigit() else [n for n in _numbers(typed) if n]
            if not least <= len(set(chosen) & set(range(1, len(values) + 1))) == len(chosen) <= most:
                raise ValueError
            return [values[number - 1] for number in chosen]

        count = "Number" if most == 1 else f"{most if least == most else f'{least} to {most}'} numbers"
        default = " ".join(str(values.index(value) + 1) for value in usual if value in values) or "none"
        return self._until_valid(f"{count} (Enter for {default})", read)

    def _until_valid(self, hint: str, read: Callable[[str], T]) -> T:
        while True:
            typed = self._ask(f"{hint}: ").strip()
            if typed.lower() == "back":
                raise Back
            try:
                return read(typed)
            except ValueError:
                self.screen.note("That is not one of the choices. Try again, or type back.")

    def _text(self, key: str, field: Json, usual: str | None, optional: bool, again: bool) -> str | None:
        self.screen.say(field.get("title", ""), "bold")
        start = field.get("x-draft") or (self.last_narration() if field.get("x-draft-from-narration") else "")
        start = (usual or "") if again else start
        longest = field.get("maxLength", LONG_TEXT)
        if longest > LONG_TEXT:
            typed = self._ask("Enter opens your editor, or write one line here: ") or self._edit(key, start)
        elif longest <= SHORT_TEXT and usual and not optional:
            self.screen.note(f"Enter for {usual}")
            typed = self._ask("> ").strip() or usual
        else:
            typed = self._ask("(Enter skips) > " if optional else "> ", start)
        if not typed.strip() and not optional:
            raise Back
        return typed if typed.strip() else None

    def _edit(self, key: str, start: str) -> str:
        path = self.drafts / f"{key}.md"
        self.drafts.mkdir(parents=True, exist_ok=True)
        if start or not path.exists():
            path.write_text(start, "utf-8")
        return self.keyboard.edit(path).removesuffix("\n")

    def _ask(self, prompt: str, start: str = "") -> str:
        self._asked += 1
        try:
            typed = self.keyboard.ask(prompt, start)
        except KeyboardInterrupt:
            raise Back from None
        if typed.strip().lower() == "/back":
            raise Back
        return typed
