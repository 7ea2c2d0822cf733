import hashlib
import json

import pytest

from tests.evals.auditor.saves import audited, broken, holding, played, remove


def whole_game():
    return [json.loads(line) for line in played("spooky", "careful", 0)]


def test_a_forged_draw_is_named_at_its_own_line_once_its_key_is_revealed():
    lines = whole_game()
    step = lines[1]
    step["draws"][0][4] = step["events"][2]["data"]["cut"] = step["draws"][0][4] % 6 + 1
    assert broken([*lines[:3], lines[-1]]) == set()
    assert [(found.rule, found.line) for found in audited(lines).violations] == [("spooky.table.dice", 2)]


def test_a_revealed_key_must_be_the_sealed_one():
    lines, _, revealed = holding("spooky", "careful", "key_revealed")
    revealed["data"]["key"] = hashlib.sha256(b"another").hexdigest()
    assert broken(lines) == {"table.dice"}


def test_a_key_must_be_revealed_when_its_session_ends():
    lines, step, revealed = holding("spooky", "careful", "key_revealed")
    remove(step, revealed)
    assert broken(lines) == {"table.dice"}


@pytest.mark.parametrize(
    "edit",
    [
        lambda draws: draws[-1].__setitem__(4, draws[-1][4] % 6 + 1),
        lambda draws: draws[-1].__setitem__(2, draws[-1][2] + 1),
        lambda draws: draws.append([*draws[-1][:2], draws[-1][2] + 1, 6, 1]),
    ],
    ids=["a face that was not drawn", "a skipped place", "a hidden roll"],
)
def test_rolls_are_the_next_draws(edit):
    lines, step, _ = holding("spooky", "careful", "session_opened")
    edit(step["draws"])
    assert broken(lines) == {"table.dice"}


def test_physical_dice_need_no_draw_but_must_be_the_ones_typed():
    lines, step, _ = holding("spooky", "careful", "session_opened")
    rolled = step["events"][0]["data"]
    step["draws"], rolled["manual"], step["move"]["faces"] = [], True, rolled["faces"]
    assert broken(lines) == set()
    step["move"]["faces"] = [face % 6 + 1 for face in rolled["faces"]]
    assert broken(lines) == {"table.dice"}


def test_an_undo_may_not_take_back_a_roll():
    lines, step, _ = holding("spooky", "random", "session_opened")
    numbers = [event["number"] for event in step["events"]]
    retracted = {"number": numbers[-1] + 1, "type": "retracted", "rule": "spooky.table.undo", "text": ""}
    events = [{**retracted, "data": {"events": numbers}, "audience": None}]
    lines.insert(-1, {**step, "move": {"type": "undo"}, "draws": [], "final": False, "events": events})
    assert broken(lines) == {"table.undo"}


def test_an_import_replaces_both_keys():
    lines, step, _ = holding("spooky", "careful", "session_opened")
    facts = [("imported", {})] + [
        ("key_sealed", {"number": 90 + n, "scope": scope, "hash": scope}) for n, scope in enumerate(("game", "session"))
    ]
    events = [
        {"number": number, "type": kind, "rule": "spooky.table.dice", "text": "", "data": data, "audience": None}
        for number, (kind, data) in enumerate(facts, step["events"][-1]["number"] + 1)
    ]
    lines.insert(-1, {**step, "seat": None, "by": "engine", "move": None, "draws": [], "events": events})
    assert broken(lines) == set()
    events.pop()
    assert broken(lines) == {"table.dice"}


def test_a_policy_may_not_move_for_a_person():
    lines, step, _ = holding("spooky", "random", "envoy_named")
    step["by"] = "policy"
    assert broken(lines) == {"table.seats"}
