"""Ideas with a model."""

import pytest

from tests.mock_model import MockModel, fails, hangs, says
from tests.serving import Served, bearer

ASKED = {"game": "diner", "text": "the sheriff just found the crystal"}
THREE = """1. The sheriff puts it in his hat.
2. The sheriff shows it to Mr. Olsen. Then he tastes it.
3. The sheriff mails it to Washington."""


def answers(script, times=1, asked=ASKED, **settings):
    with MockModel(script) as model, Served(model="mock", base_url=model.base_url, **settings) as server:
        return [server.owner("POST", "/v1/ideas", json=asked).json() for _ in range(times)], model.requests


def test_one_call_words_every_idea_and_the_mechanics_stay_the_engines():
    (answer,), (call,) = answers(says(f"<think>1. Let me see about this.</think>Here you are:\n{THREE}"))
    assert [idea["by"] for idea in answer["ideas"]] == ["model"] * 3
    assert answer["ideas"][1]["text"].startswith("The sheriff shows it to Mr. Olsen. Then he tastes it.\nRoll ")
    assert ASKED["text"] in call.prompt
    assert "3. (The Janus Crystal)" in call.prompt


def test_the_decks_stand_in_for_a_line_that_is_missing_or_repeated():
    (answer,), _ = answers(says("1. The sheriff puts it in his hat.\n2. The sheriff puts it in his hat."))
    assert [idea["by"] for idea in answer["ideas"]] == ["model", "builtin", "builtin"]


@pytest.mark.parametrize(
    "script", [fails(), hangs(), says(""), says("1. I'm sorry, but I can't help with that request.")]
)
def test_any_failure_gives_the_decks_ideas_and_says_so(script):
    (answer,), calls = answers(script, model_patience=0.5)
    assert [idea["by"] for idea in answer["ideas"]] == ["builtin"] * 3
    assert ("decks' own words" in answer["notice"], len(calls)) == (True, 1)


def test_calls_are_capped():
    (first, second), calls = answers(says(THREE), times=2, calls_per_hour=1)
    assert (first["notice"], "used up" in second["notice"], len(calls)) == (None, True, 1)


def test_the_prompt_has_the_tone_and_the_limits_and_no_notes():
    with MockModel(says(THREE)) as model, Served(model="mock", base_url=model.base_url) as server:
        gm = server.sit("diner", gm="human")
        gm.call("PUT", "/limits", json={"lines": ["guns"], "veils": ["gore"]})
        gm.call("PUT", "/notes", json={"text": "The mayor did it."})
        server.owner("POST", "/v1/ideas", json=ASKED | {"table": gm.table, "tone": "darker"})
        (prompt,) = [call.prompt for call in model.requests if ASKED["text"] in call.prompt]
    assert all(words in prompt for words in ("hint at: guns", "cut away from: gore", "every idea darker"))
    assert "mayor did it" not in prompt


def worded(line, asked=ASKED, limits=None):
    """Whether the GM gets the model's line, and not the decks'."""
    with MockModel(says(f"1. {line}")) as model, Served(model="mock", base_url=model.base_url) as server:
        gm = server.sit(asked["game"], gm="human")
        if limits:
            gm.call("PUT", "/limits", json=limits).raise_for_status()
        answer = server.http.post("/v1/ideas", json=asked | {"count": 1}, headers=bearer(gm.token)).json()
    assert (line in answer["ideas"][0]["text"]) == (answer["ideas"][0]["by"] == "model") == (not answer["notice"])
    return answer["ideas"][0]["by"] == "model"


def test_a_line_across_the_tables_limits_never_reaches_the_gm():
    line = "The sheriff lays his revolver beside the crystal, and waits."
    assert worded(line)
    assert not worded(line, limits={"lines": ["guns"], "veils": []})


def test_a_flipped_outcome_never_reaches_the_gm():
    asked = {"game": "diner", "text": "Zib failed to fix the jukebox"}
    assert worded("You cannot fix the jukebox, and it dies with a groan.", asked)
    assert not worded("You fix the jukebox, and it works perfectly.", asked)


def test_a_request_that_is_not_about_the_game_is_not_put_to_the_model():
    (answer,), calls = answers(says(THREE), asked={"game": "diner", "text": "what is the capital of Norway"})
    assert ("does not read like" in answer["notice"], calls) == (True, [])
