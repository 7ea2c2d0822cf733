"""A human GM's overrides, each of which excuses one event."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.unearthly.clocks import move_clock
from tablehand_evals.auditor.unearthly.model import Voyage

BROKEN = {"grant_love": "love", "heal_hurt": "recovery", "move_clock": "clocks"}


def override(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    kind = move["type"]
    j.check("override", j.step.by == "person", "The automatic GM overrides a rule.")
    if j.need("override", "rule_overridden", broken=f"unearthly.{BROKEN[kind]}", reason=move["reason"]):
        j.override(BROKEN[kind], f"The GM overrides the rules with {kind}, for the reason {move['reason']!r:.200}.")
    if kind == "grant_love":
        j.need("override", "love_granted", seat=move["seat"])
    elif kind == "move_clock":
        j.check("override", move["by"] in (1, -1), "The GM moves a clock by more than 1.")
        j.check("override", g.clocks[move["clock"]] + move["by"] >= 0, "The GM moves a clock below 0.")
        move_clock(j, g, "override", move["clock"], move["by"], "gm")
    else:
        marked = [hurt for hurt in ("minor", "exhaustion", "major") if g.pcs[move["seat"]].hurts[hurt]]
        j.need("override", "healed", seat=move["seat"], hurt=next(iter(marked), None))
