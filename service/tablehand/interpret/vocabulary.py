"""What players may mean, as data: the shared senses, and what a game's `vocabulary.yaml` adds to them."""

import re
from functools import cache, cached_property
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import BeforeValidator, Field

from tablehand.interpret.typed import Typed
from tablehand.library.questions import Lines
from tablehand.library.rulebook import has_file
from tablehand.library.words import stem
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

    def but(self, field: str, value: str) -> "Pattern":
        return Pattern(self.move, self.values | {field: value})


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
    sure: tuple[re.Pattern[str], ...] = ()
    """What names it outright, and so settles it whatever else a deed is about."""
    examples: Lines = ()
    traits: dict[str, Spaced] = Field(default_factory=dict)
    """What the game makes of it, such as the attributes that it calls for, the likeliest first."""
    spoken: bool = False
    """An attempt that is made with words, such as a lie."""
    confirm: bool = False
    """Talk with consequences, such as an accusation, is confirmed as an action is.

    On an attempt: a deed that has even a small chance of being this is confirmed.
    """
    panel: str | None = None
    """The panel to show, in place of any move."""
    moves: Patterns = ()
    """The moves that do it, the likeliest first."""

    @property
    def is_a_stake(self) -> bool:
        return self.confirm and self.kind == "act"


class Vocabulary(Value):
    senses: dict[str, Sense] = Field(default_factory=dict)
    moves: dict[InputKind, Patterns] = Field(default_factory=dict)
    """For each kind of input, the moves of the senses that name none."""
    errands: Patterns = ()
    """The moves to try first for a deed that has nothing to do with what is on offer."""
    stakes: Spaced = ()
    """The moves that are on offer while something is at stake, when any deed may be the player's way to win it."""
    reported: Spaced = ()
    """The moves that read `I say to the pilot, "..."` themselves, and get it whole if the pilot is not on offer."""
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

    def senses_of(self, *kinds: str) -> set[str]:
        return {name for name, sense in self.senses.items() if sense.kind in kinds}

    @cached_property
    def plain_talk(self) -> frozenset[str]:
        return frozenset(each.move for each in self.moves.get("say", ()))

    @cached_property
    def blows(self) -> frozenset[str]:
        return frozenset(stem(cue) for sense in self.senses.values() if sense.kind == "attack" for cue in sense.cues)

    @cached_property
    def rules_terms(self) -> frozenset[str]:
        return frozenset(stem(cue) for sense in self.senses.values() if sense.kind == "rules" for cue in sense.cues)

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
        flags = {"spoken": base.spoken or sense.spoken, "confirm": base.confirm or sense.confirm}
        senses[name] = sense.model_copy(update=merged | flags)
    return own.model_copy(update={"senses": senses})
