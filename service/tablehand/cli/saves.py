"""`tablehand export`, `import` and `verify`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO, Annotated, Literal

import typer

from tablehand.cli.options import DataDir, option, refusing_bad_files, settings_from
from tablehand_rules.core.values import Refusal
from tablehand_rules.core.wording import counted

SaveFile = Annotated[Path, typer.Argument(metavar="FILE", help="A save, from `tablehand export --format save`.")]
SUFFIXES: dict[str, Literal["html", "save"]] = {".html": "html", ".jsonl": "save"}


@contextmanager
def _opened(path: Path, mode: str) -> Iterator[IO[bytes]]:
    with refusing_bad_files(), path.open(mode) as file:
        yield file if file.seekable() or file.writable() else BytesIO(file.read())


def export(
    table: Annotated[str | None, typer.Argument(help="An id from `tablehand tables`. By default, the latest.")] = None,
    format: Annotated[
        Literal["markdown", "html", "save"] | None, option("format", "By default, what --output's ending suggests.")
    ] = None,
    output: Annotated[Path | None, option("output", "A new file to write, in place of standard output.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Write a table's journal, or its save."""
    from tablehand.service import Service
    from tablehand.tables import exports
    from tablehand.tables.access import OWNER

    with Service(settings_from(data_dir=data_dir)) as service:
        table = table or next((summary.id for summary in service.lobby.summaries(OWNER)), None)
        if table is None:
            raise Refusal("There is no table to export yet.", None, "not_found")
        place = service.access.place(OWNER, table)
        chosen = format or SUFFIXES.get(output.suffix.lower() if output else "") or "markdown"
        content = exports.export(service.database, service.tables.open(table), place, chosen).encode()
    if output is None:
        sys.stdout.buffer.write(content)
        return
    with _opened(output, "xb") as file:
        file.write(content)


def import_save(file: SaveFile, data_dir: DataDir = None) -> None:
    """Check a save, and add it as a new table."""
    from tablehand.service import Service
    from tablehand.tables.access import OWNER

    with _opened(file, "rb") as save, Service(settings_from(data_dir=data_dir)) as service:
        new = service.lobby.import_save(OWNER, save, file.name)
        game = service.lobby.summary(new.id).game
    print(f"Imported as table {new.id}, with fresh dice keys. Go on with: tablehand play {game} --table {new.id}")
    for invite in new.invites:
        print(f"Invite for seat {invite.seat}: {invite.code}")


def verify(file: SaveFile) -> None:
    """Replay a save and check every roll."""
    from tablehand.saves.files import SaveReader
    from tablehand.saves.verify import Verifier

    with _opened(file, "rb") as save:
        verdict = Verifier(SaveReader(save, file.name)).run()
    standing = "only partly checked" if verdict.not_replayed else "sound"
    print(f"{file.name} is {standing}: {counted(verdict.moves, 'move')}, state hash {verdict.state_hash}.")
    findings = {
        "Draws that match their revealed keys": verdict.draws_checked,
        "Draws that cannot be checked, as their keys are still sealed": verdict.draws_sealed,
        "Rolls of physical dice, taken on trust": verdict.physical_rolls,
        "Steps from another release, not decided again (`eval legality --log` audits them)": verdict.not_replayed,
    }
    print("\n".join(f"{finding}: {count}" for finding, count in findings.items() if count))
