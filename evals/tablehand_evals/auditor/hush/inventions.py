"""The people and creatures that a human Referee invents, and the Referee's own words."""

import re

from tablehand_evals.auditor.hush.model import Feature, Mission
from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Event

PHASES = ("watch", "choose", "rule")
MOST_NPCS = 6
MOST_KINDS = 3
MOST_CREATURES = MOST_SHOTS = 6
AS_MOVED = ("name", "one", "look", "scan", "place", "count", "shots", "wakes", "roams")
DEFAULTS = {
    "kind": "creatures",
    "attack": "wound",
    "ambush": False,
    "relentless": False,
    "endless": False,
    "replaces": None,
    "expertise": [],
    "themes": [],
}
CITE_THE_FEATURE = {"roused", "creature_hit", "endangered"}


def describe(j: Judge, g: Mission, seat: str, move: Move) -> None:
    speaker = move.get("speaker")
    j.check("referee", speaker is None or speaker in g.npcs, "The Referee speaks for someone who is not with the crew.")
    if described := j.need("referee", "described", words=move["text"]):
        j.same("referee", "The speaker", described.data.get("speaker"), speaker)


def _invent(j: Judge, g: Mission, event_type: str, field: str) -> str | None:
    """Checks what all inventions share, and gives the id of this one."""
    j.check("referee", j.step.by == "person" and g.phase in PHASES, "Only a human Referee invents, in time.")
    j.check("referee", not j.step.draws, "An invention is left to chance.")
    if not (event := j.find(event_type)):
        j.need("referee", event_type)
        return None
    name: str = event[field]["id"]
    own = re.fullmatch(r"invented-\d+", name) and name not in g.invented and name not in g.known
    j.check("referee", own, "The invention has no id of its own.")
    return name


def invent_npc(j: Judge, g: Mission, seat: str, move: Move) -> None:
    j.check("referee", len(g.npcs) < MOST_NPCS, "More than six NPCs are with the crew.")
    if name := _invent(j, g, "npc_introduced", "npc"):
        j.need("referee", "npc_introduced", npc={"id": name, **{key: move[key] for key in ("name", "look", "stays")}})


def invent_creatures(j: Judge, g: Mission, seat: str, move: Move) -> None:
    count, shots = move["count"], move["shots"]
    j.check("referee", g.scene > 0, "Creatures are invented in the Introduction.")
    j.check("referee", g.kinds_invented < MOST_KINDS, "More than three kinds of creature are invented in a scene.")
    j.check("referee", 1 <= count <= MOST_CREATURES and 1 <= shots <= MOST_SHOTS, "A count or shots is outside 1 to 6.")
    if not (name := _invent(j, g, "creatures_stocked", "feature")):
        return
    card = {"id": name, **{key: move[key] for key in AS_MOVED}, "delay": int(move["wakes"] != "time"), **DEFAULTS}
    j.need("referee", "creatures_stocked", feature=card)
    g.features[name] = g.known[name] = Feature(card, "referee", count, shots, appears=g.moment)
    if appeared := j.need("referee", "creatures_appeared"):
        sight, shown = appeared["sight"], ("id", "name", "look", "place", "count")
        j.same("referee", "What appears", [sight[key] for key in shown], [card[key] for key in shown])
        j.check("referee secrecy", not sight.keys() & {"scan", "shots", "wakes"}, "All are shown the creatures' truth.")


def untargeted(j: Judge, g: Mission, move: Move) -> None:
    named = {move.get(key) for key in ("target", "to", "seat", "feature")} | {move.get("trick", "").partition(":")[2]}
    npcs = g.invented - g.known.keys()
    j.check("referee", npcs.isdisjoint(named), "A move targets an NPC.")


def cited(j: Judge, g: Mission, event: Event) -> None:
    if event.type == "creatures_counted":
        if event["why"] == "fended":
            j.same("crossing", "The rule that fending cites", event.rule, "hush.crossing")
        else:
            rule = g.known[event["feature"]].rule
            j.same(rule, "The rule that creatures_counted cites", event.rule, f"hush.{rule}")
    elif event.type in CITE_THE_FEATURE and event.data.get("threat", event.data)["feature"] in g.invented:
        j.same("referee", f"The rule that {event.type} cites", event.rule, "hush.referee")
