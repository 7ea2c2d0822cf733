"""What a player typed, as ranked legal moves or an answer from the rules. It changes nothing."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tablehand.interpret.filling import LISTENER, Reading, choices, words_field
from tablehand.interpret.mentions import name_words
from tablehand.interpret.readings import PROMPT, Ranked, rank
from tablehand.interpret.typed import Typed
from tablehand.interpret.vocabulary import InputKind, Vocabulary, vocabulary
from tablehand.library.library import Library, check_length
from tablehand.library.rulebook import Passage
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.offers import Offer

if TYPE_CHECKING:
    from tablehand.interpret.classifier import Classifier, Intent

SURE = 0.6
"""The share above which a kind of input is acted on without showing the other readings."""
FAINT = 0.1
"""A first reading that scores less is not what was meant: that is not on offer."""
PASSAGES = 2
SHORT_ANSWER, LONG_ANSWER = 3, 7
"""The words that make a plain answer. It takes more if they could be meant for the GM."""

NO_MOVE = "That is not something that a character can do or say. Type what you do, or ask about the rules."
NOT_NOW = "You cannot do that just now. See what is on offer."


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


def _is_idle(ranked: Sequence[Ranked], intent: "Intent", words: Vocabulary) -> bool:
    """Whether it is surely talk or looking about, with nothing at stake."""
    first = ranked[0]
    if intent.manner == "plea" and any(each.sense and each.sense.spoken for each in ranked):
        return False
    idle = {name for name, sense in words.senses.items() if sense.kind in ("say", "look")}
    harmless = not first.sense.confirm if first.sense else not first.reading.offer.open
    return first.reading.move.kind == "talk" and harmless and sum(intent.senses[name] for name in idle) >= SURE


def _is_an_answer(ranked: Sequence[Ranked], typed: Typed, intent: "Intent", words: Vocabulary) -> bool:
    """Whether it plainly answers the game's question, and is no refusal, question, command or other choice."""
    first, *rest = ranked
    if first.reading.move.type not in words.answers or words_field(first.reading.offer) is None or first.reading.ask:
        return False
    rivals = sum(each.score for each in rest if each.reading.move.kind != "talk")
    enough = len(typed.words) >= (
        LONG_ANSWER if typed.is_of_the_menu or intent.kind in ("rules", "none") else SHORT_ANSWER
    )
    aside = typed.asks or typed.refuses or (intent.kind in ("rules", "none") and intent.sureness >= SURE)
    return enough and not aside and rivals < first.score / 2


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
        self._lock = threading.Lock()

    def interpret(self, game: AnyGame, text: str, offers: Sequence[Offer], spoilers: bool = False) -> Interpretation:
        intent, notice = self.understand(game, text, offers)
        words, typed, kind = vocabulary(game), Typed(text), intent.kind
        ranked = rank(typed, intent, offers, words)
        looks = [
            each for each in ranked if each.sense and each.sense.kind == "look" and words_field(each.reading.offer)
        ]
        if kind in ("rules", "none") and intent.sureness >= SURE:
            ranked = [each for each in ranked if each.sense is None]
            if ranked and (kind == "none" or (ranked[0].score > PROMPT and not typed.asks)):
                kind = "act"
        panels = (words.senses[name].panel for name, share in intent.senses.items() if share > FAINT)
        panel = next(filter(None, panels), None)
        if kind == "rules":
            answer = self._library.search(game, text, PASSAGES, spoilers)
            # What the rulebook does not know may be a question about the world.
            if not answer.passages and typed.asks:
                ranked = looks[:1] or ranked
            readings = () if answer.passages and typed.asks else tuple(each.reading for each in ranked)
            return Interpretation(kind, readings, True, answer.passages, answer.notice, panel)
        if kind == "look" and words.senses[next(iter(intent.senses))].panel:
            return Interpretation(kind, (), False, (), notice, panel)
        trouble = None
        if not ranked or (ranked[0].sense and ranked[0].score < FAINT and max(intent.senses.values()) > SURE):
            trouble = NO_MOVE if kind == "none" else NOT_NOW
        confirm = bool(trouble) or not (_is_idle(ranked, intent, words) or _is_an_answer(ranked, typed, intent, words))
        notices = " ".join(filter(None, (trouble, notice)))
        return Interpretation(kind, tuple(each.reading for each in ranked), confirm, (), notices or None)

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
