"""What comes before a Moment is resolved: talk, sealed choices, votes and the Referee's rulings."""

from tablehand_evals.auditor.hush import dangers
from tablehand_evals.auditor.hush.actions import dangerous
from tablehand_evals.auditor.hush.course import call
from tablehand_evals.auditor.hush.model import COLOURS, Deed, Mission
from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Data

FEWEST_AYES = 2


def look(j: Judge, g: Mission, seat: str, move: Move) -> None:
    j.need("referee", "looked", seat=seat)


def keep_quiet(j: Judge, g: Mission, seat: str, move: Move) -> None:
    j.need("talk", "kept_quiet", seat=seat)


def speak(j: Judge, g: Mission, seat: str, move: Move) -> None:
    if move["type"] == "pledge" and g.asked.get((move["to"], seat)) == "pact":
        move = {**move, "type": "answer", "agree": True}
    one, act, to, secret = g.crew[seat], move["type"], move.get("to"), move.get("secret", False)
    j.check("talk", one.awake and not g.ending, "The dead or the paralysed talk, or the mission is over.")
    if secret:
        j.check(
            "branch",
            "exophren" in (one.branch, g.crew[to or seat].branch) and to,
            "A note has no Exophren at either end.",
        )
    shown = {"answer": "agree" if move.get("agree") else "decline", "urge": "urge" if move.get("against") else "vouch"}
    spoke = j.need("talk", "spoke", seat=seat, act=shown.get(act, act), secret=secret, words=move.get("text"))
    if spoke and secret:
        j.same("branch", "Whom the note goes to", spoke["to"], to)
    if act == "report":
        j.same("gear", "The feature reported on", move["feature"], one.scanned)
        if not move["dangerous"] and dangerous(g.known[move["feature"]]):
            g.false_reports.add((seat, move["feature"]))
    elif act == "urge" and move["against"]:
        g.deeds.append(Deed("urged", seat, move["target"], g.scene, heard_by=to if secret else None))
    elif act in ("pledge", "request"):
        g.asked[seat, move["to"]] = move.get("favour", "pact")
    elif act == "answer":
        _answer(j, g, seat, move)
    elif act in ("accuse", "appeal"):
        _move_a_motion(j, g, seat, move)


def _answer(j: Judge, g: Mission, seat: str, move: Move) -> None:
    asker = move["to"]
    subject = g.asked.pop((asker, seat), None)
    j.check("talk", subject, "An answer is given to nothing.")
    if subject == "pact" and move["agree"] and g.scene < 2 and seat not in g.pacts and asker not in g.pacts:
        j.need("personal", "pact_made", seats=[asker, seat])


def _move_a_motion(j: Judge, g: Mission, seat: str, move: Move) -> None:
    one, other, act = g.crew[seat], g.crew[move["target"]], move["type"]
    j.check(
        "accusation", g.phase == "choose" and act not in one.spent, "A motion is out of time, or the scene's second."
    )
    if act == "accuse":
        fair = one.free and other.alive and other is not one and "detained" not in other.conditions
        j.check("accusation", fair, "An accusation is by and of someone living and undetained.")
        g.note("accused", seat, other.seat)
    else:
        j.check("accusation", other.alive and "detained" in other.conditions, "An appeal is for someone detained.")
    one.spent.add(act)
    g.motions.append({"by": seat, "target": other.seat, "to": "detain" if act == "accuse" else "free"})


def choose(j: Judge, g: Mission, seat: str, move: Move) -> None:
    verb, _, thing = (move.get("verb") or move.get("trick") or f"improvise:{move['aim']}").partition(":")
    choice = {"seat": seat, "verb": verb, "target": move.get("target"), "thing": thing or None}
    j.need("moments", "choice_sealed", choice={**choice, "words": move.get("text"), "faces": move.get("faces")})
    if not g.waiting:
        _next_motion(j, g)


def _same_motion(one: Data, other: Data) -> bool:
    return (one["target"], one["to"]) == (other["target"], other["to"])


def _next_motion(j: Judge, g: Mission) -> None:
    while g.motions:
        motion = g.motions[0]
        target = g.crew[motion["target"]]
        if ("detained" in target.conditions) == (motion["to"] == "detain"):
            g.motions.pop(0)
            continue
        voters = [one.seat for one in g.living() if one is not target and "detained" not in one.conditions]
        j.need("accusation", "vote_opened", motion=motion, voters=voters)
        movers = [other["by"] for other in g.motions if _same_motion(motion, other)]
        asked = [seat for seat in g.voters if seat not in movers and g.crew[seat].awake]
        j.need("accusation", "called", phase="vote", seats=asked)
        if asked:
            return
        _count(j, g)
    call(j, "rule", ["gm"])


def vote(j: Judge, g: Mission, seat: str, move: Move) -> None:
    j.need("accusation", "answer_sealed", seat=seat, yes=move["aye"])
    if not g.waiting:
        _count(j, g)
        _next_motion(j, g)


def _count(j: Judge, g: Mission) -> None:
    motion = g.motions[0]
    target, detaining = g.crew[motion["target"]], motion["to"] == "detain"
    movers = [other["by"] for other in g.motions if _same_motion(motion, other)]
    g.motions = [other for other in g.motions if not _same_motion(motion, other)]
    ayes = [seat for seat in g.voters if seat in movers or g.answers.get(seat)]
    noes = [seat for seat in g.voters if seat not in ayes]
    carried = len(ayes) > len(noes) and len(ayes) >= FEWEST_AYES
    held = j.need("accusation", "vote_held", motion=motion, ayes=ayes, noes=noes, carried=carried)
    for seat in ayes if detaining else [seat for seat in noes if g.crew[seat].awake]:
        g.note("voted against", seat, target.seat)
    if held and held["carried"]:
        j.need("accusation", "afflicted", seat=target.seat, condition="detained", on=detaining)
        if detaining:
            _detain(j, g, target.seat, movers, motion["by"] if motion["by"] in ayes else ayes[0])
    dangers.noise(j, g, g.crew[motion["by"]])


def _detain(j: Judge, g: Mission, seat: str, accusers: list[str], keeper: str) -> None:
    for accuser in accusers:
        g.note("detained", accuser, seat)
    for colour in COLOURS:
        for _ in range(min(g.crew[seat].canisters[colour], len(g.crew))):
            j.need("accusation", "canister_changed", seat=seat, colour=colour, change=-1)
            j.need("accusation", "canister_changed", seat=keeper, colour=colour, change=1)


def adjust(j: Judge, g: Mission, seat: str, move: Move) -> None:
    j.check("referee", g.phase == "rule", "The Referee rules out of time.")
    j.need("conflict", "adjusted", seat=move["seat"], bonus=move["bonus"], edge=move["edge"])
    if j.step.by == "policy":
        improvises = any(choice["seat"] == move["seat"] and choice["verb"] == "improvise" for choice in g.choices)
        modest = improvises and (move["bonus"], move["edge"]) == (1, "even")
        j.check("conflict improvising", modest, "The automatic Referee gives more than +1 for an improvised action.")


def overrule(j: Judge, g: Mission, seat: str, move: Move) -> None:
    one = g.crew[move["seat"]]
    j.check(
        "referee", g.phase == "rule" and j.step.by == "person" and one.alive, "Only a human Referee overrules, in time."
    )
    j.need("referee", "overruled", seat=one.seat, ruling=move["ruling"])
    j.override("injury", f"The Referee decides to {move['ruling']} {one.seat}, with no test.")
    if move["ruling"] == "injure":
        dangers.injure(j, one, "referee", None)
    else:
        j.need("injury", "healed", seat=one.seat)
