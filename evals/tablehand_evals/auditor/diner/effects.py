"""The changes that many rules call for: scores, bonds, wounds, evidence, the hunt, points and memory."""

from tablehand_evals.auditor.diner.model import Alien, Campaign
from tablehand_evals.auditor.judge import Judge
from tablehand_evals.auditor.log import Data, Event

TOP_SCORE = 5
HUNT_PEAK = 10
HUNT_SIGNS = (3, 6, 8)
SCENES_TO_HEAL = 3 * 2
WOUNDS = ["stunned", "injured", "maimed", "killed"]
AWARDS = {"mild": 1, "moderate": 2, "great": 3}
POINTS_A_SESSION = 3


def set_score(j: Judge, g: Campaign, rules: str, npc: str, pc: str, score: int, cause: str) -> None:
    was, score = g.score(npc, pc), min(score, TOP_SCORE)
    if score != was:
        j.need(rules, "suspicion_changed", npc=npc, pc=pc, score=score, was=was, cause=cause)


def erase_scores(j: Judge, g: Campaign, rules: str, of: str) -> None:
    for npc, pc in [pair for pair in g.scores if of in pair]:
        set_score(j, g, rules, npc, pc, 0, "erased")


def rouse(j: Judge, g: Campaign, rules: str) -> None:
    scene = g.now
    if not scene.roused and scene.npc in g.cast:
        j.need(rules, "pursuer_roused", npc=scene.npc, pc=scene.pc)


def spread(j: Judge, g: Campaign) -> None:
    """An unstopped level 4 raises the score of some other NPC."""
    scene = g.now
    others = [npc for npc in g.cast if npc != scene.npc]
    if told := j.find("suspicion_changed", cause="spread"):
        j.check("pursuit", told["npc"] in others, "Suspicion spreads to nobody else in the cast.")
        set_score(j, g, "pursuit", told["npc"], scene.pc, g.score(told["npc"], scene.pc) + 1, "spread")
    else:
        full = not others or any(g.score(npc, scene.pc) == TOP_SCORE for npc in others)
        j.check("pursuit", full, "An unstopped level 4 tells nobody.")


def move_bond(j: Judge, g: Campaign, rules: str, npc: str | None, pc: str, by: int) -> None:
    if npc in g.cast:
        was = g.cast[npc].bonds.get(pc, 0)
        if (bond := max(-2, min(2, was + by))) != was:
            j.need(rules, "bond_changed", npc=npc, pc=pc, bond=bond)


def leave_evidence(j: Judge, g: Campaign, rules: str, pc: str, cause: str) -> None:
    if left := j.need(rules, "evidence_left", cause=cause):
        trace = left["trace"]
        j.same(rules, "The trace's id and owner", (trace["id"], trace["pc"]), (f"e{g.traces_left}", pc))


def advance_hunt(j: Judge, g: Campaign, rules: str, by: int, cause: str) -> None:
    hunt = min(g.hunt + by, HUNT_PEAK)
    signs = [sign for sign in HUNT_SIGNS if g.hunt < sign <= hunt]
    j.need(rules, "hunt_advanced", hunt=hunt, cause=cause, signs=signs)
    if g.hunt >= HUNT_PEAK:
        j.need("next.evidence", "hunt_peaked")


def surface(j: Judge, g: Campaign) -> None:
    if not j.check("next.evidence", g.traces, "Evidence surfaces when none is left."):
        return
    trace, pc = next(iter(g.traces.items()))
    j.need("next.evidence", "evidence_surfaced", id=trace, pc=pc)
    advance_hunt(j, g, "next.evidence", 1, "evidence")
    npc = max(g.cast, key=lambda npc: g.score(npc, pc), default="")
    if 0 < g.score(npc, pc) < 4 and (g.scene or not g.wrap_up_gained):
        set_score(j, g, "next.evidence", npc, pc, g.score(npc, pc) + 1, "evidence")
        g.wrap_up_gained = True


def wound(j: Judge, g: Campaign, rules: str, alien: Alien, level: str) -> None:
    until = g.now.number + SCENES_TO_HEAL if level in ("injured", "maimed") else None
    j.need(rules, "wounded", pc=alien.id, level=level, until=until)


def wound_npc(j: Judge, g: Campaign, rules: str, npc: str, pc: str, level: str) -> None:
    worst = max(level, g.cast[npc].wound or level, key=WOUNDS.index)
    j.need(rules, "npc_wounded", npc=npc, pc=pc, level=worst)


def heal(j: Judge, rules: str, alien: Alien, wounds: list[str]) -> None:
    healed: list[str] = []
    while len(healed) < len(wounds) and (event := j.take("healed", pc=alien.id)):
        healed += event["wounds"]
    j.same(rules, f"The wounds of {alien.id} that heal", sorted(healed), sorted(wounds))


def retire(j: Judge, g: Campaign, alien: Alien, ending: str) -> None:
    erase_scores(j, g, "wounds", alien.id)
    j.need("wounds", "alien_retired", pc=alien.id, ending=ending)


def earn(j: Judge, alien: Alien, tier: str) -> None:
    if points := max(0, min(AWARDS[tier], POINTS_A_SESSION - alien.earned)):
        j.need("story-points.earn", "points_earned", pc=alien.id, tier=tier, points=points, total=alien.points + points)
    else:
        j.never("story-points.earn", "points_earned", "A PC earns more than 3 story points in a session.")


def written(j: Judge, *kinds: str) -> list[Data]:
    """This step's unclaimed facts of these kinds."""
    return [e["fact"] for e in j.left if e.type == "fact_written" and e["fact"]["kind"] in kinds]


def memories(j: Judge, g: Campaign, before: Event | None = None) -> None:
    """Claims the facts and threads that any step may add."""
    for event in j.left.copy():
        if event is before:
            return
        if event.type == "thread_closed":
            j.check("memory", event["id"] in g.threads, "A thread closes that is not open.")
        if event.type in ("fact_written", "thread_opened", "thread_closed"):
            j.claim(event)


def remember(j: Judge, rules: str, kind: str, pc: str) -> None:
    fact = next((e for e in j.left if e.type == "fact_written" and e["fact"]["kind"] == kind), None)
    if j.check(rules, fact and fact["fact"]["pc"] == pc, f"No {kind} is written down.") and fact:
        j.claim(fact)
