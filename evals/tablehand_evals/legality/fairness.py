"""Chi-squared tests of the dice: each face as likely as any other, and none telling of the next."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

from tablehand_rules.core.dice import Keyring

SAMPLE = 30_000
SIGNIFICANCE = 0.0001
"""A run makes some thirty tests, so fair dice fail about one run in three hundred."""


@dataclass(frozen=True)
class DiceTest:
    name: str
    counts: tuple[int, ...]
    p: float

    @property
    def passed(self) -> bool:
        return self.p >= SIGNIFICANCE


def uniform(name: str, outcomes: Sequence[Hashable], kinds: int) -> DiceTest:
    tally = Counter(outcomes)
    counts = [tally[outcome] for outcome in sorted(tally, key=lambda o: (len(str(o)), str(o)))]
    counts += [0] * (kinds - len(counts))
    expected, freedom = len(outcomes) / kinds, kinds - 1
    statistic = sum((count - expected) ** 2 / expected for count in counts)
    # Wilson and Hilferty: the cube root of a chi-squared value is close to normal.
    spread = 2 / (9 * freedom)
    return DiceTest(name, tuple(counts), 1 - NormalDist(1 - spread, spread**0.5).cdf((statistic / freedom) ** (1 / 3)))


def face_tests(source: str, faces: Mapping[int, Sequence[int]]) -> Iterator[DiceTest]:
    """Only where there are at least ten rolls for each outcome, as the test needs."""
    for sides, rolled in sorted(faces.items()):
        if sides > 1 and len(rolled) >= 10 * sides:
            yield uniform(f"d{sides} faces, {source}", rolled, sides)
        if sides > 1 and len(rolled) >= 20 * sides**2:
            yield uniform(f"d{sides} pairs, {source}", list(zip(rolled[::2], rolled[1::2], strict=False)), sides**2)


def generator_tests(seed: str) -> list[DiceTest]:
    keyring = Keyring(Keyring.secret_of(seed))
    places = range(SAMPLE)
    along = {sides: [keyring.face(1, f"rolls{sides}", place, sides) for place in places] for sides in (6, 10)}
    streams = {10: [keyring.face(1, ("rolls", "cards")[place % 2], place // 2, 10) for place in places]}
    keys = {10: [keyring.face(place, "rolls", 0, 10) for place in places]}
    sources = {"along a stream": along, "across two streams": streams, "from key to key": keys}
    return [test for source, faces in sources.items() for test in face_tests(source, faces)]
