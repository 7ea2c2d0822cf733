"""Turns of play too rare to find in a short honest save."""

import pytest

from tablehand_evals.auditor.diner.framing import imposed_slots
from tablehand_evals.auditor.diner.model import Campaign, Npc, Scene
from tablehand_evals.auditor.hush import council, dangers
from tablehand_evals.auditor.hush.model import Assistant, Mission
from tablehand_evals.auditor.judge import Judge
from tablehand_evals.auditor.log import Event, Setup, Step

SETUP = Setup(("p1",), ("p1",), human_gm=True, options={})


@pytest.mark.parametrize(("npc", "imposed", "chances"), [("n1", [1], {3}), ("n2", [0, 1], {2, 3})])
def test_only_checks_that_need_the_lead_lapse_and_only_with_the_lead(npc, imposed, chances):
    g = Campaign(SETUP)
    g.cast = {"n1": Npc(agent=False), "n2": Npc(agent=False)}
    purposes = ["complication", "called", "finale_person", "finale_agenda"]
    plans = {slot: {"purpose": purpose} for slot, purpose in enumerate(purposes)}
    g.scene = Scene(1, "agenda", "a1", "n1", None, False, False, "a1", plans=plans, chances={2, 3})
    g.record(Event(1, "npc_left", "diner.attack", {"npc": npc, "how": "dead"}, None))
    assert (imposed_slots(g), g.now.chances) == (imposed, chances)


@pytest.mark.parametrize("name", ["swarm", "baited"])
def test_calling_a_swarm_safe_is_a_false_report(name):
    g, j = Mission(SETUP), Judge("hush")
    g.mission = {"swarm": {"themes": []}}
    g.crew["p1"] = Assistant("p1", "", "teleo", scanned=name)
    j.begin(Step(1, "p1", "person", {}, [], True, []))
    dangers.swarm(j, g, name, "missions", None)
    council.speak(j, g, "p1", {"type": "report", "feature": name, "dangerous": False})
    assert g.false_reports == {("p1", name)}
