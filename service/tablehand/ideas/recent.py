"""What has lately happened at a table, as one seat knows it."""

from collections.abc import Sequence
from typing import NamedTuple

from tablehand.saves.lines import Entry
from tablehand.tables.exports import standing
from tablehand_rules.core.record import Record
from tablehand_rules.core.story import Narration
from tablehand_rules.core.values import GM, Seat

ROOM = 900
"""Characters. A small model on a CPU reads this in a few seconds."""
LONGEST = 400


class Recent(NamedTuple):
    story: str = ""
    private: bool = False
    """Whether some player did not see all of it."""


def recent(entries: Sequence[Entry], seat: Seat) -> Recent:
    """Scenes, speech, outcomes and sent narration. What the GM alone knows is left out: an idea is read aloud."""
    story = standing(entries, seat)
    records = {each.number: each for each in story if isinstance(each, Record)}
    lines, private, room = list[str](), False, ROOM
    for each in reversed(story):
        record = records.get(each.narrates[-1]) if isinstance(each, Narration) else each
        told = isinstance(each, Narration) or each.event.style in ("scene", "speech", "outcome")
        if record and told and each.text and set(record.audience or ()) != {GM}:
            if (room := room - min(len(each.text), LONGEST)) < 0:
                break
            text = each.text if len(each.text) <= LONGEST else f"…{each.text[-LONGEST:].partition(' ')[2]}"
            lines.append(text if record.audience is None else f"(Secret: {text})")
            private |= record.audience is not None
    return Recent(" ".join(reversed(lines)), private)
