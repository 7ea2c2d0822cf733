"""What a human GM may do at will."""

from tablehand_evals.auditor.diner import effects
from tablehand_evals.auditor.diner.model import Campaign
from tablehand_evals.auditor.judge import Judge, Move


def use(j: Judge, g: Campaign, seat: str, move: Move) -> None:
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
