"""What a run found, and whether it passes."""

from collections import Counter, defaultdict
from dataclasses import asdict, dataclass, field
from math import isclose

from tablehand_evals.auditor.audit import Coverage
from tablehand_evals.legality.fairness import DiceTest
from tablehand_evals.legality.honest import Tally, Violation
from tablehand_evals.legality.kit import Figure, Odds
from tablehand_evals.legality.mutants import FEWEST, Hunt
from tablehand_evals.legality.secrecy import Secrecy
from tablehand_rules.core.values import Json

LISTED = 50


def in_band(figure: Figure) -> bool:
    above = figure.low is None or figure.measured >= figure.low
    return above and (figure.high is None or figure.measured <= figure.high)


@dataclass
class GameResult:
    id: str
    title: str
    coverage: Coverage
    has_secrets: bool
    total: Tally = field(default_factory=Tally)
    counts: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """Each lineup's summed counts."""
    hunts: list[Hunt] = field(default_factory=list)
    secrecy: Secrecy = field(default_factory=Secrecy)
    odds: list[Odds] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    sentences: int = 0
    repeated_sentences: list[str] = field(default_factory=list)

    @property
    def unchecked(self) -> list[str]:
        coverage = self.coverage
        checked = {rule for rule in coverage.guarded if self.total.exercised[rule]} | coverage.no_mechanics.keys()
        return [rule for rule in coverage.rules if rule not in checked]

    @property
    def variety(self) -> list[Figure]:
        cards, sentences = self.total.repeated_cards / (self.total.cards or 1), len(self.repeated_sentences)
        return [
            Figure("Cards that repeat within a game", cards),
            Figure("Long sentences that repeat within a session", sentences / (self.sentences or 1)),
        ]

    @property
    def failures(self) -> list[str]:
        found = [f"{v.rule}, event {v.event}, seed '{v.seed}': {v.message}" for v in self.total.violations[:LISTED]]
        found += [f"{rule} is not both guarded and exercised." for rule in self.unchecked]
        found += [f"The auditor missed the mutant '{h.name}' ({h.rule})." for h in self.hunts if h.caught is None]
        found += self.secrecy.leaks
        found += [
            f"{odds.name}: the game shows {odds.shown:.6f}, but brute force gives {odds.counted:.6f}."
            for odds in self.odds
            if not isclose(odds.shown, odds.counted, abs_tol=1e-9)
        ]
        if len(self.hunts) < FEWEST:
            found.append(f"{self.id} has {len(self.hunts)} mutants, and needs {FEWEST}.")
        if self.has_secrets and not self.secrecy.compared:
            found.append(f"{self.id} has secrets, but its kit redrew none.")
        return found

    def as_json(self) -> Json:
        coverage = self.coverage
        return {
            "games": self.total.games,
            "moves": self.total.moves,
            "coverage": {
                rule: {
                    "exercised": self.total.exercised[rule],
                    "guarded": rule in coverage.guarded,
                    "no_mechanics": coverage.no_mechanics.get(rule),
                }
                for rule in coverage.rules
            },
            "mutants": [asdict(hunt) for hunt in self.hunts],
            "secrecy": asdict(self.secrecy),
            "odds_compared": len(self.odds),
            "figures": [asdict(figure) for figure in self.figures + self.variety],
            "repeated_sentences": self.repeated_sentences[:LISTED],
        }


@dataclass
class Result:
    seed: str
    games: list[GameResult] = field(default_factory=list)
    dice: list[DiceTest] = field(default_factory=list)
    unequipped: list[str] = field(default_factory=list)
    """Registered games that have no kit or no auditor."""

    @property
    def violations(self) -> list[Violation]:
        return [violation for game in self.games for violation in game.total.violations]

    @property
    def failures(self) -> list[str]:
        found = [f"{game} is registered, but has no auditor or no kit." for game in self.unequipped]
        found += [f"Unfair dice: {test.name} (p = {test.p:.2g})." for test in self.dice if not test.passed]
        return found + [failure for game in self.games for failure in game.failures]

    def as_json(self) -> Json:
        hunts = [hunt for game in self.games for hunt in game.hunts]
        return {
            "games": sum(game.total.games for game in self.games),
            "moves": sum(game.total.moves for game in self.games),
            "violations": len(self.violations),
            "rules_unchecked": [rule for game in self.games for rule in game.unchecked],
            "mutants": len(hunts),
            "mutants_caught": sum(hunt.caught is not None for hunt in hunts),
            "leaks": sum(len(game.secrecy.leaks) for game in self.games),
            "passed": not self.failures,
            "failures": self.failures,
            "findings": [asdict(violation) for violation in self.violations[:LISTED]],
            "dice": {test.name: test.p for test in self.dice},
            "by_game": {game.id: game.as_json() for game in self.games},
        }
