"""A run's result as one self-contained page, with its plots in SVG."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from math import log1p

from tablehand_evals.legality.fairness import SIGNIFICANCE, DiceTest
from tablehand_evals.legality.kit import Figure
from tablehand_evals.legality.results import GameResult, Result, in_band
from tablehand_evals.legality.summary import amount, band, headline

WIDTH = 200


class Html(str):
    """Markup. Any other string is escaped on its way into the page."""


def _tag(name: str, *children: str, attributes: str = "") -> Html:
    inner = "".join(child if isinstance(child, Html) else escape(child) for child in children)
    return Html(f"<{name} {attributes}>{inner}</{name}>")


def _judged(text: str, good: bool) -> Html:
    return _tag("span", text, attributes=f'class="{"good" if good else "bad"}"')


def _section(title: str, heads: Sequence[str], rows: Iterable[Sequence[str]], unfolded: bool = True) -> Html:
    body = (_tag("tr", *(_tag("td", cell) for cell in row)) for row in rows)
    table = _tag("table", _tag("tr", *(_tag("th", head) for head in heads)), *body)
    return _tag("details", _tag("summary", title), table, attributes="open" if unfolded else "")


def _plot(height: int, good: bool, *bars: tuple[float, float, float, float, str]) -> Html:
    """Rectangles as x, y, width, height and class."""
    shapes = (
        Html(f'<rect x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}" class="{c}"/>') for x, y, w, h, c in bars
    )
    return _tag("svg", *shapes, attributes=f'width="{WIDTH}" height="{height}" class="{"good" if good else "bad"}"')


def _gauge(figure: Figure) -> Html:
    top = 1 if figure.share else 1.3 * max(figure.measured, figure.low or 0, figure.high or 0) or 1
    low, high, at = (
        min(max(value / top, 0), 1) * (WIDTH - 3)
        for value in (figure.low or 0, top if figure.high is None else figure.high, figure.measured)
    )
    aim = (low, 2, high - low + 3, 10 if band(figure) else 0, "band")
    return _plot(14, in_band(figure), (0, 6, WIDTH, 2, "axis"), aim, (at, 0, 3, 14, ""))


def _histogram(test: DiceTest) -> Html:
    step, unit = WIDTH / len(test.counts), 30 / max(test.counts)
    return _plot(
        30, test.passed, *((n * step, 30 - c * unit, step * 0.8, c * unit, "") for n, c in enumerate(test.counts))
    )


def _game(game: GameResult) -> list[Html]:
    exercised, coverage = game.total.exercised, game.coverage
    scale = WIDTH / log1p(max(exercised.values(), default=0) or 1)
    figures = ((f.name, amount(f, f.measured), band(f), _gauge(f)) for f in game.figures + game.variety)
    rules = (
        (rule, "", "", f"No mechanics: {coverage.no_mechanics[rule]}")
        if rule in coverage.no_mechanics
        else (
            rule,
            _judged("yes" if rule in coverage.guarded else "no", rule in coverage.guarded),
            _judged(f"{exercised[rule]:,}", exercised[rule] > 0),
            _plot(10, True, (0, 0, log1p(exercised[rule]) * scale, 10, "")),
        )
        for rule in coverage.rules
    )
    hunts = ((h.name, h.rule, f"{h.moves:,}", _judged(h.caught or "Missed", bool(h.caught))) for h in game.hunts)
    odds = f" {len(game.odds):,} displayed chances were compared with brute force." if game.odds else ""
    return [
        _tag("h2", game.title),
        _tag("p", f"{headline(game)}.{odds}"),
        _section("Balance and variety", ("Figure", "Measured", "Aim", ""), figures),
        _section("Coverage", ("Rule", "Guarded", "Exercised", "(log scale)"), rules),
        _section("Mutants", ("Broken engine", "Rule", "Moves played", "The auditor said"), hunts, unfolded=False),
    ]


def page(result: Result) -> str:
    failures = result.failures
    dice = ((t.name, f"{sum(t.counts):,}", _judged(f"{t.p:.3f}", t.passed), _histogram(t)) for t in result.dice)
    head = _tag(
        "head",
        Html('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
        _tag("title", "Tablehand legality report"),
        _tag("style", Html(files(__package__).joinpath("report.css").read_text("utf-8"))),
    )
    body = _tag(
        "body",
        _tag("h1", "Legality: ", _judged("failed" if failures else "passed", not failures)),
        _tag("p", f"Seed {result.seed}. Balance figures from a short run are noisy, and do not decide the verdict."),
        _tag("ul", *(_tag("li", _judged(failure, False)) for failure in failures)),
        *(part for game in result.games for part in _game(game)),
        _tag("h2", "Dice"),
        _section(f"Chi-squared tests, failing below p = {SIGNIFICANCE}", ("Test", "Sample", "p", "Counts"), dice),
    )
    return "<!doctype html>" + _tag("html", head, body, attributes='lang="en"')
