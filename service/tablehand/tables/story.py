"""What people can do about the story without making a move: limit it, strike it, hear it again, or send it."""

import time
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from sqlalchemy import Connection

from tablehand.narration.guard.limits import Reader
from tablehand.saves.lines import Entry, Strike, Told
from tablehand.store.answers import Answers
from tablehand.store.logbook import Logbook, narration_at
from tablehand.tables.access import Place
from tablehand.tables.exports import still_told, taken_back
from tablehand.tables.limits import read_limits
from tablehand.tables.loading import keyring_of, read_entries
from tablehand.tables.narrator import settle
from tablehand.tables.tables import Tables
from tablehand_rules.core.events import LimitsSet, Retracted, XCardPlayed
from tablehand_rules.core.record import Step
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import GM, ONLOOKER, Refusal, Seat

LOOK_BACK = 500
"""How far up the log the X-card and "tell it again" look for the last narration."""
ONE_PRESS = 3.0
"""Seconds within which a second X-card, with nothing played between, is the same one: a double click, or two people."""


class Storytelling:
    def __init__(self, tables: Tables, reader: Reader) -> None:
        self._tables, self._reader = tables, reader

    def set_limits(self, place: Place, lines: Iterable[str], veils: Iterable[str]) -> LimitsSet:
        """Any seat may add a line or a veil, a theme or in their own words. Only the host may lift one."""
        table = self._tables.open(place.table)
        new = read_limits(self._reader, table, lines, veils)
        with self._tables.writing(place.table) as writing:
            old = writing.table.limits
            kept = set(old.all_lines) <= set(new.all_lines) and set(old.all_veils) <= {*new.all_lines, *new.all_veils}
            if not kept and place.seat != table.setup.person_seats[0]:
                raise Refusal("Only the host may lift a line or a veil. Keep those already set.", None, "forbidden")
            if new != old:
                writing.announce(new)
        return new

    def x_card(self, place: Place) -> None:
        """Once the game is over, its ending is the players' to keep."""
        with self._tables.writing(place.table) as writing:
            book = writing.book
            if writing.table.finished or _is_the_same_press(book, writing.table):
                return
            settle(book)
            if strike := _strike(writing.table, _latest(book), place.seat):
                book.append(strike)
            writing.announce(XCardPlayed())
            _presses(book).keep(str(writing.table.logged), "", str(time.time()))

    def retell(self, place: Place) -> None:
        """Tell the latest move again. Only the prose changes."""
        with self._tables.writing(place.table) as writing:
            book, table = writing.book, writing.table
            _need_the_say(table, place)
            settle(book, lambda told: told.read_by(place.seat))
            entries = _latest(book)
            steps = _latest_steps(entries, place.seat)
            standing = {(told.reader, told.narrates): told for told in still_told(entries, place.seat)}
            for story in reversed(list(writing.stories(table, steps, keyring_of(book.row).reshuffled(book.position)))):
                if last := standing.get((story.told.reader, story.told.narrates)):
                    return writing.tell(story._replace(told=story.told.model_copy(update={"replaces": last.number})))
            raise Refusal("Only the latest move can be told again, and it has no narration.", None, "not_offered")

    def stop(self, place: Place) -> None:
        """Cut a model short. The built-in prose takes its place."""
        with self._tables.writing(place.table) as writing:
            _need_the_say(writing.table, place)
            settle(writing.book, lambda told: told.read_by(place.seat))

    def send(self, place: Place, seq: int, text: str | None) -> None:
        """Let a GM's draft reach its audience, as it stands or in the GM's own words."""
        if place.seat != GM:
            raise Refusal("Only a human GM has drafts to send.", None, "forbidden")
        with self._tables.writing(place.table) as writing:
            book = writing.book
            draft = _unsent_draft(book.db, book.row, narration_at(book.db, place.table, GM, seq))
            audience = draft.audience and (*draft.audience, GM)
            sent = {
                "draft": False,
                "audience": audience,
                "sends": draft.number,
                "replaces": _last_sent(book.db, book.row, draft),
            }
            own = {"text": text, "by": "gm", "dropped": ()} if text not in (None, draft.text) else {}
            book.append(draft.model_copy(update=sent | own))


def _last_sent(db: Connection, row: Any, draft: Told) -> int | None:
    """The telling that players have read of the move that a draft tells again."""
    while draft.replaces and isinstance(earlier := next(read_entries(db, row, draft.replaces - 1)), Told):
        if not earlier.draft:
            return earlier.number
        draft = earlier
    return None


def _need_the_say(table: Table, place: Place) -> None:
    if GM in table.people and place.seat != GM:
        raise Refusal("The GM tells this table's story. Ask them, or play the X-card.", None, "forbidden")


def _unsent_draft(db: Connection, row: Any, number: int | None) -> Told:
    draft, *later = read_entries(db, row, number - 1) if number else (None,)
    if isinstance(draft, Told) and draft.draft:
        events = (record.event for entry in later if isinstance(entry, Step) for record in entry.records)
        undone = any(isinstance(event, Retracted) and draft.narrates[-1] in event.events for event in events)
        if not undone and not any(
            isinstance(entry, Told) and number in (entry.replaces, entry.sends) for entry in later
        ):
            return draft
    raise Refusal("That is no unsent draft. Name the seq of one that still stands.", None, "not_offered")


def _presses(book: Logbook) -> Answers:
    """When each X-card was played, by the last event that it led to. They are no seat's."""
    return Answers(book.db, book.row.id, ONLOOKER)


def _is_the_same_press(book: Logbook, table: Table) -> bool:
    last = _presses(book).first(str(table.logged), "")
    return last is not None and time.time() - float(last) < ONE_PRESS


def _strike(table: Table, entries: Sequence[Entry], seat: Seat) -> Strike | None:
    """The last narration that a seat has read, and what people have said from the move that it tells onward."""
    steps = [entry for entry in entries if isinstance(entry, Step)]
    seen = [record for step in steps for record in step.records if record.seen_by(seat)]
    strikable = {record.number for record in seen if not table.game.is_own_work(table.state, record.event)}
    told = max((each for each in still_told(entries, seat) if not each.draft), key=lambda t: t.number, default=None)
    since = next((run[0].records[0].number for run in _runs(steps) if told and _tells(told, run)), 0)
    opened = max((record.number for record in seen if record.event.style in ("chapter", "scene")), default=0)
    # Prose from an earlier scene is part of the story, and no longer what an X-card means.
    later = takewhile(lambda entry: entry is not told, reversed(entries))
    moved_on = any(record.number == opened for step in later if isinstance(step, Step) for record in step.records)
    if not told or moved_on or strikable.isdisjoint(told.narrates):
        told, since = None, max(opened, since)
    spoken = {r.number for step in steps if step.by == "person" for r in step.records if r.event.style == "speech"}
    lines = tuple(sorted(number for number in spoken & strikable - taken_back(entries) if number >= since))
    return Strike(narration=told.number if told else None, events=lines) if told or lines else None


def _tells(told: Told, run: Sequence[Step]) -> bool:
    return any(record.number == told.narrates[0] for step in run for record in step.records)


def _latest(book: Logbook) -> list[Entry]:
    book.flush()
    return list(read_entries(book.db, book.row, max(book.position - LOOK_BACK, 0), book.position))


def _runs(entries: Iterable[Entry]) -> list[list[Step]]:
    """Each move or notice, with the policies' moves after it."""
    runs: list[list[Step]] = [[]]
    for entry in entries:
        if isinstance(entry, Step) and entry.records:
            if entry.by != "policy":
                runs.append([])
            runs[-1].append(entry)
    return runs


def _latest_steps(entries: Iterable[Entry], seat: Seat) -> list[Step]:
    """The last run of which a seat saw anything."""
    seen = (run for run in reversed(_runs(entries)) if any(r.seen_by(seat) for step in run for r in step.records))
    return next(seen, [])
