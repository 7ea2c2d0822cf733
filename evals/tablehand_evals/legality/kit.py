"""What a game brings to the legality suite. A registered game without a kit fails it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any

from tablehand_rules.core.dice import Dice
from tablehand_rules.core.game import Policy
from tablehand_rules.core.record import Record, Step
from tablehand_rules.core.values import Json, Seat


@dataclass(frozen=True)
class Lineup:
    """A table to play many times. The suite adds a random player and one who sends illegal moves."""

    name: str
    player: Policy[Any] | None = None
    """Plays every player's seat. None is the game's own bot."""
    players: int = 1
    options: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Mutant:
    """A broken engine. It plays real games, and the auditor must name its rule."""

    name: str
    rule: str
    patch: Callable[[], AbstractContextManager[object]]
    """Breaks the engine while entered, as `unittest.mock.patch.object` does."""
    lineup: str | None = None
    """The lineup in which the break shows soonest. None tries each in turn, the suite's own included."""


@dataclass(frozen=True)
class Secrets:
    redraw: Callable[[Any, Seat, Dice], Any]
    """The state with all that this seat (or the GM, or the onlooker) cannot know drawn afresh."""
    reveals: Callable[[Any, Step, Seat], bool]
    """Whether this step, from this state, may tell the seat something that `redraw` changes. Keep it narrow."""


@dataclass(frozen=True)
class Figure:
    name: str
    measured: float
    low: float | None = None
    high: float | None = None
    """The band that the design aims for."""
    share: bool = True
    """A rate from 0 to 1, shown as a percentage."""


@dataclass(frozen=True)
class Odds:
    """A chance as the game shows it, beside the same chance counted by brute force."""

    name: str
    shown: float
    counted: float


@dataclass(frozen=True)
class Kit:
    lineups: tuple[Lineup, ...]
    mutants: tuple[Mutant, ...]
    tally: Callable[[Sequence[Step]], Counter[str]]
    """Counts from one finished game. The suite sums them by lineup, and adds `games`."""
    figures: Callable[[Mapping[str, Counter[str]]], Iterable[Figure]]
    """Balance, from the summed counts by lineup name. Any count may be 0 in a short run."""
    cards: Callable[[Record], Iterable[str]]
    """The ids of the cards or prompts that an event puts in play, for measuring repeats."""
    secrets: Secrets | None = None
    odds: Callable[[], Iterable[Odds]] = tuple
