"""What a player typed, as ranked legal moves or an answer from the rules. It changes nothing."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tablehand.interpret.blows import follows_a_gesture
from tablehand.interpret.filling import LISTENER, Reading, choices, words_field
from tablehand.interpret.mentions import name_words
from tablehand.interpret.readings import PROMPT, Ranked, rank
from tablehand.interpret.situation import SURE, WONDER, attempt_meant, is_of_the_story
from tablehand.interpret.typed import Typed
from tablehand.interpret.vocabulary import InputKind, Vocabulary, vocabulary
from tablehand.library.library import Library, check_length
from tablehand.library.rulebook import Passage
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.offers import Offer

if TYPE_CHECKING:
    from tablehand.interpret.classifier import Classifier, Intent

FAINT = 0.1
"""A first reading that scores less is not what was meant: that is not on offer."""
PASSAGES = 2
AT_STAKE = 0.05
"""The share of a sense with consequences above which a deed is not taken for a gesture unasked."""
LONG_ANSWER = 7
"""The words that it takes to make a plain answer of what could be meant for the GM."""

NO_MOVE = "That is not something that a character can do or say. Type what you do, or ask about the rules."
NOT_NOW = "You cannot do that just now. See what is on offer."
ANSWER_FIRST = "The GM is waiting for your answer, and a short one will do. Ask about the scene after that."


@dataclass(frozen=True, slots=True)
class Interpretation:
    kind: InputKind
    readings: tuple[Reading, ...]
    confirm: bool
    """False where the first reading is talk, looking about or a plain answer, and may be sent at once."""
    passages: tuple[Passage, ...]
    notice: str | None
    panel: str | None = None
    """The id of the panel that answers a question about the player's own standing."""


def _is_idle(ranked: Sequence[Ranked], typed: Typed, intent: "Intent", words: Vocabulary) -> bool:
    """Whether it is surely talk or looking about, with nothing at stake."""
    first = ranked[0]
    if intent.manner == "plea" and any(each.sense and each.sense.spoken for each in ranked):
        return False
    stakes = (share for name, share in intent.senses.items() if words.senses[name].is_a_stake)
    if intent.manner in ("deed", "effort") and (sum(stakes) >= AT_STAKE or follows_a_gesture(typed, words.blows)):
        return False
    # Whoever a question is for, it costs nothing to put it.
    kinds = ("say", "look", "rules", "none") if intent.manner == "question" else ("say", "look")
    idle = words.senses_of(*kinds)
    harmless = not first.sense.confirm if first.sense else not first.reading.offer.open
    return first.reading.move.kind == "talk" and harmless and sum(intent.senses[name] for name in idle) >= SURE


def _is_an_answer(ranked: Sequence[Ranked], typed: Typed, intent: "Intent", words: Vocabulary) -> bool:
    """Whether it plainly answers the game's question, and is no refusal, question, command or other choice."""
    first, *rest = ranked
    if not _answers(first, words) or first.reading.ask:
        return False
    rivals = sum(each.score for each in rest if each.reading.move.kind != "talk")
    enough = len(typed.words) >= (LONG_ANSWER if typed.is_of_the_menu else 1)
    aside = typed.refuses or (intent.kind in ("rules", "none") and intent.sureness >= SURE)
    return enough and not aside and rivals < first.score / 2


def _answers(ranked: Ranked, words: Vocabulary) -> bool:
    """Whether it gives the player's own words as the answer to a question of the game's."""
    return ranked.reading.move.type in words.answers and words_field(ranked.reading.offer) is not None


def _listeners(offers: Sequence[Offer]) -> set[str]:
    labels = (choices(offer, LISTENER) for offer in offers if LISTENER in offer.open)
    return {name for each in labels for value, name in each.items() if value}


def _unnamed(text: str, names: set[str], anyone: str | None) -> str:
    """Strange names would sway the reading, where all that matters is that someone is named."""
    if anyone is None or not names:
        return text
    return re.sub(rf"(?i)\b({'|'.join(map(re.escape, sorted(names)))})(?=s?\b)", anyone, text)


class Interpreter:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._classifiers: dict[str, Classifier] = {}
        self._indexed: set[str] = set()
        self._lock = threading.Lock()

    def interpret(self, game: AnyGame, text: str, offers: Sequence[Offer], spoilers: bool = False) -> Interpretation:
        intent, notice = self.understand(game, text, offers)
        if notice is None:
            self._index_the_rules(game)
        words, typed = vocabulary(game), Typed(text)
        answer = self._library.search(game, text, PASSAGES, spoilers) if intent.kind == "rules" else None
        if answer and is_of_the_story(game, typed, intent, answer.passages, offers):
            intent, answer = intent.taken_as("look", WONDER, words.senses_of("rules", "say", "none")), None
        elif attempt := attempt_meant(intent, offers, words):
            intent = intent.taken_as("act", attempt, words.senses_of("say", "none"))
        ranked, kind = rank(typed, intent, offers, words), intent.kind
        looks = [
            each for each in ranked if each.sense and each.sense.kind == "look" and words_field(each.reading.offer)
        ]
        if kind in ("rules", "none") and intent.sureness >= SURE:
            ranked = [each for each in ranked if each.sense is None]
            if ranked and (kind == "none" or (ranked[0].score > PROMPT and not typed.asks)):
                kind = "act"
        panels = (words.senses[name].panel for name, share in intent.senses.items() if share > FAINT)
        panel = next(filter(None, panels), None)
        if answer and kind == "rules":
            # What the rulebook does not know may be a question about the world.
            asks = typed.asks or intent.manner == "question"
            if not answer.passages and asks:
                if looks and intent.sureness < SURE:
                    return Interpretation("look", (looks[0].reading,), False, (), notice)
                ranked = looks[:1] or [each for each in ranked if not _answers(each, words)]
            readings = () if answer.passages and asks else tuple(each.reading for each in ranked)
            return Interpretation(kind, readings, True, answer.passages, answer.notice, panel)
        if kind == "look" and words.senses[next(iter(intent.senses))].panel:
            return Interpretation(kind, (), False, (), notice, panel)
        if typed.is_a_question and ranked and _answers(ranked[0], words):
            if looks:
                return Interpretation("look", (looks[0].reading,), False, (), notice)
            passages = self._library.search(game, text, PASSAGES, spoilers).passages
            return Interpretation("rules" if passages else "look", (), True, passages, ANSWER_FIRST, panel)
        trouble = None
        if not ranked or (ranked[0].sense and ranked[0].score < FAINT and max(intent.senses.values()) > SURE):
            trouble = NO_MOVE if kind == "none" else NOT_NOW
        confirm = bool(trouble) or not (any(each(ranked, typed, intent, words) for each in (_is_idle, _is_an_answer)))
        notices = " ".join(filter(None, (trouble, notice)))
        return Interpretation(kind, tuple(each.reading for each in ranked), confirm, (), notices or None)

    def _index_the_rules(self, game: AnyGame) -> None:
        """Once the interpreter is ready, and in the background, so that the first rules question need not wait."""
        with self._lock:
            if game.id not in self._indexed:
                self._indexed.add(game.id)
                threading.Thread(target=self._library.prepare, args=(game,), name="rules index", daemon=True).start()

    def understand(self, game: AnyGame, text: str, offers: Sequence[Offer] = ()) -> "tuple[Intent, str | None]":
        """The intent, and the reason if it was read by keywords."""
        from tablehand.interpret.classifier import Classifier

        check_length(text)
        with self._lock:
            if game.id not in self._classifiers:
                self._classifiers[game.id] = Classifier(vocabulary(game), self._library.meaning)
        listeners, anyone = _listeners(offers), vocabulary(game).anyone
        names = {word for name in ([anyone] if anyone else listeners) for word in name_words(name)}
        return self._classifiers[game.id].read(_unnamed(text, listeners, anyone), names)
