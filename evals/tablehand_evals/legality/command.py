"""`tablehand eval legality`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tablehand.cli.options import option, refusing_bad_files
from tablehand.journal.plain import one_line

USUAL_MOVES = 40_000


def legality(
    game: Annotated[list[str] | None, option("game", "Only this game. Repeatable.")] = None,
    games: Annotated[int | None, option("games", "Play this many of each game, in place of --moves.", min=1)] = None,
    moves: Annotated[int, option("moves", "Play at least this many moves in all.", min=1)] = USUAL_MOVES,
    lineup: Annotated[list[str] | None, option("lineup", "Only these players. Repeatable.")] = None,
    seed: Annotated[str, option("seed", "The same seed gives the same run.")] = "0",
    log: Annotated[Path | None, option("log", "Audit this exported save, and play nothing.", "--cases")] = None,
    replay: Annotated[str | None, option("replay", "Play and audit only the game with a violation's seed.")] = None,
    keep: Annotated[Path | None, option("keep", "A folder to write every game's save into.")] = None,
    html: Annotated[Path | None, option("html", "Write a report with plots to this file.")] = None,
    figures: Annotated[bool, option("figures", "Also print the balance and variety figures.")] = False,
    as_json: Annotated[bool, option("json", "Print one JSON object.")] = False,
) -> None:
    """Play every game, audit each event against the rules, and prove that the auditor catches broken engines."""
    from tablehand.games import game_ids
    from tablehand_evals.legality import one_game, report, suite, summary

    with refusing_bad_files():
        if keep:
            keep.mkdir(parents=True, exist_ok=True)
        if log or replay:
            found = one_game.audit_file(log) if log else one_game.audit_seed("+".join(game or ()), str(replay), keep)
            lines = one_game.report_lines(found)
        else:
            if html:
                html.touch()
            chosen = tuple(dict.fromkeys(game or game_ids()))
            result = suite.run(suite.Plan(chosen, seed, games, moves, keep, tuple(lineup or ())))
            found, lines = result.as_json(), summary.summary(result, figures)
            if html:
                html.write_text(report.page(result), "utf-8")
    print(json.dumps(found) if as_json else "\n".join(map(one_line, lines)))
    raise typer.Exit(not found["passed"])
