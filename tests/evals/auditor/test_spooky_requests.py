"""Speaking to the alien, and asking the narrator. Each case edits an honest save."""

import pytest

from tests.evals.auditor.saves import add_step, broken, events, holding


def address(lines):
    request = len(events(lines, "passage_requested")) + 1
    asked = {"request": request, "wanted": "reply", "card": None, "words": "Hello?"}
    add_step(lines, "p1", {"type": "address_alien", "text": "Hello?"}, ("passage_requested", "spooky.premise", asked))
    dropped = ("passage_dropped", "spooky.premise", {"request": request})
    add_step(lines, "p1", {"type": "drop_passage", "request": request}, dropped)
    for step in lines[-3:-1]:
        step["by"] = lines[2]["by"]


@pytest.mark.parametrize(
    ("wanted", "move", "event"),
    [
        ("reply", {}, {"card": "message-1"}),
        ("passage", {}, {"card": None}),
        ("passage", {"text": "Make it rain."}, {}),
        ("message", {"wanted": "reply"}, {"wanted": "reply"}),
    ],
)
def test_a_request_keeps_its_words_and_only_a_reply_has_no_card(wanted, move, event):
    lines, step, asked = holding("spooky", "random", "passage_requested", wanted=wanted)
    assert broken(lines) == set()
    step["move"] |= move
    asked["data"] |= event
    assert broken(lines) == {"premise"}


def test_talk_with_the_alien_has_no_limit():
    lines, _, _ = holding("spooky", "careful", "methods_set")
    for _ in range(12):
        address(lines)
    assert broken(lines) == set()


@pytest.mark.parametrize(
    ("lineup", "event_type", "fields", "rule"),
    [
        ("random", "methods_set", {"methods": ["none"]}, "method"),
        ("careful", "session_opened", {"result": "silent"}, "silent"),
        ("careful", "epilogue_opened", {}, "premise"),
    ],
)
def test_the_alien_cannot_always_be_reached(lineup, event_type, fields, rule):
    lines, _, _ = holding("spooky", lineup, event_type, **fields)
    address(lines)
    assert rule in broken(lines)
