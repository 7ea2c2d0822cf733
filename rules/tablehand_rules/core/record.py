"""The record of play: who sat down, and each step with its draws and events."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from tablehand_rules.core.values import GM, Audience, Event, Json, Seat

Mover: TypeAlias = Literal["person", "policy", "engine"]


@dataclass(frozen=True, slots=True)
class Setup:
    players: int = 1
    people: int = 1
    """How many of the players are people. They take the first seats, and bots the rest."""
    gm: Literal["auto", "human"] = "auto"
    options: Json = field(default_factory=dict)
    seeded: bool = False
    """Whether someone chose the seed, and so could have known the dice."""

    @property
    def player_seats(self) -> tuple[Seat, ...]:
        return tuple(f"p{number}" for number in range(1, self.players + 1))

    @property
    def person_seats(self) -> tuple[Seat, ...]:
        """The seats that people hold, the host's first."""
        return ((GM,) if self.gm == "human" else ()) + self.player_seats[: self.people]


class Draw(NamedTuple):
    key: int
    stream: str
    place: int
    sides: int
    face: int


class Record(NamedTuple):
    """An event as logged. `number` counts every event at the table, so it is never shown to a seat."""

    number: int
    event: Event
    rule: str
    text: str
    audience: Audience

    def seen_by(self, seat: Seat) -> bool:
        return self.audience is None or seat in self.audience


class Step(NamedTuple):
    """One move and all that the engine made of it. The opening and the notices have no seat and no move."""

    seat: Seat | None
    by: Mover
    move: Json | None
    rules: str
    """The game's `rules_version` when the move was made."""
    draws: tuple[Draw, ...]
    records: tuple[Record, ...]
    final: bool
    """Whether undo stops here."""
    outdates: tuple[Seat, ...] = ()
    """The people whose open decision this step closed or changed."""
