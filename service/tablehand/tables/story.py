"""What people can do about the story without making a move: limit it, strike it, hear it again, or send it."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection

from tablehand.saves.lines import Entry, Strike, Told
from tablehand.store.logbook import Logbook, narration_at
from tablehand.tables.access import Place
from tablehand.tables.briefs import stories
from tablehand.tables.exports import still_told
from tablehand.tables.loading import keyring_of, read_entries
from tablehand.tables.narrator import settle
from tablehand.tables.tables import Tables
from tablehand_rules.core.events import LimitsSet, Retracted, XCardPlayed
from tablehand_rules.core.record import Step
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import GM, Refusal, Seat, Theme

LOOK_BACK = 500
"""How far up the log the X-card and "tell it again" look for the last narration."""


class Storytelling:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    def set_limits(self, place: Place, lines: Iterable[Theme], veils: Iterable[Theme]) -> None:
        """Any seat may add a line or a veil. Only the host may lift one."""
        firm = set(lines)
        new = LimitsSet(lines=tuple(sorted(firm)), veils=tuple(sorted(set(veils) - firm)))
        with self._tables.writing(place.table) as writing:
            old = writing.table.limits
            lifts = not (set(old.lines) <= firm and set(old.veils) <= set(new.themes))
            if lifts and place.seat != writing.table.setup.person_seats[0]:
                raise Refusal("Only the host may lift a line or a veil. Keep those already set.", None, "forbidden")
            if new != old:
                writing.announce(new)

    def x_card(self, place: Place) -> None:
        with self._tables.writing(place.table) as writing:
            book = writing.book
            settle(book)
            entries = _latest(book)
            last = max((told.number for told in still_told(entries, place.seat) if not told.draft), default=None)
            if last and not _new_scene_since(book.db, book.row, last, place.seat):
                book.append(Strike(narration=last))
            if not writing.table.finished:
                writing.announce(XCardPlayed())

    def retell(self, place: Place) -> None:
        """Tell the latest move again. Only the prose changes."""
        with self._tables.writing(place.table) as writing:
            book, table = writing.book, writing.table
            _need_the_say(table, place)
            settle(book, lambda told: told.read_by(place.seat))
            entries = _latest(book)
            steps = _latest_steps(entries, place.seat)
            standing = {(told.reader, told.narrates): told for told in still_told(entries, place.seat)}
            for story in reversed(list(stories(table, steps, keyring_of(book.row).reshuffled(book.position)))):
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


def _new_scene_since(db: Connection, row: Any, position: int, seat: Seat) -> bool:
    """Prose from an earlier scene is part of the story, and no longer what an X-card means."""
    steps = (entry for entry in read_entries(db, row, position) if isinstance(entry, Step))
    return any(r.event.style in ("chapter", "scene") and r.seen_by(seat) for step in steps for r in step.records)


def _latest(book: Logbook) -> list[Entry]:
    book.flush()
    return list(read_entries(book.db, book.row, max(book.position - LOOK_BACK, 0), book.position))


def _latest_steps(entries: Iterable[Entry], seat: Seat) -> list[Step]:
    """The last move or notice of which a seat saw anything, with the policies' moves after it."""
    runs: list[list[Step]] = [[]]
    for entry in entries:
        if isinstance(entry, Step):
            if entry.by != "policy":
                runs.append([])
            runs[-1].append(entry)
    return next((run for run in reversed(runs) if any(r.seen_by(seat) for step in run for r in step.records)), [])
