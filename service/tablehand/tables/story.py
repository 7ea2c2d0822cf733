"""What people can do about the story without making a move: limit it, strike it, hear it again, or send it."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection

from tablehand.saves.lines import Strike, Told
from tablehand.store.logbook import narration_at
from tablehand.tables.access import Place
from tablehand.tables.briefs import narrators_seat, shared_story
from tablehand.tables.loading import keyring_of, read_entries
from tablehand.tables.narrator import settle
from tablehand.tables.tables import Tables
from tablehand_rules.core.events import LimitsSet, Retracted, XCardPlayed
from tablehand_rules.core.record import Step
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import GM, Refusal, Theme

LOOK_BACK = 500
"""How far up the log "tell it again" looks for the move that was told."""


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

    def x_card(self, table_id: str) -> None:
        with self._tables.writing(table_id) as writing:
            book = writing.book
            settle(book)
            last = next((told for told in reversed(book.recent) if not told.draft), None)
            if last and not _new_scene_since(book.db, book.row, last.number):
                book.append(Strike(narration=last.number))
            if not writing.table.finished:
                writing.announce(XCardPlayed())

    def retell(self, place: Place) -> None:
        """Tell the latest move again. Only the prose changes."""
        with self._tables.writing(place.table) as writing:
            book, table = writing.book, writing.table
            _need_the_say(table, place)
            steps = _latest_steps(book.db, book.row, table)
            settle(book)
            story = shared_story(table, steps, keyring_of(book.row).reshuffled(book.position))
            # A GM may have sent an older draft since.
            last = next(
                (told for told in reversed(book.recent) if story and told.narrates == story.told.narrates), None
            )
            if story is None or last is None:
                raise Refusal("Only the latest move can be told again, and it has no narration.", None, "not_offered")
            writing.tell(story._replace(told=story.told.model_copy(update={"replaces": last.number})))

    def stop(self, place: Place) -> None:
        """Cut a model short. The built-in prose takes its place."""
        with self._tables.writing(place.table) as writing:
            _need_the_say(writing.table, place)
            settle(writing.book)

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


def _new_scene_since(db: Connection, row: Any, position: int) -> bool:
    """Prose from an earlier scene is part of the story, and no longer what an X-card means."""
    steps = (entry for entry in read_entries(db, row, position) if isinstance(entry, Step))
    return any(record.event.style in ("chapter", "scene") for step in steps for record in step.records)


def _latest_steps(db: Connection, row: Any, table: Table) -> list[Step]:
    """The last move or notice of which the narrator saw anything, with the policies' moves after it."""
    seat = narrators_seat(table)
    runs: list[list[Step]] = [[]]
    for entry in read_entries(db, row, max(row.position - LOOK_BACK, 0)):
        if isinstance(entry, Step):
            if entry.by != "policy":
                runs.append([])
            runs[-1].append(entry)
    return next((run for run in reversed(runs) if any(r.seen_by(seat) for step in run for r in step.records)), [])
