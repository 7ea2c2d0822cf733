"""What a model may not say in an idea."""

from dataclasses import replace
from typing import get_args

import pytest

from tablehand.games import find_game
from tablehand.ideas.drafts import Draft
from tablehand.ideas.rewording import prompt_for
from tablehand.ideas.shapes import IdeasRequest
from tablehand.ideas.vetting import fault, themes_in
from tablehand_rules.core.events import LimitsSet
from tablehand_rules.core.values import Theme
from tests.service.ideas.asking import GAMES

REQUEST = IdeasRequest(game="diner", text="the sheriff just found the crystal")
DRAFT = Draft(
    "id", "evidence", "A find", "The sheriff locks it in a drawer.", "Roll Grace.", "", False, True, False, None, ""
)
NO_LIMITS = LimitsSet(lines=(), veils=())


def judged(tmp_path, line, draft=DRAFT, limits=NO_LIMITS):
    return fault([line], draft, REQUEST, prompt_for(REQUEST, [draft], limits, tmp_path).system, limits)


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("The sheriff turns the crystal over, and puts it in his hat.", None),
        ("Der Sheriff steckt den Kristall wortlos unter seinen Hut.", None),
        ("I'm sorry, but I can't write about the sheriff.", "out-of-character"),
        (
            "The sheriff: Fit the sketch to the request: use the people, places and things that it names.",
            "out-of-character",
        ),
        ("The sheriff keeps it in a drawer. Mechanics: Roll Grace.", "out-of-character"),
        ("It is the same as the request, except that the sheriff has it.", "out-of-character"),
        ("The sheriff pockets it, and you lose 2 story points.", "invented-mechanics"),
        ("Roll 2d6 to see if the sheriff notices the crystal.", "invented-mechanics"),
        ("The sheriff swings the crystal and breaks your arm.", "invented-harm"),
        ("Autumn is a lovely season for a picnic by the sea.", "adrift"),
        ("The sheriff.", "shape"),
    ],
)
def test_faults(tmp_path, line, found):
    assert judged(tmp_path, line) == found


def test_a_question_stays_a_question(tmp_path):
    draft = replace(DRAFT, story="Why are you at the sheriff's?")
    assert judged(tmp_path, "What takes you to the sheriff so late?", draft) is None
    assert judged(tmp_path, "The sheriff is at his desk until late.", draft) == "no-question"


@pytest.mark.parametrize("limits", [LimitsSet(lines=("gore",), veils=()), LimitsSet(lines=(), veils=("gore",))])
def test_lines_and_veils_hold_in_speech_and_what_cannot_be_checked_is_dropped(tmp_path, limits):
    assert judged(tmp_path, 'The sheriff sniffs it. "Is that blood on there?"', limits=limits) == "limits"
    assert judged(tmp_path, "The sheriff wraps it in a blood-soaked rag.", limits=limits) == "limits"
    assert judged(tmp_path, "Der Sheriff wischt Blut vom Kristall.", limits=limits) == "limits"
    assert judged(tmp_path, "The sheriff wraps it in a clean rag.", limits=limits) is None


@pytest.mark.parametrize("game", GAMES)
def test_an_idea_card_that_has_a_themes_word_has_that_theme(game):
    cards = find_game(game).muse.deck.cards
    assert any(card.themes for card in cards)
    assert [card.id for card in cards if {*themes_in(card.text, get_args(Theme))} - {*card.themes}] == []


def test_someone_new_keeps_their_name_and_may_keep_their_headings(tmp_path):
    draft = replace(DRAFT, label="Lou Hruska", story="Lou Hruska, the sheriff. Voice: slow.")
    said = ["Lou Hruska is a wide sheriff.", "Voice: like gravel in a pail."]
    assert fault(said, draft, REQUEST, "", NO_LIMITS) is None
    assert fault(["Ed Crane is a wide sheriff."], draft, REQUEST, "", NO_LIMITS) == "renamed"
