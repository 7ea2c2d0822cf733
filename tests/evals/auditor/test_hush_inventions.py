"""A human Referee's inventions. Each case edits the end of an honest save."""

import pytest

from tablehand_evals.auditor.hush.dangers import AFIELD, SWARM
from tablehand_evals.auditor.hush.inventions import cited
from tablehand_evals.auditor.hush.model import CLIMAX, Assistant, Feature, Mission
from tablehand_evals.auditor.hush.moments import timed_features
from tablehand_evals.auditor.judge import Judge
from tablehand_evals.auditor.log import Event, Setup, Step
from tests.evals.auditor.directed import Directed
from tests.evals.auditor.saves import add_step, broken, first, holding, remove

SETUP = Setup(("p1",), ("p1",), human_gm=True, options={})


def invent_npc(lines, number):
    npc = {"name": "Okoro", "look": "Thin.", "stays": True}
    introduced = ("npc_introduced", "hush.referee", {"npc": {"id": f"invented-{number}", **npc}})
    add_step(lines, "gm", {"type": "invent_npc", **npc}, introduced)


def speak_for(lines, speaker):
    described = ("described", "hush.referee", {"words": "Go back.", "speaker": speaker})
    add_step(lines, "gm", {"type": "describe", "text": "Go back.", "speaker": speaker}, described)


def invent_creatures(lines, number):
    _, step, stocked = holding("hush", "random GM", "creatures_stocked")
    name, sight = f"invented-{number}", step["events"][1]["data"]["sight"]
    added = add_step(
        lines,
        "gm",
        step["move"],
        ("creatures_stocked", "hush.referee", {"feature": {**stocked["data"]["feature"], "id": name}}),
        ("creatures_appeared", "hush.referee", {"sight": {**sight, "id": name}}),
    )
    added["events"][0]["audience"] = ["gm"]


def scene(number):
    return holding("hush", "random GM", "scene_framed", scene=number)[0]


@pytest.mark.parametrize(
    ("invent", "scene_number", "most"), [(invent_npc, 0, 6), (invent_creatures, 1, 3), (invent_creatures, 0, 0)]
)
def test_inventions_are_limited(invent, scene_number, most):
    lines = scene(scene_number)
    for number in range(most):
        invent(lines, 100 + number)
    assert broken(lines) == set()
    invent(lines, 200)
    assert broken(lines) == {"referee"}


def test_the_x_card_starts_the_count_of_creatures_again():
    table = Directed("hush", players=5)
    move = holding("hush", "random GM", "creatures_stocked")[1]["move"] | {"place": "edge"}
    for _ in range(CLIMAX):
        table.move("gm", table.until("frame"))
        table.x_card()
    table.move("gm", table.until("frame"))
    for _ in range(3):
        table.move("gm", move)
    table.x_card()
    for _ in range(3):
        table.move("gm", move)
    lines = table.save()
    assert broken(lines) == set()
    invent_creatures(lines, 200)
    assert broken(lines) == {"referee"}


def test_each_invention_has_an_id_of_its_own():
    lines = scene(1)
    invent_npc(lines, 100)
    invent_creatures(lines, 100)
    assert broken(lines) == {"referee"}


def test_nothing_is_invented_between_scenes():
    lines, _, _ = holding("hush", "random GM", "called", phase="frame")
    invent_npc(lines, 100)
    assert broken(lines) == {"referee"}


def test_the_referee_speaks_only_for_an_npc_who_is_there():
    lines = scene(0)
    invent_npc(lines, 100)
    speak_for(lines, "invented-100")
    assert broken(lines) == set()
    speak_for(lines, "invented-101")
    assert broken(lines) == {"referee"}


@pytest.mark.parametrize(("event_type", "left"), [("scene_framed", ["guide"]), ("danger_passed", [])])
def test_npcs_leave_with_the_scene_unless_they_stay_and_all_with_the_x_card(event_type, left):
    g = Mission(SETUP)
    g.npcs = {"guide": {"stays": True}, "passer-by": {"stays": False}}
    g.record(Event(1, event_type, "", {"scene": 1}, None))
    assert list(g.npcs) == left


@pytest.mark.parametrize(("appears", "wakes"), [(1, False), (3, True)])
@pytest.mark.parametrize(("place", "quarry"), [("edge", "p1"), ("beyond", None)])
def test_timed_creatures_wake_as_the_moment_in_which_they_appear_ends(appears, wakes, place, quarry):
    g, j = Mission(SETUP), Judge("hush")
    g.moment = g.clock = 3
    g.crew["p1"] = Assistant("p1", "", "teleo", place=place)
    g.features["bugs"] = Feature({**SWARM, "id": "bugs", "wakes": "time"}, "referee", appears=appears)
    threat = {"feature": "bugs", "attacks_from": 4, "hunts": AFIELD, "attack": "wound", "provoked": False}
    j.on_claim = g.record
    j.begin(
        Step(1, "gm", "person", {}, [], True, [Event(1, "roused", "", {"threat": {**threat, "quarry": quarry}}, None)])
    )
    timed_features(j, g)
    assert (j.violations, not j.left) == ([], wakes)


def test_no_move_targets_an_npc():
    lines = scene(0)
    invent_npc(lines, 100)
    spoke = {"seat": "p1", "act": "say", "to": "invented-100", "secret": False, "words": "Hello."}
    spoke |= {"subject": None, "target": None}
    add_step(lines, "p1", {"type": "say", "to": "invented-100", "text": "Hello."}, ("spoke", "hush.talk", spoke))
    assert broken(lines) == {"referee"}


@pytest.mark.parametrize("edit", [{"delay": 2}, {"attack": "carry"}, {"endless": True}, {"shots": 7}])
def test_creatures_are_stocked_as_the_referee_made_them(edit):
    lines, _, stocked = holding("hush", "random GM", "creatures_stocked")
    assert broken(lines) == set()
    stocked["data"]["feature"].update(edit)
    assert broken(lines) == {"referee"}


def test_the_crew_sees_creatures_appear_but_not_their_truth():
    lines, step, stocked = holding("hush", "random GM", "creatures_stocked")
    stocked["audience"] = None
    assert "secrecy" in broken(lines)
    stocked["audience"] = ["gm"]
    remove(step, step["events"][1])
    assert broken(lines) == {"referee"}


def test_invented_creatures_wake_like_any_others_under_the_referees_rule():
    lines, step, roused = first(
        "hush", "random GM", lambda e: e["type"] == "roused" and "invented" in e["data"]["threat"]["feature"]
    )
    assert broken(lines) == set()
    roused["rule"] = "hush.blade-gnat"
    assert broken(lines) == {"referee"}
    remove(step, roused)
    assert "referee" in broken(lines)


@pytest.mark.parametrize("invented", [True, False])
def test_fending_cites_the_crossing_whoever_made_the_creatures(invented):
    def fended(event):
        data = event["data"]
        return data.get("why") == "fended" and data["feature"].startswith("invented") == invented

    lines, _, counted = first("hush", "random GM", fended)
    assert broken(lines) == set()
    counted["rule"] = "hush.referee"
    assert broken(lines) == {"crossing"}


@pytest.mark.parametrize("why", ["fled", "reinforced"])
@pytest.mark.parametrize(("rule", "named"), [("hush.missions", []), ("hush.crossing", ["hush.missions"])])
def test_any_other_count_cites_the_features_rule(why, rule, named):
    g, j = Mission(SETUP), Judge("hush")
    g.known["bugs"] = Feature({**SWARM, "id": "bugs"}, "missions")
    j.begin(Step(1, "gm", "person", {}, [], True, []))
    cited(j, g, Event(1, "creatures_counted", rule, {"feature": "bugs", "count": 0, "why": why}, None))
    assert [violation.rule for violation in j.violations] == named
