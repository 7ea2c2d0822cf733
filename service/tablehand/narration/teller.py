"""What a table asks of a model narrator, and what it gets back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Literal, Protocol

from pydantic import StringConstraints

from tablehand.narration.sentences import Sentence
from tablehand_rules.core.story import Brief
from tablehand_rules.core.values import Value

if TYPE_CHECKING:
    from tablehand.narration.prompt import Prompt

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class Manner(Value):
    """How a table likes its story told."""

    length: Literal["short", "medium", "long"] = "short"
    tone: Phrase = ""
    language: Phrase = "English"

    @property
    def sentences(self) -> str:
        return {"short": "three", "medium": "five", "long": "eight"}[self.length] + " sentences"


@dataclass(frozen=True, slots=True)
class Exchange:
    """An earlier move of a conversation, and what its audience was shown."""

    brief: Brief
    reply: str = ""
    recalled: tuple[str, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        return (*self.recalled, self.brief.action, *(beat.fact for beat in self.brief.beats), self.reply)


@dataclass(frozen=True, slots=True)
class Assignment:
    game: str
    brief: Brief
    manner: Manner
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()
    earlier: tuple[Exchange, ...] = ()
    """The scene so far."""
    recalled: tuple[str, ...] = ()
    """What was said or settled before that bears on this move."""
    crosses: Callable[[str], bool] = field(default=lambda _: False, compare=False)
    """Whether a sentence crosses one of the lines or veils."""


@dataclass(frozen=True, slots=True)
class Dropped:
    sentence: str
    fault: str


@dataclass(frozen=True, slots=True)
class Telling:
    text: str
    by: Literal["builtin", "model"]
    dropped: tuple[Dropped, ...] = ()
    prompt_tokens: int = 0
    reply_tokens: int = 0


class Teller(Protocol):
    @property
    def trouble(self) -> str | None:
        """Why the last call failed and what to do, in words for the owner. Never holds a key."""

    @property
    def resting(self) -> bool:
        """True after repeated failures, while no call should be made."""

    async def tell(self, assignment: Assignment, draft: Callable[[str], None]) -> Telling:
        """Narrate, passing each sentence to `draft` as it clears the guard.

        Any failure gives the built-in prose. Cancelling closes the model's connection.
        """

    async def prime(self, assignment: Assignment) -> None:
        """Have a model on this machine read how the next prompt will begin: all before the player's words."""

    async def answer(
        self, prompt: "Prompt", tokens: int, heard: Callable[[Sentence], None] | None = None
    ) -> list[Sentence]:
        """One unguarded call, for a GM who will read it before anyone else. Raises `ModelFailure`.

        `heard` gets each sentence as it comes. What is returned lacks any that turned out to be reasoning.
        """

    async def close(self) -> None: ...
