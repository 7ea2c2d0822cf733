"""The end: every sheet, every lie beside the truth, and the tally."""

from collections.abc import Iterator

from tablehand_rules.core.values import Seat
from tablehand_rules.core.wording import counted, listed, sentence
from tablehand_rules.hush import events as ev
from tablehand_rules.hush.deeds import claim_words, did, favour_words, when
from tablehand_rules.hush.objectives import JUDGES, Case
from tablehand_rules.hush.parts import Deed, Sheet
from tablehand_rules.hush.state import Play, State
from tablehand_rules.hush.terms import CLASSIFIEDS, OPERATIVE_AIMS, PACK_CLAIMS, PERSONALS, POINTS, titled

_RULES: dict[str, str] = {
    "mission": "hush.scoring",
    **dict.fromkeys(PERSONALS, "hush.personal"),
    **dict.fromkeys(CLASSIFIEDS, "hush.classified"),
    **dict.fromkeys(OPERATIVE_AIMS, "hush.operative"),
}


def aims(sheet: Sheet) -> tuple[str, ...]:
    return OPERATIVE_AIMS if sheet.operative else ("mission", sheet.personal, sheet.classified)


def can_score(ending: ev.MissionEnded, seat: Seat) -> bool:
    return seat in ending.aboard


def winners_of(scores: dict[Seat, int], ending: ev.MissionEnded) -> tuple[Seat, ...]:
    return tuple(seat for seat in ending.aboard if scores[seat] == max(scores.values()))


def reveal(turn: Play) -> None:
    state = turn.state
    names, ending = state.board.names, state.board.craft.ending
    assert ending
    operative = next(seat for seat, hand in state.hands.items() if hand.sheet.operative)
    # The Operative's sheet is turned over last.
    seats = sorted(state.hands, key=lambda seat: seat == operative)
    points = {seat: _turn_over(turn, Case(state, seat, operative, ending)) for seat in seats}
    scores = {seat: points[seat] for seat in state.hands}
    winners = winners_of(scores, ending)
    text = f"The Operative was {names[operative]}. "
    text += ", ".join(f"{names[seat]} {scores[seat]}" for seat in sorted(scores, key=lambda seat: -scores[seat]))
    if winners:
        text += f". {listed(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}"
        text += f" with {counted(scores[winners[0]], 'Research Point')}."
    else:
        text += ". Nobody got home, so nobody wins."
    succeeded = state.board.craft.poured == "green"
    result = ev.Revealed(operative=operative, scores=scores, mission_succeeded=succeeded, winners=winners)
    turn.emit(result, "hush.scoring", " ".join((text, *_sabotage(state))))


def _sabotage(state: State) -> Iterator[str]:
    """What nobody could see, and why a green canister may have run red."""
    if state.screen.reversed:
        yield "Sabotage had left the colours reversed: green counted as red, and red as green."
    if state.screen.tainted:
        yield f"Sabotage had tainted the green of {listed(state.board.names[seat] for seat in state.screen.tainted)}."


def _turn_over(turn: Play, case: Case) -> int:
    state, seat = case.state, case.seat
    hand, names = state.hands[seat], state.board.names
    sheet, guess = hand.sheet, hand.guess or seat
    held = "THE OPERATIVE" if sheet.operative else f"{titled(sheet.personal)} and {titled(sheet.classified)}"
    fate = "got home" if seat in case.ending.aboard else "marooned" if seat in case.ending.marooned else "dead"
    text = f"{names[seat]} ({fate}): {held}. Sealed guess: {names[guess]}."
    turn.emit(ev.SheetShown(seat=seat, sheet=sheet, guess=guess), "hush.secrecy", text)
    total = 0
    for aim in aims(sheet):
        met, because = JUDGES[aim](case)
        points = POINTS[aim] if met and can_score(case.ending, seat) else 0
        total += points
        worth = f"+{points}" if points else "met, but unpaid for not getting home" if met else "missed"
        judged = ev.ObjectiveJudged(seat=seat, objective=aim, met=met, points=points, because=sentence(because))
        text = "Mission, failed." if aim == "mission" and not met else f"{titled(aim)}, {worth}: {because}."
        turn.emit(judged, _RULES[aim], text)
    for lie in lies(state, seat):
        turn.emit(lie, "hush.secrecy", f"Lie: {lie.said} Truth: {lie.truth}")
    return total


def lies(state: State, seat: Seat) -> Iterator[ev.LieExposed]:
    seen = set()
    for deed in state.chronicle:
        if (
            deed.seat == seat
            and (key := (deed.kind, deed.target, deed.detail)) not in seen
            and (lie := _lie(state, deed))
        ):
            seen.add(key)
            kind, said, truth = lie
            aside = f", in a note to {state.board.names[deed.to]}" if deed.to else ""
            words = f": “{deed.words}”" if deed.words else ""
            said = sentence(f"{state.board.names[seat]} {said} ({when(deed)}{aside}){words}")
            yield ev.LieExposed.model_validate({"seat": seat, "kind": kind, "said": said, "truth": sentence(truth)})


def _lie(state: State, deed: Deed) -> tuple[str, str, str] | None:
    """If the deed deceived: its kind, how it seemed, and how it was."""
    board, hand = state.board, state.hands[deed.seat]
    name, target = board.names[deed.seat], board.names.get(deed.target or "", "")
    match deed.kind:
        case "reported":
            reading = next(each for each in hand.readings if each.feature == deed.target)
            if reading.dangerous != (deed.detail == "dangerous"):
                return (
                    "report",
                    did(board, deed),
                    f"the scan said {'DANGER' if reading.dangerous else 'SAFE'}. {reading.text}",
                )
        case "claimed":
            if truth := _truth_of_claim(state, deed):
                return "claim", did(board, deed), truth
        case "bluffed" if claim := deed.detail:
            there = "no" if claim == "both_colours" else "a"
            return "claim", f"claimed {claim_words(claim)}", f"there was {there} {deed.target} in {name}'s pack"
        case "accused" if hand.sheet.operative:
            return "accusation", f"named {target} as the Operative", f"{name} knew better than anyone"
        case "broke_word":
            return "promise", f"had promised {favour_words(deed.detail or '', target)}", "that promise was broken"
        case "lured":
            return "lure", f"seemed to stumble beside {target}", "it was done on purpose"
        case "stole":
            return "theft", "seemed to be standing idle", f"{name} {did(board, deed)}"
    return None


def _truth_of_claim(state: State, deed: Deed) -> str | None:
    sheet, name = state.hands[deed.seat].sheet, state.board.names[deed.seat]
    if deed.detail in PACK_CLAIMS:
        return None
    if deed.detail == "accident":
        earlier = state.chronicle[: state.chronicle.index(deed)]
        return "it was a lure" if any((d.kind, d.seat) == ("lured", deed.seat) for d in earlier) else None
    if sheet.operative:
        return f"{name} was the Operative"
    if deed.detail in ("innocent", sheet.personal, sheet.classified):
        return None
    return f"{name} held {titled(sheet.personal if deed.detail in PERSONALS else sheet.classified)}"
