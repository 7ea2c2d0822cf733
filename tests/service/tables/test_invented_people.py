"""Someone whom a human GM invents or edits is a full member of the cast."""

import pytest

from tests.mock_model import MockModel, says
from tests.service.ideas.asking import post
from tests.serving import eventually

SHEET = {"name": "Ada Quill", "job": "beekeeper", "look": "a veil", "voice": "hums between words", "want": "her swarm"}


def offered(gm, type, **fields):
    offers = (each["example"] for each in gm.view()["offers"])
    return next((each for each in offers if each["type"] == type and fields.items() <= each.items()), None)


def play_until(gm, players, found):
    for _ in range(120):
        if move := found():
            return move
        for sitter in (*players, gm):
            offers = [each for each in sitter.view()["offers"] if each["kind"] == "play"]
            if offers := [each for each in offers if each.get("suggested")] or offers:
                sitter.move(offers[0]["example"])
                break
    raise AssertionError("It never came up.")


def invention(server, game):
    gm = server.sit(game, gm="human")
    players, fields = gm.guests(), {"enters": True} if game == "diner" else {}
    return gm, players, play_until(gm, players, lambda: offered(gm, "invent_npc", **fields))


def refusal(gm, move):
    response = gm.call("POST", "/moves", json={"move": move, "version": gm.view()["version"]})
    return response.status_code, response.json().get("detail", "")


@pytest.mark.parametrize("game", ["diner", "hush", "unearthly"])
def test_they_have_a_sheet_and_a_name_of_their_own(server, game):
    gm, players, example = invention(server, game)
    gm.move(example | SHEET)
    assert refusal(gm, example | {"name": "ada  QUILL"}) == (
        422,
        "There is already somebody called ada  QUILL. Choose another name.",
    )
    for _ in range(2):
        gm.move(offered(gm, "invent_npc"))
    with MockModel(says('"Hmm."')) as model:
        server.owner("PUT", "/v1/settings/narrator", json={"model": "mock", "base_url": model.base_url})
        post(server, gm.token, game=game, table=gm.table, text="Who are you?", voice="Ada Quill")
        if game != "hush":
            offers = (each for each in players[0].view()["offers"] if each["example"]["type"] == "say")
            hearers = next(offers)["form"]["properties"]["to"]
            to = next(id for id, name in zip(hearers["enum"], hearers["x-labels"], strict=True) if "Ada Quill" in name)
            players[0].move({"type": "say", "text": "Who are you?", "to": to})
            eventually(lambda: len(model.requests) > 1)
    assert len(model.requests) >= (1 if game == "hush" else 2)
    assert all(words in call.prompt for call in model.requests for words in SHEET.values())


def test_an_unearthly_guest_can_come_back_in_a_later_scene(server):
    gm, players, example = invention(server, "unearthly")
    gm.move(example | SHEET)
    assert offered(gm, "bring_in") is None
    gm.move(play_until(gm, players, lambda: offered(gm, "bring_in")))
    assert "Ada Quill comes in." in [event["text"] for event in players[0].log()]
    assert offered(gm, "bring_in") is None


def test_anyone_in_the_diners_cast_can_be_brought_in(server):
    gm, _, _ = invention(server, "diner")
    gm.move(move := offered(gm, "bring_in"))
    assert move["npc"] in gm.view()["state"]["setting"]["present"]


def test_an_edited_townsperson_loses_the_cards_lines_and_an_accepted_one_keeps_them(server):
    gm = server.sit("diner", gm="human")
    players = gm.guests()

    def suggested():
        offers = (each["example"] for each in gm.view()["offers"] if each.get("suggested"))
        return next((each for each in offers if each["type"] == "invent_npc"), None)

    gm.move(play_until(gm, players, suggested) | {"name": "Ada Quill"})
    gm.move(suggested())
    edited, accepted = gm.view()["state"]["cast"].values()
    assert (edited["called"], edited["lines"], edited["card"]) == ("Ada Quill", None, "")
    assert accepted["lines"] and accepted["card"]


def test_a_leading_question_is_put_even_to_an_alien_who_is_already_there(server):
    gm = server.sit("diner", gm="human", people=2)
    players = gm.guests()
    play_until(gm, players, lambda: offered(gm, "frame_scene"))
    here = gm.view()["state"]["setting"]["actor"]
    move = play_until(gm, players, lambda: offered(gm, "start_scene", override=True))
    gm.move(move | {"step": "involve", "pc": here, "npc": "n1", "question": "Why the ladder?"})
    *_, skipped, draft = gm.log()
    assert (skipped["type"], draft["type"], "Why the ladder?" in draft["text"]) == ("focus_skipped", "narration", True)


def test_the_prep_sheet_drops_a_thread_that_is_tied_off(server):
    gm = server.sit("diner", gm="human")
    move = play_until(gm, gm.guests(), lambda: offered(gm, "tie_off"))

    def rows():
        return gm.call("GET", "/prep").text.partition("Open threads")[2].partition("</section>")[0].count("<p")

    before = rows()
    gm.move(move)
    assert rows() == before - 1


def test_the_prep_sheet_has_no_raw_slot(server):
    gm = server.sit("unearthly", gm="human")
    play_until(gm, gm.guests(), lambda: offered(gm, "frame_scene"))
    assert "[talent]" in str(gm.view()["state"]["screen"])
    assert "[talent]" not in gm.call("GET", "/prep").text + str(gm.view()["panels"])
