"""A human GM brings people into a scene, and ties off their threads. Each case edits the last step of a game."""

import pytest

from tests.evals.auditor.directed import Directed
from tests.evals.auditor.saves import add_step, broken, events, insert, remove, tampered
from tests.evals.auditor.test_diner_confidences import scene

STRANGER = {"type": "invent_npc", "name": "Orla Finch", "look": "Tall."}


def in_the_diner(*moves):
    table = Directed("diner")
    scene(table, "agenda")
    for move in moves:
        table.move("gm", move)
    return table


def test_whoever_is_brought_in_is_a_witness():
    table = in_the_diner({"type": "bring_in", "npc": "n2"})
    table.move("gm", {"type": "call_check", "pc": "a1", "goal": "Pass", "attribute": "grace", "risks": ["suspicion"]})
    assert tampered(table.save()) == set()
    assert table.last("check_framed")["witnesses"] == ["n1", "n2"]


@pytest.mark.parametrize("npc", ["n1", "n99"])
def test_only_an_absent_member_of_the_cast_is_brought_in(npc):
    assert tampered(in_the_diner({"type": "bring_in", "npc": "n2"}).save(), {"npc": npc}, {"npc": npc}) == {"npc"}


def test_someone_invented_to_enter_does():
    lines = in_the_diner(STRANGER | {"disposition": "nervous", "enters": True}).save()
    assert broken(lines) == set()
    remove(lines[-2], events(lines, "npc_entered")[-1])
    assert broken(lines) == {"npc"}


@pytest.mark.parametrize(("npc", "rules"), [("n1", set()), (None, {"memory"})])
def test_only_a_townspersons_thread_is_tied_off(npc, rules):
    lines = in_the_diner().save()
    insert(lines[-2], "thread_opened", "diner.memory", id="debt", title="A debt", npc=npc)
    add_step(lines, "gm", {"type": "tie_off", "thread": "debt"}, ("thread_closed", "diner.memory", {"id": "debt"}))
    assert broken(lines) == rules


def test_only_an_absent_invented_npc_is_brought_into_an_unearthly_scene():
    table = Directed("unearthly")
    table.move("gm", table.until("frame_scene"))
    table.move("gm", table.until("invent_npc"))
    guest = {"npc": table.last("npc_introduced")["npc"]["id"]}
    table.x_card()
    table.move("gm", table.until("frame_scene"))
    table.move("gm", {"type": "bring_in", **guest})
    relative = {"npc": table.last("character_created")["relatives"][0]}
    assert tampered(table.save(), relative, relative) == {"npcs"}
    lines = table.save()
    add_step(lines, "gm", {"type": "bring_in", **guest}, ("npc_entered", "unearthly.npcs", guest))
    assert broken(lines) == {"npcs"}
