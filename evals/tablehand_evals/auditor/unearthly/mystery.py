"""The truth, its clues, the family's theory and the endings."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.log import Data, Event
from tablehand_evals.auditor.unearthly.clocks import BEATS, move_clock
from tablehand_evals.auditor.unearthly.model import Pc, Voyage

HALVES = {"fate": "fates", "villain": "suspects"}
ENGAGED, FRIENDS = 5, 2
MOST_FOR_TOAST = {"evening": 1, "campaign": 3}
FEWEST_FOR_RUIN = {"evening": 4, "campaign": 7}


def opening(j: Judge, g: Voyage) -> None:
    j.need("scenes", "game_opened", length=g.length, rounds=3 if g.length == "evening" else 6)
    if not j.need("mystery", "truth_drawn"):
        return
    reports = g.truth["reports"]
    j.same("mystery", "The reports and false leads", (len(reports), sum(bool(r["flaw"]) for r in reports)), (11, 2))
    marks = {
        m for half, kind in HALVES.items() for c in g.casebook[kind] if c["id"] == g.truth[half] for m in c["marks"]
    }
    signs = [report for report in reports if report["clue"]["mark"]]
    for report in signs:
        true = report["clue"]["present"] == (report["clue"]["mark"] in marks)
        j.check("mystery", true != bool(report["flaw"]), "A clue is false with no flaw, or true with one.")
    for half, kind in HALVES.items():
        own = {mark for card in g.casebook[kind] for mark in card["marks"]}
        clues = [report["clue"] for report in signs if not report["flaw"] and report["clue"]["mark"] in own]
        fitting = [
            c["id"] for c in g.casebook[kind] if all((clue["mark"] in c["marks"]) == clue["present"] for clue in clues)
        ]
        j.same("mystery", f"Each {half} that fits the true clues", fitting, [g.truth[half]])


def unfound(g: Voyage) -> list[Data]:
    return [r for r in g.truth["reports"] if (r["clue"]["mark"], r["clue"]["present"]) not in g.found]


def find(j: Judge, g: Voyage, reports: list[Data], how: str) -> None:
    for report in reports:
        if found := j.need("mystery", "clue_found", number=len(g.found) + 1, how=how):
            logged, due = ((clue["mark"], clue["present"]) for clue in (found["clue"], report["clue"]))
            j.same("mystery", "The clue found", logged, due)


def enquire(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    missing = [report for report in unfound(g) if not report["flaw"]]
    j.check("mystery", g.theories == [] and missing, "An enquiry is made out of time, or with nothing to find.")
    find(j, g, missing[:1], "bought")
    move_clock(j, g, "mystery", move["clock"], 1, "enquiry")


def state_theory(j: Judge, g: Voyage, seat: str, move: Move) -> None:
    turn = None if g.theories is None else g.seats[len(g.theories) :][:1]
    j.check("mystery", turn == (seat,), "A theory is stated out of turn.")
    j.need("mystery", "theory_stated", seat=seat, theory={half: move[half] for half in HALVES})
    if not g.theories or len(g.theories) < len(g.seats):
        return
    votes = {half: [theory[half] for theory in g.theories] for half in HALVES}
    theory = {half: max(named, key=named.count) for half, named in votes.items()}
    false = {(r["clue"]["mark"], r["clue"]["present"]) for r in g.truth["reports"] if r["flaw"]}
    leads = [number for number, clue in enumerate(g.found, 1) if clue in false]
    j.need(
        "mystery", "truth_revealed", fate=g.truth["fate"], villain=g.truth["villain"], theory=theory, false_leads=leads
    )


def halves_right(g: Voyage) -> int:
    return sum(g.theory[half] == g.truth[half] for half in HALVES) if g.theory else 0


def _romance(g: Voyage, pc: Pc) -> str:
    if not pc.suitor or "romance" in g.barred:
        return "single"
    if not g.courting(pc) or pc.hearts < FRIENDS:
        return "parted"
    return "engaged" if pc.hearts >= ENGAGED and pc.beats == len(BEATS) else "friends"


def end_game(j: Judge, g: Voyage, ended: Event) -> None:
    j.check("endings", g.last_kind == "finale" and not g.scene, "The game ends before its finale has.")
    owed = [card for card, joke in g.jokes.items() if not g.bars(card, joke["themes"])]
    j.check("resolution", not owed, "A running joke never returns.")
    home = 2 * sum(g.finale) >= len(g.finale)
    truth = ("rescued" if home else "explained") if halves_right(g) == 2 else "blundered" if home else "baffled"
    strikes = g.strikes - len(g.seats) // 2
    reputation = (
        "toast" if strikes <= MOST_FOR_TOAST[g.length] else "ruin" if strikes >= FEWEST_FOR_RUIN[g.length] else "talk"
    )
    j.same("endings romance", "The romances", ended["romances"], {seat: _romance(g, pc) for seat, pc in g.pcs.items()})
    j.need("endings", "game_ended", truth=truth, reputation=reputation)
