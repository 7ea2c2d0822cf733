"""Hush, as the core sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from tablehand_rules.core.decks import Worded, is_barred, worded
from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.game import Game, Policy
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.record import Record, Setup
from tablehand_rules.core.story import Brief, Earshot, Panel
from tablehand_rules.core.values import GM, Event, Move, Refusal, Seat, Value, catalogue
from tablehand_rules.hush import events, menus, moments, moves, narrator, opening, panels, talk
from tablehand_rules.hush.bots.assistant import assistant
from tablehand_rules.hush.bots.referee import referee
from tablehand_rules.hush.cards import past_deck
from tablehand_rules.hush.decide import BARE_LOOK, decide
from tablehand_rules.hush.evolve import evolve
from tablehand_rules.hush.ideas import HushIdeas
from tablehand_rules.hush.mission import Crossing, Mission
from tablehand_rules.hush.state import Board, Play, Preview, RefereeNotes, Seating, State, View
from tablehand_rules.hush.terms import SCENE_NAMES


class Hush(Game[State, View]):
    id = "hush"
    title = "Hush"
    blurb = "A paranoid crew, a deadly planet, and one traitor whom not even the Referee can name."
    player_counts = range(3, 7)
    usual_players = 5
    private_secrets = True
    hidden_roles = True
    state_type = State
    view_type = View
    ideas_type = HushIdeas
    options_type = opening.Options
    option_files: ClassVar[Mapping[str, type[Value]]] = {"mission": Mission}
    moves = catalogue(Move, moves)
    events = catalogue(Event, events)

    def initial(self, setup: Setup) -> State:
        bots = tuple(seat for seat in (*setup.player_seats, GM) if seat not in setup.person_seats)
        return State(Board(Seating(setup.player_seats, bots)))

    def begin(self, turn: Play, options: opening.Options) -> None:
        opening.deal(turn, options, turn.state.board.seating.players)
        moments.call(turn, "frame", (GM,))

    def view(self, state: State, seat: Seat) -> View:
        board, queue = state.board, state.queue
        undecided = _undecided(state)
        cue = queue.floor[0] if queue.floor and queue.floor[0].seat == seat else None
        due = board.round.phase if seat in (undecided or (() if queue.floor else queue.owed[:1])) else None
        if seat == GM:
            notes = RefereeNotes(state.screen, queue.choices, _extras(state), _ahead(state), queue.experts)
            return View(seat, due, undecided, board, referee=notes)
        sealed = tuple([choice for choice in queue.choices if choice.seat == seat])
        return View(seat, "speak" if cue else due, undecided, board, state.hands.get(seat), sealed, cue)

    def legal(self, view: View) -> tuple[Offer, ...]:
        return menus.legal(view)

    def objection(self, view: View, move: Move) -> Refusal | None:
        me = view.board.crew.get(view.seat)
        if me and not me.awake and not isinstance(move, moves.Watch | moves.Guess):
            state = "paralysed" if me.alive else "dead"
            return Refusal(
                f"You are {state}, and can neither act nor talk. Wait for the reveal.", "hush.injury", "not_offered"
            )
        if me and "detained" in me.conditions and view.due == "choose" and move.kind == "play":
            return Refusal("You are detained: you can walk on, wait or struggle.", "hush.accusation", "not_offered")
        return None

    def decide(self, turn: Play, seat: Seat, move: Move) -> None:
        decide(turn, seat, move)

    def move_on(self, turn: Play) -> None:
        moments.move_on(turn)

    def cards(self, state: State) -> Iterable[Worded]:
        return (*worded((state.plan.scenes, past_deck())), *worded(state.plan.swarm, "swarm"))

    def evolve(self, state: State, event: Event) -> State:
        return evolve(state, event)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        """Bots with the floor speak at once. Otherwise bots wait for the people, whose talk may yet sway them."""
        queue, people = state.queue, _undecided(state)
        return (queue.floor[0].seat, *people) if queue.floor else people or queue.owed[:1]

    def policy(self, seat: Seat) -> Policy[View]:
        return referee if seat == GM else assistant

    def brief(self, view: View, records: Sequence[Record], shuffle: Shuffle) -> Brief | None:
        return narrator.brief(view.board, records, shuffle)

    def panels(self, view: View) -> tuple[Panel, ...]:
        return panels.panels(view)

    def plainly(self, blank: Record, whole: Event, setup: Setup) -> Record:
        """Release 0.2 answered a look from the mission."""
        quotes = isinstance(whole, events.Looked) and not blank.text.startswith(BARE_LOOK)
        return blank._replace(text="You look about. The scene's panel lists what is in sight.") if quotes else blank

    def earshot(self, view: View) -> Earshot:
        return talk.within_earshot(view.board, view.seat)

    def caption(self, view: View) -> str:
        board = view.board
        title = board.briefing.title if board.briefing else self.title
        if board.reveal:
            return f"{title}, revealed"
        return f"{title}, {SCENE_NAMES[max(board.stage.number, 0)]}, {len(board.living)} of {len(board.crew)} alive"


def _undecided(state: State) -> tuple[Seat, ...]:
    bots = state.board.seating.bots
    people = [seat for seat in state.queue.owed if seat not in bots]
    return tuple(dict.fromkeys(people)) if people else ()


def _extras(state: State) -> tuple[str, ...]:
    if state.board.round.phase != "frame" or not state.mission:
        return ()
    scene = state.mission.scenes[state.board.stage.number + 1]
    return tuple(extra.name for extra in scene.extras) if isinstance(scene, Crossing) else ()


def _ahead(state: State) -> Preview | None:
    board = state.board
    if GM in board.seating.bots or board.at_climax or board.craft.ending or not state.mission:
        return None
    scene, barred = state.mission.scenes[board.stage.number + 1], set(board.seating.barred)
    features = tuple(each for each in scene.features if not is_barred(each.id, each.themes, barred))
    return Preview(scene.title, scene.look, features)
