import pytest

from tests.rules_library import go_offline


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    go_offline(monkeypatch)


def interpret(sitter, text):
    return sitter.call("POST", "/interpret", json={"text": text})


def test_interpreting_changes_nothing_and_its_reading_can_be_sent(server):
    sitter = server.sit()
    before = sitter.view(), sitter.log()
    read = interpret(sitter, "I hold").json()
    assert (sitter.view(), sitter.log()) == before
    assert (read["kind"], read["readings"][0]["label"]) == ("act", "Hold")
    assert sitter.send(read["readings"][0]["move"], read["version"]).status_code == 200


def test_only_the_gm_is_answered_from_the_referees_text(server):
    gm = server.sit("hush", gm="human")
    question = "rules question: how does the chrome berry work?"
    assert "berry" in interpret(gm, question).text
    assert "berry" not in str(interpret(gm.guests()[0], question).json()["passages"])


@pytest.mark.parametrize("text", ["", " ", "x" * 4_001, 3])
def test_malformed_text_is_refused(server, text):
    assert interpret(server.sit(), text).status_code == 422
