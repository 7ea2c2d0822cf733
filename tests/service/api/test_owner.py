from tests.mock_model import MockModel, says
from tests.serving import Served

KEY = "key-for-the-first-server"
WAIT = {"wait": "narration"}


def told_by(server):
    return server.sit().move({"type": "hold"}, params=WAIT)["events"][-1]["data"]["by"]


def test_a_chosen_narrator_takes_over_at_once_and_survives_a_restart(pig):
    with MockModel(says("1. The sty goes quiet.")) as model:
        with Served() as server:
            chosen = {"model": "mock", "base_url": model.base_url, "api_key": KEY}
            assert server.owner("POST", "/v1/settings/narrator/test", json=chosen).json()["ok"]
            assert told_by(server) == "builtin"
            answer = server.owner("PUT", "/v1/settings/narrator", json=chosen)
            assert answer.json()["narrator"]["has_key"]
            assert KEY not in answer.text
            assert told_by(server) == "model"
        with Served() as server:
            assert told_by(server) == "model"
            server.owner("PUT", "/v1/settings/narrator", json={}).raise_for_status()
            assert told_by(server) == "builtin"


def test_a_stored_key_goes_only_to_its_own_server(server):
    with MockModel() as first, MockModel() as second:
        server.owner("PUT", "/v1/settings/narrator", json={"model": "a", "base_url": first.base_url, "api_key": KEY})
        for model in (first, second):
            server.owner("POST", "/v1/settings/narrator/test", json={"model": "b", "base_url": model.base_url})
        assert KEY in str(first.request().headers)
        assert KEY not in str(second.request().headers)


def test_a_model_named_at_start_cannot_be_changed():
    with MockModel() as model, Served(model="mock", base_url=model.base_url) as server:
        assert server.owner("PUT", "/v1/settings/narrator", json={}).json()["code"] == "fixed"
        assert server.owner("GET", "/v1/settings").json()["share_url"] is None


def test_a_qr_code_is_square_and_has_its_finder_pattern(server):
    rows = server.owner("POST", "/v1/qr", json={"text": f"{server.url}/#invite=abc"}).json()["rows"]
    assert {len(row) for row in rows} == {len(rows)}
    assert [row[:7] for row in rows[:3]] == ["1111111", "1000001", "1011101"]
