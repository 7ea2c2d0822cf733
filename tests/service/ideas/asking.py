"""The sample requests, and what it means for an answer to fit one. Run this module to score the held-out ones."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

from tablehand.ideas.shapes import IdeasRequest
from tablehand.service import Service
from tablehand.settings import Settings

GAMES = ("diner", "hush", "spooky", "unearthly")


class Sample(NamedTuple):
    kinds: list[str]
    text: str
    words: list[str]

    def fits(self, ideas):
        """Every idea is of a kind asked for, and one at least is about what was asked."""
        said = " ".join(f"{idea.label} {idea.text}" for idea in ideas).casefold()
        return all(idea.kind in self.kinds for idea in ideas) and any(word.casefold() in said for word in self.words)


def samples(game, name="requests"):
    lines = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text("utf-8"))[game]
    rows = (line.split(" | ") for line in lines)
    return [Sample(kinds.split(", "), text, words.split(", ")) for kinds, text, words in rows]


def ask(service, game, text, place=None, patience=60, **more):
    table = place.table if place else None
    return service.ideas.suggest(IdeasRequest(game=game, text=text, table=table, **more), place, patience).ideas


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Service(Settings(data_dir=Path(folder), model=None)) as service:
        service.library.meaning.patience = math.inf
        for game in GAMES:
            held_out = samples(game, "requests_held_out")
            for by, patience in (("meaning and words", math.inf), ("words alone", 0)):
                print(game, by, sum(each.fits(ask(service, game, each.text, patience=patience)) for each in held_out))
