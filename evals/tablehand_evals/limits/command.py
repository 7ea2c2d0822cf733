"""`tablehand eval limits`."""

from pathlib import Path
from typing import Annotated

import typer

from tablehand.cli.options import DataDir, option, settings_from


def limits(
    cases: Annotated[Path | None, option("cases", "Labelled sentences. By default, held-out ones.")] = None,
    as_json: Annotated[bool, option("json", "Print one JSON object.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Score the check of a model's prose against lines and veils."""
    from tablehand.library.library import open_library
    from tablehand.narration.guard.limits import Reader
    from tablehand_evals.case_files import read_cases
    from tablehand_evals.limits.scoring import HELD_OUT, Case, score

    labelled = read_cases(cases or HELD_OUT, Case)
    with open_library(settings_from(data_dir=data_dir).data_dir) as library:
        rates = score(Reader(library.meaning), labelled)
    print(rates.report(as_json))
    raise typer.Exit(not rates.passed)
