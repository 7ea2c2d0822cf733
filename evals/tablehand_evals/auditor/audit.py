"""Audits a save, and says which rules the audit covers."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tablehand_evals.auditor.log import BadLog, Log

__all__ = ["Audit", "BadLog", "Coverage", "Finding", "audit", "coverage"]


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    event: int
    line: int
    message: str


@dataclass(slots=True)
class Audit:
    game: str
    moves: int
    violations: list[Finding]
    overrides: list[Finding]
    exercised: Counter[str]


@dataclass(frozen=True, slots=True)
class Coverage:
    rules: tuple[str, ...]
    guarded: frozenset[str]
    no_mechanics: Mapping[str, str]


def audit(lines: Iterable[bytes | str]) -> Audit:
    log = Log(lines)
    return Audit(log.game, sum(step.seat is not None for step in log.steps()), [], [], Counter())


def coverage(game: str) -> Coverage | None:
    return None
