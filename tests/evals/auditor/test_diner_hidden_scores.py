"""What a table with `hidden_scores` is not told. Each case edits the last step of a directed game."""

from tests.evals.auditor.directed import Directed
from tests.evals.auditor.saves import broken, events
from tests.evals.auditor.test_diner_confidences import scene

HELLO = {"type": "say", "text": "Hello."}


def suspected(players, *scores):
    """After a scene for a1, in which n2 came to suspect each of these aliens once more."""
    table = Directed("diner", players, hidden_scores=True)
    scene(table, "agenda")
    table.move("p1", HELLO)
    for pc in scores:
        table.move("gm", {"type": "note_suspicion", "npc": "n2", "pc": pc})
    table.move("gm", {"type": "end_scene"})
    return table


def test_a_step_that_is_outranked_says_nobody_unless_release_0_2_may_have_logged_it():
    lines = suspected(2, "a1", "a1", "a2").save()
    assert broken(lines) == set()
    events(lines, "scene_called")[-1]["data"]["call"]["passed"][0]["reason"] = "outranked"
    assert broken(lines) == {"next"}
    next(step for step in lines[1:-1] if (step["move"] or {}).get("type") == "say")["move"] = HELLO | {"to": None}
    assert broken(lines) == set()


def test_a_pursuits_cost_gives_no_figure():
    table = suspected(1, "a1")
    scene(table, "suspicion", npc="n2")
    lines = table.save()
    assert broken(lines) == set()
    goal = next(part for part in events(lines, "check_framed")[-1]["data"]["parts"] if part["kind"] == "goal")
    goal["cost"] = "suspicion rises to 2"
    assert broken(lines) == {"suspicion"}
