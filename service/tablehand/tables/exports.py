"""A table as a file: the journal as one seat knows it, or the whole save."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection

from tablehand.games import find_game
from tablehand.journal.markdown import to_markdown
from tablehand.journal.page import to_page
from tablehand.saves.files import write_save
from tablehand.saves.lines import Entry, Strike, Told, read_line, write_line
from tablehand.store.database import Database
from tablehand.store.logbook import read_lines, setup_of, table_row
from tablehand.tables import desk
from tablehand.tables.access import Place
from tablehand_rules.core.events import Retracted
from tablehand_rules.core.gate import Gate
from tablehand_rules.core.record import Record, Step
from tablehand_rules.core.story import Block, Narration
from tablehand_rules.core.table import Table, fold
from tablehand_rules.core.values import GM, Refusal, Seat

Format: TypeAlias = Literal["markdown", "html", "save"]


class Export(NamedTuple):
    game: str
    text: str
    has_notes: bool
    damage: str | None
    """Why it holds only the start of the table."""


def export(database: Database, place: Place, format: Format, with_notes: bool = True) -> Export:
    with database.read() as db:
        row = table_row(db, place.table)
        table, entries = _sound_part(db, row)
    game, damage = table.game, None
    if len(entries) < row.position:
        damage = f"The table is damaged. This holds the first {len(entries)} of its log's {row.position} entries."
    if format == "save":
        if not row.finished:
            _refuse_if_secret(table, entries, place.seat)
        _refuse_if_unsent(entries, place.seat)
        notes = {place.seat: text} if with_notes and (text := desk.notes(database, place).text) else None
        about = {"name": row.name, "manner": row.manner or None, "notes": notes, "damaged": damage}
        save = write_save(game.id, table.setup, map(write_line, entries), **about)
        return Export(game.id, "".join(save), bool(notes), damage)
    view, entries = table.view(place.seat), gated(table, entries, place.seat)
    blocks = [*game.journal(view, standing(entries, place.seat)), *([Block("aside", damage)] if damage else ())]
    render = to_markdown if format == "markdown" else to_page
    return Export(game.id, render(row.name or game.title, game.caption(view), blocks), False, damage)


def _sound_part(db: Connection, row: Any) -> tuple[Table, list[Entry]]:
    """The log up to its first damage, and the table as it then stood."""
    table, entries = Table.empty(find_game(row.game), setup_of(row)), []
    with suppress(Exception):  # Damage can raise from the database, the parser or a game's own code.
        for line in read_lines(db, row.id, 0, row.position):
            entry = read_line(table.game, line)
            table = fold(table, entry) if isinstance(entry, Step) else table
            entries.append(entry)
    if not entries:
        raise Refusal(f"Table {row.id} is damaged from its first entry. Restore a backup.", None, "damaged")
    return table, entries


def _refuse_if_secret(table: Table, entries: Iterable[Entry], seat: Seat) -> None:
    """Someone who plays alone may spoil their own game, unless its roles are hidden."""
    records = (record for entry in entries if isinstance(entry, Step) for record in entry.records)
    company = len(table.setup.person_seats) > 1
    if table.game.hidden_roles or (company and not all(record.seen_by(seat) for record in records)):
        message = "A save would give away another seat's secrets. Export the journal now, or the save at the end."
        raise Refusal(message, None, "keeps_secrets")


def _refuse_if_unsent(entries: Iterable[Entry], seat: Seat) -> None:
    """A save verifies only whole, so it cannot leave out the words of a draft's events."""
    told = [entry for entry in entries if isinstance(entry, Told)]
    sent = {(each.sends, each.text) for each in told}
    if seat != GM and any(each.draft and (each.number, each.text) not in sent for each in told):
        message = "A save would give away words that the GM did not send. Export the journal, or ask the GM."
        raise Refusal(message, None, "keeps_secrets")


def gated(table: Table, entries: Iterable[Entry], reader: Seat) -> list[Entry]:
    """A log from its start, as the gate lets a reader have it."""
    gate = Gate(table.game, table.setup)
    return [
        each._replace(records=tuple(map(gate, each.records))) if isinstance(each, Step) and reader != GM else each
        for each in entries
    ]


def _undone(entries: Iterable[Entry]) -> set[int]:
    events = (record.event for entry in entries if isinstance(entry, Step) for record in entry.records)
    return {number for event in events if isinstance(event, Retracted) for number in event.events}


def taken_back(entries: Sequence[Entry]) -> set[int]:
    """The events that were undone, and the lines that were struck."""
    return _undone(entries) | {number for entry in entries if isinstance(entry, Strike) for number in entry.events}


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
    undone = taken_back(entries)
    records = (record for entry in entries if isinstance(entry, Step) for record in entry.records)
    story: list[Record | Narration] = [
        r for r in records if r.seen_by(seat) and r.number not in undone and not isinstance(r.event, Retracted)
    ]
    story += [Narration(told.text, told.by, told.narrates) for told in still_told(entries, seat) if not told.draft]
    return sorted(story, key=lambda item: item.number if isinstance(item, Record) else item.narrates[-1])
