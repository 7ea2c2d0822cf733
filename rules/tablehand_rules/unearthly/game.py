"""UnEarthly, as the core sees it."""

from collections.abc import Iterable, Sequence

from pydantic import Field

from tablehand_rules.core.decks import Worded, worded
from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.game import Game, Policy
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.record import Record, Setup
from tablehand_rules.core.story import Block, Brief, Earshot, Narration, Panel
from tablehand_rules.core.values import GM, Event, Move, Refusal, Seat, Value, catalogue
from tablehand_rules.unearthly import (
    cards,
    challenges,
    creation,
    flow,
    harm,
    love,
    mystery,
    oracle,
    overrides,
    panels,
    scenes,
    talk,
    telling,
    views,
)
from tablehand_rules.unearthly import events as e
from tablehand_rules.unearthly import moves as m
from tablehand_rules.unearthly.bot import bot
from tablehand_rules.unearthly.evolve import evolve
from tablehand_rules.unearthly.gm import automatic_gm, gm_offers
from tablehand_rules.unearthly.ideas import UnEarthlyIdeas
from tablehand_rules.unearthly.objections import objection
from tablehand_rules.unearthly.offers import player_offers
from tablehand_rules.unearthly.state import Board, Case, Company, Dial, Past, Play, Progress, State
from tablehand_rules.unearthly.terms import CLOCKS, KINDS, Length, Theory
from tablehand_rules.unearthly.views import View

ROUNDS: dict[Length, int] = {"evening": 3, "campaign": 6}


class Options(Value):
    length: Length = Field(default="evening", title="One evening, or a campaign of six sessions?")


class UnEarthly(Game[State, View]):
    id = "unearthly"
    title = "UnEarthly"
    blurb = "New York, 1905. You survived a vanished liner. Now survive the press, your family and falling in love."
    player_counts = range(1, 7)
    state_type = State
    view_type = View
    ideas_type = UnEarthlyIdeas
    options_type = Options
    moves = catalogue(Move, m)
    events = catalogue(Event, e)

    def initial(self, setup: Setup) -> State:
        company = Company(setup.player_seats, setup.people)
        return State(Board(company, Progress(), {}, {}, dict.fromkeys(CLOCKS, Dial()), Case(), Past()))

    def begin(self, turn: Play, options: Options) -> None:
        length, story = options.length, cards.frame().premise
        opened = e.GameOpened(length=length, rounds=ROUNDS[length], casebook=cards.casebook(), story=story)
        turn.emit(opened, "unearthly.premise", f"UnEarthly: {'one evening' if length == 'evening' else 'the campaign'}")
        mystery.draw_truth(turn)

    def view(self, state: State, seat: Seat) -> View:
        return views.view(state, seat)

    def legal(self, view: View) -> tuple[Offer, ...]:
        return gm_offers(view) if view.seat == GM else player_offers(view)

    def decide(self, turn: Play, seat: Seat, move: Move) -> None:
        if seat == GM:
            _run_the_table(turn, move)
        elif isinstance(move, m.AskLove | m.GiveLove | m.PassLove | m.DeclineLove | m.SpendLove):
            _share_love(turn, seat, move)
        else:
            _act(turn, seat, move)
        flow.proceed(turn)

    def objection(self, view: View, move: Move) -> Refusal | None:
        return objection(view, move)

    def move_on(self, turn: Play) -> None:
        flow.move_on(turn)

    def cards(self, state: State) -> Iterable[Worded]:
        people = (cards.relatives(), cards.suitors(), cards.answers())
        scenes = tuple(map(cards.scenes, KINDS))
        return worded((scenes, people, cards.places(), cards.gestures(), cards.complications(), cards.tags()))

    def evolve(self, state: State, event: Event) -> State:
        return evolve(state, event)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        return flow.waiting(state.board)

    def policy(self, seat: Seat) -> Policy[View]:
        return automatic_gm if seat == GM else bot

    def brief(self, view: View, records: Sequence[Record], shuffle: Shuffle) -> Brief | None:
        return telling.brief(view.board, records, shuffle)

    def panels(self, view: View) -> tuple[Panel, ...]:
        return panels.panels(view)

    def earshot(self, view: View) -> Earshot:
        return talk.within_earshot(view.board, view.seat)

    def plainly(self, blank: Record, whole: Event, setup: Setup) -> Record:
        """A person's dilemma is a question put to them, and in no narration."""
        asked = isinstance(whole, e.DilemmaPosed) and whole.seat in setup.person_seats
        return blank._replace(event=whole) if asked else blank

    def journal(self, view: View, entries: Sequence[Record | Narration]) -> Iterable[Block]:
        return telling.journal(view.board, entries)

    def caption(self, view: View) -> str:
        return panels.caption(view.board)


def _act(turn: Play, seat: Seat, move: Move) -> None:
    match move:
        case m.Attempt() | m.PressIt():
            challenges.attempt(turn, seat, move)
        case m.Choose():
            challenges.choose(turn, seat, move.choice)
        case m.RollCharacter():
            creation.roll(turn, seat, move.late)
        case m.CreateCharacter():
            creation.create(turn, seat, move)
        case m.PlacePoint():
            creation.place_point(turn, seat, move.attribute)
        case m.Rest():
            harm.rest(turn, seat, move.clock)
        case m.Enquire():
            mystery.enquire(turn, seat, move.clock)
        case m.StateTheory():
            mystery.state_theory(turn, seat, Theory(fate=move.fate, villain=move.villain))
        case m.Say():
            talk.say(turn, seat, move)
        case m.Ask():
            oracle.ask(turn, seat, move)
        case m.Look():
            oracle.look(turn, seat, move)


def _share_love(turn: Play, seat: Seat, move: Move) -> None:
    facing = turn.state.board.facing
    assert facing
    match move:
        case m.AskLove():
            love.ask(turn, seat, move.giver)
        case m.GiveLove():
            love.give(turn, facing.seat, seat, move.gesture)
        case m.PassLove():
            love.pass_on(turn, seat, move.to)
        case m.DeclineLove():
            love.decline(turn, seat)
        case m.SpendLove():
            love.spend_on_self(turn, seat, move.on)


def _run_the_table(turn: Play, move: Move) -> None:
    match move:
        case m.PoseChallenge():
            challenges.pose(turn, move)
        case m.FrameScene():
            scenes.frame(turn, move)
        case m.AwardLove():
            love.award(turn, move.seat, move.text)
        case m.Describe():
            talk.describe(turn, move.text)
        case m.DealHurt():
            harm.deal(turn, move.target, move.hurt)
        case m.InventNpc():
            creation.invent(turn, move)
        case m.BringIn():
            creation.bring_in(turn, move)
        case m.GrantLove():
            overrides.grant_love(turn, move)
        case m.HealHurt():
            overrides.heal_hurt(turn, move)
        case m.MoveClock():
            overrides.move_clock(turn, move)
