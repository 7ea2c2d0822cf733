"""A table as a file: the journal as one seat knows it, or the whole save."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from tablehand.journal.markdown import to_markdown
from tablehand.journal.page import to_page
from tablehand.saves.files import write_save
from tablehand.saves.lines import Entry, Strike, Told, write_line
from tablehand.store.database import Database
from tablehand.store.logbook import table_row
from tablehand.tables.access import Place
from tablehand.tables.loading import read_entries
from tablehand_rules.core.events import Retracted
from tablehand_rules.core.record import Record, Step
from tablehand_rules.core.story import Narration
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import GM, Refusal, Seat

Format: TypeAlias = Literal["markdown", "html", "save"]


def export(database: Database, table: Table, place: Place, format: Format) -> str:
    with database.read() as db:
        row = table_row(db, place.table)
        entries = list(read_entries(db, row))
    game = table.game
    if format == "save":
        _refuse_if_secret(table, entries, place.seat)
        shown = entries if place.seat == GM else map(_without_drafts, entries)
        return "".join(write_save(game.id, table.setup, map(write_line, shown)))
    view = game.view(table.state, place.seat)
    render = to_markdown if format == "markdown" else to_page
    return render(row.name or game.title, game.caption(view), game.journal(view, standing(entries, place.seat)))


def _refuse_if_secret(table: Table, entries: Iterable[Entry], seat: Seat) -> None:
    """Someone who plays alone may spoil their own game, unless its roles are hidden."""
    if table.finished:
        return
    records = (record for entry in entries if isinstance(entry, Step) for record in entry.records)
    company = len(table.setup.person_seats) > 1
    if table.game.hidden_roles or (company and not all(record.seen_by(seat) for record in records)):
        message = "A save would give away another seat's secrets. Export the journal now, or the save at the end."
        raise Refusal(message, None, "keeps_secrets")


def _without_drafts(entry: Entry) -> Entry:
    """A draft keeps its line, as later lines count on its place."""
    return entry.model_copy(update={"text": "", "dropped": ()}) if isinstance(entry, Told) and entry.draft else entry


def _undone(entries: Iterable[Entry]) -> set[int]:
    events = (record.event for entry in entries if isinstance(entry, Step) for record in entry.records)
    return {number for event in events if isinstance(event, Retracted) for number in event.events}


def still_told(entries: Sequence[Entry], seat: Seat) -> list[Told]:
    """The narrations that a seat has read, less those since struck, undone, replaced or sent."""
    told: dict[int | None, Told] = {}
    for entry in entries:
        if isinstance(entry, Strike):
            told.pop(entry.narration, None)
        elif isinstance(entry, Told) and entry.read_by(seat):
            # What players have read stands until the GM sends the draft that would replace it.
            if (old := told.get(entry.replaces)) and (old.draft or not entry.draft):
                del told[old.number]
            told.pop(entry.sends, None)
            told[entry.number] = entry
    undone = _undone(entries)
    return [each for each in told.values() if each.narrates[-1] not in undone]


def standing(log: Iterable[Entry], seat: Seat) -> list[Record | Narration]:
    """What a seat has seen and nobody took back, with each narration after the events that it tells."""
    entries = list(log)
    undone = _undone(entries)
    records = (record for entry in entries if isinstance(entry, Step) for record in entry.records)
    story: list[Record | Narration] = [
        r for r in records if r.seen_by(seat) and r.number not in undone and not isinstance(r.event, Retracted)
    ]
    story += [Narration(told.text, told.by, told.narrates) for told in still_told(entries, seat) if not told.draft]
    return sorted(story, key=lambda item: item.number if isinstance(item, Record) else item.narrates[-1])
