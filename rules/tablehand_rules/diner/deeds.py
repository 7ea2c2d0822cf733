"""Words and stakes to fit something that a player thought of."""

from functools import cache

from tablehand_rules.core.decks import load_data
from tablehand_rules.core.values import Value
from tablehand_rules.diner.cards import Approach, Check, Either, Risk
from tablehand_rules.diner.library import library
from tablehand_rules.diner.state import State
from tablehand_rules.diner.terms import Act, Attribute, RiskKind
from tablehand_rules.diner.words import NOBODY, Slots, pronouns

_BY_ACT: dict[Act, str] = {"device": "repair", "flirt": "flirt", "calm": "comfort", "track": "follow"}


class Mishap(Value):
    """What happens when a part goes unbought. Its label stays the plain one, which fits any deed."""

    part: RiskKind
    prose: str
    memory: str = ""
    evidence: str = ""


class Deed(Value):
    label: str = ""
    """Empty for a kind that an act brings, and that is not chosen."""
    wordings: tuple[str, ...] = ()
    sways: Either | None = None
    ways: dict[Attribute, str]
    """A label for each attribute that suits it, the best first."""
    won: tuple[str, ...]
    lost: tuple[str, ...]
    risks: tuple[Mishap, ...]

    @property
    def parts(self) -> tuple[RiskKind, ...]:
        return tuple(dict.fromkeys(risk.part for risk in self.risks))


@cache
def deeds() -> dict[str, Deed]:
    return load_data("tablehand_rules.diner", "deeds.yaml", dict[str, Deed])


def kind_of(deed: str, act: Act) -> str:
    """The deed that the player chose or, failing that, the one that goes with their act."""
    return act if act in ("tidy", "unmask") else deed or _BY_ACT.get(act, "")


def dressed(state: State, check: Check, kind: str, turn: int) -> Check:
    """A plain check, with the same attributes and parts, in the words of its kind of deed."""
    if kind not in deeds():
        return check
    deed = deeds()[kind]
    present = state.setting.present if state.setting else ()
    fill = Slots(pronouns(state.cast[present[0]]) if present else NOBODY).fill
    names = library(state.book, state.barred).evidence_names

    def risked(plain: Risk) -> Risk:
        fitting = [risk for risk in deed.risks if risk.part == plain.part]
        if not fitting:
            return plain
        risk = fitting[turn % len(fitting)]
        return plain.model_copy(
            update=risk.model_dump() | {"prose": fill(risk.prose), "thing": names.get(risk.evidence, "")}
        )

    def labelled(plain: Approach) -> Approach:
        return plain.model_copy(update={"label": deed.ways.get(plain.attribute, plain.label)})

    return check.model_copy(
        update={
            "approaches": tuple(map(labelled, check.approaches)),
            "risks": tuple(map(risked, check.risks)),
            "won": check.won or fill(deed.won[turn % len(deed.won)]),
            "lost": check.lost or fill(deed.lost[turn % len(deed.lost)]),
        }
    )
