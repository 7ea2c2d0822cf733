"""Which check each move of Spooky Action at a Distance goes to."""

from tablehand_evals.auditor.judge import Game, Judge, Move
from tablehand_evals.auditor.log import Event
from tablehand_evals.auditor.spooky import sessions, writing
from tablehand_evals.auditor.spooky.model import Journal

MOVES = {
    "name_envoy": sessions.name_envoy,
    **dict.fromkeys(("choose_site", "invent_site", "roll_site"), sessions.set_site),
    **dict.fromkeys(("choose_methods", "invent_method", "roll_methods"), sessions.set_methods),
    "open_session": sessions.open_session,
    **dict.fromkeys(("choose_silence", "choose_discovery", "choose_change"), sessions.choose_options),
    "choose_question": sessions.choose_question,
    "answer_question": sessions.answer_question,
    "close_session": sessions.close_session,
    "write_epilogue": sessions.write_epilogue,
    "close_journal": sessions.close_journal,
    "write_entry": writing.write_entry,
    "request_passage": writing.request_passage,
    "address_alien": writing.address_alien,
    **dict.fromkeys(("keep_passage", "edit_passage", "drop_passage"), writing.settle_passage),
    "turn_back": writing.turn_back,
    "revise_entry": writing.revise_entry,
    "jot_note": writing.jot_note,
    "pin": writing.pin,
    "unpin": writing.unpin,
}


def _opening(j: Judge, g: Journal) -> None:
    j.need("premise", "decks_cut", cut=next((draw[4] for draw in j.step.draws if draw[1] == "cards"), None))
    j.need("premise", "journal_opened")


def _move(j: Judge, g: Journal, seat: str, move: Move) -> None:
    if g.suggestion is not None:
        settles = MOVES[move["type"]] in (writing.settle_passage, writing.request_passage, writing.address_alien)
        j.check("premise", settles, "A suggestion is neither kept, edited, dropped, replaced nor answered.")
    MOVES[move["type"]](j, g, move)


def _x_card(j: Judge, g: Journal) -> None:
    if struck := j.take("prompts_struck"):
        j.check("table.safety", g.cards.issuperset(struck["cards"]), "A prompt is struck that was never given.")
    if g.suggestion is not None:
        j.need("table.safety", "passage_dropped", request=g.suggestion)
    else:
        j.take("passage_dropped")


def _audience(j: Judge, g: Journal, event: Event) -> None:
    j.seen_by("premise", event, None)
    if event.type in ("prompt_given", "passage_requested"):
        j.check("table.safety", not g.bars(event["card"]), "A barred card is dealt.")
    elif event.type == "passage_dropped":
        replaced = j.step.move.get("type") == "request_passage"
        j.same("premise", "Whether the suggestion is replaced", event.data.get("replaced", False), replaced)


SPOOKY = Game(
    id="spooky",
    rules=(
        *("premise", "session-0", "site", "method", "sessions", "silent", "learn", "significant"),
        *("summary", "questions", "epilogue"),
    ),
    model=lambda setup: Journal(),
    opening=_opening,
    move=_move,
    x_card=_x_card,
    audience=_audience,
    session_end="session_closed",
    reveals=frozenset({"session_closed", "journal_closed"}),
    no_mechanics={},
    has_gm=False,
)
