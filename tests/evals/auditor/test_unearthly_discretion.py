"""What a human GM does while someone else is to move. Each case sets a table, and judges one move."""

import pytest

from tablehand_evals.auditor.judge import Judge
from tablehand_evals.auditor.log import Event, Setup, Step
from tablehand_evals.auditor.unearthly.game import UNEARTHLY
from tablehand_evals.auditor.unearthly.model import Npc, Pc, Scene, Voyage
from tests.evals.auditor.saves import broken, holding, remove

SKIPPED = ("cue_skipped", {"why": "absent"})
FACED = {"seat": "p1", "stage": None}


@pytest.fixture
def g():
    """Two PCs, each one grave wound from being out, in a scene whose challenge either may take."""
    g = Voyage(Setup(("p1", "p2"), ("p1", "p2"), human_gm=True, options={}))
    for seat in g.seats:
        g.pcs[seat] = Pc(seat, {"essence": 1}, 0, {}, "beau" if seat == "p1" else None)
        g.pcs[seat].hurts["major"] = 1
    roles = {"aunt": "relative", "uncle": "relative", "beau": "suitor", "rival": "cast"}
    g.npcs = {npc: Npc(role, None) for npc, role in roles.items()}
    g.scene = Scene("peril", False, "aunt", ["aunt", "beau", "rival"], [{"seat": None, "stage": None}])
    return g


def judged(g, move, *events, by="person"):
    """The rules that the GM's move breaks, and the types of the events that nothing calls for."""
    j = Judge("unearthly")
    j.on_claim = g.record
    j.begin(
        Step(1, "gm", by, move, [], False, [Event(n, kind, "", data, None) for n, (kind, data) in enumerate(events)])
    )
    UNEARTHLY.move(j, g, "gm", move)
    return {found.rule.partition(".")[2] for found in j.violations} | {event.type for event in j.left}


def put_out(g, seat, *then):
    out = ("hurt_taken", {"seat": seat, "hurt": "major", "result": "out"})
    return judged(g, {"type": "deal_hurt", "target": seat, "hurt": "major"}, out, *then)


def bump(g, npc):
    hurt = ("npc_hurt", {"npc": npc, "hurt": "minor", "result": "resting"})
    return judged(g, {"type": "deal_hurt", "target": npc, "hurt": "minor"}, hurt)


def test_a_challenge_is_withdrawn_from_a_pc_who_is_put_out(g):
    g.posed, g.asking = FACED, [("p1", "p2")]
    assert put_out(g, "p1") == set()
    assert (g.posed, g.asking, len(g.now.cues)) == (None, [], 1)


@pytest.mark.parametrize(
    ("other_is_out", "then", "rules"),
    [(True, [SKIPPED], set()), (True, [], {"harm", "scenes"}), (False, [SKIPPED], {"scenes"})],
)
def test_its_cue_is_skipped_just_when_nobody_can_take_it(g, other_is_out, then, rules):
    g.posed, g.pcs["p2"].out = FACED, other_is_out
    assert put_out(g, "p1", *then) == rules


def test_a_plea_lapses_and_the_challenge_stands(g):
    g.posed, g.asking = FACED, [("p1", "p2")]
    assert put_out(g, "p2") == set()
    assert (g.posed, g.asking) == (FACED, [])


@pytest.mark.parametrize(("then", "rules"), [([], set()), ([SKIPPED], {"scenes"})])
def test_a_pc_who_faces_a_dilemma_still_chooses(g, then, rules):
    g.dilemma, g.pcs["p2"].out = FACED, True
    assert put_out(g, "p1", *then) == rules


@pytest.mark.parametrize(
    ("in_scene", "tended", "rules"),
    [(False, True, set()), (False, False, {"harm"}), (True, True, {"tended"})],
)
def test_a_pc_is_tended_at_once_only_between_scenes(g, in_scene, tended, rules):
    g.scene = g.scene if in_scene else None
    assert put_out(g, "p1", *[("tended", {"seat": "p1"})] * tended) == rules


@pytest.mark.parametrize("state", ["out", "resting"])
def test_a_pc_who_is_out_of_the_scene_is_not_hurt(g, state):
    setattr(g.pcs["p1"], state, True)
    assert put_out(g, "p1") == {"harm"}


def test_in_a_scene_only_ordinary_people_present_are_hurt_and_no_suitor_in_mid_beat(g):
    assert [npc for npc in g.npcs if not bump(g, npc)] == ["aunt", "beau"]
    g.posed = {"seat": "p1", "stage": "spark"}
    assert [npc for npc in g.npcs if not bump(g, npc)] == ["aunt"]
    g.npcs["aunt"].dead = True
    assert bump(g, "aunt") == {"harm", "npcs"}


def test_between_scenes_only_relatives_are_hurt_and_none_in_mid_demand(g):
    g.scene, g.demand = None, {"relative": "aunt"}
    assert [npc for npc in g.npcs if not bump(g, npc)] == ["aunt", "uncle"]
    g.dilemma = FACED
    assert [npc for npc in g.npcs if not bump(g, npc)] == ["uncle"]


def test_only_a_person_describes_and_nothing_else_comes_before_the_characters(g):
    describing = ({"type": "describe", "text": "Fog."}, ("described", {"words": "Fog."}))
    g.scene = None
    del g.pcs["p2"]
    assert judged(g, *describing) == set()
    assert judged(g, *describing, by="policy") == {"scenes"}
    assert bump(g, "aunt") == {"scenes"}


def test_an_npc_is_invented_only_in_a_scene(g):
    def invent(npc):
        made = {"name": "A bishop", "wit": 1, "body": 1, "craft": 1}
        introduced = {"npc": {**made, "id": npc, "role": "guest", "essence": 1, "minds": None}}
        return judged(g, {"type": "invent_npc", **made}, ("npc_introduced", introduced))

    g.posed = FACED
    assert invent("guest-1") == set()
    g.scene = g.posed = None
    assert invent("guest-2") == {"scenes"}


def test_the_gms_words_must_reach_the_table():
    lines, step, described = holding("unearthly", "random GM", "described")
    assert broken(lines) == set()
    remove(step, described)
    assert broken(lines) == {"talk"}
