"""Uncle Joe's Diner, as the core sees it."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from pydantic import Field, field_validator

from tablehand_rules.core.decks import Worded, worded
from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.game import Game, Policy
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.record import Record, Setup
from tablehand_rules.core.story import Block, Brief, Earshot, Narration, Panel, journal_block
from tablehand_rules.core.turn import Turn
from tablehand_rules.core.values import GM, Event, Json, Move, Seat, Value, catalogue
from tablehand_rules.core.wording import listed
from tablehand_rules.diner import (
    creation,
    deck_files,
    events,
    moves,
    narrator,
    oracle,
    phases,
    refereeing,
    rolling,
    scenes,
    sessions,
    talk,
    tuning,
)
from tablehand_rules.diner.bot import bot
from tablehand_rules.diner.cards import Decks
from tablehand_rules.diner.evolve.fold import evolve
from tablehand_rules.diner.gm.offers import gm_offers
from tablehand_rules.diner.gm.policy import automatic_gm
from tablehand_rules.diner.ideas import DinerIdeas
from tablehand_rules.diner.lore import lore
from tablehand_rules.diner.offers import player_offers
from tablehand_rules.diner.panels import panels
from tablehand_rules.diner.plainly import plainly
from tablehand_rules.diner.state import Draft, State
from tablehand_rules.diner.view import View, view_of


class Options(Value):
    scenes: int = Field(tuning.SCENES_A_SESSION, ge=tuning.SHORTEST_SESSION, le=30, title="Scenes a session")
    hidden_scores: bool = Field(False, title="Hide suspicion scores from the players")
    decks: Decks | None = Field(None, title="Your own cards")

    @field_validator("decks")
    @classmethod
    def _fit_the_shipped_decks(cls, decks: Decks | None) -> Decks | None:
        if decks:
            deck_files.cross_check({"your decks": decks}, deck_files.shipped())
        return decks


def _wrap_up(turn: Turn[State]) -> None:
    if turn.state.clock.scenes < tuning.SHORTEST_SESSION:
        sessions.pause(turn)
        return
    if turn.state.scene:
        scenes.end(turn)
    if not sessions.fates_decided(turn.state):
        sessions.wrap_up(turn, requested=True)


def _end_campaign(turn: Turn[State]) -> None:
    sessions.end_session(turn)
    sessions.close_campaign(turn, requested=True)


_BY_A_SEAT: dict[type[Move], Callable[[Turn[State], Seat, Any], None]] = {
    moves.RollAlien: creation.roll_alien,
    moves.ChooseRace: creation.choose_race,
    moves.AssignAttributes: creation.assign_attributes,
    moves.NameAlien: creation.name_alien,
    moves.ChooseAgenda: creation.choose_agenda,
}
_BY_AN_ALIEN: dict[type[Move], Callable[[Turn[State], str, Any], None]] = {
    moves.AnswerFocus: scenes.answer,
    moves.DeclineFocus: scenes.decline,
    moves.JoinScene: scenes.join,
    moves.TakeChance: rolling.take_chance,
    moves.Attempt: rolling.attempt,
    moves.Press: rolling.press,
    moves.Attack: rolling.attack,
    moves.Regenerate: rolling.regenerate,
    moves.BackOut: rolling.back_out,
    moves.Roll: rolling.roll,
    moves.Push: rolling.push,
    moves.Spend: rolling.spend,
    moves.Say: talk.say,
    moves.Ask: oracle.ask,
    moves.Look: talk.look,
}
_BY_THE_GM: dict[type[Move], Callable[[Turn[State], Any], None]] = {
    moves.InventNpc: refereeing.invent_npc,
    moves.BringIn: refereeing.bring_in,
    moves.TieOff: refereeing.tie_off,
    moves.StartScene: scenes.start,
    moves.FrameScene: refereeing.frame_scene,
    moves.CallCheck: refereeing.call_check,
    moves.Narrate: refereeing.narrate,
    moves.AwardPoints: refereeing.award_points,
    moves.NoteSuspicion: refereeing.note_suspicion,
    moves.NoteEvidence: refereeing.note_evidence,
    moves.InflictWound: refereeing.inflict_wound,
}
_BY_ANYONE: dict[type[Move], Callable[[Turn[State]], None]] = {
    moves.EndScene: scenes.end,
    moves.WrapUp: _wrap_up,
    moves.GoOn: sessions.go_on,
    moves.NextSession: sessions.end_session,
    moves.EndCampaign: _end_campaign,
}


class Diner(Game[State, View]):
    id = "diner"
    title = "Uncle Joe's Diner"
    blurb = "You are an alien in a small town of the 1950s. Pass for human, and get on with your secret plans."
    player_counts = range(1, 7)
    private_secrets = True
    state_type = State
    view_type = View
    ideas_type = DinerIdeas
    options_type = Options
    option_files: ClassVar[Mapping[str, type[Value]]] = {"decks": Decks}
    moves = catalogue(Move, moves)
    events = catalogue(Event, events)

    def initial(self, setup: Setup) -> State:
        return State(setup.player_seats, setup.person_seats, dict.fromkeys(setup.player_seats, Draft()))

    def begin(self, turn: Turn[State], options: Options) -> None:
        scores = "hidden" if options.hidden_scores else "open"
        text = f"Sessions run {options.scenes} scenes. Suspicion scores are {scores}."
        turn.emit(events.TableSet(scenes=options.scenes, hidden_scores=options.hidden_scores), "diner.premise", text)
        if options.decks:
            digest = hashlib.sha256(options.decks.model_dump_json().encode()).hexdigest()
            added = events.DecksAdded(decks=options.decks, digest=digest)
            turn.emit(added, "diner.premise", "The table's own cards join the decks.", (GM,))

    def read_content(self, files: Mapping[str, bytes]) -> Json:
        return {"decks": deck_files.read_decks(files).model_dump(mode="json", exclude_defaults=True)} if files else {}

    def view(self, state: State, seat: Seat) -> View:
        return view_of(state, seat)

    def legal(self, view: View) -> tuple[Offer, ...]:
        return gm_offers(view) if view.screen else player_offers(view)

    def decide(self, turn: Turn[State], seat: Seat, move: Move) -> None:
        kind = type(move)
        if kind in _BY_AN_ALIEN:
            _BY_AN_ALIEN[kind](turn, phases.pc_of(turn.state, seat), move)
        elif kind in _BY_THE_GM:
            _BY_THE_GM[kind](turn, move)
        elif kind in _BY_A_SEAT:
            _BY_A_SEAT[kind](turn, seat, move)
        else:
            _BY_ANYONE[kind](turn)
        sessions.proceed(turn)

    def move_on(self, turn: Turn[State]) -> None:
        scenes.cut_short(turn)
        sessions.proceed(turn)

    def cards(self, state: State) -> Iterable[Worded]:
        yield from worded((deck_files.shipped(), state.book.decks))
        for whose, entries in lore():
            yield from worded(entries, whose)

    def evolve(self, state: State, event: Event) -> State:
        return evolve(state, event)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        return phases.waiting(state, phases.phase(state))

    def policy(self, seat: Seat) -> Policy[View]:
        return automatic_gm if seat == GM else bot

    def brief(self, view: View, records: Sequence[Record], shuffle: Shuffle) -> Brief | None:
        return narrator.brief(view, records, shuffle)

    def panels(self, view: View) -> tuple[Panel, ...]:
        return panels(view)

    def earshot(self, view: View) -> Earshot:
        return talk.within_earshot(view)

    def plainly(self, blank: Record, whole: Event, setup: Setup) -> Record:
        return plainly(blank, whole)

    def journal(self, view: View, entries: Sequence[Record | Narration]) -> Iterable[Block]:
        for entry in entries:
            asked = isinstance(entry, Record) and isinstance(entry.event, events.FocusAsked)
            if block := Block("aside", entry.text) if asked else journal_block(entry):
                yield block

    def caption(self, view: View) -> str:
        if not view.aliens:
            return "making an alien"
        when = "ended" if view.phase == "ended" else f"session {max(view.clock.session, 1)}"
        return f"{listed(alien.name for alien in view.aliens.values())}, {when}"
