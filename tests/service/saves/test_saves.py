import codecs
import json
from io import BytesIO

import pytest

from tablehand.games import game_ids
from tablehand.saves.files import SaveReader, write_save
from tablehand.saves.verify import Verifier
from tablehand_rules.core.record import Setup
from tablehand_rules.core.values import Refusal


def verify(save):
    return Verifier(SaveReader(BytesIO(save), "game.jsonl")).run()


def forged(save, change):
    """The save with its steps changed and its checksum made good."""
    header, *lines, _ = map(json.loads, save.splitlines())
    change([line for line in lines if line["line"] == "step"])
    return "".join(write_save(header["game"], Setup(**header["setup"]), map(json.dumps, lines))).encode()


@pytest.fixture
def save(server):
    me = server.sit(seed="forge")
    while not (view := me.view())["finished"]:
        me.move({"type": "hold" if view["state"]["sty"]["pot"] else "roll"})
    return me.export("save").content


@pytest.mark.parametrize("game", game_ids())
def test_an_imported_game_is_the_same_game_with_fresh_keys(server, game):
    me = server.sit(game, seed="round-trip")
    me.play(2_000 if game == "hush" else 25)
    save = me.export("save").content
    assert b"round-trip" not in save
    copy = server.import_save(save)
    log = me.log()
    assert copy.log()[: len(log)] == log
    assert copy.view()["state"] == me.view()["state"]
    if not me.view()["finished"]:
        assert [event["type"] for event in copy.log()[len(log) :]] == ["imported", "key_sealed", "key_sealed"]
    copy.play(10)
    verdict = verify(copy.export("save").content)
    assert (verdict.state_hash, verdict.not_replayed) == (server.service.tables.open(copy.table).state_hash(), 0)


def test_a_game_of_hidden_roles_gives_no_save_before_the_end(server):
    assert server.sit("hush").export("save").json()["code"] == "keeps_secrets"


def test_a_save_holds_no_key_that_is_in_use(server):
    me = server.sit()
    me.move({"type": "roll"})
    save = me.export("save").content
    assert b"key_revealed" not in save
    assert (verify(save).draws_sealed, verify(save).draws_checked) == (1, 0)


def test_a_finished_game_has_every_roll_checked(save):
    verdict = verify(save)
    assert (verdict.draws_checked, verdict.draws_sealed) == (save.count(b'"rolled"'), 0)


def test_line_endings_a_bom_and_blank_lines_change_nothing(save):
    assert verify(codecs.BOM_UTF8 + save.replace(b"\n", b" \r\n\r\n")) == verify(save) == verify(save.rstrip())


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda save: b"", "line 1: This is not a Tablehand save"),
        (lambda save: b"# A journal\n", "line 1: This is not a Tablehand save"),
        (lambda save: save.decode().encode("utf-16"), "line 1: This is not a Tablehand save in UTF-8"),
        (lambda save: save.replace(b'"version":1', b'"version":2', 1), "line 1: .* Upgrade"),
        (lambda save: save.replace(b'"players":1', b'"players":999999999', 1), "line 1: Pig is for 1 to 3"),
        (lambda save: b"".join(save.splitlines(True)[:3]), "line 3: The save is cut short"),
        (lambda save: b"".join(save.splitlines(True)[:3])[:-9], "line 3: Invalid JSON"),
        (lambda save: b"".join(save.splitlines(True)[:2] + save.splitlines(True)[3:]), "line 3: Event 3 should come"),
        (lambda save: save.replace(b'"type":"gained"', b'"type":"cheated"', 1), "knows no event 'cheated'"),
        (lambda save: save.replace(b'"by":"builtin"', b'"by":"model"', 1), "checksum"),
        (lambda save: save + save, "more after the end"),
    ],
)
def test_a_damaged_save_is_refused_by_name(server, save, damage, words):
    with pytest.raises(Refusal, match=rf"game\.jsonl, .*{words}"):
        verify(damage(save))
    assert server.owner("POST", "/v1/saves", content=damage(save)).json()["code"] == "bad_save"
    assert len(server.owner("GET", "/v1/tables").json()["tables"]) == 1


def better_face(steps):
    steps[1]["events"][0]["data"]["faces"][0] = steps[1]["draws"][0][4] % 6 + 1


def better_draw_under_other_rules(steps):
    better_face(steps)
    steps[1]["draws"][0][4] = steps[1]["events"][0]["data"]["faces"][0]
    steps[1]["rules"] = "other"


def more_points(steps):
    next(e for step in steps for e in step["events"] if e["type"] == "gained")["data"]["points"] += 1


def other_key(steps):
    steps[-1]["events"][-1]["data"]["key"] = "00" * 32


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (better_face, "does not show the faces"),
        (better_draw_under_other_rules, "Key 2 gives"),
        (more_points, "not what the rules give"),
        (other_key, "not the key that was sealed"),
        (lambda steps: steps[1].update(move={"type": "undo"}), "refuse this move"),
        (lambda steps: steps[1].update(seat="p9"), "neither a seat's move nor a notice"),
        (lambda steps: steps[1].update(final=False), "not what the rules make"),
    ],
)
def test_a_forgery_with_a_good_checksum_is_found(save, change, words):
    assert verify(forged(save, lambda steps: None))
    with pytest.raises(Refusal, match=words):
        verify(forged(save, change))
