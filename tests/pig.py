"""Pig, the smallest game that uses the core: roll until you hold or throw a 1. First to 20 wins."""

import sys
from dataclasses import dataclass, replace

from tablehand_rules.core.game import Game
from tablehand_rules.core.offers import FREE, Faces, Offer
from tablehand_rules.core.story import Beat, Brief, Panel
from tablehand_rules.core.values import Event, Move, Words, catalogue


class Roll(Move):
    rule = "pig.roll"
    faces: tuple[int, ...] | None = None


class Hold(Move):
    rule = "pig.hold"


class Mutter(Move):
    rule = "pig.talk"
    kind = "talk"
    text: Words


class Gained(Event):
    points: int


class Passed(Event):
    banked: int


class Muttered(Event):
    style = "speech"


@dataclass(frozen=True, slots=True)
class Sty:
    scores: dict[str, int]
    turn: str = "p1"
    pot: int = 0


@dataclass(frozen=True, slots=True)
class PigView:
    seat: str
    sty: Sty


class Pig(Game):
    id = "pig"
    title = "Pig"
    blurb = "Roll until you hold or throw a 1."
    player_counts = range(1, 4)
    has_gm = False
    state_type = Sty
    view_type = PigView
    moves = catalogue(Move, sys.modules[__name__])
    events = catalogue(Event, sys.modules[__name__])

    def initial(self, setup):
        return Sty(dict.fromkeys(setup.player_seats, 0))

    def begin(self, turn, options):
        pass

    def view(self, state, seat):
        return PigView(seat, state)

    def legal(self, view):
        if view.seat not in view.sty.scores or not self.waiting(view.sty):
            return ()
        mutter = Offer("Mutter", Mutter(text="Oink."), {"text": FREE})
        if view.seat != view.sty.turn:
            return (mutter,)
        return Offer("Roll", Roll(), {"faces": Faces(6)}), Offer("Hold", Hold()), mutter

    def decide(self, turn, seat, move):
        match move:
            case Mutter(text=text):
                turn.emit(Muttered(), move.rule, text, to=(seat,))
            case Hold():
                turn.emit(Passed(banked=turn.state.pot), move.rule, f"{seat} banks {turn.state.pot}.")
            case Roll(faces=faces):
                (face,) = turn.roll(1, 6, move.rule, f"{seat} rolls", seat=seat, faces=faces)
                if face == 1:
                    turn.emit(Passed(banked=0), move.rule, f"{seat} loses the pot.")
                else:
                    turn.emit(Gained(points=face), move.rule, f"The pot gains {face}.")

    def move_on(self, turn):
        self.decide(turn, turn.state.turn, Hold())

    def evolve(self, state, event):
        match event:
            case Gained(points=points):
                return replace(state, pot=state.pot + points)
            case Passed(banked=banked):
                seats = list(state.scores)
                scores = {**state.scores, state.turn: state.scores[state.turn] + banked}
                return Sty(scores, seats[(seats.index(state.turn) + 1) % len(seats)])
        return state

    def waiting(self, state):
        return () if max(state.scores.values()) >= 20 else (state.turn,)

    def policy(self, seat):
        return lambda view, offers, dice: Hold() if view.sty.pot >= 8 else Roll()

    def brief(self, view, records, shuffle):
        beats = tuple(Beat(r.text, r.text) for r in records if isinstance(r.event, Passed))
        return Brief(beats) if beats else None

    def panels(self, view):
        return (Panel("scores", "Scores", tuple((seat, str(n)) for seat, n in view.sty.scores.items()), pinned=True),)
