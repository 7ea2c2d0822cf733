"""Opens the service for a command that narrates."""

import sys

from tablehand.chosen_model import with_choice
from tablehand.narration import local
from tablehand.narration.endpoint import ModelFailure
from tablehand.service import Service
from tablehand.settings import Settings


def open_service(settings: Settings) -> Service:
    """A local model is fetched first, while its progress bar has the terminal to itself."""
    if local.is_local(chosen := with_choice(settings)):
        try:
            local.fetch(chosen)
        except ModelFailure as failure:
            print(f"{failure} Until then, the built-in narrator tells the story.", file=sys.stderr)
    return Service(settings)
