"""What a seat sees. Players keep no secrets from each other, and a `Board` cannot hold the GM's."""

from dataclasses import dataclass

from tablehand_rules.core.values import GM, Seat
from tablehand_rules.unearthly import flow
from tablehand_rules.unearthly.events import TruthDrawn
from tablehand_rules.unearthly.state import Board, State
from tablehand_rules.unearthly.terms import Cue
from tablehand_rules.unearthly.ways import Way, open_ways


@dataclass(frozen=True, slots=True)
class Screen:
    """Behind the GM's screen."""

    truth: TruthDrawn | None
    script: tuple[Cue, ...]


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat
    waiting: tuple[Seat, ...]
    board: Board
    ways: tuple[Way, ...]
    """How the open challenge could be met by the PC who faces it."""
    screen: Screen | None
    """The GM's alone."""


def view(state: State, seat: Seat) -> View:
    board = state.board
    ways = open_ways(board) if board.facing else ()
    return View(seat, flow.waiting(board), board, ways, Screen(state.truth, state.script) if seat == GM else None)
