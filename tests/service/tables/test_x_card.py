"""The X-card acts once, and on content alone."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.mock_model import MockModel, says
from tests.service.tables.test_conversation import SHRUG, WAIT, in_company, say, served


def press(sitter):
    sitter.call("POST", "/x-card").raise_for_status()


def played(sitter):
    return sum(event["type"] == "x_card_played" for event in sitter.log())


def test_presses_that_come_together_act_once_and_a_later_one_acts_again(server, monkeypatch):
    monkeypatch.setattr("tablehand.tables.story.ONE_PRESS", 600)
    me = in_company(server, "diner")
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(press, [me] * 3))
    assert played(me) == 1
    me.play(1)
    press(me)
    assert played(me) == 2
    monkeypatch.setattr("tablehand.tables.story.ONE_PRESS", 0)
    press(me)
    assert played(me) == 3


@pytest.mark.parametrize("game", ["diner", "hush", "unearthly"])
def test_a_struck_line_and_its_answer_never_come_back(game):
    with MockModel(SHRUG) as model, served(model) as server:
        me = in_company(server, game)
        said = say(me, "I keep a marmalade zeppelin.")["events"]
        press(me)
        asked, struck = len(model.requests), next(each for each in me.log() if each["type"] == "retracted")
        assert {each["seq"] for each in said if "zeppelin" in each["text"]} < {*struck["data"]["seqs"]}
        me.play(3, **WAIT)
        me.send({"type": "say", "text": "What do I keep? Any marmalade?"}, **WAIT)
        later = [each.prompt for each in model.requests[asked:]]
        assert later
        assert "zeppelin" not in json.dumps([later, me.view(), me.export("markdown").text])
        if game != "hush":
            assert "zeppelin" not in server.import_save(me.export("save").content).export("markdown").text


def test_a_finished_game_keeps_its_ending(server):
    me = server.sit("hush", seed="ending", players=3)
    me.play(500)
    before = me.log()
    press(me)
    assert any(event["type"] == "narration" for event in before)
    assert (me.view()["finished"], me.log()) == (True, before)


@pytest.mark.parametrize("kept", [True, False])
def test_a_spooky_passage_is_struck_only_until_it_is_kept(kept):
    with MockModel(says("The kettle hums a low note to itself in the dark.")) as model, served(model) as server:
        me = server.sit("spooky", seed="kept")
        while me.example()["type"] != "write_entry":
            me.play(1)
        me.move({"type": "write_entry", "text": "My own first page."})
        me.move({"type": "request_passage"}, **WAIT)
        if kept:
            me.move({"type": "keep_passage", "request": 1})
        press(me)
        journal = me.export("markdown").text
    assert ("kettle" in journal, "My own first page" in journal) == (kept, True)
