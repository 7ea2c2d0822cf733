"""A request for ideas, and its answer."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from tablehand_rules.core.ideas import Tone
from tablehand_rules.core.values import Json

MOST_IDEAS = 10
MOST_SEEN = 500
MOST_EARLIER = 6

IdeaId = Annotated[str, Field(max_length=300)]


class Idea(BaseModel):
    id: IdeaId
    kind: str = Field(max_length=60)
    label: str = Field(max_length=1_000)
    text: str = Field(
        max_length=12_000, description="Plain text: the story and then, on a line of their own, any mechanics."
    )
    rule: str = Field(max_length=200)
    by: Literal["builtin", "model"]
    question: bool = Field(default=False, description="It is the rule's question to the GM, not a story to tell.")
    moves: dict[str, Json] = Field(
        default_factory=dict,
        description="By type, the GM's moves that would put it into play: the fields that it fills.",
    )


class Answered(BaseModel):
    text: str = Field(max_length=4_000)
    ideas: tuple[Idea, ...] = Field(min_length=1, max_length=MOST_IDEAS)


class IdeasRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str = Field(max_length=60)
    text: str = Field(description="What has happened or what is wanted, in 1 to 4,000 characters.")
    table: str | None = Field(
        default=None, pattern=r"^[0-9a-z]{1,40}$", description="Draw on what your seat knows of it."
    )
    count: StrictInt = Field(default=3, ge=1, le=MOST_IDEAS)
    kind: str | None = Field(default=None, max_length=60, description="By default, it is read from the text.")
    seen: tuple[IdeaId, ...] = Field(
        default=(), max_length=MOST_SEEN, description="The ids of ideas already shown, which will not come again."
    )
    again: tuple[IdeaId, ...] = Field(
        default=(), max_length=MOST_IDEAS, description="Only these, as in shortening them or following them up."
    )
    tone: Tone | None = None
    shorter: bool = Field(default=False, description="The same ideas, cut down to the words to read aloud.")
    earlier: tuple[Answered, ...] = Field(
        default=(), max_length=MOST_EARLIER, description="To follow up: the requests so far, each with its ideas."
    )
    voice: str | None = Field(
        default=None, min_length=1, max_length=100, description="Who answers `text`, which is then a player's line."
    )


class Suggested(BaseModel):
    ideas: list[Idea]
    notice: str | None = Field(description="How the ideas fall short, or why the model did not write them.")
    fits: bool = Field(default=True, description="False if nothing was found on the request's subject.")
