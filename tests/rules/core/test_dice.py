import hashlib
import hmac
from collections import Counter

from tablehand_rules.core.dice import Dice, Keyring, Shuffle, keyed_face


def by_the_book(key, stream, place, sides):
    """The recipe in docs/saves.md."""
    for attempt in range(100):
        number = int(hmac.new(key, f"{stream}:{place}:{attempt}".encode(), hashlib.sha256).hexdigest()[:16], 16)
        if number < 2**64 - 2**64 % sides:
            return number % sides + 1, attempt
    raise AssertionError


def test_faces_follow_the_published_recipe_retries_included():
    cases = [(b"key", "rolls", place, sides) for place in range(40) for sides in (6, 10, 2**63 + 1)]
    assert [keyed_face(*case) for case in cases] == [by_the_book(*case)[0] for case in cases]
    assert any(by_the_book(*case)[1] for case in cases)


def test_no_two_keys_of_a_table_are_alike():
    keyring = Keyring(Keyring.secret_of("seed"))
    assert len({keyring.key(number) for number in range(50)}) == 50


def test_weights_are_honoured():
    dice = Dice.keyed(b"key", "weights")
    counts = Counter(dice.weighted([("never", 0), ("rare", 1), ("common", 3), ("none", 0)]) for _ in range(4000))
    assert counts.keys() == {"rare", "common"}
    assert 900 < counts["rare"] < 1100


def test_a_bag_of_lines_is_used_up_before_any_returns():
    lines = [Shuffle(b"key").nth("bag", "abcdefg", turn) for turn in range(7)]
    assert sorted(lines) == list("abcdefg") != lines
