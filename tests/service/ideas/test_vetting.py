from typing import get_args

import pytest

from tablehand.games import find_game
from tablehand.ideas.vetting import themes_in
from tablehand_rules.core.values import Theme
from tests.service.ideas.asking import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_an_idea_card_that_has_a_themes_word_has_that_theme(game):
    deck = find_game(game).ideas.deck
    told = [(card, f"{card.text} {card.terms if card.asks else ''}") for card in (*deck.cards, *deck.angles)]
    assert any(card.themes for card in deck.cards)
    assert {
        card.id: more for card, text in told if (more := {*themes_in(text, get_args(Theme))} - {*card.themes})
    } == {}
