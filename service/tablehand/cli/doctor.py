"""`tablehand doctor`."""

from collections.abc import Iterator

import typer

from tablehand.chosen_model import with_choice
from tablehand.cli.options import BaseUrl, DatabaseUrl, DataDir, Model, settings_from
from tablehand.journal.plain import one_line
from tablehand.settings import Settings
from tablehand_rules.core.values import Refusal


def doctor(
    data_dir: DataDir = None, model: Model = None, base_url: BaseUrl = None, database_url: DatabaseUrl = None
) -> None:
    """Check the store, the rules index and the model, and say what to fix."""
    healthy = True
    for ok, text in _findings(
        settings_from(data_dir=data_dir, model=model, base_url=base_url, database_url=database_url)
    ):
        print(f"{'ok ' if ok else 'FIX'}  {one_line(text)}", flush=True)
        healthy &= ok
    raise typer.Exit(not healthy)


def _findings(settings: Settings) -> Iterator[tuple[bool, str]]:
    from tablehand.narration.checkup import check_model
    from tablehand.service import Service
    from tablehand.tables.checkup import check_store

    yield True, f"The data folder is {settings.data_dir}."
    try:
        with Service(settings) as service:
            yield from check_store(service.database)
            yield from ((finding.ok, finding.text) for finding in service.library.health())
    except Refusal as refusal:
        advice = "Check that it can be reached and that its disk has room, or restore a backup."
        yield False, refusal.message.replace("Try again, or run `tablehand doctor`.", advice)
    yield check_model(with_choice(settings))
