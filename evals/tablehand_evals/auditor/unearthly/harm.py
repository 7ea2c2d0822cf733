"""The harm ladder, ordinary people's hurts, and rest."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.unearthly.clocks import move_clock
from tablehand_evals.auditor.unearthly.model import Pc, Voyage


def score(pc: Pc, attribute: str) -> int:
    dulled_by = {"wit": "exhaustion", "craft": "exhaustion", "body": "minor"}.get(attribute, "")
    return pc.scores[attribute] - (pc.hurts[dulled_by] > 0)


def hurt_pc(j: Judge, pc: Pc, hurt: str) -> None:
    steps = {"major": pc.scores["essence"], "exhaustion": pc.hurts["major"], "minor": pc.hurts["exhaustion"]}
    result = "counted" if pc.hurts[hurt] < steps[hurt] else "out" if hurt == "major" else "shrugged"
    if pc.shields > 0 and result != "shrugged":
        j.need("harm love", "hurt_taken", seat=pc.seat, hurt=hurt, result="absorbed")
    else:
        j.need(
            "harm love" if j.find("hurt_taken", result="absorbed") else "harm",
            "hurt_taken",
            seat=pc.seat,
            hurt=hurt,
            result=result,
        )


def hurt_npc(j: Judge, g: Voyage, npc: str, hurt: str) -> None:
    again = g.npcs[npc].hurts[hurt] > 0
    result = "dead" if hurt == "major" and again else "endured" if hurt == "exhaustion" and not again else "resting"
    j.need("npcs", "npc_hurt", npc=npc, hurt=hurt, result=result)


def deal_hurt(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    target = move["target"]
    if target not in g.pcs:
        j.check("harm npcs", _within_reach(g, target), "The GM hurts an NPC who cannot be hurt now.")
        hurt_npc(j, g, target, move["hurt"])
        return
    pc, posed = g.pcs[target], g.posed
    j.check("harm", pc.able, "The GM hurts a PC who is out or resting.")
    hurt_pc(j, pc, move["hurt"])
    if pc.out and not g.scene:
        j.need("harm", "tended", seat=target)
    elif posed and not g.posed and (g.now.cues[0]["seat"] or not any(other.able for other in g.pcs.values())):
        j.check("harm scenes", j.find("cue_skipped", why="absent"), "A cue that nobody can take is not skipped.")


def _within_reach(g: Voyage, target: str) -> bool:
    npc, faced = g.npcs[target], g.posed or g.dilemma
    if npc.dead or npc.role == "cast":
        return False
    if g.scene:
        return target in g.scene.present and not (g.beat and g.pcs[g.beat["seat"]].suitor == target)
    return npc.role == "relative" and not (faced and g.demand and g.demand["relative"] == target)


def rest(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    pc = g.pcs[seat]
    may = g.posed and g.posed["seat"] == seat and pc.hurts.total() and not pc.last_quality and g.now.kind != "finale"
    j.check("recovery", may, "Rest is for a harmed PC, in place of a scene's first challenge, before the finale.")
    j.need("recovery", "rested", seat=seat)
    move_clock(j, g, "recovery", move["clock"], 1, "rest")
