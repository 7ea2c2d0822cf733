"""Talk, the oracle, and what a human GM may do at will."""

from tablehand_evals.auditor.diner import effects
from tablehand_evals.auditor.diner.creation import HOSTS
from tablehand_evals.auditor.diner.model import Campaign
from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Event

ORACLE = ("no", "no", "no_but", "yes_but", "yes", "yes")
SOURCES = ("known", "oracle", "invented", "withheld")


def _talker(g: Campaign, seat: str) -> str | None:
    alien = g.alien_of(seat)
    return alien.id if alien else None


def say(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if said := j.need("and-then", "said", pc=_talker(g, seat), text=move["text"]):
        there = (None, *HOSTS, *(g.scene.present if g.scene else ()), *g.aliens)
        j.check("and-then", said["to"] in there, "The PC talks to someone who is not there.")
        if reply := said.data.get("reply"):
            j.check("and-then", reply["kind"] and reply["key"] and reply["text"], "A reply is no card's answer.")
            if reply["voice"]:
                j.check("and-then", g.scene and not said["to"], "A bit part answers words that were not to them.")


def look(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    j.need("and-then", "looked", pc=_talker(g, seat))


def ask(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if j.find("said"):
        _put_to_someone(j, g, seat, move)
    else:
        _answer(j, g, seat, move)


def _put_to_someone(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    j.check("oracle", g.scene and g.scene.present, "A question is passed on with no NPC there to take it.")
    j.check("oracle", not j.step.draws, "A reply is drawn for a question that is passed on.")
    j.never("oracle", "asked", "A question is answered, and passed on as well.")
    say(j, g, seat, move)


def _answer(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if not (asked := j.need("oracle", "asked", pc=_talker(g, seat), text=move["text"])):
        return
    source = asked["source"]
    j.check("oracle", source in SOURCES, "The answer has no source that the rules know.")
    drawn = any(stream == "oracle" for _, stream, *_ in j.step.draws)
    j.same("oracle", "Whether a reply is drawn", drawn, source == "invented")
    lore = [e["fact"] for e in j.left if e.type == "fact_written" and e["fact"]["kind"] == "lore"]
    due = [asked["reply"]] if source in ("oracle", "invented") else []
    j.same("oracle memory", "The answers written as lore", [fact["answer"] for fact in lore], due)
    if source == "invented":
        _invented(j, g, asked)
    elif source == "oracle":
        for face in j.roll("oracle", 6, 1)[:1]:
            j.same("oracle", f"The oracle's answer on {face}", asked["answer"], ORACLE[face - 1])
    if g.scene and asked["answer"]:
        first = g.scene.oracle.setdefault(move["text"], asked["answer"])
        j.same("oracle memory", "The answer to a question asked before", asked["answer"], first)


def _invented(j: Judge, g: Campaign, asked: Event) -> None:
    j.check("oracle", asked["reply"] and not asked["answer"], "An invented reply is empty, or is a yes or a no.")
    if g.scene:
        first = g.scene.invented.setdefault(asked["text"], asked["reply"])
        j.same("oracle memory", "The reply to a question asked before", asked["reply"], first)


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
