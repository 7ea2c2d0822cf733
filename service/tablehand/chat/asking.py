"""Puts a form's questions in a chat, where an answer cannot be empty."""

from typing import Any

from tablehand.chat import markup
from tablehand.dialogue.questions import Choice, Number, OwnDice, Question, Text
from tablehand_rules.core.values import Refusal
from tablehand_rules.core.wording import listed

YES = ("ok", "okay", "yes", "y")


def word(words: str) -> str:
    """A short message as a command, however a phone or a role-player dressed it."""
    return words.strip("*_`\"'.!? ").lower()


def numbered(words: str, labels: list[str]) -> int | None:
    """The number that a message chooses by: "2", "2.", a label, or both as a follow-up button sends them."""
    typed = word(words).lstrip("#").rstrip(")")
    if typed.isdecimal() and len(typed) < 10:
        return int(typed)
    numbers = (n for n, label in enumerate(labels, 1) if word(words) in (word(label), word(f"{n}. {label}")))
    return next(numbers, None)


def ask(asked: Question, draft: str) -> str:
    """`draft` is a text that the player may take as it stands."""
    match asked:
        case Choice():
            how = f"Send {asked.count} with spaces between" if asked.span and asked.span[1] > 1 else "Send a number"
            how += f", or `ok` for {listed(asked.usual_numbers.split())}." if asked.span else "."
            parts = [markup.bold(asked.title or "Which?"), markup.menu(asked.labels)]
        case Number():
            span = f" from {asked.span[0]} to {asked.span[1]}" if asked.span else ""
            how, parts = f"Send a number{span}.", [markup.bold(asked.title)]
        case OwnDice():
            how = "Send the faces, or `ok` for the engine to roll."
            parts = [markup.bold(f"What do your d{asked.sides} show?")]
        case Text():
            others = ["`ok` to take the words above"] * bool(draft) + ["`skip`"] * asked.optional
            how = ", or send ".join(("Write your answer", *others)) + "."
            parts = [markup.bold(asked.title), markup.quoted(markup.text(draft)) if draft else ""]
    return markup.joined(*parts, f"*{how} `back` returns to the menu.*")


def read(asked: Question, words: str, draft: str) -> Any:
    typed = word(words)
    if isinstance(asked, Text):
        if len(words) > asked.longest:
            raise Refusal(f"That is {len(words):,} characters, and the most is {asked.longest:,}.", None, "too_long")
        return None if asked.optional and typed == "skip" else draft if draft and typed in YES[:2] else words
    if isinstance(asked, Choice):
        typed = str(numbered(words, asked.labels) or {"none": "0", "skip": "0"}.get(typed, typed))
    try:
        return asked.read("" if typed in YES[:2] else typed or words)
    except ValueError:
        raise Refusal("That is not one of the choices.", None) from None
