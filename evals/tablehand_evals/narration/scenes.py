"""Seeded scenes: what a table would ask a model to tell, move after move."""

from collections.abc import Iterator
from itertools import count

from tablehand.library.rulebook import bearing
from tablehand.narration.teller import Assignment, Manner
from tablehand.tables.briefs import shared_story
from tablehand_rules.core import play
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.record import Setup


def scenes(game: AnyGame, seed: str) -> Iterator[Assignment]:
    """One person plays as the game's bot would, for ever: a new table follows each that ends."""
    for number in count():
        keyring = Keyring(Keyring.secret_of(f"{seed}:{number}"))
        table, steps = play.sit_down(game, Setup(players=game.usual_players, people=1), keyring)
        while True:
            if story := shared_story(table, steps, keyring.shuffle):
                passage = bearing(game, story.rules, " ".join(beat.fact for beat in story.brief.beats))
                yield Assignment(game.id, story.brief, Manner(), passage=passage.text if passage else "")
            if table.finished:
                break
            seat = game.waiting(table.state)[0]
            view = game.view(table.state, seat)
            move = game.policy(seat)(view, game.legal(view), keyring.policy_dice(seat, table.logged))
            table, steps = play.submit(table, seat, move, keyring)
