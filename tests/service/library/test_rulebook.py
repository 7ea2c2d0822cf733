import subprocess
import sys

import pytest

from tablehand.games import find_game, game_ids
from tablehand.library.questions import questions
from tablehand.library.rulebook import WITHHELD, bearing, passage, passages
from tablehand_rules.core import play
from tablehand_rules.core.dice import Keyring
from tablehand_rules.core.record import Setup
from tests.pig import Pig

EVERY_GAME = pytest.mark.parametrize("game_id", game_ids())


@EVERY_GAME
def test_every_event_and_move_cites_a_passage(game_id):
    game = find_game(game_id)
    cited = {move.rule for move in game.moves.values()}
    for seed in "ab":
        _, steps = play.sit_down(game, Setup(players=game.usual_players, people=0), Keyring(Keyring.secret_of(seed)))
        cited |= {record.rule for step in steps for record in step.records}
    assert {rule for rule in cited if passage(game, rule) is None} == set()


@EVERY_GAME
def test_every_section_has_questions_and_every_question_a_section(game_id):
    game = find_game(game_id)
    assert {each.rule for each in passages(game, spoilers=True)} == set(questions(game).answers)


def test_a_game_with_no_rulebook_still_has_the_table_rules():
    assert [each.rule for each in passages(Pig())] == [f"pig.table.{x}" for x in ("dice", "undo", "seats", "safety")]


def test_a_link_to_a_referee_only_rule_gives_nothing_away():
    hush, rule = find_game("hush"), "hush.bacchux.scene-1.extra"
    assert (passage(hush, rule).title, passage(hush, rule).text) == ("Referee only", WITHHELD)
    assert "chrome berry" in passage(hush, rule, spoilers=True).text


def test_no_public_section_names_a_hidden_danger():
    hush = find_game("hush")
    public = " ".join(" ".join(each.text for each in passages(hush)).lower().split())
    assert [phrase for phrase in questions(hush).spoilers if phrase.lower() in public] == []


def test_a_brief_gets_the_paragraph_that_bears_on_the_scene():
    found = bearing(find_game("diner"), ["diner.dispositions", "diner.check"], "Earl, a bully, blocks the door.")
    assert found.text.startswith("A bully") and "nervous" not in found.text


def test_a_brief_never_gets_the_referees_text():
    rules = ["hush.bacchux.scene-1.extra", "hush.blade-gnat"]
    found = bearing(find_game("hush"), rules, "A silver bush bears one chrome berry. A hornet circles.")
    assert found.rule == "hush.blade-gnat"
    assert bearing(find_game("hush"), rules[:1], "A silver bush bears one chrome berry.") is None


def test_starting_up_and_following_links_import_nothing_heavy():
    script = """
import sys, tablehand.api.app, tablehand.cli.main
from tablehand.games import find_game
from tablehand.library.rulebook import bearing
from tablehand.service import Service
from tablehand.settings import Settings
with Service(Settings()):
    assert bearing(find_game("diner"), ["diner.dispositions"], "a bully")
print(*{"numpy", "chromadb", "onnxruntime", "huggingface_hub", "pypdf", "bs4"} & sys.modules.keys())
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"
