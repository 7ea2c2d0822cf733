"""The procedure between scenes: sessions, wrap-up, and the close of the campaign."""

from tablehand_rules.core.turn import Turn
from tablehand_rules.core.values import GM
from tablehand_rules.diner import agendas, hunt, schedule, tuning
from tablehand_rules.diner import events as e
from tablehand_rules.diner.phases import duty
from tablehand_rules.diner.state import State

RULE = "diner.next.wrap-up"


def proceed(turn: Turn[State]) -> None:
    """Run the procedure until somebody has a choice to make."""
    while True:
        state = turn.state
        clock = state.clock
        if state.scene or state.book.call or clock.stage in ("asking", "ended"):
            return
        if clock.stage == "playing" and fates_decided(state):
            close_campaign(turn, requested=False)
        elif duty(state) or state.drafts:
            return
        elif clock.stage == "closing":
            turn.emit(e.CampaignEnded(), "diner.endings", "The end.")
        elif clock.stage == "between":
            number = clock.session + 1
            turn.emit(
                e.SessionStarted(number=number, scenes=state.scenes_a_session), "diner.begin", f"Session {number}"
            )
        elif clock.stage == "settling" and not clock.hunt_moved:
            hunt.advance(turn, 1, "idle")
        elif clock.stage == "settling":
            turn.emit(e.WrapUpReached(), RULE, f"That is session {clock.session}. Stop here, or play on?")
        elif time_is_up(state):
            wrap_up(turn, requested=False)
        else:
            call = schedule.next_call(state)
            text = f"What Happens Next calls for {call.step}, with {state.aliens[call.pc].name}."
            turn.emit(e.SceneCalled(call=call), "diner.next", text, (GM,))


def fates_decided(state: State) -> bool:
    return not state.drafts and all(state.arcs[pc].ending for pc in state.aliens)


def time_is_up(state: State) -> bool:
    return state.clock.scenes >= state.clock.limit


def wrap_up(turn: Turn[State], requested: bool) -> None:
    turn.emit(e.WrapUpBegan(requested=requested), RULE, "Wrap-up")


def pause(turn: Turn[State]) -> None:
    text = (
        f"The session is paused, since it has had fewer than {tuning.SHORTEST_SESSION} scenes. It will go on from here."
    )
    turn.emit(e.SessionPaused(), RULE, text)


def go_on(turn: Turn[State]) -> None:
    scenes = turn.state.clock.scenes + tuning.EXTRA_SCENES
    turn.emit(e.SessionExtended(scenes=scenes), RULE, f"The session goes on for {tuning.EXTRA_SCENES} more scenes.")


def end_session(turn: Turn[State]) -> None:
    number = turn.state.clock.session
    turn.emit(e.SessionEnded(number=number), RULE, f"Session {number} is over.")
    turn.end_session()


def close_campaign(turn: Turn[State], requested: bool) -> None:
    state = turn.state
    endings = {pc: state.arcs[pc].ending or agendas.settled_ending(state, pc) for pc in state.aliens}
    turn.emit(e.CampaignClosing(requested=requested, endings=endings), "diner.endings", "Epilogue")
