"""The words that work at the prompt in every game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from pydantic import ValidationError

from tablehand.cli.rules import show_passages
from tablehand.library.rulebook import passage
from tablehand.narration.teller import Manner
from tablehand.service import Service
from tablehand.tables.access import Place
from tablehand.terminal.feed import Feed
from tablehand.terminal.forms import Forms
from tablehand.terminal.screen import Screen
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.reading import first_fault
from tablehand_rules.core.story import Panel
from tablehand_rules.core.values import Refusal, Theme
from tablehand_rules.core.wording import listed

HELP = (
    ("a number", "Make that move."),
    ("your own words", "Do or say something, or ask about the rules."),
    ("history", "Read the story so far. /history 100 goes further back."),
    ("undo", "Take back your last move, if no die or card has shown since."),
    ("rule", "The rule behind the last outcome. /rule ID gives any other."),
    ("dice", "Switch between the engine's dice and your own."),
    ("keys", "The dice keys: sealed by their hashes, then shown when their session ends."),
    ("again", "Tell it again. Only the prose changes."),
    ("x", "The X-card: strike the last narration and move on."),
    ("/lines, /veils", "Themes to keep out, as in /lines gore fire. /lines none lifts them."),
    ("/length, /tone, /language", "How a model narrates, as in /tone wry."),
    ("/back", "Leave a question and return to the menu."),
    ("quit", "Stop for now. Every move is already saved."),
)


@dataclass
class Commands:
    service: Service
    game: AnyGame
    place: Place
    screen: Screen
    feed: Feed
    forms: Forms
    refused_by: str | None = None
    """The rule of the latest refusal, until the next move."""

    def find(self, word: str) -> Callable[[str], None] | None:
        """A command takes whatever followed its word."""
        known: dict[str, Callable[[str], None]] = {
            "history": lambda count: self.feed.history(int(count) if count.isdecimal() else 40),
            "rule": self._rule,
            "dice": self._dice,
            "keys": self._keys,
            "again": lambda _: self.service.tables.retell(self.place.table),
            "x": lambda _: self.service.tables.x_card(self.place.table),
        }
        known |= dict.fromkeys(("lines", "veils"), lambda themes: self._limits(word, themes))
        known |= dict.fromkeys(Manner.model_fields, lambda value: self._manner(word, value))
        return known.get(word)

    def help(self, panels: list[Panel]) -> None:
        shown = tuple((panel.id, panel.title) for panel in panels)
        self.screen.panel(Panel("help", "What you can type", HELP[:2] + shown + HELP[2:]))

    def _rule(self, rule: str) -> None:
        cited = (event["rule"] for event in reversed(self.feed.standing) if event["style"] in ("roll", "outcome"))
        found = passage(self.game, rule.strip("[]") or self.refused_by or next(cited, None))
        if found is None:
            raise Refusal("No rule has that id. Ids are shown in square brackets; or just type your question.", None)
        show_passages(self.screen.console, [found])

    def _dice(self, _: str) -> None:
        self.forms.physical_dice = own = not self.forms.physical_dice
        self.screen.note("You roll, and type in the faces." if own else "The engine rolls.")

    def _keys(self, _: str) -> None:
        for text in self.feed.key_notices():
            self.screen.note(text)

    def _limits(self, which: str, typed: str) -> None:
        limits = self.service.tables.open(self.place.table).limits.model_dump()
        themes = typed.lower().replace(",", " ").split()
        if not themes or not set(themes) <= {*get_args(Theme), "none"}:
            now = listed(limits[which]) or "none"
            raise Refusal(f"The {which} are: {now}. To add some, name any of {listed(get_args(Theme), 'or')}.", None)
        limits[which] = () if "none" in themes else (*limits[which], *themes)
        self.service.tables.set_limits(self.place, **limits)

    def _manner(self, name: str, value: str) -> None:
        manner = self.service.lobby.manner(self.place.table)
        if value:
            try:
                manner = Manner.model_validate(manner.model_dump() | {name: value})
            except ValidationError as error:
                raise Refusal(first_fault(error), None) from None
            self.service.lobby.set_manner(self.place.table, manner)
        unused = "" if self.service.narrator.teller else " It applies when you play with --model."
        self.screen.note(f"The {name} is {getattr(manner, name) or 'the usual one'}.{unused}")
