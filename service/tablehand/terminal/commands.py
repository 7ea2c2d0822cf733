"""The words that work at the prompt in every game."""

from collections.abc import Callable
from dataclasses import dataclass

from tablehand.dialogue.commands import LIMITS, MANNERS, add_limits, set_manner
from tablehand.dialogue.events import key_notices, last_rule
from tablehand.library.rulebook import passage
from tablehand.service import Service
from tablehand.tables.access import Place
from tablehand.terminal.feed import Feed
from tablehand.terminal.forms import Forms
from tablehand.terminal.screen import Screen
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.story import Panel
from tablehand_rules.core.values import Refusal

HELP = (
    ("a number", "Make that move."),
    ("your own words", "Say or do something, or ask the GM or the rules."),
    ("/say, /do, /ask, /go", "Settle how the words that follow are taken. @Name says them to that person."),
    ("history", "Read the story so far. /history 100 goes further back."),
    ("undo", "Take back your last move, if no die or card has shown since."),
    ("rule", "The rule behind the last outcome. /rule ID gives any other."),
    ("dice", "Switch between the engine's dice and your own."),
    ("keys", "The dice keys: sealed by their hashes, then shown when their session ends."),
    ("again", "Tell it again. Only the prose changes."),
    ("x, x-card", "The X-card: strike the last passage and move on."),
    ("/lines, /veils", "What to keep out, as in /lines gore, car crashes. /lines none lifts them."),
    ("/length, /tone, /language", "How a model narrates, as in /tone wry."),
    ("/model", "Download a model, connect a server, or play without."),
    ("/back", "Leave a question and return to the menu."),
    ("stop, quit", "Stop for now. Every move is already saved."),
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
            "again": lambda _: self.service.story.retell(self.place),
            "x": lambda _: self.service.story.x_card(self.place),
        }
        known |= dict.fromkeys(LIMITS, lambda themes: add_limits(self.service, self.place, word, themes))
        known |= dict.fromkeys(
            MANNERS, lambda value: self.screen.note(set_manner(self.service, self.place, word, value))
        )
        return known.get(word)

    def help(self, panels: list[Panel]) -> None:
        shown = tuple((panel.id, panel.title) for panel in panels)
        self.screen.panel(Panel("help", "What you can type", HELP[:3] + shown + HELP[3:]))

    def _rule(self, rule: str) -> None:
        found = passage(self.game, rule.strip("[]") or self.refused_by or last_rule(self.feed.standing))
        if found is None:
            raise Refusal("No rule has that id. Ids are shown in square brackets; or just type your question.", None)
        self.screen.passages([found])

    def _dice(self, _: str) -> None:
        self.forms.physical_dice = own = not self.forms.physical_dice
        self.screen.note("You roll, and type in the faces." if own else "The engine rolls.")

    def _keys(self, _: str) -> None:
        for text in key_notices(self.service.tables, self.place):
            self.screen.note(text)
