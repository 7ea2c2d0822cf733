from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import Served, Sitter

pytestmark = pytest.mark.usefixtures("each_store")

ROLL, HOLD, UNDO = {"type": "roll"}, {"type": "hold"}, {"type": "undo"}
MUTTER = {"type": "mutter", "text": "Hm."}


def roll(*faces):
    return {"type": "roll", "faces": faces}


def test_a_move_answers_with_its_events_and_the_new_view(server):
    me = server.sit()
    before = me.view()
    moved = me.move(roll(4))
    assert [(event["type"], event["rule"]) for event in moved["events"]] == [
        ("rolled", "pig.roll"),
        ("gained", "pig.roll"),
    ]
    assert moved["events"][0]["data"] == {"sides": 6, "faces": [4], "manual": True, "seat": "p1"}
    assert moved["view"] == me.view()
    assert moved["view"]["version"] > before["version"]
    assert me.log()[-2:] == moved["events"]


@pytest.mark.parametrize(
    ("request_", "status", "code"),
    [
        ({"content": b'{"move": ', "headers": {"Content-Type": "application/json"}}, 422, "malformed"),
        ({"content": b"[" * 100_000, "headers": {"Content-Type": "application/json"}}, 422, "malformed"),
        ({"content": b"\xff\xfe\xfa", "headers": {"Content-Type": "application/json"}}, 422, "malformed"),
        ({"json": {"move": ROLL}}, 422, "malformed"),
        ({"json": {"move": ROLL, "version": "2"}}, 422, "malformed"),
        ({"json": {"move": {"type": ["roll"]}, "version": 2}}, 422, "malformed_move"),
        ({"json": {"move": {"type": "win"}, "version": 2}}, 422, "malformed_move"),
        ({"json": {"move": {"type": "hold", "points": 20}, "version": 2}}, 422, "malformed_move"),
        ({"json": {"move": roll("4"), "version": 2}}, 422, "malformed_move"),
        ({"json": {"move": roll(7), "version": 2}}, 422, "illegal_move"),
        ({"json": {"move": roll(3, 5), "version": 2}}, 422, "bad_dice"),
        ({"json": {"move": UNDO, "version": 2}}, 422, "not_offered"),
        ({"json": {"move": {**MUTTER, "text": "a" * 4001}, "version": 2}}, 422, "too_long"),
        ({"json": {"move": {**MUTTER, "text": " "}, "version": 2}}, 422, "malformed_move"),
        ({"json": {"move": ROLL, "version": 1}}, 409, "outdated"),
        ({"json": {"move": ROLL, "version": 99}}, 409, "outdated"),
        ({"json": {"move": ROLL, "version": 2, "as": "p2"}}, 403, "forbidden"),
        ({"json": {"move": ROLL, "version": 2}, "headers": {"Authorization": "Bearer no"}}, 401, "unauthorized"),
        ({"json": {"move": {**MUTTER, "text": "a" * 1_000_001}, "version": 2}}, 413, "too_large"),
        ({"content": [b" " * 100_000] * 11, "headers": {"Content-Type": "application/json"}}, 413, "too_large"),
    ],
)
def test_a_bad_move_gets_its_error_and_changes_nothing(server, request_, status, code):
    me = server.sit()
    before = me.view(), me.log()
    response = me.call("POST", "/moves", **request_)
    assert response.headers["content-type"] == "application/problem+json"
    assert (response.status_code, response.json()["status"], response.json()["code"]) == (status, status, code)
    assert (me.view(), me.log()) == before


def test_half_a_surrogate_pair_is_refused(server):
    me = server.sit()
    for move in ('{"type": "mutter", "text": "\\ud800"}', '{"type": "\\ud800"}', '{"type": "hold", "\\ud800": 1}'):
        body = f'{{"move": {move}, "version": 2}}'
        assert me.call("POST", "/moves", {"Content-Type": "application/json"}, content=body).status_code == 422


def test_a_move_out_of_turn_is_refused_with_its_rule(server):
    (guest,) = server.sit(people=2).guests()
    problem = guest.send(ROLL).json()
    assert (problem["code"], problem["rule"]) == ("not_your_turn", "pig.roll")


def test_a_double_click_makes_one_move(server):
    me = server.sit()
    version = me.view()["version"]
    with ThreadPoolExecutor(4) as pool:
        statuses = sorted(pool.map(lambda _: me.send(ROLL, version).status_code, range(4)))
    assert statuses == [200, 409, 409, 409]
    assert [event["type"] for event in me.log()].count("rolled") == 1


def test_an_idempotency_key_repeats_its_first_answer_across_a_restart(pig):
    key = {"Idempotency-Key": "one"}
    with Served() as server:
        me = server.sit(people=2)
        (guest,) = me.guests()
        version = me.view()["version"]
        first = me.move(ROLL, version=version, headers=key)
    with Served() as server:
        me, guest = server.rejoin(me), server.rejoin(guest)
        assert me.move(ROLL, version=version, headers=key) == first
        assert me.send(HOLD, version, headers=key).json()["code"] == "key_reused"
        assert guest.move(MUTTER, headers=key)["events"][0]["type"] == "muttered"
        assert [event["type"] for event in me.log()].count("rolled") == 1


def test_talk_does_not_outdate_a_decision_and_private_talk_does_not_show(server):
    me = server.sit(people=2)
    (guest,) = me.guests()
    before = me.view()
    guest.move(MUTTER)
    assert me.view() == before
    me.move(MUTTER)
    me.move(roll(2), version=before["version"])
    assert [event["seq"] for event in me.log()] == list(range(1, len(me.log()) + 1))
    assert [event["type"] for event in me.log()].count("muttered") == 1


def test_undo_retracts_the_move_and_its_narration_and_stops_at_a_roll(server):
    me = server.sit()
    before = me.move(roll(5))["view"]
    held = me.move(HOLD)
    undone = me.move(UNDO)
    assert [event["type"] for event in held["events"]] == ["passed", "narration"]
    assert undone["events"][0]["data"] == {"seqs": [event["seq"] for event in held["events"]]}
    assert undone["view"]["state"] == before["state"]
    assert undone["view"]["version"] > held["view"]["version"]
    assert "banks" not in me.export("markdown").text
    assert me.send(UNDO).json()["rule"] == "pig.table.undo"


def test_undo_stops_at_another_persons_move(server):
    me = server.sit(people=2)
    (guest,) = me.guests()
    me.move(HOLD)
    guest.move(HOLD)
    assert me.send(UNDO).status_code == 422
    guest.move(UNDO)
    assert me.send(UNDO).status_code == 422


def test_a_finished_game_shows_its_keys_and_says_what_to_do_next(server):
    me = server.sit()
    for move in (roll(6), roll(6), roll(6), roll(6), HOLD):
        view = me.move(move)["view"]
    assert (view["finished"], view["offers"]) == (True, [])
    assert [event["type"] for event in me.log()].count("key_revealed") == 2
    assert me.send(ROLL).json()["code"] == "finished"


def test_the_host_hands_a_seat_to_a_bot_and_its_person_takes_it_back(server):
    me = server.sit(people=2)
    (guest,) = me.guests()
    assert guest.send({"type": "hand_over", "seat": "p1"}).status_code == 422
    me.move(HOLD)
    assert me.move({"type": "hand_over", "seat": "p2"})["view"]["state"]["sty"]["turn"] == "p1"
    assert guest.send(MUTTER).status_code == 422
    guest.move(guest.view()["offers"][0]["example"])
    assert me.move(HOLD)["view"]["state"]["sty"]["turn"] == "p2"


def test_two_servers_on_one_store_order_their_moves(server):
    with Served() as other:
        me = server.sit()
        twin = Sitter(other.http, me.table, me.token)
        for _ in range(5):
            version = me.view()["version"]
            with ThreadPoolExecutor(2) as pool:
                sent = [pool.submit(sitter.send, roll(2), version) for sitter in (me, twin)]
            assert sorted(each.result().status_code for each in sent) == [200, 409]
        assert me.view() == twin.view()
        assert me.view()["state"]["sty"]["pot"] == 10
