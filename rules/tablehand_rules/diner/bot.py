"""A bot for a player's seat: it pursues its agenda and tries not to be noticed."""

from collections.abc import Sequence

from tablehand_rules.core.dice import Dice
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.values import Move
from tablehand_rules.diner import buying, moves
from tablehand_rules.diner.state import Setting, Trial
from tablehand_rules.diner.view import View

LAST_SESSION = 20
"""A table of bots whose aliens keep dying ends its campaign here."""
POOR_ODDS = 0.5
BOLD_CHANCE = 30


def bot(view: View, offers: Sequence[Offer], dice: Dice) -> Move:
    first = offers[0].example
    if view.phase == "wrap_up" and view.clock.session >= LAST_SESSION:
        return moves.EndCampaign()
    if view.phase != "play":
        return first
    assert view.setting
    if view.trial:
        return _in_check(view, view.trial, first, offers)
    healing = next((offer.example for offer in offers if isinstance(offer.example, moves.Regenerate)), None)
    if healing and view.aliens[view.you or ""].maimed:
        return healing
    return _chance(view, view.setting, dice) or first


def _chance(view: View, setting: Setting, dice: Dice) -> Move | None:
    chances = setting.chances
    if not chances:
        return None
    if chances[-1].purpose == "crystal":
        return moves.TakeChance(slot=chances[-1].slot)
    if chances[0].purpose != "agenda":
        return moves.TakeChance(slot=dice.pick(chances).slot)
    errand = view.scene is not None and view.scene.fallback
    tier = (
        "mild" if errand or view.aliens[setting.actor].wounds else "great" if dice.chance(BOLD_CHANCE) else "moderate"
    )
    return moves.TakeChance(slot=next((chance for chance in chances if chance.tier == tier), chances[0]).slot)


def _in_check(view: View, trial: Trial, first: Move, offers: Sequence[Offer]) -> Move:
    points = view.aliens[trial.pc].points
    needed = buying.for_the_goal(trial)
    grave = trial.purpose in ("showdown", "escape", "finale_agenda", "finale_person")
    if isinstance(first, moves.Roll):
        wanted = 3 if grave else int(trial.ways[first.way].odds[-1] < POOR_ODDS)
        return moves.Roll(way=first.way, points=min(wanted, points), faces=None) if wanted and points else first
    return moves.Push(faces=None) if grave and points and trial.successes < needed else first
