"""Confidants won by unmasking, and a townsperson's yes or no. Each case edits the end of a directed game."""

import pytest

from tablehand_evals.auditor.diner.model import Campaign
from tablehand_evals.auditor.log import Event, Setup
from tests.evals.auditor.directed import Directed
from tests.evals.auditor.saves import audited, broken, events, holding, insert, remove

QUESTION = "Have you been to Ohio?"
CHECK = {
    "goal": "Come through",
    "approaches": [{"label": "Try", "attribute": "grace"}],
    "risks": [{"part": "suspicion", "label": "Go unnoticed"}],
}


def scene(table, step, purpose=None, npc="n1", pc="a1"):
    """Starts a scene whose one check has this purpose and no risk but suspicion."""
    start = table.until("start_scene")
    table.move("gm", start | {"step": step, "pc": pc, "npc": npc, "override": True})
    frame = table.until("frame_scene")
    if purpose:
        frame["script"]["checks"] = [{"purpose": purpose, "check": CHECK}]
    table.move("gm", frame)


def roll(table, act=None, won=True, seat="p1"):
    """Buys the goal, or nothing."""
    if act:
        own = {"type": "attempt", "text": "I show what I am.", "act": act}
        table.move(seat, own | {"attribute": table.last("check_framed")["ways"][0]["attribute"]})
    ways = table.last("check_framed")["ways"]
    way = next(way for way in ways if not way["ability"] and (way["approach"] is None) == bool(act))
    table.move(seat, {"type": "roll", "way": ways.index(way), "faces": [1] + [10] * (way["dice"] - 1)})
    table.move(seat, {"type": "spend", "parts": ["goal"] if won else []})


def befriended(bond, players=1):
    table = Directed("diner", players)
    for _ in range(bond):
        scene(table, "involve", "involve")
        roll(table)
        table.move("gm", {"type": "end_scene"})
    assert table.last("bond_changed")["bond"] == bond
    return table


def call(table, **fields):
    check = {"type": "call_check", "pc": "a1", "goal": "Be known", "attribute": "grace", "act": "unmask"}
    table.move("gm", check | {"risks": ["suspicion"]} | fields)


def unmasked(purpose, bond=2, act="unmask", won=True):
    table = befriended(bond)
    if purpose == "evidence":
        scene(table, "agenda")
        table.move("gm", {"type": "note_evidence", "pc": "a1", "name": "a footprint"})
        table.move("gm", {"type": "end_scene"})
    if purpose in ("involve", "evidence", "complication", "pursuit"):
        scene(table, {"pursuit": "suspicion", "complication": "involve"}.get(purpose, purpose), purpose)
        if purpose == "complication":
            roll(table)  # The scene's own check comes first.
    else:
        scene(table, "agenda")
        if purpose == "agenda":
            table.move("p1", {"type": "take_chance", "slot": 1})
        else:
            if purpose == "improvised":
                table.move("p1", {"type": "attempt", "text": "I unmask.", "attribute": "grace", "act": act})
            call(table, act=act, risks=["normal"])
    roll(table, None if purpose in ("called", "improvised") else act, won)
    assert table.last("check_resolved")["purpose"] == purpose
    lines = table.save()
    assert broken(lines) == set()
    return lines, lines[-2]


@pytest.mark.parametrize("purpose", ["improvised", "called", "pursuit", "involve", "evidence", "complication"])
def test_an_unmasking_won_before_a_devoted_witness_must_make_a_confidant(purpose):
    lines, step = unmasked(purpose)
    remove(step, events([step], "npc_left")[0])
    assert "bonds" in broken(lines)


@pytest.mark.parametrize(
    "case",
    [
        {"purpose": "agenda"},
        {"purpose": "called", "won": False},
        {"purpose": "called", "act": "other"},
        {"purpose": "called", "bond": 1},
        {"purpose": "involve", "bond": 1},  # The win itself brings the bond to +2, too late.
    ],
)
def test_nothing_less_makes_a_confidant(case):
    lines, step = unmasked(**case)
    insert(step, "npc_left", "diner.pursuit", npc="n1", how="confidant")
    assert broken(lines) == {"bonds"}


def test_the_bond_counts_as_it_stood_before_the_checks_costs():
    _, step = unmasked("called")
    assert [event["data"]["bond"] for event in events([step], "bond_changed")] == [1]
    assert events([step], "npc_left")


@pytest.mark.parametrize(("rule", "edit"), [("pursuit", {}), ("bonds", {"how": "gone"}), ("bonds", {"npc": "n2"})])
def test_it_is_the_witness_who_leaves_as_a_confidant_under_the_rule_of_bonds(rule, edit):
    lines, step = unmasked("called")
    events([step], "npc_left")[0].update(rule=f"diner.{rule}", data={"npc": "n1", "how": "confidant"} | edit)
    assert broken(lines) == {"bonds"}


def test_a_confidant_keeps_no_score():
    lines, step = unmasked("called")
    remove(step, events([step], "suspicion_changed")[-1])
    assert broken(lines) == {"bonds"}


def test_a_confidant_leaves_after_the_goals_result():
    lines, step = unmasked("improvised")
    deed = next(event for event in events([step], "fact_written") if event["data"]["fact"]["kind"] == "deed")
    remove(step, deed)
    insert(step, deed["type"], deed["rule"], **deed["data"])
    assert broken(lines) == {"bonds"}


def unmasked_as_a_visitor():
    table = befriended(2, players=2)
    scene(table, "involve", "involve", pc="a2")
    roll(table, seat="p2")
    table.move("p1", {"type": "join_scene"})
    call(table)
    roll(table)
    return table


def test_the_confidant_is_the_rollers_whoever_the_scene_is_for():
    table = unmasked_as_a_visitor()
    assert broken(table.save()) == set()
    g = Campaign(Setup(("p1", "p2"), ("p1", "p2"), human_gm=True, options={}))
    for line in table.save():
        for e in line.get("events", ()):
            g.record(Event(e["number"], e["type"], e["rule"], e["data"], e["audience"]))
    assert g.confidants == {"a1"}


@pytest.mark.parametrize("named", [{"pc": "a2"}, {"pc": None}, {}])
def test_a_visitors_confidant_is_not_the_scenes_aliens(named):
    lines = unmasked_as_a_visitor().save()
    events(lines, "npc_left")[-1]["data"] = {"npc": "n1", "how": "confidant"} | named
    assert broken(lines) == {"bonds"}


@pytest.mark.parametrize("named", [{"pc": "a1"}, {"pc": None}, {}])
def test_the_scenes_alien_need_not_be_named(named):
    lines, step = unmasked("called")
    events([step], "npc_left")[0]["data"] = {"npc": "n1", "how": "confidant"} | named
    assert broken(lines) == set()


def test_a_pursuer_won_over_is_the_confidant_of_the_alien_who_faced_them():
    lines, _, left = holding("diner", "careful", "npc_left", how="confidant")
    assert broken(lines) == set()
    left["data"]["pc"] = "a9"
    assert broken(lines) == {"pursuit", "bonds"}


def handed_over(step="agenda", players=1):
    """A scene in which the cards may speak, since no human holds the GM's seat."""
    table = Directed("diner", players)
    scene(table, step, "involve" if step == "involve" else None)
    table.move("gm", {"type": "hand_over", "seat": "gm"})
    return table


def asked(*questions):
    table = handed_over()
    for text in questions:
        table.move("p1", {"type": "say", "text": text, "to": "n1"})
    lines = table.save()
    assert broken(lines) == set()
    return lines, lines[-2], events(lines, "said")[-1]["data"]


def test_a_new_yes_or_no_must_be_written_as_lore():
    lines, step, _ = asked(QUESTION)
    remove(step, events([step], "fact_written")[0])
    assert broken(lines) == {"oracle", "memory"}


@pytest.mark.parametrize("edit", [{"kind": "said"}, {"npc": "n2"}, {"answer": "Perhaps."}])
def test_the_lore_is_what_that_npc_answered(edit):
    lines, step, _ = asked(QUESTION)
    events([step], "fact_written")[0]["data"]["fact"].update(edit)
    assert broken(lines) == {"oracle", "memory"}


def test_the_lore_takes_the_place_of_small_talk():
    lines, step, _ = asked(QUESTION)
    lore = events([step], "fact_written")[0]["data"]
    insert(step, "fact_written", "diner.memory", fact=lore["fact"] | {"kind": "said"}, secret=False)
    assert broken(lines) == {"oracle", "memory"}


def test_a_new_yes_or_no_must_be_drawn_on_the_oracles_stream():
    lines, step, _ = asked(QUESTION)
    step["draws"][0][1] = "elsewhere"
    assert "oracle" in broken(lines)
    step["draws"] = []
    remove(step, events([step], "fact_written")[0])
    assert broken(lines) == {"oracle", "memory"}


def test_no_other_reply_is_drawn_or_written_as_lore():
    lines, step, said = asked(QUESTION)
    said["reply"]["kind"] = "matter"
    draws, step["draws"] = step["draws"], []
    assert broken(lines) == {"oracle", "memory"}
    step["draws"] = draws
    remove(step, events([step], "fact_written")[0])
    assert broken(lines) == {"oracle"}


def test_an_npc_stands_by_an_answer():
    lines, _, said = asked(QUESTION, QUESTION)
    said["reply"]["text"] = "Perhaps."
    assert broken(lines) == {"oracle", "memory"}


def test_an_answer_is_drawn_only_the_first_time():
    lines, step, said = asked(QUESTION, "Have you been to Peru?")
    said["text"] = step["move"]["text"] = QUESTION
    assert broken(lines) == {"oracle", "memory"}


def test_an_answer_may_be_forgotten_past_forty_facts():
    questions = [f"Do you own a gizmo{first}{second}?" for first in "abcdefg" for second in "abcdefg"]
    lines, _, _ = asked(*questions, *questions[:12])
    assert any(step["draws"] for step in lines[-13:-1])


@pytest.mark.parametrize("taken_back", [False, True])
@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ({"type": "say", "text": QUESTION, "to": "n1"}, "and-then"),
        ({"type": "ask", "text": "What is in the drawer?"}, "oracle"),
    ],
)
def test_no_card_speaks_and_nothing_is_made_up_for_a_human_gm(move, rule, taken_back):
    policy, human = handed_over(), Directed("diner")
    if taken_back:
        human = handed_over()
        human.move("gm", {"type": "take_back"})
    else:
        scene(human, "agenda")
    for table in (policy, human):
        table.move("p1", move)
        assert broken(table.save()) == set()
    lines, spoken = human.save(), policy.save()[-2]
    for number, event in enumerate(spoken["events"], lines[-2]["events"][0]["number"]):
        event["number"] = number
    lines[-2] = spoken
    assert broken(lines) == {rule}


def test_no_yes_or_no_is_drawn_in_a_secret_scene():
    secret, public = handed_over("agenda", players=2), handed_over("involve", players=2)
    for table in (secret, public):
        table.move("p1", {"type": "say", "text": QUESTION, "to": "n1"})
        assert broken(table.save()) == set()
    lines, drawn = secret.save(), public.save()[-2]
    said = lines[-2]["events"][0]
    for number, event in enumerate(drawn["events"], said["number"]):
        event.update(number=number, audience=said["audience"])
    lines[-2] = drawn
    assert [found.message for found in audited(lines).violations] == ["An NPC's yes or no is drawn in a secret scene."]
