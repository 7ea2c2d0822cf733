"""`tablehand keys make`, `list` and `revoke`."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import TypeAdapter, ValidationError

from tablehand.cli.options import DatabaseUrl, DataDir, settings_from
from tablehand_rules.core.values import Name, Refusal

if TYPE_CHECKING:
    from tablehand.tables.access import Access

app = typer.Typer(help="Play keys: each lets a front-end start tables and play its own.", no_args_is_help=True)


@contextmanager
def _access(data_dir: Path | None, database_url: str | None) -> "Iterator[Access]":
    from tablehand.store.database import Database
    from tablehand.tables.access import Access

    settings = settings_from(data_dir=data_dir, database_url=database_url)
    with closing(Database(settings.data_dir, settings.database_url)) as database:
        yield Access(database, settings)


@app.command()
def make(
    name: Annotated[str, typer.Argument(help="Who or what it is for.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Print a new play key. It is shown this once."""
    try:
        name = TypeAdapter(Name).validate_python(name)
    except ValidationError:
        raise Refusal("Give the key a name of 1 to 60 characters, on one line.", None, "malformed") from None
    with _access(data_dir, database_url) as access:
        key_id, key = access.make_play_key(name)
    print(key)
    print(f"That key is shown this once. `tablehand keys revoke {key_id}` ends it.", file=sys.stderr)


@app.command("list")
def list_keys(data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """List each play key's id and name."""
    with _access(data_dir, database_url) as access:
        lines = [f"{key_id}  {name}" for key_id, name in access.play_keys().items()]
    print("\n".join(lines) or "No play keys yet. `tablehand keys make NAME` makes one.")


@app.command()
def revoke(
    key_id: Annotated[str, typer.Argument(metavar="ID", help="The key's id, from `tablehand keys list`.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """End a play key at once. Its tables stay, and the owner key opens them."""
    with _access(data_dir, database_url) as access:
        access.revoke_play_key(key_id)
    print(f"Revoked {key_id}.")
