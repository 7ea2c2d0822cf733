"""`kill -9` in the middle of play, a hundred times on each database."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException

from tablehand_evals.bench.measures import Measure
from tablehand_evals.bench.servers import Running, tablehand
from tablehand_evals.proof.witness import Store, Witness, faults, postgres_store, sqlite_store

KILLS = 100
WITNESSES = 4


def _play_until_cut_off(witness: Witness, server: Running) -> None:
    own = server.another_connection()
    with closing(own.connection):
        try:
            while True:
                witness.move(own)
        except (OSError, HTTPException):
            return


def survive(store: Store, kills: int) -> Measure:
    chance = random.Random(0)
    with tablehand(store.folder, *store.options) as server:
        witnesses = [Witness(server, number) for number in range(WITNESSES)]
    for _ in range(kills):
        with tablehand(store.folder, *store.options) as server, ThreadPoolExecutor(WITNESSES) as pool:
            # The move that the last kill cut off is sent again, and the decks load, before the clock starts.
            for witness in witnesses:
                witness.move(server)
            playing = [pool.submit(_play_until_cut_off, witness, server) for witness in witnesses]
            time.sleep(chance.uniform(0.05, 0.3))
            server.process.kill()
            for each in playing:
                each.result()
    with tablehand(store.folder, *store.options) as server:
        return faults("kill -9", store, server, witnesses, f"{kills} kills")


def measure() -> Iterator[Measure]:
    with sqlite_store() as store:
        yield survive(store, KILLS)
    with postgres_store() as (store, _):
        yield survive(store, KILLS)
