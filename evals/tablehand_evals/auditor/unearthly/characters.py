"""Making PCs and NPCs, and placing points."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Event
from tablehand_evals.auditor.unearthly.model import ATTRIBUTES, Voyage

POINTS = 9
TAGS = {
    *("heights", "locks", "speed", "strength", "disguise", "tongues", "minds", "beasts"),
    *("machines", "water", "weather", "time", "luck", "paper", "medicine", "music"),
}


def introduce(j: Judge, g: Voyage, introduced: Event) -> None:
    npc = introduced["npc"]
    j.at = introduced.number
    j.check("npcs", npc["id"] not in g.npcs, "An NPC is introduced twice.")
    ordinary = 3 <= npc["wit"] + npc["body"] + npc["craft"] <= 5 and npc["essence"] == 1
    j.check("npcs", ordinary, "An NPC's attributes do not total 3 to 5, with 1 Essence.")
    j.claim(introduced)


def create(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    j.check("attributes", seat not in g.pcs, "The seat has a character already.")
    taken = {pc.suitor for pc in g.pcs.values()}
    if not (made := j.need("attributes", "character_created", seat=seat)):
        return
    scores = [made[name] for name in ATTRIBUTES]
    j.check("attributes", min(scores) >= 1 and sum(scores) + made["unplaced"] == POINTS, "The points do not total 9.")
    j.same("late-points", "The points left to place", made["unplaced"], POINTS - len(ATTRIBUTES) if move["late"] else 0)
    if move["type"] == "create_character" and not move["late"]:
        j.same("attributes", "The scores", scores, [move[name] for name in ATTRIBUTES])
    for talent in (made["unearthly"], made["unlikely"]):
        tagged = len(talent["tags"]) == len(TAGS.intersection(talent["tags"])) == 2
        j.check("talents", talent["name"] and tagged, "A talent needs a name and two tags from the list.")
    kin = [g.npcs[npc].role for npc in set(made["relatives"])]
    j.same("love", "The relatives", kin, ["relative", "relative"])
    j.check("romance", not made["suitor"] or made["suitor"] not in taken, "Two PCs have one suitor.")


def place_point(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    pc, attribute = g.pcs[seat], move["attribute"]
    j.check("late-points attributes", pc.unplaced > 0, "There is no point left to place.")
    j.check("late-points", g.placing or (g.posed and g.posed["seat"] == seat), "A point is placed out of turn.")
    j.need("late-points", "point_placed", seat=seat, attribute=attribute, score=pc.scores[attribute] + 1)


def invent_npc(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    keys = ("name", "wit", "body", "craft")
    introduced = [[e["npc"][key] for key in keys] for e in j.step.events if e.type == "npc_introduced"]
    j.same("npcs", "Who is introduced", introduced, [[move[key] for key in keys]])


def bring_in(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    npc = g.npcs[move["npc"]]
    away = npc.role == "guest" and not npc.dead and move["npc"] not in g.now.present
    j.check("npcs", away, "Only a living invented NPC who is not present is brought in.")
    j.need("npcs", "npc_entered", npc=move["npc"])
