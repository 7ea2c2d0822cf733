"""Ideas with no model, against a rules search for the same words; and how many calls a model gets."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from tablehand.games import find_game, game_ids
from tablehand.ideas.shapes import MOST_IDEAS, IdeasRequest
from tablehand.service import Service
from tablehand.settings import Settings
from tablehand_evals.bench.measures import Measure, ratio, seconds
from tablehand_evals.bench.paced_model import paced_model
from tablehand_rules.core.game import AnyGame

ROUNDS = 100
MOST = 2


def measure() -> Iterator[Measure]:
    with TemporaryDirectory() as folder, Service(Settings(data_dir=Path(folder), model=None)) as service:
        service.library.meaning.patience = math.inf
        for game in map(find_game, game_ids()):
            yield _against_search(service, game)
        yield _calls(Path(folder))


def _against_search(service: Service, game: AnyGame) -> Measure:
    texts = [kind.example for kind in game.ideas.deck.kinds.values()]
    if notice := service.library.prepare(game):
        raise RuntimeError(notice)
    # The library remembers the last text that it embedded, so the two never take the same one in a row.
    ours, theirs = cycle(IdeasRequest(game=game.id, text=text) for text in texts), cycle(texts[3:] + texts[:3])
    service.ideas.suggest(next(ours), None, math.inf)
    return ratio(
        f"Ideas for {game.id}, against a rules search",
        lambda: seconds(partial(service.ideas.suggest, next(ours), None)),
        lambda: seconds(partial(service.library.search, game, next(theirs))),
        ROUNDS,
        MOST,
    )


def _calls(data_dir: Path) -> Measure:
    calls: list[bytes] = []
    with (
        paced_model(0, calls.append) as port,
        Service(Settings(data_dir=data_dir, model="paced", base_url=f"http://127.0.0.1:{port}/v1")) as service,
    ):
        for game in game_ids():
            before = len(calls)
            answer = service.ideas.suggest(IdeasRequest(game=game, text="what now?", count=MOST_IDEAS), None)
            if len(calls) == before:
                raise RuntimeError(answer.notice)
    return Measure(f"Model calls for {MOST_IDEAS} ideas", len(calls) / len(game_ids()), "a request", most=1)
