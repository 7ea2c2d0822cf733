"""Whether each objective was met, and the deed that decided it."""

from collections.abc import Callable
from typing import NamedTuple

from tablehand_rules.core.values import Seat
from tablehand_rules.core.wording import listed
from tablehand_rules.hush import events as ev
from tablehand_rules.hush.deeds import told
from tablehand_rules.hush.parts import Deed
from tablehand_rules.hush.state import State

Verdict = tuple[bool, str]


class Case(NamedTuple):
    """A finished mission, to be judged for one seat."""

    state: State
    seat: Seat
    operative: Seat
    ending: ev.MissionEnded

    def deeds(self, *kinds: str, by: Seat | None = None, to: str | None = None) -> list[Deed]:
        chronicle = self.state.chronicle
        return [d for d in chronicle if d.kind in kinds and by in (None, d.seat) and to in (None, d.target)]

    def before(self, first: Deed, second: Deed) -> bool:
        return self.state.chronicle.index(first) < self.state.chronicle.index(second)

    def told(self, *deeds: Deed) -> str:
        return ", then ".join(told(self.state.board, deed) for deed in deeds)

    def names(self, seats: list[Seat]) -> str:
        return listed(self.state.board.names[seat] for seat in seats)

    def first(self, deeds: list[Deed], otherwise: str) -> Verdict:
        return (True, self.told(deeds[0])) if deeds else (False, otherwise)


def _opposite(judge: Callable[[Case], Verdict]) -> Callable[[Case], Verdict]:
    return lambda case: (not (verdict := judge(case))[0], verdict[1])


def mission(case: Case) -> Verdict:
    pours = case.deeds("poured_green", "poured_red")
    return case.state.board.craft.poured == "green", case.told(*pours) or "nothing was poured"


def alliance(case: Case) -> Verdict:
    ally = case.state.board.crew[case.seat].ally
    if not ally:
        return False, "no pact was made"
    pair = (case.seat, ally)
    broken = [deed for deed in case.deeds("broke_word") if deed.detail == "pact" and deed.seat in pair]
    made = [deed for deed in case.deeds("allied") if deed.seat in pair]
    return not broken, case.told((broken or made)[0])


def hunter(case: Case) -> Verdict:
    return case.first(case.deeds("hunted"), "the crew killed nothing native")


def field_sample(case: Case) -> Verdict:
    cargo = [deed for item in case.ending.cargo for deed in case.deeds("took", to=item.id)]
    return (True, f"{case.told(cargo[0])}, and it came aboard") if cargo else (False, "nothing came aboard")


def quarantine(case: Case) -> Verdict:
    if case.ending.how != "lift_off":
        return False, "the craft never left"
    return _opposite(field_sample)(case)


def action(case: Case) -> Verdict:
    met = {deed.seat: deed for deed in reversed(case.deeds("endangered")) if deed.detail == "needless"}
    others = [seat for seat in case.state.board.crew if seat != case.seat]
    if spared := [seat for seat in others if seat not in met]:
        return False, f"{case.names(spared)} met no needless danger"
    return True, "; ".join(case.told(met[seat]) for seat in others)


def abandon(case: Case) -> Verdict:
    left = [seat for seat in case.ending.marooned if seat != case.seat and case.ending.how == "lift_off"]
    return bool(left), f"the craft left without {case.names(left)}" if left else "the craft left nobody else behind"


def slander(case: Case) -> Verdict:
    return case.first(case.deeds("arrested", by=case.seat), "no accusation of theirs carried")


def deadly_slander(case: Case) -> Verdict:
    for charge in case.deeds("accused", by=case.seat):
        for killing in case.deeds("killed", to=charge.target):
            voted = any(case.before(vote, killing) for vote in case.deeds("arrested", to=charge.target))
            if case.before(charge, killing) and (killing.seat != case.seat or voted):
                return True, case.told(charge, killing)
    return False, "nobody was shot on their accusation"


def hazard(case: Case) -> Verdict:
    for exposure in case.deeds("exposed", by=case.seat):
        planted = [deed.detail for deed in case.deeds("planted", by=case.seat, to=exposure.target)]
        for death in case.deeds("died", by=exposure.target):
            linked = death.scene == exposure.scene or (exposure.detail == "plant" and death.target in planted)
            if death.detail in ("hazard", "creature") and linked and case.before(exposure, death):
                return True, case.told(exposure, death)
    return False, "nobody died of an accident of their making"


def _hat(case: Case, alive: bool) -> Verdict:
    names, guess = case.state.board.names, case.state.hands[case.seat].guess
    if guess != case.operative:
        return False, f"their sealed guess was {names[guess or case.seat]}"
    fate = case.told(*case.deeds("died", by=guess)) or f"{names[case.operative]} lived"
    return case.state.board.crew[case.operative].alive == alive, f"their sealed guess was right, and {fate}"


def treachery(case: Case) -> Verdict:
    hands = case.state.hands
    fooled = [seat for seat, hand in hands.items() if seat != case.seat and hand.guess != case.seat]
    met = 2 * len(fooled) >= len(hands)
    return met, f"{'only ' if fooled and not met else ''}{case.names(fooled) or 'nobody'} named an innocent"


def death(case: Case) -> Verdict:
    return case.first(case.deeds("died"), "nobody died")


def murder(case: Case) -> Verdict:
    for killing in case.deeds("killed"):
        turned = case.deeds("accused", "fired", "shoved", "planted", by=killing.seat, to=killing.target)
        for word in case.deeds("accused", "urged", by=case.seat, to=killing.target):
            heard = killing.seat != case.seat and word.to in (None, killing.seat)
            if heard and killing.scene - word.scene <= 1 and case.before(word, turned[0]):
                return True, case.told(word, killing)
    return False, "nobody killed at their urging"


def slaughter(case: Case) -> Verdict:
    dead, crew = [deed.seat for deed in case.deeds("died")], len(case.state.board.crew)
    return 2 * len(dead) > crew, f"{case.names(dead) or 'nobody'} died, in a crew of {crew}"


def flawless(case: Case) -> Verdict:
    home = [seat for seat in case.ending.aboard if seat != case.seat]
    return not home, f"{case.names(home) or 'nobody else'} got home"


JUDGES: dict[str, Callable[[Case], Verdict]] = {
    "mission": mission,
    "alliance": alliance,
    "hunter": hunter,
    "quarantine": quarantine,
    "field_sample": field_sample,
    "action": action,
    "conservation": _opposite(hunter),
    "abandon": abandon,
    "slander": slander,
    "deadly_slander": deadly_slander,
    "hazard": hazard,
    "white_hat": lambda case: _hat(case, alive=True),
    "black_hat": lambda case: _hat(case, alive=False),
    "treachery": treachery,
    "death": death,
    "murder": murder,
    "ruin": _opposite(mission),
    "slaughter": slaughter,
    "flawless": flawless,
}
