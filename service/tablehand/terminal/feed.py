"""Keeps the screen level with what one seat has seen."""

import json
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

from tablehand.service import Service
from tablehand.tables.access import Place
from tablehand.terminal.screen import Screen
from tablehand_rules.core.events import KeyRevealed, KeySealed
from tablehand_rules.core.values import Json

KEPT = 400


class Feed:
    def __init__(self, service: Service, place: Place, screen: Screen) -> None:
        self._service = service
        self._place = place
        self._screen = screen
        self._after = max(service.tables.last_seq(place) - KEPT, 0)
        self._drafted: list[str] = []
        self.news: SimpleQueue[str | None] = SimpleQueue()
        self.standing: deque[Json] = deque(maxlen=KEPT)
        """The latest events that nobody has taken back or retold."""

    def is_behind(self) -> bool:
        return self._service.tables.last_seq(self._place) > self._after

    def read(self) -> list[Json]:
        fresh = list(self._events_after(self._after))
        self._after += len(fresh)
        for event in fresh:
            data = event["data"]
            gone = {"retracted": data.get("seqs"), "narration": [data.get("replaces")]}.get(event["type"]) or ()
            for old in [old for old in self.standing if old["seq"] in gone]:
                self.standing.remove(old)
            if event["style"] != "quiet" and event["type"] != "retracted":
                self.standing.append(event)
        return fresh

    def catch_up(self) -> bool:
        """Show what is new, then a model's prose as it comes. True if there was anything."""
        shown = self._show_new()
        try:
            while self._service.tables.narrating(self._place.table):
                self._show_draft()
        except KeyboardInterrupt:
            self._service.narrator.stop(self._place.table)
        shown |= self._show_new()
        self._drafted.clear()
        while not self.news.empty():
            self.news.get()
        return shown

    def history(self, count: int) -> None:
        for event in list(self.standing)[-count:]:
            self._screen.event(event, self._place.seat)

    def key_notices(self) -> Iterator[str]:
        return (event["text"] for event in self._events_after(0) if event["type"] in (KeySealed.type, KeyRevealed.type))

    def last_narration(self) -> str:
        return next((event["text"] for event in reversed(self.standing) if event["type"] == "narration"), "")

    def _events_after(self, seq: int) -> Iterator[Json]:
        while page := self._service.tables.log(self._place, seq):
            seq = page[-1].seq
            yield from (json.loads(seen.body) for seen in page)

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
        for event in fresh:
            if event["type"] != "narration" or not self._drafted:
                self._screen.event(event, self._place.seat)
                continue
            told, streamed = " ".join(event["text"].split()), " ".join(" ".join(self._drafted).split())
            self._drafted.clear()
            if not told.startswith(streamed):
                self._screen.note("The story keeps this instead:")
            if rest := told.removeprefix(streamed).strip():
                self._screen.say(rest)
        return bool(fresh)
