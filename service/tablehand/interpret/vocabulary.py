"""What players may mean, as data: the shared senses, and what a game's `vocabulary.yaml` adds to them."""

from functools import cache
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator, Field

from tablehand.library.questions import Lines
from tablehand.library.rulebook import has_file, package_of
from tablehand_rules.core.decks import load_data
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.values import Value

FILE = "vocabulary.yaml"

InputKind: TypeAlias = Literal["act", "attack", "say", "look", "rules", "none"]
Spaced = Annotated[tuple[str, ...], BeforeValidator(lambda text: text.split() if isinstance(text, str) else text)]


class Sense(Value):
    """One thing that a player may mean, such as forcing something or asking the way."""

    kind: InputKind = "act"
    cues: Spaced = ()
    """Words that suggest it."""
    examples: Lines = ()
    traits: dict[str, Spaced] = Field(default_factory=dict)
    """What the game makes of it, such as the attributes that it calls for, the likeliest first."""
    moves: tuple[str, ...] = ()
    """The moves that do it, the likeliest first, each as `type field=value field=$trait`."""


class Vocabulary(Value):
    senses: dict[str, Sense] = Field(default_factory=dict)
    moves: dict[InputKind, tuple[str, ...]] = Field(default_factory=dict)
    """For each kind of input, the moves of the senses that name none."""
    without: Spaced = ()
    """The shared senses that have no place in this game."""


@cache
def vocabulary(game: AnyGame) -> Vocabulary:
    shared = load_data("tablehand.interpret", FILE, Vocabulary)
    own = load_data(package_of(game), FILE, Vocabulary) if has_file(package_of(game), FILE) else Vocabulary()
    senses = {name: sense for name, sense in shared.senses.items() if name not in own.without}
    for name, sense in own.senses.items():
        base = senses.get(name, Sense(kind=sense.kind))
        merged = {"kind": base.kind, "cues": base.cues + sense.cues, "examples": base.examples + sense.examples}
        senses[name] = sense.model_copy(update=merged)
    return own.model_copy(update={"senses": senses})
