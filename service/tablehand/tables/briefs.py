"""Who is told what of a move. A narrator gets only what all of its readers witnessed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablehand.saves.lines import Told
from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.gate import Gate
from tablehand_rules.core.record import Record, Step
from tablehand_rules.core.story import Brief
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import GM, ONLOOKER, Audience, Seat


class Story(NamedTuple):
    brief: Brief
    told: Told
    """The built-in narrator's telling."""


def narrators_seat(table: Table) -> Seat:
    """Whose knowledge the narrator shares."""
    people = table.setup.person_seats
    return people[0] if len(people) == 1 and not table.game.hidden_roles else ONLOOKER


def stories(table: Table, steps: Sequence[Step], shuffle: Shuffle) -> Iterator[Story]:
    """What each person reads alone, and then what all of them read."""
    shared = narrators_seat(table)
    records = [record for step in steps for record in step.records]
    for seat in table.setup.player_seats[: table.setup.people]:
        own = [record for record in records if record.seen_by(seat) and not record.seen_by(shared)]
        if story := _story(table, seat, own, (seat,), shuffle):
            yield story
    if story := _story(table, shared, [record for record in records if record.seen_by(shared)], None, shuffle):
        yield story


def _story(table: Table, seat: Seat, records: Sequence[Record], audience: Audience, shuffle: Shuffle) -> Story | None:
    # A human GM approves every story that they are allowed to know. Any other goes straight to players.
    draft = GM in table.people and all(record.seen_by(GM) for record in records)
    records = records if draft else list(map(Gate(table.game, table.setup, table.people), records))
    brief = table.game.brief(table.view(seat, GM if draft else seat), records, shuffle) if records else None
    if brief is None:
        return None
    leading = records[: brief.before] or records
    told = [record for record in leading if record.event.style != "quiet"] or leading
    numbers = tuple(record.number for record in told)
    return Story(brief, Told(text=brief.prose, by="builtin", narrates=numbers, audience=audience, draft=draft))
