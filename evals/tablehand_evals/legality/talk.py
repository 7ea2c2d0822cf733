"""What the games' kits share for talk: a player who questions the GM, and engines that mishear a move."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

from tablehand.games import find_game
from tablehand_evals.legality.kit import Mutant
from tablehand_evals.random_play import varied
from tablehand_rules.core.dice import Dice
from tablehand_rules.core.game import Policy
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.values import Move


def inquisitive(bot: Policy[Any]) -> Policy[Any]:
    """Often asks one of a few questions, so that some come twice and some cite others. Otherwise plays as `bot`."""

    def player(view: Any, offers: Sequence[Offer], dice: Dice) -> Move:
        ask = next((offer for offer in offers if offer.example.as_json()["type"] == "ask"), None)
        if ask is None or dice.chance(40):
            return bot(view, offers, dice)
        question = {"text": f"Is door {dice.die(12)} open?", "about": None}
        return varied(ask, dice).model_copy(update=question | ({"seeks": "yes_or_no"} if dice.chance(60) else {}))

    return player


def mishearing(name: str, rule: str, lineup: str, move_type: str, **heard: object) -> Mutant:
    """The move is logged as it was sent, and decided as if it had these fields."""

    def mishear(given: Any) -> Any:
        if isinstance(given, Move) and given.as_json()["type"] == move_type:
            return given.model_copy(update=heard)
        return given

    def patched() -> AbstractContextManager[object]:
        game = find_game(rule.partition(".")[0])
        decide = game.decide
        return patch.object(game, "decide", lambda *given: decide(*map(mishear, given)))

    return Mutant(name, rule, patched, lineup)
