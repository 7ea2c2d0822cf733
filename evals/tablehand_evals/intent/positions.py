"""Real menus to try a case against: what the first seat is offered in seeded random games."""

from collections.abc import Iterator, Mapping
from itertools import islice

from tablehand.interpret.filling import choices, named
from tablehand.interpret.vocabulary import Pattern
from tablehand_evals.random_play import random_steps
from tablehand_rules.core import play
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.record import Setup
from tablehand_rules.core.table import Table

GAMES = 200
STEPS = 400
SEAT = "p1"


def positions(game: AnyGame, games: int = GAMES) -> Iterator[tuple[Table, Keyring, tuple[Offer, ...]]]:
    for seed in range(games):
        keyring = Keyring(Keyring.secret_of(f"intent {seed}"))
        start, _ = play.start(game, Setup(players=game.usual_players), keyring)
        for table, _ in islice(random_steps(start, keyring, keyring.policy_dice("tester", 0)), STEPS):
            if SEAT in game.waiting(table.state):
                yield table, keyring, play.offers(table, SEAT, game.view(table.state, SEAT))


def allows(offer: Offer, move: Pattern) -> bool:
    return offer.example.type == move.move and all(
        named(choices(offer, name), wanted) for name, wanted in move.values.items()
    )


def labels(offers: tuple[Offer, ...]) -> Mapping[str, str]:
    """What the menu calls each choice, such as the name of the assistant in seat p2."""
    return {
        str(value): label for offer in offers for name in offer.open for value, label in choices(offer, name).items()
    }
