"""Ideas with a model."""

import pytest

from tests.mock_model import MockModel, fails, hangs, says
from tests.serving import Served

ASKED = {"game": "diner", "text": "the sheriff just found the crystal"}
THREE = "1. He puts it in his hat.\n2. He shows it to Mr. Olsen. Then he bites it.\n3. He mails it to Washington."


def answers(script, times=1, asked=ASKED, **settings):
    with MockModel(script) as model, Served(model="mock", base_url=model.base_url, **settings) as server:
        return [server.owner("POST", "/v1/ideas", json=asked).json() for _ in range(times)], model.requests


def test_one_call_words_every_idea_and_the_mechanics_stay_the_engines():
    (answer,), (call,) = answers(says(f"<think>1. Let me see about this.</think>Here you are:\n{THREE}"))
    assert [idea["by"] for idea in answer["ideas"]] == ["model"] * 3
    assert answer["ideas"][1]["text"].startswith("He shows it to Mr. Olsen. Then he bites it.\nRoll ")
    assert ASKED["text"] in call.prompt
    assert "3. (The Janus Crystal)" in call.prompt


def test_the_decks_stand_in_for_a_line_that_is_missing_or_repeated():
    (answer,), _ = answers(says("1. He puts it in his hat.\n2. He puts it in his hat."))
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
