"""What a player typed, as ranked legal moves or an answer from the rules. It changes nothing."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tablehand.interpret.readings import Reading, readings
from tablehand.interpret.vocabulary import InputKind, vocabulary
from tablehand.library.library import Library, check_length
from tablehand.library.rulebook import Passage
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.offers import Offer

if TYPE_CHECKING:
    from tablehand.interpret.classifier import Classifier, Intent
    from tablehand.library.embedder import Vectors


@dataclass(frozen=True, slots=True)
class Interpretation:
    kind: InputKind
    readings: tuple[Reading, ...]
    confirm: bool
    """False where the first reading is talk or looking about, and may be sent at once."""
    passages: tuple[Passage, ...]
    notice: str | None


class Interpreter:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._classifiers: dict[str, Classifier] = {}
        self._lock = threading.Lock()

    def interpret(self, game: AnyGame, text: str, offers: Sequence[Offer], spoilers: bool = False) -> Interpretation:
        intent, vector, notice = self.understand(game, text)
        return Interpretation(intent.kind, readings(), True, (), notice)

    def understand(self, game: AnyGame, text: str) -> "tuple[Intent, Vectors | None, str | None]":
        """The intent, with the text's vector or else the reason why it was read by keywords."""
        from tablehand.interpret.classifier import Classifier

        check_length(text)
        with self._lock:
            if game.id not in self._classifiers:
                self._classifiers[game.id] = Classifier(vocabulary(game), self._library.meaning)
        classifier = self._classifiers[game.id]
        if classifier.by_meaning.get() is None:
            return classifier.read(text, None), None, classifier.by_meaning.notice
        vector = self._library.meaning.embed(text)
        return classifier.read(text, vector), vector, None
