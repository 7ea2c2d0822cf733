"""A player who knows no game: it fills in offers at random."""

from collections.abc import Iterator, Sequence
from typing import Any

from tablehand_rules.core.dice import Dice, Keyring
from tablehand_rules.core.offers import Between, Offer, OneOf, SomeOf
from tablehand_rules.core.play import Played, follow_on, offers, step
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import Move, Refusal

WEIGHTS = {"play": 12, "talk": 2, "meta": 1}


def varied(offer: Offer, dice: Dice) -> Move:
    """The offer's example with its choices redrawn. A rule across two fields may still refuse it."""
    changes: dict[str, Any] = {}
    for name, limit in offer.open.items():
        match limit:
            case OneOf(labels):
                changes[name] = dice.pick(list(labels))
            case SomeOf(labels, least, most):
                changes[name] = tuple(dice.shuffled(labels)[: dice.pick(range(least, most + 1))])
            case Between(least, most):
                changes[name] = dice.pick(range(least, most + 1))
    return offer.example.model_copy(update=changes)


def any_offer(legal: Sequence[Offer], dice: Dice) -> Offer:
    return dice.weighted([(offer, WEIGHTS[offer.example.kind]) for offer in legal])


def random_steps(table: Table, keyring: Keyring, dice: Dice) -> Iterator[Played]:
    """People move at random, in and out of turn, and policies follow, until the game ends."""
    while True:
        for played in follow_on(table, keyring):
            table = played[0]
            yield played
        if table.finished:
            return
        waiting = table.game.waiting(table.state)
        seat = dice.pick(table.setup.person_seats if dice.chance(15) else waiting)
        if legal := offers(table, seat, table.view(seat)):
            offer = any_offer(legal, dice)
            try:
                played = step(table, seat, varied(offer, dice), keyring)
            except Refusal:
                played = step(table, seat, offer.example, keyring)
            table = played[0]
            yield played
