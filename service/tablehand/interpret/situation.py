"""Where what is on offer overrules the likeliest sense of the words."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from tablehand.interpret.filling import words_field
from tablehand.interpret.typed import Typed
from tablehand.interpret.vocabulary import Vocabulary, vocabulary
from tablehand.library.questions import questions
from tablehand.library.rulebook import Passage
from tablehand.library.words import keywords
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.offers import Offer

if TYPE_CHECKING:
    from tablehand.interpret.classifier import Intent

SURE = 0.6
"""The share above which a kind of input is acted on without showing the other readings."""
CLOSE = 2 / 3
"""The part of a question's keywords that a passage must have to be a close match."""
WONDER = "wonder"
"""The sense of a question about the story."""
_OF_ANY_QUESTION = frozenset(keywords("happen work mean"))


def attempt_meant(intent: "Intent", offers: Sequence[Offer], words: Vocabulary) -> str | None:
    """The sense to put before talk: for a bargain at any time, and for any deed while something is at stake."""
    offered = {offer.example.type for offer in offers if words_field(offer) or offer.example.type in words.stakes}
    if offered.isdisjoint(each.move for each in words.moves.get("act", ())):
        return None
    bargains = intent.manner == "bargain"
    if not bargains and not (intent.is_a_deed and offered.intersection(words.stakes)):
        return None
    if intent.kind not in ("say", "act") and (intent.kind != "none" or intent.sureness >= SURE):
        return None
    senses = ((name, words.senses[name]) for name in intent.senses)
    plain = ((name, sense) for name, sense in senses if sense.kind == "act" and not sense.moves)
    return next((name for name, sense in plain if sense.spoken or not bargains), None)


@lru_cache(maxsize=256)
def _topics(game: AnyGame, passage: Passage) -> frozenset[str]:
    """Its keywords, and those that recur in the questions that it answers."""
    asked = Counter(keywords(" ".join(questions(game).answers.get(passage.rule or "", ()))))
    return frozenset((*keywords(f"{passage.title} {passage.text}"), *(word for word in asked if asked[word] > 1)))


def is_of_the_story(
    game: AnyGame, typed: Typed, intent: "Intent", passages: Sequence[Passage], offers: Sequence[Offer]
) -> bool:
    """Whether the GM can be asked this question, which has no rules term and is not what the passages are about."""
    words = vocabulary(game)
    asking = {each.move for each in words.senses[WONDER].moves} if WONDER in words.senses else ()
    if not any(offer.example.type in asking and words_field(offer) for offer in offers):
        return False
    if not (typed.asks or intent.manner == "question") or not typed.keywords.isdisjoint(words.rules_terms):
        return False
    asked = typed.keywords - _OF_ANY_QUESTION
    return not any(len(asked & _topics(game, each)) >= CLOSE * len(asked) for each in passages)
