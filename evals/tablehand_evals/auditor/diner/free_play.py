"""Talk, the oracle, and what a human GM may do at will."""

from tablehand_evals.auditor.diner import effects
from tablehand_evals.auditor.diner.creation import HOSTS
from tablehand_evals.auditor.diner.model import Campaign
from tablehand_evals.auditor.judge import Judge, Move

ORACLE = ("no", "no", "no_but", "yes_but", "yes", "yes")


def _talker(g: Campaign, seat: str) -> str | None:
    alien = g.alien_of(seat)
    return alien.id if alien else None


def say(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if said := j.need("and-then", "said", pc=_talker(g, seat), text=move["text"]):
        there = (None, *HOSTS, *(g.scene.present if g.scene else ()), *g.aliens)
        j.check("and-then", said["to"] in there, "The PC talks to someone who is not there.")


def look(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    j.need("and-then", "looked", pc=_talker(g, seat))


def ask(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if not (asked := j.need("oracle", "asked", pc=_talker(g, seat), text=move["text"])):
        return
    if asked["source"] == "oracle":
        for face in j.roll("oracle", 6, 1)[:1]:
            j.same("oracle", f"The oracle's answer on {face}", asked["answer"], ORACLE[face - 1])
    if g.scene and asked["answer"]:
        first = g.scene.oracle.setdefault(move["text"], asked["answer"])
        j.same("oracle memory", "The answer to a question asked before", asked["answer"], first)


def discretion(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    scene, alien = g.now, g.aliens[move["pc"]]
    free = j.step.by == "person" and scene.stage == "play" and not scene.check
    j.check("and-then", free, "Only a human GM, in a scene with no check open, has this discretion.")
    match move["type"]:
        case "award_points":
            effects.earn(j, alien, move["tier"])
        case "note_suspicion":
            npc = move["npc"]
            j.check("premise", npc in g.cast, "Someone outside the cast gains suspicion.")
            effects.set_score(j, g, "suspicion", npc, alien.id, g.score(npc, alien.id) + 1 + move["blatant"], "gm")
        case "note_evidence":
            effects.leave_evidence(j, g, "consequences", alien.id, "gm")
        case "inflict_wound":
            j.check("wounds", move["level"] != "killed", "Death comes from no part that said so beforehand.")
            effects.wound(j, g, "wounds", alien, move["level"])
