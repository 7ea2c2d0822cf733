"""Tells when a passage is a human GM's own writing, which no model may reword unasked."""

from tablehand.saves.lines import Told
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.play import policys_move
from tablehand_rules.core.record import Step
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import GM, Json

FEWEST_WORDS = 4
"""Anything shorter is a name or a place, which a model can work in."""


def in_own_words(before: Table, step: Step, told: Told, keyring: Keyring) -> bool:
    """Whether the prose holds words from the GM's move that the automatic GM had not suggested."""
    if step.seat != GM or step.by != "person" or not step.move:
        return False
    suggested = policys_move(before, GM, keyring).as_json() if GM in before.game.waiting(before.state) else {}
    prose = " ".join(told.text.split())
    return any(words in prose for words in _writing(step.move) - _writing(suggested))


def _writing(move: Json) -> set[str]:
    texts = (value.split() for value in move.values() if isinstance(value, str))
    return {" ".join(words) for words in texts if len(words) >= FEWEST_WORDS}
