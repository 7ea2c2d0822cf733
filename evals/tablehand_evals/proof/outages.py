"""A full disk, a database crash, and one of two replicas killed in mid-narration."""

import time
from collections.abc import Callable, Iterator

import psutil

from tablehand_evals.bench.measures import Measure
from tablehand_evals.bench.paced_model import narrated_by, paced_model
from tablehand_evals.bench.servers import Refused, Running, tablehand
from tablehand_evals.postgres import Postgres
from tablehand_evals.proof.witness import Store, Witness, faults, postgres_store, sqlite_store

ROUNDS = 5


def _through(name: str, store: Store, server: Running, fail: Callable[[], None], mend: Callable[[], None]) -> Measure:
    """Play on into each outage until a move is refused with 503. Any other answer stops the proof."""
    witnesses = [Witness(server, number) for number in range(4)]
    for _ in range(ROUNDS):
        for witness in witnesses * 5:
            witness.move(server)
        fail()
        for witness in witnesses:
            _until_refused(witness, server)
        mend()
    return faults(name, store, server, witnesses, f"{ROUNDS} outages")


def _until_refused(witness: Witness, server: Running) -> None:
    try:
        for _ in range(2_000):
            witness.move(server)
    except Refused as refused:
        if refused.status == 503:
            return
        raise
    raise RuntimeError("The outage never reached a move.")


def full_disk(store: Store) -> Measure:
    """The kernel's limit on a file's size stands in for the disk's, and cuts a write short as a full disk does."""
    with tablehand(store.folder) as server:
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)

        def fill() -> None:
            room = (store.folder / "tablehand.db-wal").stat().st_size // 2
            process.rlimit(psutil.RLIMIT_FSIZE, (room, usual[1]))

        def free() -> None:
            process.rlimit(psutil.RLIMIT_FSIZE, usual)

        return _through("Full disk", store, server, fill, free)


def database_crash(store: Store, postgres: Postgres) -> Measure:
    with tablehand(store.folder, *store.options) as server:
        return _through("Database crash and restart", store, server, postgres.crash, postgres.start)


def replica_killed(store: Store) -> Iterator[Measure]:
    def narrating(server: Running) -> bool:
        return bool(server.call("GET", f"{witness.player.path}/narration")["narrating"])

    with paced_model(first_word=30) as port, tablehand(store.folder, *store.options) as survivor:
        witness, mistold = Witness(survivor, 0), 0
        for _ in range(ROUNDS):
            with tablehand(store.folder, *store.options, *narrated_by(port)) as doomed:
                while not narrating(doomed):
                    witness.move(doomed)
                doomed.process.kill()
            deadline = time.monotonic() + 15
            while narrating(survivor) and time.monotonic() < deadline:
                time.sleep(0.1)
            witness.player.server = survivor
            later = witness.player.log()[witness.player.events[-1]["seq"] :]
            mistold += [event["type"] for event in later] != ["narration"]
        yield Measure("A replica killed in mid-narration", mistold, "moves not told exactly once", most=0)
        yield faults("A replica killed in mid-narration", store, survivor, [witness], f"{ROUNDS} kills")


def measure() -> Iterator[Measure]:
    with sqlite_store() as store:
        yield full_disk(store)
    with postgres_store() as (store, postgres):
        yield database_crash(store, postgres)
        yield from replica_killed(store)
