"""What every kind of file is read into: headings, paragraphs, and boxes that set some of them apart."""

import re
from enum import Enum
from typing import NamedTuple, TypeAlias

_ROLE = r"(?:referee|gm|dm|mc|(?:game|dungeon)s?[ -]?master|keeper|warden|judge)(?:['\u2019]?s)?"
_FOR_REFEREE = re.compile(
    rf"""\b{_ROLE}[ -](?:eyes|only|notes?|secrets?|section|guide|info\w*|background|brief\w*|material|advice|tips)\b
    | \b(?:for|only)\ (?:the\ )?{_ROLE}\b
    | (?:^|[(\[:/\u2013\u2014]|\ -)\ ?{_ROLE}\ ?(?:$|[)\]:/\u2013\u2014]|-\ )
    | (?<!\bno\ )(?<!\bnon-)(?<!\bwithout\ )(?<!\bavoiding\ )\bspoilers?\b(?![ -](?:free|policy|etiquette))
    | \bnot\ for\ (?:the\ )?players | \bplayers\W+(?:\w+\ )?(?:not|don.t|stop|keep\ out)\ ?(?:read|here|$)
    | \bbehind\ the\ screen""",
    re.IGNORECASE | re.VERBOSE,
)


class Heading(NamedTuple):
    title: str
    level: float | None = None
    """Lower is higher up. None where the file does not mark it as a heading, and it only looks like one."""
    look: str = ""
    """How one with no level is written. Those written alike are peers."""
    page: int | None = None


class Text(NamedTuple):
    text: str
    page: int | None = None


class Box(Enum):
    """Around a sidebar, a quotation or a table: a heading inside one has no force outside it."""

    OPENS = 1
    CLOSES = 2


Block: TypeAlias = Heading | Text | Box

LABEL = "label"
"""The look of a heading that opens its own paragraph, as in "Moments: Time passes in moments"."""
PLAIN = "plain"
"""That of an unmarked line in markup. It is a heading only for the Referee, or to end such a section."""


def for_referee(title: str) -> bool:
    return bool(_FOR_REFEREE.search(title))
