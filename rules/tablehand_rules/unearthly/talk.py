"""Talk, looking about and questions about the world: free, and never a way round a challenge."""

import re

from tablehand_rules.core.values import Seat
from tablehand_rules.unearthly import cards
from tablehand_rules.unearthly.events import Described, Looked, QuestionAnswered, Said
from tablehand_rules.unearthly.state import Play, State
from tablehand_rules.unearthly.surroundings import listeners

RULE = "unearthly.talk"
QUESTION_KEPT = 200
ANSWERS = ("Yes.", "No.", "Yes, but not for long.", "No, but you are not the first to ask.", "Yes, regrettably.")
MYSTERIOUS = frozenset(
    {"ship", "amerika", "liner", "villain", "culprit", "guilty", "truth", "fate", "clue", "clues", "lying", "false"}
    | {"frost", "sparks", "music", "clocks", "ink", "peppermints", "boots", "whistling"}
)
SHRUGS = ("{name} nods.", "{name} sighs.", '{name} says, "Quite."', "{name} lets that pass.", "{name} blinks.")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _reply(state: State, npc: str, text: str) -> tuple[str | None, str]:
    """A line on the subject raised, else one of their own, else small talk. None is used twice."""
    words = set(_words(text))
    card = cards.cast().get(npc) or cards.relatives().get(npc) or cards.suitors().get(npc)
    topics = [topic for topic in cards.topics().values() if state.board.allows(topic)]
    bags = [(topic.id, topic.replies) for topic in topics if words.intersection(topic.words)]
    bags += [(npc, card.lines)] if card else []
    bags += [(topic.id, topic.replies) for topic in topics if not topic.words]
    lines = ((f"{bag}-line-{n}", line) for bag, replies in bags for n, line in enumerate(replies, 1))
    return next((found for found in lines if found[0] not in state.used), (None, SHRUGS[len(text) % len(SHRUGS)]))


def say(turn: Play, seat: Seat, text: str, to: str | None) -> None:
    board = turn.state.board
    if to is None:
        turn.emit(Said(seat=seat, words=text, to=None), RULE, f"{board.name(seat)}: {text}")
        return
    line, reply = _reply(turn.state, to, text)
    said = Said(seat=seat, words=text, to=to, line=line, story=reply.format(name=board.name(to)))
    turn.emit(said, RULE, f"{board.name(seat)}, to {board.name(to)}: {text}")


def describe(turn: Play, text: str) -> None:
    turn.emit(Described(words=text), RULE, f"The GM: {text}")


def look(turn: Play, seat: Seat) -> None:
    board = turn.state.board
    assert board.scene
    place = cards.places()[board.scene.frame.place]
    sights = [(f"{place.id}-sight-{n}", sight) for n, sight in enumerate(place.sights, 1)]
    people = [(f"{key}-look", f"{board.name(key)} is {board.npcs[key].person.look}.") for key in listeners(board)]
    fresh = (found for found in (sights[0], *people, *sights[1:]) if found[0] not in turn.state.used)
    line, story = next(fresh, (None, "Nothing has changed."))
    turn.emit(Looked(line=line, story=story), RULE, f"{board.name(seat)} looks about.")


def ask(turn: Play, text: str) -> None:
    """The oracle never sees the truth, and declines whatever touches on it."""
    board, words = turn.state.board, _words(text)
    assert board.scene and board.case.book
    question = f"At {board.scene.frame.place_name}: {' '.join(words)[:QUESTION_KEPT]}?"
    if MYSTERIOUS.intersection(words) or any(suspect.id in words for suspect in board.case.book.suspects):
        answer = "Only the clues can tell you that."
    else:
        answer = board.past.answers.get(question) or turn.dice("oracle").pick(ANSWERS)
    turn.emit(QuestionAnswered(question=question, answer=answer), RULE, f"{text} {answer}")
