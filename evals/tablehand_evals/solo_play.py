"""A solo game as the service sees it, with the game's own bot choosing the person's moves."""

from collections.abc import Iterator

from tablehand_rules.core import play
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.record import Setup, Step
from tablehand_rules.core.table import Table


def solo_moves(game: AnyGame, keyring: Keyring) -> Iterator[tuple[Table, list[Step]]]:
    """The opening, then each of the person's moves with all that followed it."""
    table, steps = play.sit_down(game, Setup(game.usual_players, seeded=True), keyring)
    yield table, steps
    while not table.finished:
        table, steps = play.submit(table, "p1", play.policys_move(table, "p1", keyring), keyring)
        yield table, steps
