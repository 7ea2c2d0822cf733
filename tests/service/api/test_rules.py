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
