"""Reading a seat's log as a story."""

import json
from collections.abc import Iterable, Iterator, Mapping, Reversible

from tablehand.tables.access import Place
from tablehand.tables.tables import Tables
from tablehand_rules.core.events import KeyRevealed, KeySealed
from tablehand_rules.core.values import Json

KEPT = 400
"""How many of the latest events `history` reaches."""
RETOLD = "The story keeps this instead:"


def events_after(tables: Tables, place: Place, seq: int) -> Iterator[Json]:
    while page := tables.log(place, seq):
        seq = page[-1].seq
        yield from (json.loads(seen.body) for seen in page)


def key_notices(tables: Tables, place: Place) -> list[str]:
    return [
        each["text"] for each in events_after(tables, place, 0) if each["type"] in (KeySealed.type, KeyRevealed.type)
    ]


def standing(events: Iterable[Json]) -> list[Json]:
    """The events worth showing that nobody has taken back or retold."""
    kept: dict[int, Json] = {}
    for event in events:
        data = event["data"]
        for seq in {"retracted": data.get("seqs"), "narration": [data.get("replaces")]}.get(event["type"]) or ():
            kept.pop(seq, None)
        if event["style"] != "quiet" and event["type"] != "retracted":
            kept[event["seq"]] = event
    return in_reading_order(kept.values())


def in_reading_order(events: Iterable[Json]) -> list[Json]:
    """A narration comes straight after the last event that it tells of, and so before the next question."""
    by_seq = {event["seq"]: event for event in events}
    return sorted(by_seq.values(), key=lambda event: (_place(event, by_seq), event["seq"]))


def _place(event: Json, by_seq: Mapping[int, Json]) -> int:
    if event["type"] != "narration" or not event["data"]["narrates"]:
        return int(event["seq"])
    last: int = max(event["data"]["narrates"])
    # Shared prose leaves out the seat's own secret rolls, which still belong with the rest.
    for seq in range(last + 1, event["seq"]):
        after = by_seq.get(seq)
        secret = after and after["private"] and not event["private"] and after["style"] in ("roll", "outcome")
        if after and after["style"] != "quiet" and not secret:
            break
        last = seq
    return last


def last_narration(events: Reversible[Json]) -> str:
    return next((event["text"] for event in reversed(events) if event["type"] == "narration"), "")


def last_rule(events: Reversible[Json]) -> str | None:
    return next((event["rule"] for event in reversed(events) if event["style"] in ("roll", "outcome")), None)


def after_drafts(narration: str, drafts: Iterable[str]) -> str | None:
    """What a narration adds to the sentences already shown. None if it does not begin with them."""
    told, streamed = " ".join(narration.split()), " ".join(" ".join(drafts).split())
    return told.removeprefix(streamed).strip() if told.startswith(streamed) else None
