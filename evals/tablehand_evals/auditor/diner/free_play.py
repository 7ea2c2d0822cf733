"""Talk, the oracle, and what a human GM may do at will."""

from tablehand_evals.auditor.diner import effects
from tablehand_evals.auditor.diner.creation import HOSTS
from tablehand_evals.auditor.diner.model import Campaign
from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Data, Event

ORACLE = ("no", "no", "no_but", "yes_but", "yes", "yes")
SOURCES = ("known", "oracle", "invented", "withheld")
FACTS_KEPT = 40


def _talker(g: Campaign, seat: str) -> str | None:
    alien = g.alien_of(seat)
    return alien.id if alien else None


def say(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if said := j.need("and-then", "said", pc=_talker(g, seat), text=move["text"]):
        there = (None, *HOSTS, *(g.scene.present if g.scene else ()), *g.aliens)
        j.check("and-then", said["to"] in there, "The PC talks to someone who is not there.")
        if reply := said.data.get("reply"):
            j.check("and-then", not g.human_gm, "A card speaks while a human holds the GM's seat.")
            j.check("and-then", reply["kind"] and reply["key"] and reply["text"], "A reply is no card's answer.")
            if reply["voice"]:
                j.check("and-then", g.scene and not said["to"], "A bit part answers words that were not to them.")
        if reply and reply["kind"] == "oracle":
            _yes_or_no(j, g, said)
        else:
            j.check("oracle", not j.step.draws, "Chance is used for words that get no yes or no.")
            j.check("oracle memory", not _written(j, "lore"), "Words that get no yes or no are written as lore.")


def _written(j: Judge, kind: str) -> list[Data]:
    return [e["fact"] for e in j.left if e.type == "fact_written" and e["fact"]["kind"] == kind]


def _yes_or_no(j: Judge, g: Campaign, said: Event) -> None:
    """The page does not say which wordings are one question, so only the same words are sure to be asked again."""
    npc, question, reply = said["to"], said["text"], said["reply"]["text"]
    j.check("oracle", npc in g.cast, "A yes or a no is drawn for someone who is no NPC.")
    first = g.answers.get((npc, question)) if g.facts_about[npc] <= FACTS_KEPT else None
    lore = [(fact["npc"], fact["answer"]) for fact in _written(j, "lore")]
    due = [(npc, reply)] if j.step.draws else []
    j.same("oracle memory", "The answers written as lore", lore, due)
    if j.step.draws:
        j.check("oracle", not (g.scene and g.scene.secret), "An NPC's yes or no is drawn in a secret scene.")
        j.same("oracle", "The streams drawn on", {stream for _, stream, *_ in j.step.draws}, {"oracle"})
        j.check("oracle memory", not first, "An answer that an NPC has given is drawn again.")
        j.check("oracle memory", not _written(j, "said"), "A new answer is written as small talk.")
        g.answers[npc, question] = reply
    else:
        given = [first] if first else [answer for (who, _), answer in g.answers.items() if who == npc]
        stands = any(answer in reply for answer in given)
        j.check("oracle memory", stands, "The answer is not drawn, and is not the one that this NPC gave before.")


def look(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    j.need("and-then", "looked", pc=_talker(g, seat))


def ask(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if j.find("said"):
        _put_to_someone(j, g, seat, move)
    else:
        _answer(j, g, seat, move)


def _put_to_someone(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    j.check("oracle", g.scene and g.scene.present, "A question is passed on with no NPC there to take it.")
    j.never("oracle", "asked", "A question is answered, and passed on as well.")
    say(j, g, seat, move)


def _answer(j: Judge, g: Campaign, seat: str, move: Move) -> None:
    if not (asked := j.need("oracle", "asked", pc=_talker(g, seat), text=move["text"])):
        return
    source = asked["source"]
    j.check("oracle", source in SOURCES, "The answer has no source that the rules know.")
    drawn = any(stream == "oracle" for _, stream, *_ in j.step.draws)
    j.same("oracle", "Whether a reply is drawn", drawn, source == "invented")
    due = [asked["reply"]] if source in ("oracle", "invented") else []
    j.same("oracle memory", "The answers written as lore", [fact["answer"] for fact in _written(j, "lore")], due)
    if source == "invented":
        _invented(j, g, asked)
    elif source == "oracle":
        for face in j.roll("oracle", 6, 1)[:1]:
            j.same("oracle", f"The oracle's answer on {face}", asked["answer"], ORACLE[face - 1])
    if g.scene and asked["answer"]:
        first = g.scene.oracle.setdefault(move["text"], asked["answer"])
        j.same("oracle memory", "The answer to a question asked before", asked["answer"], first)


def _invented(j: Judge, g: Campaign, asked: Event) -> None:
    j.check("oracle", not g.human_gm, "A reply is made up while a human holds the GM's seat.")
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
