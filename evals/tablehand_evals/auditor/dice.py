"""Checks keys, draws and rolls, by "Checking a draw" in docs/saves.md."""

import hashlib
import hmac
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from tablehand_evals.auditor.judge import Finding, Judge
from tablehand_evals.auditor.log import Event


class Draw(NamedTuple):
    stream: str
    place: int
    sides: int
    face: int
    event: int
    line: int


def face_of(key: bytes, stream: str, place: int, sides: int) -> int:
    digests = (hmac.digest(key, f"{stream}:{place}:{attempt}".encode(), "sha256") for attempt in count())
    numbers = (int.from_bytes(digest[:8]) for digest in digests)
    return next(number for number in numbers if number < 2**64 - 2**64 % sides) % sides + 1


class Dice:
    def __init__(self) -> None:
        self.hashes: dict[int, str] = {}
        self.live: dict[str, int] = {}
        self.places: defaultdict[tuple[int, str], int] = defaultdict(int)
        self.unproved: defaultdict[int, list[Draw]] = defaultdict(list)

    def seal(self, j: Judge, scope: str) -> None:
        if sealed := j.need("table.dice", "key_sealed", scope=scope):
            fresh = sealed["number"] not in self.hashes and sealed["hash"] not in self.hashes.values()
            j.check("table.dice", fresh, "A key is sealed that has been used before.")
            j.check("table.dice", sealed["hash"] in sealed.text, "The text does not give the hash that is sealed.")
            self.hashes[sealed["number"]] = sealed["hash"]
            self.live[scope] = sealed["number"]

    def reveal(self, j: Judge, number: int) -> None:
        if not (revealed := j.need("table.dice", "key_revealed", number=number)):
            return
        j.check("table.dice", revealed["key"] in revealed.text, "The text does not give the key that is revealed.")
        key = bytes.fromhex(revealed["key"])
        if not j.same("table.dice", "The key's sealed hash", self.hashes[number], hashlib.sha256(key).hexdigest()):
            return
        for stream, place, sides, face, event, line in self.unproved.pop(number, ()):
            if face != (due := face_of(key, stream, place, sides)):
                message = f"Draw {place} of the stream {stream} shows {face}, and key {number} gives {due}."
                j.violations.append(Finding(f"{j.game}.table.dice", event, line, message))

    def draws(self, j: Judge, keys_before: dict[str, int]) -> None:
        """A step that seals a new key may draw on the old one and the new."""
        step = j.step
        keys = [*keys_before.items(), *self.live.items()]
        rolls = []
        for key, stream, place, sides, face in step.draws:
            scope = next((scope for scope, number in keys if number == key), None)
            j.check("table.dice", scope, "A draw uses a key that is not the sealed and secret one.")
            j.same("table.dice", "A draw's place in its stream", place, self.places[key, stream])
            self.places[key, stream] = place + 1
            if j.check("table.dice", 1 <= face <= sides <= 2**64, "A draw shows a face that its die lacks."):
                self.unproved[key].append(Draw(stream, place, sides, face, j.at, step.line))
            if stream.startswith("rolls"):
                rolls.append((scope, sides, face))
        for event in step.events:
            if event.type == "rolled":
                _roll(j, event, rolls)
        j.check("table.dice", not rolls, "Dice were rolled that no event shows.")


def _roll(j: Judge, rolled: Event, rolls: list[tuple[str | None, int, int]]) -> None:
    j.at = rolled.number
    sides, faces = rolled["sides"], rolled["faces"]
    j.check("table.dice", all(1 <= face <= sides for face in faces), "A roll shows a face that its die lacks.")
    told = f": {', '.join(map(str, faces))}{' (physical dice)' if rolled['manual'] else ''}."
    j.check("table.dice", rolled.text.endswith(told), f"The roll's text does not end with {told!r:.80}.")
    if not rolled["manual"]:
        scope = "session" if rolled.audience is None else "game"
        drawn = rolls[: len(faces)]
        del rolls[: len(faces)]
        j.same("table.dice", "The roll, as key, sides and face", [(scope, sides, face) for face in faces], drawn)
