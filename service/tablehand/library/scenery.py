"""The paragraph of the rulebook that a narrator should have in mind for a question. It needs no embedding model."""

from dataclasses import replace
from functools import cache

from tablehand.language.words import as_phrase
from tablehand.library.questions import questions
from tablehand.library.rulebook import Passage, paragraphs, passages
from tablehand_rules.core.game import AnyGame


@cache
def scenery(game: AnyGame) -> dict[str, Passage]:
    """By cue. The paragraphs come from the players' rulebook alone, so no cue can bring out the Referee's."""
    public = [replace(section, text=text) for section in passages(game) for text in paragraphs(section.text)]
    return {
        as_phrase(cue): found
        for cue, opening in questions(game).scenery.items()
        if (found := next((each for each in public if each.text.startswith(opening)), None))
    }


def bearing(game: AnyGame, question: str) -> Passage | None:
    """A game picks out its paragraphs of setting and character: a model told of dice and scores would narrate them."""
    return next((passage for cue, passage in scenery(game).items() if cue in as_phrase(question)), None)
