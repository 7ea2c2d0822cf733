import pytest

from tests.mock_model import MockModel, says
from tests.serving import Served, eventually

GAMES = ["diner", "hush", "unearthly"]


def play_round(sitters, rounds):
    for _ in range(rounds):
        for sitter in sitters:
            sitter.play(1)


def narrations(sitter):
    return [event for event in sitter.log() if event["type"] == "narration"]


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_is_offered_the_automatic_gms_move_and_can_hand_over_and_take_back(server, game):
    gm = server.sit(game, gm="human")
    (player,) = gm.guests()
    while not gm.example():
        player.play(1)
    assert gm.view()["offers"][0]["suggested"]
    assert gm.view() == gm.view()
    assert not any(offer["suggested"] for offer in player.view()["offers"])
    gm.play(1)
    gm.move({"type": "hand_over", "seat": "gm"})
    for _ in range(3):
        player.move(player.example())
    assert [offer["example"] for offer in gm.view()["offers"]] == [{"type": "take_back"}]
    gm.move({"type": "take_back"})


def test_narration_is_the_gms_private_draft_until_it_is_sent(server):
    gm = server.sit("diner", gm="human")
    (player,) = gm.guests()
    play_round((player, gm), 12)
    first, *_, last = [draft for draft in narrations(gm) if draft["data"]["to"] is None]
    assert narrations(player) == []
    assert player.call("POST", "/narration/send", json={"seq": first["seq"]}).status_code == 403
    assert player.call("POST", "/narration/retell").status_code == 403
    gm.call("POST", "/narration/send", json={"seq": first["seq"]}).raise_for_status()
    gm.call("POST", "/narration/send", json={"seq": last["seq"], "text": "My own words."}).raise_for_status()
    assert [(told["text"], told["data"]["by"]) for told in narrations(player)] == [
        (first["text"], "builtin"),
        ("My own words.", "gm"),
    ]
    assert gm.call("POST", "/narration/send", json={"seq": last["seq"]}).status_code == 422
    assert gm.call("POST", "/narration/send", json={"seq": 1}).status_code == 422
    assert last["text"][:40] not in player.export("markdown").text
    assert player.export("save").status_code == 403
    assert server.import_save(gm.export("save").content).log()[: len(gm.log())] == gm.log()


def test_a_retold_draft_replaces_what_the_players_read(server):
    gm = server.sit("hush", gm="human")
    (player,) = gm.guests()
    play_round((gm, player), 2)
    for text in ("First telling.", "Second telling."):
        gm.call("POST", "/narration/retell").raise_for_status()
        gm.call("POST", "/narration/send", json={"seq": narrations(gm)[-1]["seq"], "text": text}).raise_for_status()
    first, second = narrations(player)[-2:]
    assert second["data"]["replaces"] == first["seq"]
    assert "First telling." not in player.export("markdown").text + gm.export("markdown").text
    while not player.view()["finished"]:
        play_round((gm, player), 1)
    save = player.export("save").content
    assert [told["text"] for told in narrations(server.import_save(save)) if told["data"].get("draft")][-1] == ""


def test_notes_and_unsent_drafts_reach_no_player_and_no_prompt():
    unsent = "A moth walks the length of the counter."
    with MockModel(says(f"1. {unsent}")) as model, Served(model="mock", base_url=model.base_url) as server:
        gm = server.sit("diner", gm="human")
        (player,) = gm.guests()
        gm.call("PUT", "/notes", json={"text": "MARKER"}).raise_for_status()
        with player.stream() as frames:
            for sitter in (player, gm) * 4:
                sitter.play(1)
                eventually(lambda: not gm.call("GET", "/narration").json()["narrating"])
            heard = [next(frames) for _ in player.log()]
        assert unsent in str(narrations(gm))
        elsewhere = str(heard) + str([request.prompt for request in model.requests])
        assert unsent not in elsewhere
        assert "MARKER" not in elsewhere + gm.export("save").text + player.call("GET", "/notes").text
        assert gm.call("GET", "/notes").json() == {"text": "MARKER"}


@pytest.mark.parametrize("game", GAMES)
def test_the_gm_holds_the_seats_that_nobody_has_taken_unless_roles_are_hidden(server, game):
    gm = server.sit(game, gm="human", people=2)
    gm.invites = gm.invites[1:]
    (second,) = gm.guests()
    assert gm.call("GET", params={"as": "p2"}).status_code == 403
    assert second.call("GET", params={"as": "p1"}).status_code == 403
    held = gm.call("GET", params={"as": "p1"})
    if game == "hush":
        assert held.status_code == 403
        return
    body = {"move": held.json()["offers"][0]["example"], "version": held.json()["version"], "as": "p1"}
    assert gm.call("POST", "/moves", json=body).json()["view"]["seat"] == "p1"
