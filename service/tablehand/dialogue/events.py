"""Reading a seat's log as a story."""

import json
from collections.abc import Iterable, Iterator, Reversible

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
    return list(kept.values())


def last_narration(events: Reversible[Json]) -> str:
    return next((event["text"] for event in reversed(events) if event["type"] == "narration"), "")


def last_rule(events: Reversible[Json]) -> str | None:
    return next((event["rule"] for event in reversed(events) if event["style"] in ("roll", "outcome")), None)


def after_drafts(narration: str, drafts: Iterable[str]) -> str | None:
    """What a narration adds to the sentences already shown. None if it does not begin with them."""
    told, streamed = " ".join(narration.split()), " ".join(" ".join(drafts).split())
    return told.removeprefix(streamed).strip() if told.startswith(streamed) else None
