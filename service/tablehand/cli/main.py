"""The `tablehand` command."""

import io
import sys
from importlib.metadata import entry_points

import typer

from tablehand.cli import content, doctor, ideas, keys, listing, mcp, model, play, rules, saves, serve, simulate, store
from tablehand.journal.plain import one_line
from tablehand_rules.core.values import Refusal

app = typer.Typer(
    help="A game master that cannot cheat, forget or leak. With no command, it opens the table in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback(invoke_without_command=True)(serve.open_in_browser)
app.command()(play.play)
app.command()(ideas.ideas)
app.command()(serve.serve)
app.command()(mcp.mcp)
app.command()(listing.games)
app.command()(listing.tables)
app.command()(saves.export)
app.command("import")(saves.import_save)
app.command()(saves.verify)
app.command()(saves.erase)
app.command()(simulate.simulate)
app.command()(doctor.doctor)
app.add_typer(model.app, name="model")
app.add_typer(rules.app, name="rules")
app.add_typer(keys.app, name="keys")
app.add_typer(content.app, name="content")
app.add_typer(store.app, name="store")


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    for point in entry_points(group="tablehand.commands"):
        if {point.name, "--help"} & set(sys.argv[1:2]):
            app.add_typer(point.load(), name=point.name)
    try:
        app()
    except Refusal as refusal:
        print(one_line(refusal.message), file=sys.stderr)
        sys.exit(1)
