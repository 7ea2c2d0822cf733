import re

import pytest

from tablehand_rules.core import mentions
from tablehand_rules.core.phrases import OwnWords


def read(text):
    return mentions.situation(text, OwnWords({"blood", "body"}, re.compile("g-man"), re.compile("liner")))


@pytest.mark.parametrize(
    ("text", "part", "found"),
    [
        ("they left a ray gun behind in the church", "thing", "the ray gun"),
        ("they left a ray gun behind in the church", "where", "in the church"),
        ("Joe found Zib's spare antenna.", "thing", "the spare antenna"),
        ("they break open the ship's safe", "thing", "the safe"),
        ("Blood was found", "thing", "the blood"),
        ("a jar of slime turned up", "thing", "the jar of slime"),
        ("his disguise slips in front of everyone", "thing", "the disguise"),
        ("what comes of the evidence", "thing", ""),
        ("i need chaos at the flower market", "thing", ""),
        ("make Tull look sus", "topic", ""),
        ("throw them a bone", "thing", ""),
        ("they got hold of the operator's notebook", "thing", "the notebook"),
        ("she hid the zorblatt", "thing", "the zorblatt"),
        ("anything good in the shrine?", "where", "in the shrine"),
        ("Ned just tipped soup over the ambassador", "doing", "tipping soup over the ambassador"),
        ("a clue about the liner", "thing", ""),
        ("a sample worth dying for", "thing", ""),
        ("a voice over the radio", "topic", ""),
        ("they made a pact", "thing", ""),
        ("they made a pact", "topic", "the pact"),
        ("it's gone dark", "topic", ""),
        ("what does the barber say about her hair", "topic", "the hair"),
        ("they climb onto a rooftop", "where", "on the rooftop"),
        ("who's at the front desk", "spot", "the front desk"),
        ("anywhere but not a hospital", "spot", ""),
        ("Zib failed to fix his radio while Joe watched", "deed", "fix the radio"),
        ("parts for stealing their car", "deed", "steal the car"),
        ("she snuck into the mayor's office", "doing", "sneaking into the mayor's office"),
        ("he wants to talk his way past the guard", "deed", "talk a way past the guard"),
        ("she tried to hide", "doing", "hiding"),
        ("she tried to disguise herself", "deed", ""),
        ("the sheriff found the crystal", "deed", ""),
        ("the mark they left at the quarry", "deed", ""),
        ("give me something strange", "deed", ""),
        ("Max pushed a cart", "done", True),
        ("Max tried to push a cart", "done", False),
        ("Juno got a 1 and the worm got a 6", "contest", (1, 6)),
        ("Wit 4 vs difficulty 3", "contest", (4, 3)),
    ],
)
def test_what_a_request_mentions(text, part, found):
    assert getattr(read(text), part) == found


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("a line for Mrs. O'Leary's cow", ["Mrs. O'Leary"]),
        ("mrs olsen saw it", ["Mrs Olsen"]),
        ("the sheriff just left", ["the sheriff"]),
        ("THE SHERIFF JUST LEFT", ["the sheriff"]),
        ("kade failed to jump", ["Kade"]),
        ("Something happened at the Starlite, and Corvo just died", ["Corvo"]),
        ("Анна shoved João", ["Анна", "João"]),
        ("Mrs. Van der Hoot said he'd go", ["Mrs. Van der Hoot"]),
        ("a radiographer", ["the radiographer"]),
        ("Max has Body 2", ["Max"]),
        ("two teenagers and a g-man", ["one of the teenagers", "the g-man"]),
        ("old man Hendricks and the flower seller", ["Hendricks", "the flower seller"]),
    ],
)
def test_who_a_request_mentions(text, people):
    assert [each.called for each in read(text).people] == people


@pytest.mark.parametrize(
    "text", ["", "'s", "the", "Mr.", "of of of", "a's b's of", "to " * 2000, "x" * 4000, "李明 {a|b}"]
)
def test_any_text_can_be_read(text):
    assert all(len(words) < 400 for words in read(text).slots().values())
