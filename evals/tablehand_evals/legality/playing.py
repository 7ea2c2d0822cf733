"""Plays one game from its seed: a kit's lineup, or one of the suite's own tables of unruly people."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import islice
from typing import Literal, get_args

from tablehand.saves.files import write_save
from tablehand.saves.lines import write_line
from tablehand_evals.legality.kit import Kit, Lineup
from tablehand_evals.random_play import random_steps
from tablehand_rules.core import play
from tablehand_rules.core.dice import Dice, Keyring
from tablehand_rules.core.events import LimitsSet, XCardPlayed
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.notices import announce
from tablehand_rules.core.offers import Between, Faces, Offer, OneOf, SomeOf
from tablehand_rules.core.reading import read_move
from tablehand_rules.core.record import Setup, Step
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import Json, Refusal, Theme

UNRULY_STEPS = 600
"""Random people can wander for ever, so their games are cut off, and audited unfinished."""
STALLED_STEPS = 20_000
"""Several times the longest game that a lineup plays."""


def kit_of(game_id: str) -> Kit | None:
    name = f"{__package__}.games.{game_id}"
    try:
        kit: Kit = import_module(name).KIT
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        return None
    return kit


def unruly_setups(game: AnyGame) -> dict[str, Setup]:
    counts = game.player_counts

    def table(people: int, gm: Literal["auto", "human"] = "auto") -> Setup:
        people = min(people, counts[-1])
        return Setup(max(people, game.usual_players), people, gm)

    setups = {"random": table(1), "cheat": table(2)}
    if len(counts) > 1:
        setups["random crowd"] = table(4)
    if game.has_gm:
        setups["random GM"] = table(2, "human")
    return setups


def lineup_names(game: AnyGame, kit: Kit) -> list[str]:
    return [*(lineup.name for lineup in kit.lineups), *unruly_setups(game)]


def seed_of(base: str, lineup: str, number: int) -> str:
    """A seed names its lineup, so that it alone reproduces the game."""
    return f"{base}/{lineup}/{number}"


def game_steps(game: AnyGame, kit: Kit, seed: str) -> Iterator[play.Played]:
    name = ["", "", *seed.split("/")][-2]
    keyring = Keyring(Keyring.secret_of(seed))
    if lineup := next((lineup for lineup in kit.lineups if lineup.name == name), None):
        return _lineup_steps(game, lineup, keyring)
    if name not in (setups := unruly_setups(game)):
        raise Refusal(f"The seed {seed!r} names no lineup of {game.id}. Copy it from a violation.", None, "bad_seed")
    people = Dice.keyed(keyring.key(0), "people")
    return islice(
        _unruly_steps(play.start(game, setups[name], keyring), keyring, people, name == "cheat"), UNRULY_STEPS
    )


def _lineup_steps(game: AnyGame, lineup: Lineup, keyring: Keyring) -> Iterator[play.Played]:
    setup = Setup(lineup.players, people=0, options=lineup.options, seeded=True)
    opening = play.start(game, setup, keyring)
    yield opening
    policies = dict.fromkeys(setup.player_seats, lineup.player) if lineup.player else None
    for number, played in enumerate(play.follow_on(opening[0], keyring, policies)):
        if number == STALLED_STEPS:
            raise RuntimeError(f"The game has not ended after {STALLED_STEPS:,} moves.")
        yield played


def _unruly_steps(played: play.Played, keyring: Keyring, dice: Dice, cheating: bool) -> Iterator[play.Played]:
    """Whatever the engine lets through is logged, for the auditor to judge."""
    yield played
    earlier: list[Json] = []
    while not (table := played[0]).finished:
        if dice.die(150) == 1:
            lines = LimitsSet(lines=tuple(dice.shuffled(get_args(Theme))[:2]), veils=())
            played = announce(table, XCardPlayed() if dice.chance(70) else lines, keyring)
        else:
            cheated = _cheat(table, keyring, dice, earlier) if cheating else None
            played = cheated or next(random_steps(table, keyring, dice))
        if played[1].move:
            earlier.append(played[1].move)
        yield played


def _cheat(table: Table, keyring: Keyring, dice: Dice, earlier: list[Json]) -> play.Played | None:
    """Try an old move, another seat's move, or an offer stretched past its limits."""
    game = table.game
    seat, other = dice.pick(table.setup.person_seats), dice.pick(game.waiting(table.state))
    offer = dice.pick(game.legal(game.view(table.state, other)))
    sent = dice.pick(earlier) if earlier and dice.chance(40) else _stretched(offer, dice)
    with suppress(Refusal):
        if seat in table.people:
            return play.step(table, seat, read_move(game, sent), keyring)
    return None


def _stretched(offer: Offer, dice: Dice) -> Json:
    sent = offer.example.as_json()
    if not (names := list(sent)[1:]):
        return sent
    name = dice.pick(names)
    match offer.open.get(name):
        case Between(least, most):
            sent[name] = dice.pick((least - 1, most + 1))
        case SomeOf(labels):
            sent[name] = [dice.pick(list(labels)) for _ in range(dice.die(len(labels) + 1))] if labels else []
        case Faces(sides):
            sent[name] = [dice.die(sides + 1) for _ in range(dice.die(7))]
        case OneOf() | None if isinstance(sent[name], int):
            sent[name] = not sent[name] if isinstance(sent[name], bool) else sent[name] + 1
    return sent


def save_of(game: AnyGame, setup: Setup, steps: Iterable[Step]) -> Iterator[str]:
    return write_save(game.id, setup, map(write_line, steps))
