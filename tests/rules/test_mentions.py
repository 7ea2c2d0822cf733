import pytest

from tablehand_rules.core import mentions


@pytest.mark.parametrize(
    ("find", "text", "found"),
    [
        (mentions.thing_in, "they left a ray gun behind in the church", "the ray gun"),
        (mentions.thing_in, "Joe found Zib's spare antenna.", "the spare antenna"),
        (mentions.thing_in, "what comes of the evidence", None),
        (mentions.thing_in, "footprints were found behind the diner", None),
        (mentions.deed_in, "Zib failed to fix his radio while Joe watched", "fix the radio"),
        (mentions.deed_in, "they go to the diner", None),
        (mentions.doing_in, "parts for stealing their car", "stealing the car"),
        (mentions.doing_in, "ideas for something strange", None),
        (mentions.titled_name, "a line for Mrs. O'Leary's cow", "Mrs. O'Leary"),
        (mentions.titled_name, "the sheriff just left", None),
    ],
)
def test_what_a_request_mentions(find, text, found):
    assert find(text) == found


def test_a_capital_alone_makes_no_name():
    assert list(mentions.bare_names("Something happened at the Starlite, and Corvo just died")) == ["Corvo"]
