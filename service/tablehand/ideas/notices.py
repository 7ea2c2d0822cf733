"""Says where the ideas on show fall short of what was asked."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tablehand.ideas.drafts import Draft
from tablehand.ideas.shapes import IdeasRequest
from tablehand_rules.core.wording import listed

if TYPE_CHECKING:
    from tablehand.ideas.stock import Heard

ASTRAY = "That does not read like a request about this game, so these ideas are general. If it is one, choose its kind."
RUN_OUT = "That is all the decks have for this. Ask in other words for more."


def shortfalls(request: IdeasRequest, worded: Sequence[tuple[Draft, str | None]], heard: "Heard") -> Iterator[str]:
    """`worded` pairs each draft with a model's story, which is fitted to the request and to the tone."""
    as_drafted = [(number, draft) for number, (draft, story) in enumerate(worded, 1) if story is None]
    if heard.astray:
        yield ASTRAY
    if heard.kinds and not (request.seen or request.again):
        yield "This was read as {}. If you meant {}, choose that kind.".format(*heard.kinds)
    if general := [number for number, draft in as_drafted if not draft.on_subject]:
        yield f"The decks have {_how_much(general, worded)} on that subject: {_these(general)} on another."
    if not request.again and (touched := [number for number, draft in as_drafted if draft.touched]):
        yield f"The decks have {_how_much(touched, worded)} that is {request.tone}: {_these(touched)} only shaded."
    if len(worded) < (len(request.again) or request.count):
        yield RUN_OUT


def _how_much(numbers: Sequence[int], worded: Sequence[object]) -> str:
    return "nothing left" if len(numbers) == len(worded) else "little"


def _these(numbers: Sequence[int]) -> str:
    return f"idea {numbers[0]} is" if len(numbers) == 1 else f"ideas {listed(map(str, numbers))} are"
