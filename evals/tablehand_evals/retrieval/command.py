"""`tablehand eval retrieval`."""

from pathlib import Path
from typing import Annotated

import typer

from tablehand.cli.options import DataDir, option, settings_from


def retrieval(
    cases: Annotated[Path | None, option("cases", "Labelled questions. By default, held-out ones.")] = None,
    as_json: Annotated[bool, option("json", "Print one JSON object.")] = False,
    data_dir: DataDir = None,
) -> None:
    """Score rules search on labelled questions."""
    from tablehand.library.library import open_library
    from tablehand_evals.case_files import read_cases
    from tablehand_evals.retrieval.scoring import HELD_OUT, Case, score

    labelled = read_cases(cases or HELD_OUT, Case)
    with open_library(settings_from(data_dir=data_dir).data_dir) as library:
        rates = score(library, labelled)
    print(rates.report(as_json))
    raise typer.Exit(not rates.passed)
