"""The three clocks, the dilemmas that trade them, and hearts."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Event
from tablehand_evals.auditor.unearthly.model import Pc, Voyage

STRIKES_AT = 6
FALLS_TO = 3
SCENES_HAMPERED = 2
BEATS = ("meeting", "spark", "misunderstanding", "rival", "sacrifice", "declaration")


def move_clock(j: Judge, g: Voyage, rules: str, clock: str, by: int, cause: str) -> None:
    if by < 0 and not g.clocks[clock]:
        return
    j.need(rules, "clock_moved", clock=clock, by=by, value=min(g.clocks[clock] + by, STRIKES_AT), cause=cause)
    if g.clocks[clock] >= STRIKES_AT:
        j.need("clocks", "clock_struck", clock=clock, value=FALLS_TO, until=g.number + SCENES_HAMPERED)
        for pc in g.pcs.values():
            if clock == "rival" and pc.hearts and g.courting(pc):
                j.need("clocks romance", "heart_changed", seat=pc.seat, by=-1, hearts=pc.hearts - 1)


def end_beat(j: Judge, pc: Pc, *, won: bool) -> None:
    if won:
        j.need("romance", "heart_changed", seat=pc.seat, by=1, hearts=pc.hearts + 1)
    if pc.beats >= 3 and not pc.hearts:
        j.need("romance", "romance_ended", seat=pc.seat)


def next_beat(j: Judge, g: Voyage, pc: Pc, stage: str) -> None:
    j.check("romance", g.courting(pc) and BEATS[pc.beats : pc.beats + 1] == (stage,), "This beat is not the PC's next.")


def pose_dilemma(j: Judge, g: Voyage, posed: Event) -> None:
    pc, choices = g.pcs[posed["seat"]], posed["dilemma"]["choices"]
    cue = next(iter(g.scene.cues), None) if g.scene else g.demand and g.demand["cue"]
    j.check("scenes", cue and cue["dilemma"] == posed["dilemma"], "The dilemma is not the one that comes next.")
    j.check("scenes", g.scene or len(g.kinds) == 5, "A demand falls due before the round has ended.")
    if g.demand and not g.scene:
        j.check("scenes npcs", not g.npcs[g.demand["relative"]].dead, "A dead relative's demand falls due.")
    j.check("harm recovery", pc.able, "A PC who is out or resting faces a dilemma.")
    j.check("clocks", len(choices) == 2 and all(c["eases"] != c["costs"] for c in choices), "A dilemma trades nothing.")
    if posed["stage"]:
        next_beat(j, g, pc, posed["stage"])
    for choice in choices:
        dear = choice["heart"] if posed["stage"] else not g.scene or g.act == 3
        j.same("clocks", "What the choice costs", choice["by"], 1 + dear)
    j.claim(posed)


def choose(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    posed = g.dilemma
    if not j.check("clocks", posed and posed["seat"] == seat, "This PC faces no dilemma.") or not posed:
        return
    choice = posed["dilemma"]["choices"][move["choice"]]
    j.need("clocks", "dilemma_chosen", seat=seat, choice=choice)
    move_clock(j, g, "clocks", choice["eases"], -1, "dilemma")
    move_clock(j, g, "clocks", choice["costs"], choice["by"], "dilemma")
    if posed["stage"]:
        end_beat(j, g.pcs[seat], won=choice["heart"])
    j.take("headline_printed")
