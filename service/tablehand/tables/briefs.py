"""Who is told what of a move. A narrator gets only what all of its readers witnessed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tablehand.saves.lines import Told
from tablehand_rules.core.dice import Shuffle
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


def shared_story(table: Table, steps: Sequence[Step], shuffle: Shuffle) -> Story | None:
    """What every person reads, and all that a model may tell."""
    seat = narrators_seat(table)
    return _story(table, seat, [r for step in steps for r in step.records if r.seen_by(seat)], None, shuffle)


def private_stories(table: Table, steps: Sequence[Step], shuffle: Shuffle) -> Iterator[Story]:
    shared = narrators_seat(table)
    for seat in table.setup.player_seats[: table.setup.people]:
        records = [r for step in steps for r in step.records if r.seen_by(seat) and not r.seen_by(shared)]
        if story := _story(table, seat, records, (seat,), shuffle):
            yield story


def _story(table: Table, seat: Seat, records: Sequence[Record], audience: Audience, shuffle: Shuffle) -> Story | None:
    brief = table.game.brief(table.game.view(table.state, seat), records, shuffle) if records else None
    if brief is None:
        return None
    leading = records[: brief.before] or records
    told = [record for record in leading if record.event.style != "quiet"] or leading
    # A human GM approves every story that they are allowed to know.
    draft = GM in table.people and all(record.seen_by(GM) for record in records)
    numbers = tuple(record.number for record in told)
    return Story(brief, Told(text=brief.prose, by="builtin", narrates=numbers, audience=audience, draft=draft))
