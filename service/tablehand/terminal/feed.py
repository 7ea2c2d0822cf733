"""Keeps the screen level with what one seat has seen."""

from contextlib import suppress
from queue import Empty, SimpleQueue

from tablehand.dialogue.events import (
    KEPT,
    RETOLD,
    after_drafts,
    events_after,
    in_reading_order,
    last_narration,
    standing,
)
from tablehand.service import Service
from tablehand.tables.access import Place
from tablehand.terminal.screen import Screen
from tablehand_rules.core.values import Json


class Feed:
    def __init__(self, service: Service, place: Place, screen: Screen) -> None:
        self._service = service
        self._place = place
        self._screen = screen
        self._after = max(service.tables.last_seq(place) - KEPT, 0)
        self._drafted: list[str] = []
        self.news: SimpleQueue[str | None] = SimpleQueue()
        self.standing: list[Json] = []
        """The latest events that nobody has taken back or retold."""

    def is_behind(self) -> bool:
        return self._service.tables.last_seq(self._place) > self._after

    def read(self) -> list[Json]:
        fresh = list(events_after(self._service.tables, self._place, self._after))
        self._after += len(fresh)
        self.standing = standing([*self.standing, *fresh])[-KEPT:]
        return fresh

    def catch_up(self) -> bool:
        """Show what is new, then a model's prose as it comes. True if there was anything."""
        shown = self._show_new()
        try:
            while self._service.tables.narrating(*self._place):
                self._show_draft()
        except KeyboardInterrupt:
            self._service.story.stop(self._place)
        shown |= self._show_new()
        self._drafted.clear()
        while not self.news.empty():
            self.news.get()
        return shown

    def history(self, count: int) -> None:
        for event in self.standing[-count:]:
            self._screen.event(event, self._place.seat)

    def last_narration(self) -> str:
        return last_narration(self.standing)

    def _show_draft(self) -> None:
        draft = None
        with suppress(Empty), self._screen.console.status("The narrator is thinking. Ctrl-C skips."):
            draft = self.news.get(timeout=1)
        if draft:
            if not self._drafted:
                self._screen.say()
            self._drafted.append(draft)
            self._screen.say(draft)

    def _show_new(self) -> bool:
        fresh = self.read()
        for event in in_reading_order(fresh):
            if event["type"] != "narration" or not self._drafted:
                self._screen.event(event, self._place.seat)
                continue
            rest = after_drafts(event["text"], self._drafted)
            self._drafted.clear()
            if rest is None:
                self._screen.note(RETOLD)
                self._screen.say(event["text"])
            elif rest:
                self._screen.say(rest)
        return bool(fresh)
