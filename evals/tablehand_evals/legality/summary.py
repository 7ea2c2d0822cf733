"""A run's result in a few lines of text."""

from collections.abc import Iterator

from tablehand_evals.legality.kit import Figure
from tablehand_evals.legality.results import GameResult, Result, in_band
from tablehand_rules.core.wording import counted


def amount(figure: Figure, value: float) -> str:
    return f"{value:.1%}" if figure.share else f"{value:,.2f}".removesuffix(".00")


def band(figure: Figure) -> str:
    low, high = (None if bound is None else amount(figure, bound) for bound in (figure.low, figure.high))
    if low and high:
        return low if low == high else f"{low} to {high}"
    return f"at least {low}" if low else f"at most {high}" if high else ""


def headline(game: GameResult) -> str:
    total, rules = game.total, game.coverage.rules
    parts = [
        f"{total.games:,} games",
        f"{total.moves:,} moves",
        counted(len(total.violations), "violation"),
        f"{sum(hunt.caught is not None for hunt in game.hunts)} of {len(game.hunts)} mutants caught",
        f"{len(rules) - len(game.unchecked)} of {len(rules)} rules accounted for",
    ]
    if game.has_secrets:
        parts.append(f"{len(game.secrecy.leaks)} leaks in {game.secrecy.compared:,} redrawn steps")
    return ", ".join(parts)


def summary(result: Result, figures: bool) -> Iterator[str]:
    for game in result.games:
        yield f"{game.title}: {headline(game)}."
        for figure in game.figures + game.variety if figures else ():
            aim = f" (aim: {band(figure)}{'' if in_band(figure) else '; outside'})" if band(figure) else ""
            yield f"  {figure.name}: {amount(figure, figure.measured)}{aim}"
    yield f"Dice: {sum(test.passed for test in result.dice)} of {len(result.dice)} tests passed."
    yield from (f"FAILED {failure}" for failure in result.failures)
    if result.violations:
        first = result.violations[0]
        yield f"To see one again: tablehand eval legality --game {first.game} --replay '{first.seed}' --keep DIR"
    if not result.failures:
        yield "Passed."
