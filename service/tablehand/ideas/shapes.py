"""A request for ideas, and its answer."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from tablehand_rules.core.ideas import Tone

MOST_IDEAS = 10
MOST_SEEN = 500

IdeaId = Annotated[str, Field(max_length=300)]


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
        default=(), max_length=MOST_IDEAS, description="Only these, as in shortening them."
    )
    tone: Tone | None = None
    shorter: bool = Field(default=False, description="The same ideas, cut down to the words to read aloud.")


class Idea(BaseModel):
    id: str
    kind: str
    label: str
    text: str = Field(description="Plain text: the story and then, on a line of their own, any mechanics.")
    rule: str
    by: Literal["builtin", "model"]


class Suggested(BaseModel):
    ideas: list[Idea]
    notice: str | None = Field(description="How the ideas fall short, or why the model did not word them.")
