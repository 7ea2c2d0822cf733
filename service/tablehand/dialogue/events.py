"""Reading a seat's log as a story."""

from collections.abc import Iterable, Reversible

from tablehand_rules.core.values import Json

RETOLD = "The story keeps this instead:"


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
