"""An agenda in the player's own words keeps them."""

import pytest

from tablehand_rules.core import play
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.record import Setup
from tablehand_rules.diner import events as e
from tablehand_rules.diner import moves
from tablehand_rules.diner.aims import aim_slots, nearest
from tablehand_rules.diner.bot import bot
from tablehand_rules.diner.deck_files import shipped
from tests.rules.diner.table import GAME, of

OWN = {
    "Find my lost sister, who crashed here ten years ago and will not come home": "arc-someone",
    "I'm here to steal the secret of apple pie": "arc-something",
    "My mission is to open a bakery before the frost": "arc-scheme",
    "to fall in love with a human": "arc-heart",
}
OTHERS = {
    "I want to go home.": "home",
    "Pie.": "arc-scheme",
    "Find Zorblax": "arc-someone",
    "Make a friend": "arc-heart",
}


@pytest.mark.parametrize(
    ("text", "aim", "sought"),
    [
        ("Find my lost sister, who crashed here", "find your lost sister", "your lost sister"),
        ("I must track down Zorblax and arrest him.", "track down Zorblax", "Zorblax"),
        ("Recover my log from the Air Force", "recover your log from the Air Force", "your log"),
        ("Find a way home", "find a way home", "what you came for"),
        ("Pie.", "do what you came for", "what you came for"),
        ("Find {npc} {0}", "do what you came for", "what you came for"),
    ],
)
def test_an_aim_is_rephrased_only_where_that_is_safe(text, aim, sought):
    assert aim_slots(text) == {"aim": aim, "sought": sought}


@pytest.mark.parametrize(("text", "card"), [*OWN.items(), *OTHERS.items()])
def test_a_stock_story_is_borrowed_only_when_it_is_the_same_one(text, card):
    assert nearest(shipped().agendas, shipped().arcs, text).id.removeprefix("agenda-") == card


@pytest.mark.parametrize("text", OWN)
def test_an_open_arc_is_played_to_its_end_in_the_players_words(text):
    def player(view, offers, dice):
        if view.draft is None:
            return bot(view, offers, dice)
        return moves.ChooseAgenda(text=text) if view.you else offers[2 if len(offers) > 2 else 1].example

    keyring = Keyring(text.encode())
    table, _ = play.start(GAME, Setup(people=0), keyring)
    events = [record.event for _, step in play.follow_on(table, keyring, {"p1": player}) for record in step.records]
    told = [event.opening for event in of(events, e.SceneFramed)]
    words = aim_slots(text)
    assert sum(words["aim"] in each or words["sought"] in each for each in told) >= 5
    assert of(events, e.FateDecided)
