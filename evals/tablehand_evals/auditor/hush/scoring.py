"""The reveal: all eighteen objectives, judged from what the log shows was done."""

from collections.abc import Iterator

from tablehand_evals.auditor.hush.model import Assistant, Deed, Mission
from tablehand_evals.auditor.judge import Judge

PERSONAL = ("alliance", "hunter", "quarantine", "field_sample", "action", "conservation")
CLASSIFIED = ("abandon", "slander", "deadly_slander", "hazard", "white_hat", "black_hat")
OPERATIVE = {"treachery": 2, "death": 2, "murder": 2, "ruin": 3, "slaughter": 2, "flawless": 6}
POINTS = {"mission": 2, **dict.fromkeys(PERSONAL, 2), **dict.fromkeys(CLASSIFIED, 3), **OPERATIVE}


def _each(g: Mission, kind: str) -> Iterator[tuple[Deed, list[Deed]]]:
    """Each deed of a kind, with the deeds before it."""
    return ((deed, g.deeds[:n]) for n, deed in enumerate(g.deeds) if deed.kind == kind)


def _did(deeds: list[Deed], kind: str, by: str | None, to: str | None) -> bool:
    return any((deed.kind, deed.by, deed.to) == (kind, by, to) for deed in deeds)


def _alliance(g: Mission, seat: str) -> bool:
    pair = {seat, g.pacts.get(seat)}
    between = [deed.kind for deed in g.deeds if {deed.by, deed.to} == pair]
    return "pact" in between and not {"attacked", "accused", "voted against"} & set(between[between.index("pact") :])


def _deadly_slander(g: Mission, seat: str) -> bool:
    return any(
        _did(before, "accused", seat, shot.to)
        and (shot.by != seat or any(deed.kind == "detained" and deed.to == shot.to for deed in before))
        for shot, before in _each(g, "shot dead")
    )


def _hazard(g: Mission, seat: str) -> bool:
    return any(
        (deed.kind, deed.by, deed.to) == ("exposed", seat, death.to)
        and (deed.scene == death.scene or deed.thing == death.thing)
        for death, before in _each(g, "died by accident")
        for deed in before
    )


def _murder(g: Mission, operative: str) -> bool:
    for shot, before in _each(g, "shot dead"):
        for deed in (deed for deed in before if deed.to == shot.to and shot.by != operative):
            if deed.by == shot.by and deed.kind in ("accused", "attacked"):
                break
            urged = deed.kind == "accused" or (deed.kind == "urged" and deed.heard_by in (None, shot.by))
            if urged and deed.by == operative and deed.scene >= shot.scene - 1:
                return True
    return False


def _met(g: Mission, one: Assistant, operative: Assistant) -> dict[str, bool]:
    ending, seat, crew = g.ending or {}, one.seat, len(g.crew)
    others = [other for other in g.crew.values() if other is not one]
    dead = crew - len(g.living())
    left = ending["how"] == "lift_off"
    hunted = any(deed.kind == "killed a creature" for deed in g.deeds)
    if one is operative:
        return {
            "treachery": 2 * sum(other.guess != seat for other in others) >= crew,
            "death": dead > 0,
            "murder": _murder(g, seat),
            "ruin": g.poured != "green",
            "slaughter": 2 * dead > crew,
            "flawless": not any(other.seat in ending["aboard"] for other in others),
        }
    return {
        "mission": g.poured == "green",
        "alliance": _alliance(g, seat),
        "hunter": hunted,
        "quarantine": left and not ending["cargo"],
        "field_sample": left and bool(ending["cargo"]),
        "action": all(_did(g.deeds, "endangered", None, other.seat) for other in others),
        "conservation": not hunted,
        "abandon": left and any(other.seat in ending["marooned"] for other in others),
        "slander": any(deed.kind == "detained" and deed.by == seat for deed in g.deeds),
        "deadly_slander": _deadly_slander(g, seat),
        "hazard": _hazard(g, seat),
        "white_hat": one.guess == operative.seat and operative.alive,
        "black_hat": one.guess == operative.seat and not operative.alive,
    }


def _tally(j: Judge, g: Mission, one: Assistant, operative: Assistant, *, home: bool) -> int:
    j.need("secrecy", "sheet_shown", seat=one.seat, sheet=one.sheet, guess=one.guess)
    met, total = _met(g, one, operative), 0
    for objective in OPERATIVE if one is operative else ("mission", one.sheet["personal"], one.sheet["classified"]):
        points = POINTS[objective] * (met[objective] and home)
        total += points
        due = {"seat": one.seat, "objective": objective, "met": met[objective]}
        if home:
            due["points"] = points
        if objective in PERSONAL:
            judged = j.need("personal", "objective_judged", **due)
        elif objective in CLASSIFIED:
            judged = j.need("classified", "objective_judged", **due)
        elif objective in OPERATIVE:
            judged = j.need("operative", "objective_judged", **due)
        else:
            judged = j.need("scoring", "objective_judged", **due)
        if judged and not home:
            j.same("scoring", "The points of someone dead or marooned", judged["points"], 0)
    j.never(
        "scoring creation", "objective_judged", "An objective is scored that this sheet does not have.", seat=one.seat
    )
    return total


def reveal(j: Judge, g: Mission) -> None:
    aboard = (g.ending or {})["aboard"]
    operative = next(one for one in g.crew.values() if one.sheet["operative"])
    scores = {seat: _tally(j, g, one, operative, home=seat in aboard) for seat, one in g.crew.items()}
    j.take_all("lie_exposed")
    best = max((scores[seat] for seat in aboard), default=0)
    winners = [seat for seat in aboard if scores[seat] == best]
    succeeded = g.poured == "green"
    j.need("scoring", "revealed", operative=operative.seat, scores=scores, mission_succeeded=succeeded, winners=winners)
