"""What players may mean, as data: the shared senses, and what a game's `vocabulary.yaml` adds to them."""

from functools import cache, cached_property
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import BeforeValidator, Field

from tablehand.interpret.typed import Typed
from tablehand.library.questions import Lines
from tablehand.library.rulebook import has_file
from tablehand_rules.core.decks import load_data
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.values import Value

FILE = "vocabulary.yaml"
NO_VALUE = "none"
"""The value of a trait that a sense leaves out."""

InputKind: TypeAlias = Literal["act", "attack", "say", "look", "rules", "none"]
Spaced = Annotated[tuple[str, ...], BeforeValidator(lambda text: text.split() if isinstance(text, str) else text)]
Phrases = Annotated[tuple[str, ...], BeforeValidator(lambda text: text.split(","))]


class Pattern(NamedTuple):
    """A move, written as `type field=value field=$trait`."""

    move: str
    values: dict[str, str]


def _pattern(text: str) -> Pattern:
    move, *pairs = text.split()
    return Pattern(move, dict(pair.split("=") for pair in pairs))


WrittenPattern = Annotated[Pattern, BeforeValidator(_pattern)]
Patterns = tuple[WrittenPattern, ...]


class Sense(Value):
    """One thing that a player may mean, such as forcing something or asking the way."""

    kind: InputKind = "act"
    cues: Spaced = ()
    """Words that suggest it."""
    needs: Phrases = ()
    """For a sense too costly to guess at: it is meant only if one of these is typed."""
    examples: Lines = ()
    traits: dict[str, Spaced] = Field(default_factory=dict)
    """What the game makes of it, such as the attributes that it calls for, the likeliest first."""
    spoken: bool = False
    """An attempt that is made with words, such as a lie."""
    confirm: bool = False
    """Talk with consequences, such as an accusation, is confirmed as an action is."""
    panel: str | None = None
    """The panel to show, in place of any move."""
    moves: Patterns = ()
    """The moves that do it, the likeliest first."""


class Vocabulary(Value):
    senses: dict[str, Sense] = Field(default_factory=dict)
    moves: dict[InputKind, Patterns] = Field(default_factory=dict)
    """For each kind of input, the moves of the senses that name none."""
    without: Spaced = ()
    """The shared senses that have no place in this game."""
    anyone: str | None = None
    """The one name that the examples use. It takes the place of the name of anyone who can be spoken to."""
    fields: dict[str, dict[str, Phrases]] = Field(default_factory=dict)
    """The words that give a move's field a value."""
    answers: Spaced = ()
    """The moves that answer a question of the game's, which a plain answer makes without being confirmed."""
    labels: dict[str, dict[str, str]] = Field(default_factory=dict)
    """How a move made of the player's words is shown: `move`, then a phrase for each field that is set."""

    def values(self, field: str, typed: Typed) -> list[str]:
        return [value for value, phrases in self.fields.get(field, {}).items() if any(map(typed.has, phrases))]

    @cached_property
    def plain_talk(self) -> frozenset[str]:
        return frozenset(each.move for each in self.moves.get("say", ()))

    @cached_property
    def move_types(self) -> frozenset[str]:
        lists = (*self.moves.values(), *(sense.moves for sense in self.senses.values()))
        return frozenset(each.move for patterns in lists for each in patterns)


@cache
def vocabulary(game: AnyGame) -> Vocabulary:
    shared = load_data("tablehand.interpret", FILE, Vocabulary)
    own = load_data(game.package, FILE, Vocabulary) if has_file(game.package, FILE) else Vocabulary()
    senses = {name: sense for name, sense in shared.senses.items() if name not in own.without}
    for name, sense in own.senses.items():
        base = senses.get(name, Sense(kind=sense.kind))
        merged = {"kind": base.kind, "cues": base.cues + sense.cues, "examples": base.examples + sense.examples}
        senses[name] = sense.model_copy(update=merged | {"spoken": base.spoken or sense.spoken})
    return own.model_copy(update={"senses": senses})
