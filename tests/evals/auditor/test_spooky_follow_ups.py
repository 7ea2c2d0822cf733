"""Following up a pending suggestion, and asking once the cards are gone. Each case edits a directed game."""

import pytest

from tests.evals.auditor.directed import Directed
from tests.evals.auditor.saves import broken, events, remove, tampered

PASSAGE = {"type": "request_passage", "wanted": "passage", "text": "Make it rain."}
MESSAGE = PASSAGE | {"wanted": "message"}
ADDRESS = {"type": "address_alien", "text": "Hello?"}


def asking(*moves):
    table = Directed("spooky")
    table.move("p1", {"type": "name_envoy", "name": "Ada"})
    table.move("p1", {"type": "choose_site", "site": "remote"})
    table.move("p1", {"type": "choose_methods", "methods": ["close"]})
    for move in moves:
        table.move("p1", move)
    lines = table.save()
    assert broken(lines) == set()
    return lines


def edited(lines, move, **request):
    lines[-2]["move"] |= move
    events(lines, "passage_requested")[-1]["data"] |= request
    return broken(lines)


@pytest.mark.parametrize("moves", [(PASSAGE, PASSAGE), (ADDRESS, MESSAGE), (MESSAGE, ADDRESS), (ADDRESS, ADDRESS)])
def test_the_pending_suggestion_is_settled_first(moves):
    lines = asking(*moves)
    remove(lines[-2], lines[-2]["events"][0])
    assert broken(lines) == {"premise"}
    lines = asking(*moves)
    settled, asked = lines[-2]["events"]
    lines[-2]["events"] = [asked | {"number": settled["number"]}, settled | {"number": asked["number"]}]
    assert broken(lines) == {"premise"}


def test_a_replacement_needs_words_and_is_of_the_same_kind():
    assert edited(asking(PASSAGE, PASSAGE), {"text": None}, words=None) == {"premise"}
    assert edited(asking(PASSAGE, PASSAGE), {"wanted": "message"}, wanted="message") == {"premise"}
    assert edited(asking(ADDRESS, MESSAGE), {"wanted": "passage"}, wanted="passage") == {"premise"}


def test_a_passage_is_not_answered():
    lines = asking(MESSAGE, ADDRESS)
    lines[-3]["move"]["wanted"] = lines[-3]["events"][0]["data"]["wanted"] = "passage"
    assert broken(lines) == {"premise"}


def test_only_a_replacement_is_logged_as_one():
    assert tampered(asking(PASSAGE, PASSAGE), event={"replaced": False}) == {"premise"}
    assert tampered(asking(PASSAGE, {"type": "drop_passage", "request": 1}), event={"replaced": True}) == {"premise"}


@pytest.mark.parametrize("edit", [{"card": "a-third"}, {"suggestion": "It rains."}])
def test_a_session_deals_two_cards_of_a_kind(edit):
    assert edited(asking(PASSAGE, PASSAGE, PASSAGE), {}, **edit) == {"premise"}


def test_once_the_cards_are_gone_a_request_needs_words():
    lines = asking(PASSAGE, PASSAGE, {"type": "drop_passage", "request": 2}, PASSAGE)
    assert edited(lines, {"text": None}, words=None) == {"premise"}
