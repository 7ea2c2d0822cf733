"""`tablehand keys`: the owner's link, play keys, and a lost seat's invite."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import quote

import typer
from pydantic import TypeAdapter, ValidationError

from tablehand.cli.options import DatabaseUrl, DataDir, settings_from
from tablehand.cli.serve import Host, Port
from tablehand_rules.core.values import Name, Refusal

if TYPE_CHECKING:
    from tablehand.tables.access import Access

app = typer.Typer(help="Your own link, play keys for front-ends, and invites for lost seats.", no_args_is_help=True)


@contextmanager
def _access(data_dir: Path | None, database_url: str | None) -> "Iterator[Access]":
    from tablehand.store.database import Database
    from tablehand.tables.access import Access

    settings = settings_from(data_dir=data_dir, database_url=database_url)
    with closing(Database(settings.data_dir, settings.database_url)) as database:
        yield Access(database, settings)


@app.command()
def link(port: Port = None, host: Host = None, data_dir: DataDir = None, database_url: DatabaseUrl = None) -> None:
    """Print the link that holds your owner key. Give it the options that the server has."""
    from tablehand.tables.access import OWNER_KEY_FILE

    settings = settings_from(port=port, host=host, data_dir=data_dir)
    if not (settings.owner_key or (settings.data_dir / OWNER_KEY_FILE).exists()):
        message = f"{settings.data_dir} holds no owner key. Start the server first, or check --data-dir."
        raise Refusal(message, None, "not_found")
    with _access(data_dir, database_url) as access:
        print(f"{settings.url()}/#key={quote(access.owner_key)}")


@app.command()
def invite(
    table: Annotated[str, typer.Argument(help="An id from `tablehand tables`.")],
    seat: Annotated[str, typer.Argument(help="A guest's seat, such as p2.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Print a new invite for a guest who has lost their seat. Their old token ends, and the table is told."""
    from tablehand.service import Service
    from tablehand.tables.access import Place

    with Service(settings_from(data_dir=data_dir, database_url=database_url)) as service:
        print(code := service.lobby.reissue_invite(Place(table, seat), by_operator=True))
    print(f"Their link is the server's address followed by /#invite={code}", file=sys.stderr)


@app.command()
def make(
    name: Annotated[str, typer.Argument(help="Who or what it is for.")],
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Print a new play key, with which a front-end starts tables and plays its own. It is shown this once."""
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
