import json

import jsonschema
import pytest

from tablehand.games import game_ids

pytestmark = pytest.mark.usefixtures("each_store")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"game": "diner", "people": 7}, "bad_setup"),
        ({"game": "diner", "people": 0}, "malformed"),
        ({"game": "diner", "people": 3, "players": 2}, "bad_setup"),
        ({"game": "diner", "options": {"cheat": True}}, "bad_setup"),
        ({"game": "diner", "options": {"a": json.loads("[" * 300 + "]" * 300)}}, "bad_setup"),
        ({"game": "spooky", "gm": "human"}, "bad_setup"),
        ({"game": "hush", "people": 2, "seed": "known"}, "seed_refused"),
        ({"game": "diner", "people": 2, "seed": "known"}, "seed_refused"),
    ],
)
def test_a_table_that_cannot_be_is_refused(server, body, code):
    response = server.owner("POST", "/v1/tables", json=body)
    assert (response.status_code, response.json()["code"]) == (422, code)
    assert server.owner("GET", "/v1/tables").json() == {"tables": []}


def test_a_human_gm_gets_the_gm_seat_and_every_player_an_invite(server):
    gm = server.sit("diner", gm="human", people=2)
    assert [sitter.view()["seat"] for sitter in (gm, *gm.guests())] == ["gm", "p1", "p2"]


def test_a_deleted_table_can_be_restored(server):
    me = server.sit()
    me.call("PATCH", json={"name": "李明's game"}).raise_for_status()
    before = me.view()
    me.call("DELETE").raise_for_status()
    assert me.call("GET").status_code == 404
    assert server.owner("GET", "/v1/tables").json()["tables"] == []
    assert server.owner("GET", "/v1/tables?deleted=true").json()["tables"][0]["name"] == "李明's game"
    me.call("POST", "/restore").raise_for_status()
    assert me.view() == before


def test_seats_show_who_is_here_and_whose_move_it_is(server):
    me = server.sit(people=2, players=3)
    with me.stream() as frames:
        next(frames)
        seats = me.call("GET", "/seats").json()["seats"]
    assert [tuple(seat.values()) for seat in seats] == [
        ("p1", "person", False, True, True),
        ("p2", "person", True, False, False),
        ("p3", "policy", False, False, False),
    ]


@pytest.mark.parametrize("game", game_ids())
def test_answers_match_the_published_schemas(server, game):
    document = server.http.get("/openapi.json").json()
    described = server.http.get(f"/v1/games/{game}").json()
    me = server.sit(game, seed="schemas")
    me.play(5)
    moved = me.move(me.example())
    jsonschema.validate(moved, {"$ref": "#/components/schemas/Moved", **document})
    jsonschema.validate(moved["view"]["state"], described["state"])
    assert game in [each["id"] for each in server.http.get("/v1/games").json()["games"]]
