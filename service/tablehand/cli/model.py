"""`tablehand model`."""

import typer

from tablehand.narration.endpoint import ModelFailure
from tablehand_rules.core.values import Refusal

app = typer.Typer(help="Choose who tells the story, and run a local model at full speed.", no_args_is_help=True)


@app.command()
def tune() -> None:
    """Compile the local back end's arithmetic for this processor, if that would make it faster."""
    from tablehand.narration import kernels

    try:
        if kernels.unused_instructions():
            print("Compiling for this processor, so that a local model runs at full speed. This takes a minute, once.")
            kernels.compile_kernels()
    except ModelFailure as failure:
        raise Refusal(f"{failure} Then run `tablehand model tune` again.", None, "not_tuned") from None
