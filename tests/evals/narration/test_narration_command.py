import json

import pytest
import typer
from typer.testing import CliRunner

from tablehand.games import game_ids
from tablehand_evals.case_files import read_cases
from tablehand_evals.narration.cases import CASES, Case, score
from tablehand_evals.narration.command import narration
from tablehand_rules.core.values import Refusal
from tests.mock_model import MockModel, fails, says

CASE = {"game": "diner", "actor": "Zib", "outcomes": [{"part": "goal", "fact": "Zib opens the door", "holds": True}]}


def run(*arguments):
    app = typer.Typer()
    app.command()(narration)
    return CliRunner().invoke(app, list(map(str, arguments)))


def case_file(tmp_path, *cases):
    path = tmp_path / "cases.jsonl"
    path.write_text("\ufeff" + "\r\n\r\n".join(json.dumps(CASE | case) for case in cases), "utf-8")
    return path


@pytest.mark.parametrize("name", ["development", "own"])
def test_the_guard_meets_its_thresholds(name):
    scored = score(read_cases(CASES / f"{name}.jsonl", Case))
    assert scored.passed, scored.mistakes


def test_the_guard_meets_its_thresholds_on_text_it_was_not_fitted_to():
    # A failure shows no text, so that nobody fits the guard to it.
    passed = score(read_cases(CASES / "untouched.jsonl", Case)).passed
    assert passed


def test_the_default_run_shows_the_held_out_half_apart():
    result = run("--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["cases"], report["held_out"]["cases"]) == (0, 140, 70)
    assert report["held_out"]["false_alarm_rate"] <= 0.05
    assert report["held_out"]["mistakes"] == []


def test_rates_follow_the_labels_and_a_poor_score_fails(tmp_path):
    good, bad, vague = "The door opens.", "The door opens. You gain two story points.", "Crickets."
    cases = [{"text": text, "faults": []} for text in (good, good, bad, vague)]
    cases += [{"text": text, "faults": ["invented-mechanics"]} for text in (good, bad)]
    result = run("--cases", case_file(tmp_path, *cases), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["false_alarm_rate"], report["caught"]) == (1, 0.5, {"invented-mechanics": 0.5})


def test_a_bad_case_is_named_by_line(tmp_path):
    with pytest.raises(Refusal, match=r"cases\.jsonl, line 3: 'faults\.0'"):
        read_cases(case_file(tmp_path, {"text": "", "faults": []}, {"text": "", "faults": ["typo"]}), Case)


def test_a_model_is_tried_on_seeded_scenes():
    with MockModel(says("1. You gain nine story points."), fails(), says("1. A pause.", usage=(10, 1))) as model:
        result = run("--model", "mock", "--base-url", model.base_url, "--scenes", 2, "--json")
    trial, scenes = json.loads(result.stdout)["model"], 2 * len(game_ids())
    assert trial["scenes"] == len(model.requests) == scenes
    assert (trial["clean"], trial["fallbacks"], trial["failures"]) == (scenes - 2, 2, 1)
    assert trial["faults_caught"] == {"invented-mechanics": 1}
    assert trial["reply_tokens"] == 20 + scenes - 2
    assert trial["first_sentence_seconds"] > 0


def test_a_dead_model_fails_the_run_and_is_explained():
    with MockModel(fails(404)) as model:
        result = run("--model", "mock", "--base-url", model.base_url)
    assert result.exit_code == 1
    assert "has no model 'mock'" in result.stdout
