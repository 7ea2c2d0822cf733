import json
import pickle
import random

import pytest

from tablehand_evals.auditor.audit import BadLog, audit, coverage
from tests.evals.auditor.saves import audited, played

GAMES = ("diner", "hush", "spooky", "unearthly")


@pytest.fixture
def lines():
    return [line.strip() for line in played("spooky", "random", 0, 30)]


def test_a_bom_crlf_and_blank_lines_change_nothing(lines):
    saved = ("\ufeff" + "\r\n\r\n".join(lines) + "\r\n\r\n").encode()
    found = audit(saved.splitlines(keepends=True))
    assert found == audit(lines)
    assert (found.game, found.moves, found.violations) == ("spooky", 29, [])
    assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda lines: [], "Line 1: the file is empty"),
        (lambda lines: lines[:7], "Line 7: the save is truncated"),
        (lambda lines: [*lines[:6], lines[6][:40]], "Line 7: this is not a whole JSON object"),
        (lambda lines: ["name,score", "Ada,3"], "Line 1: .* not a Tablehand save"),
        (lambda lines: ['{"role": "user"}'], "Line 1: this is not the first line"),
        (lambda lines: [lines[0].encode("utf-16")], "Line 1: this is not UTF-8"),
        (lambda lines: [lines[0].replace("spooky", "chess"), *lines[1:]], "Line 1: the game 'chess'"),
        (lambda lines: [json.dumps({**json.loads(lines[0]), "version": 2})], "Line 1: format version 2"),
        (lambda lines: [*lines[:3], '{"line": "step"}', *lines[3:]], "Line 4: this step lacks"),
        (lambda lines: lines + lines, "Line 32: the save ends here"),
    ],
)
def test_a_file_that_is_no_whole_save_is_refused_by_line(lines, edit, message):
    with pytest.raises(BadLog, match=message):
        audit(edit(lines))


def _slots(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from _slots(inner)


@pytest.mark.parametrize("game", GAMES)
def test_no_strange_value_crashes_the_auditor(game):
    chance = random.Random(game)
    lines = [json.loads(line) for line in played(game, "random", 0, 60)]
    slots = list(_slots(lines))
    noticed = 0
    for holder, key in chance.sample(slots, 120):
        kept, holder[key] = holder[key], chance.choice([None, -1, 10**30, 0.5, "", "p9", [], [[]], {}, True])
        try:
            noticed += bool(audited(lines).violations)
        except BadLog:
            noticed += 1
        holder[key] = kept
    assert noticed > 30


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_guarded_or_has_no_mechanics(game):
    covered = coverage(game)
    assert set(covered.rules) - covered.guarded == covered.no_mechanics.keys()


def test_a_game_with_no_auditor_has_no_coverage():
    assert coverage("chess") is None
