"""A client that knows no game: it sends the first example on offer, and keeps what it was told."""

from tablehand_evals.bench.servers import Running
from tablehand_rules.core.values import Json


class Player:
    def __init__(self, server: Running, seed: str, game: str = "diner") -> None:
        made = server.call("POST", "/v1/tables", {"game": game, "seed": seed})
        self.server = server
        self.table, self.token = made["id"], made["token"]
        self.path = f"/v1/tables/{self.table}"
        self.view = server.call("GET", self.path, token=self.token)
        self.moves = 0
        self.events: list[Json] = []
        """Those of the last move."""

    @property
    def finished(self) -> bool:
        return bool(self.view["finished"])

    def move(self, kind: str = "play", once: bool = False) -> float:
        """The seconds that it took. With `once`, calling again after a failure repeats the same request."""
        offers = [offer for wanted in (kind, "play") for offer in self.view["offers"] if offer["kind"] == wanted]
        body = {"move": offers[0]["example"], "version": self.view["version"]}
        answer = self.server.call("POST", f"{self.path}/moves", body, self.token, str(self.moves) if once else None)
        self.view, self.events = answer["view"], answer["events"]
        self.moves += 1
        return self.server.took

    def log(self) -> list[Json]:
        events: list[Json] = []
        while page := self.server.call("GET", f"{self.path}/log?after={len(events)}", token=self.token)["events"]:
            events += page
        return events
