"""Audits a single game: someone's exported save, or one that a seed reproduces."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from tablehand.games import find_game
from tablehand.saves.files import LARGEST_SAVE
from tablehand_evals.auditor.audit import BadLog, audit
from tablehand_evals.legality.honest import play_one
from tablehand_evals.legality.playing import kit_of
from tablehand_rules.core.values import Json, Refusal


def audit_file(path: Path) -> Json:
    if path.stat().st_size > LARGEST_SAVE:
        raise Refusal(f"{path.name} is larger than any save: {LARGEST_SAVE // 10**6} MB.", None, "too_large")
    try:
        with path.open("rb") as file:
            audited = audit(file)
    except BadLog as error:
        raise Refusal(f"{path.name}: {error}", None, "bad_save") from None
    return _report(audited.moves, list(map(asdict, audited.violations)), list(map(asdict, audited.overrides)))


def audit_seed(game_id: str, seed: str, keep: Path | None) -> Json:
    if (kit := kit_of(game_id)) is None:
        raise Refusal("--replay needs one --game that the suite covers.", None, "bad_seed")
    tally = play_one(find_game(game_id), kit, seed, keep)
    return _report(tally.moves, list(map(asdict, tally.violations)), [])


def _report(moves: int, violations: list[Json], overrides: list[Json]) -> Json:
    return {
        "games": 1,
        "moves": moves,
        "violations": len(violations),
        "rules_unchecked": [],
        "mutants": 0,
        "mutants_caught": 0,
        "passed": not violations,
        "findings": violations,
        "overrides": overrides,
    }


def report_lines(report: Json) -> Iterator[str]:
    yield f"Moves: {report['moves']:,}. Violations: {report['violations']}. Overrides: {len(report['overrides'])}."
    for kind, key in (("Violation of", "findings"), ("Override of", "overrides")):
        for finding in report[key]:
            line = f", line {finding['line']}" if "line" in finding else ""
            yield f"{kind} {finding['rule']} at event {finding['event']}{line}: {finding['message']}"
