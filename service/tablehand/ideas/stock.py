"""One game's ideas, indexed: picks those that fit a request best and differ most from each other."""

import time
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from tablehand.ideas.kinds import ASTRAY, VAGUE, Kinds, Taught
from tablehand.ideas.subjects import Subjects, share_of, slots_in, wording
from tablehand.library.meaning import Learned, Meaning
from tablehand.library.speller import Speller
from tablehand_rules.core.english import english
from tablehand_rules.core.ideas import SLOT, Muse, Seed, Tone, Wish
from tablehand_rules.core.mentions import Situation, says
from tablehand_rules.core.values import Theme

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors

# An idea that speaks of all that a request is about scores 1.
MEANING = 1.0
ECHO = 0.25
NEAR = 0.3
"""The cosine from which an idea is on the subject, though it shares no word."""
FACET = 0.2
"""Gained for each facet that is as asked, and lost for each loose one that is not."""
TAILORED = 0.25
"""Gained by a seed that was written for a mechanic or a circumstance that the request gives."""
OWN = 0.35
"""Gained by what is a table's own."""
IN_TONE = 10
UNASKED = {"darker": 1.0, "funnier": 0.55}
"""Lost by a seed whose tone was not asked for."""
SHUFFLE = 0.05
"""The most that chance adds, so that like requests do not all get the same ideas."""
SAME_FAMILY = 0.5
SAME_KIND = 0.1
SAME_FACET = 0.08
SAME_TERMS = 0.08
SHORTLIST = 40


class Pick(NamedTuple):
    seed: Seed
    on_subject: bool = True


@dataclass(frozen=True, slots=True)
class Bounds:
    """What the ideas must be, whatever they are about."""

    count: int
    seen: Collection[str]
    barred: Collection[Theme]
    suits: Callable[[Seed], bool]
    tone: Tone | None


@dataclass(frozen=True, slots=True)
class Heard:
    wish: Wish
    vector: "Vectors | None" = None
    astray: bool = False
    """Whether the request is not about the game at all."""
    kinds: Sequence[str] = ()
    """If it was a close thing, the kind that was taken and the one that was not."""


class Stock:
    def __init__(self, muse: Muse[Any], added: Sequence[Seed], meaning: Meaning) -> None:
        """`added` are the cards of a table's own decks."""
        self._muse, self._deck, self._meaning = muse, muse.deck, meaning
        self._seeds = seeds = [*muse.seeds(), *added]
        self._by_id = {seed.id: seed for seed in seeds}
        self._rows: defaultdict[str, list[int]] = defaultdict(list)
        for row, seed in enumerate(seeds):
            self._rows[seed.kind].append(row)
        self._blanks = {seed.id: _blanks(muse, seed) for seed in seeds}
        self._subjects, self._kinds = Subjects(seeds), Kinds(muse)
        self._own = OWN * (np.arange(len(seeds)) >= len(seeds) - len(added)).astype(np.float32)
        self._lots = np.array([zlib.crc32(seed.id.encode()) for seed in seeds], np.uint32)
        self._speller = Speller([*self._kinds.texts, *english().people, *english().places])
        self._taught = Learned(meaning, self._kinds.texts, self._kinds.learn)
        self._vectors = Learned(meaning, [*map(wording, seeds)], self._centred)

    def _centred(self, vectors: "Vectors") -> "Vectors":
        """Each without what all of its kind have in common, which says nothing of its subject."""
        for rows in self._rows.values():
            vectors[rows] -= vectors[rows].mean(axis=0)
        return vectors

    def _await(self, patience: float) -> Taught | None:
        """The example requests are indexed before the cards, as they are quicker and do more good."""
        began = time.monotonic()
        if taught := self._taught.wait(patience):
            self._vectors.wait(patience - (time.monotonic() - began))
        return taught

    def hear(self, text: str, kind: str | None, patience: float) -> Heard:
        """A request, with its slips mended and its kind told. With no patience, no index is used or built."""
        taught = self._await(patience) if patience else None
        mended, vector = self._meaning.read(text, self._speller) if taught else (text, None)
        wish = self._muse.read(_surely_mended(text, mended), kind)
        kinds = [wish.kind] if wish.kind else self._kinds.meant(wish, vector, taught)
        astray = kinds[0] == ASTRAY
        if astray:
            # None of its words go into the ideas, but it gets the likeliest kind in case it was misjudged.
            wish, kinds = replace(wish, slots={}, situation=Situation()), kinds[1:]
        meant = kinds[0]
        if taught and vector is not None:
            vector = vector - taught.asking[meant]
        close = [f"'{self._deck.kinds[name].label}' ({name})" for name in kinds] if kinds[1:] else []
        return Heard(replace(wish, kind=None if meant == VAGUE else meant), vector, astray, close)

    def pick(self, wish: Wish, vector: "Vectors | None", own: Sequence[Seed], bounds: Bounds) -> list[Pick]:
        """`own` are a table's seeds. Without the request's `vector`, the match goes by words alone."""
        asked, vectors = self._subjects.asked(wish), self._vectors.result
        shares = self._subjects.shares(asked, wish)
        cosines = np.zeros_like(shares) if vectors is None or vector is None else vectors @ vector
        lots = (self._lots ^ np.uint32(zlib.crc32(wish.text.encode()))) * np.uint32(2_654_435_761) / 2**32
        hints = MEANING * cosines + ECHO * self._subjects.echoes(wish.text)
        scores = shares + hints * (1 - shares / 2) + SHUFFLE * lots + self._own
        if bounds.tone:
            scores += self._subjects.echoes(self._deck.tones[bounds.tone].words)
        near = ((shares > 0) | (cosines > NEAR)).tolist()
        kinds = [wish.kind] if wish.kind else [name for name, kind in self._deck.kinds.items() if kind.unasked]
        listed = scores.tolist()
        offered = [(listed[row], self._seeds[row], near[row]) for kind in kinds for row in self._rows[kind]]
        for place, seed in enumerate(seed for seed in own if wish.kind in (None, seed.kind)):
            share = share_of(seed, asked, wish)
            pressing = OWN + OWN / (2 + place)
            offered.append((share + (pressing if share or not asked else pressing / 2), seed, share > 0))
        known = self._by_id | {seed.id: seed for seed in own} if own and bounds.seen else self._by_id
        shown = {_story(known[each]) for each in bounds.seen if each in known}
        surname = wish.slots.get("npc", "").rpartition(" ")[2]
        ranked = [
            (
                score + fit + _toned(seed, bounds.tone),
                Pick(seed, on_subject or not (asked and wish.slots) or self._answers(seed, wish)),
            )
            for score, seed, on_subject in offered
            if (fit := self._fit(seed, wish, bounds.barred)) is not None
            and not (bounds.tone and seed.tone not in (None, bounds.tone))
            and not (surname and _casts_twice(seed, surname))
            and not (shown and _story(seed) in shown)
            and (seed.recalled or bounds.suits(seed))
        ]
        ranked.sort(key=lambda each: -each[0])
        return _varied(ranked[:SHORTLIST], wish, bounds.count)

    def again(self, ids: Sequence[str], wish: Wish, own: Sequence[Seed], barred: Collection[Theme]) -> list[Pick]:
        """Those of these ideas that the request could still get."""
        by_id = self._by_id | {seed.id: seed for seed in own}
        seeds = (by_id[each] for each in dict.fromkeys(ids) if each in by_id)
        return [Pick(seed) for seed in seeds if self._fit(seed, wish, barred) is not None]

    def _answers(self, seed: Seed, wish: Wish) -> bool:
        """Whether a seed is for some mechanic that the request names."""
        return not seed.facets.items().isdisjoint(wish.facets.items())

    def _fit(self, seed: Seed, wish: Wish, barred: Collection[Theme]) -> float | None:
        """None if the seed is barred, is for other mechanics than those asked for, or has a slot left empty."""
        if barred and any(theme in barred for theme in seed.themes):
            return None
        if (blanks := self._blanks.get(seed.id)) and not blanks <= wish.slots.keys():
            return None
        for need in seed.needs:
            if need not in wish.slots and (need not in wish.facets or wish.facets[need] != seed.facets.get(need)):
                return None
        if wish.unwanted and not seed.facets.items().isdisjoint(wish.unwanted.items()):
            return None
        fit = TAILORED if seed.needs else 0.0
        for name, value in seed.facets.items():
            if (asked := wish.facets.get(name)) == value:
                fit += FACET
            elif asked and name not in self._deck.loose:
                return None
            elif asked:
                fit -= FACET
        return fit


def _surely_mended(typed: str, mended: str) -> str:
    """These words go into the ideas, so only swapped or doubled letters are put right. A minder is no miner."""
    pairs = zip(typed.split(), mended.split(), strict=True)
    return " ".join(guess if set(guess) == set(word) else word for word, guess in pairs)


def _blanks(muse: Muse[Any], seed: Seed) -> set[str]:
    """The slots that only a request can fill."""
    bare = {slot[1].lower() for slot in SLOT.finditer(f"{seed.label} {seed.text} {seed.terms}") if slot[2] is None}
    return (bare & slots_in(seed)) - muse.slots(seed, Wish("", None, {}, {}), None).keys() if bare else bare


def _casts_twice(seed: Seed, surname: str) -> bool:
    """Whether someone who has a part of their own in an idea would be given a second."""
    return (
        surname.istitle()
        and surname in seed.text
        and says(SLOT.sub("", seed.text), surname)
        and "npc" in slots_in(seed)
    )


def _toned(seed: Seed, tone: Tone | None) -> float:
    return 0 if seed.tone is None else IN_TONE if seed.tone == tone else -UNASKED[seed.tone]


def _story(seed: Seed) -> tuple[str, ...]:
    return seed.text, *seed.slots.values()


def _varied(ranked: list[tuple[float, Pick]], wish: Wish, count: int) -> list[Pick]:
    """Each pick counts against whatever is like it."""
    chosen: list[Pick] = []
    while ranked and len(chosen) < count:
        best = max(ranked, key=lambda each: each[0])[1]
        chosen.append(best)
        rest = (each for each in ranked if each[1].seed.text != best.seed.text)
        ranked = [(score - _likeness(pick.seed, best.seed, wish), pick) for score, pick in rest]
    return chosen


def _likeness(seed: Seed, to: Seed, wish: Wish) -> float:
    open_facets = sum(seed.facets.get(name) == value for name, value in to.facets.items() if name not in wish.facets)
    return (
        SAME_FAMILY * bool(to.family and seed.family == to.family)
        + OWN / 2 * (seed.recalled and to.recalled)
        + SAME_KIND * (seed.kind == to.kind)
        + SAME_FACET * open_facets
        + SAME_TERMS * (seed.terms == to.terms)
    )
