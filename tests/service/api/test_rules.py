import pytest

from tests.rules_library import go_offline
from tests.serving import bearer

BERRY = {"game": "hush", "q": "what does the chrome berry do"}


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    go_offline(monkeypatch)


def get(server, token, path, **params):
    return server.http.get(path, params=params, headers=bearer(token))


def test_search_cites_each_passage(server):
    found = get(server, server.sit().token, "/v1/rules/search", game="diner", q="what is a janus crystal", k=1).json()
    (passage,) = found["passages"]
    assert (passage["rule"], passage["title"]) == ("diner.janus-crystal", "The Janus Crystal")
    assert "Diner" in passage["source"] and "disguise" in passage["text"] and found["by"] == "keywords"


@pytest.mark.parametrize(
    ("path", "params"),
    [("/v1/rules/search", BERRY), ("/v1/rules", {"game": "hush"}), ("/v1/rules/hush.bacchux.scene-1.extra", {})],
)
def test_spoilers_must_be_asked_for_by_the_owner_or_that_games_gm(server, path, params):
    gm, other_gm = server.sit("hush", gm="human"), server.sit("diner", gm="human")
    player = gm.guests()[0]
    for token in (server.owner_key, gm.token, player.token):
        assert "berry" not in get(server, token, path, **params).raise_for_status().text
    for token in (server.owner_key, gm.token):
        assert "berry" in get(server, token, path, **params, spoilers=True).text
    for token in (player.token, other_gm.token):
        assert get(server, token, path, **params, spoilers=True).status_code == 403
    assert get(server, "wrong", path, **params).status_code == 401


@pytest.mark.parametrize("change", [{"game": "chess"}, {"q": " "}, {"q": "x" * 4_001}, {"k": 0}])
def test_a_malformed_search_is_refused(server, change):
    assert get(server, server.owner_key, "/v1/rules/search", **BERRY | change).status_code == 422


@pytest.mark.parametrize("rule", ["diner.nothing", "chess.castling"])
def test_an_unknown_rule_is_not_found(server, rule):
    assert server.owner("GET", f"/v1/rules/{rule}").status_code == 404


def test_the_owner_adds_lists_and_removes_a_file(server):
    where, text = {"game": "spooky", "name": "ours.md"}, "# Snacks\nBring biscuits." + "\n" * 2_000_000
    seat = bearer(server.sit().token)
    assert server.http.post("/v1/rulebooks", params=where, content="Mine.", headers=seat).status_code == 403
    book = server.owner("POST", "/v1/rulebooks", params=where, content=text.encode("utf-16")).json()["rulebook"]
    refused = server.owner("POST", "/v1/rulebooks", params=where, content=b"")
    assert (refused.status_code, refused.json()["code"]) == (422, "unreadable_file")
    assert server.owner("GET", "/v1/rulebooks").json() == {"rulebooks": [book]}
    (found,) = get(server, server.owner_key, "/v1/rules/search", game="spooky", q="biscuits").json()["passages"]
    assert (found["rule"], found["source"]) == (None, "ours.md, Snacks")
    assert [server.owner("DELETE", f"/v1/rulebooks/{book['id']}").status_code for _ in range(2)] == [204, 404]


def test_the_uploader_sees_and_corrects_what_is_hidden_and_adding_the_file_again_shows_no_more(server):
    text, player = "# Snacks\nBring biscuits.\n# Cellar\nThe cellar is flooded.\n# GM only\nMice.", server.sit().token

    def add(text, **more):
        where = {"game": "spooky", "name": "ours.md", **more}
        return server.owner("POST", "/v1/rulebooks", params=where, content=text).json()

    def change(kept, **body):
        return server.owner("PATCH", f"/v1/rulebooks/{kept['rulebook']['id']}", json=body).json()

    def hidden(kept):
        return [each["title"] for each in kept["sections"] if each["referee_only"]]

    def found():
        return "is flooded" in get(server, player, "/v1/rules/search", game="spooky", q="flooded cellar").text

    assert (hidden(kept := add(text)), found()) == (["GM only"], True)
    assert change(kept, hide=[4])["code"] == "not_found"
    assert (hidden(kept := change(kept, hide=[2], show=[3])), found()) == (["Cellar"], False)
    assert get(server, player, f"/v1/rulebooks/{kept['rulebook']['id']}").status_code == 403
    assert hidden(add(text.replace("flooded.", "flooded again."))) == ["Cellar", "GM only"]
    add(text, referee_only=True)
    assert hidden(add(f"{text}\n# New\nRats.")) == ["Snacks", "Cellar", "GM only", "New"]
