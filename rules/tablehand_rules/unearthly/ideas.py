"""Ideas for UnEarthly's GM. The truths stay out of them, except a table's own for its GM."""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tablehand_rules.core import mentions
from tablehand_rules.core.ideas import Muse, Seed, Wish, newcomer, parted, widened
from tablehand_rules.core.values import Theme
from tablehand_rules.unearthly import cards
from tablehand_rules.unearthly.terms import HURTS, KINDS
from tablehand_rules.unearthly.views import View

RECALLED = 6
"""How many of the latest memories are drawn on."""
TICKING = 2
"""A clock at this or more is worth a scene."""


class UnEarthlyMuse(Muse[View]):
    def seeds(self) -> Iterator[Seed]:
        yield from super().seeds()
        for make in (_scenes, _people, _family, _romances, _mishaps):
            yield from make()

    def read(self, text: str, kind: str | None) -> Wish:
        """A total and a difficulty settle the result. A tie calls for a complication."""
        wish = super().read(text, kind)
        if contest := _contest(wish):
            total, difficulty = contest
            result = "won" if total > difficulty else "lost" if total < difficulty else "tied"
            if not kind and {"outcome", "complication"}.issuperset(self.cued(text)):
                kind = "complication" if result == "tied" else "outcome"
            return replace(wish, kind=kind, facets={**wish.facets, "result": "won" if result == "tied" else result})
        return wish

    def cast(self, wish: Wish, view: View | None) -> Wish:
        if wish.kind == "npc":
            return newcomer(wish)
        known = {key: each.name for key, each in _everyone().items() if view or key not in cards.suitors()}
        known |= {key: npc.person.name for key, npc in view.board.npcs.items()} if view else {}
        pcs = {seat: each.name for seat, each in view.board.pcs.items()} if view else {}
        if seat := mentions.best_named(wish.text, pcs.items()):
            wish = widened(wish, slots={"name": pcs[seat]})
        people = [each for each in wish.situation.people if not mentions.best_named(each.called, pcs.items())]
        keys = {each.called: _key_of(each, known) for each in people}
        people = [replace(each, bare=False) if keys[each.called] else each for each in people]
        pc, npc = parted(people, wish.kind == "speech" or seat is not None)
        wish = widened(wish, slots={"name": pc.called} if pc else {})
        key = (
            keys[npc.called] if npc else mentions.best_named(wish.text, [each for each in known.items() if not people])
        )
        if not (name := known[key] if key else npc and (f"your {npc.job}" if npc.own else npc.called)):
            return wish
        dear = wish.kind == "love" or key in cards.relatives()
        facets = {"person": key or name} if key or wish.kind in ("speech", "dilemma", "romance") else {}
        return widened(wish, facets, dict.fromkeys(("npc", "kin") if dear else ("npc",), name))

    def slots(self, seed: Seed, wish: Wish, view: View | None) -> Mapping[str, str]:
        """At a table, the parts that the request left open go to its own people."""
        own: dict[str, str] = {}
        if view:
            board, turn = view.board, zlib.crc32(seed.id.encode())
            suitors = [romance.suitor for seat in board.pcs if (romance := board.courtship(seat))]
            met = suitors if seed.kind == "romance" else [key for key, npc in board.npcs.items() if not npc.dead]
            parts = {"kin": board.relatives(), "npc": met if seed.facets.get("stage") != "meeting" else []}
            own = {slot: board.name(keys[turn % len(keys)]) for slot, keys in parts.items() if keys}
            if len(board.pcs) == 1:
                own["name"] = next(iter(board.pcs.values())).name
        # A sweetheart who is not named is no bystander.
        general = {name: words for name, words in self.deck.slots.items() if (name, seed.kind) != ("npc", "romance")}
        return {**general, **own, **wish.slots, **seed.slots}

    def suits(self, seed: Seed, wish: Wish, view: View) -> bool:
        """No scrape comes twice, nobody is new twice, and the dead and other people's families stay away."""
        board, who = view.board, seed.facets.get("person")
        if seed.kind == "npc":
            return seed.id.removeprefix("npc-") not in board.npcs
        if who in board.npcs and board.npcs[who].dead:
            return False
        if who and (seed.kind == "dilemma" or (seed.kind == "romance" and seed.facets["stage"] != "meeting")):
            return who in board.npcs or who == wish.facets.get("person")
        return not any(seed.terms.startswith(f"To {memory.goal}:") for memory in board.past.memories)

    def table_seeds(self, view: View) -> Iterator[Seed]:
        board = view.board
        for clock, dial in sorted(board.clocks.items(), key=lambda item: -item[1].value):
            if dial.value >= TICKING:
                yield from self.recall(clock, "", {}, value=str(dial.value))
        for seat, pc in board.pcs.items():
            if romance := board.courtship(seat):
                suitor = board.name(romance.suitor)
                yield from self.recall("courtship", seat, {"person": romance.suitor}, name=pc.name, npc=suitor)
            yield from self.recall("talent", seat, {}, name=pc.name, talent=pc.sheet.unearthly.name)
        for memory in reversed(board.past.memories[-RECALLED:]):
            for key in [key for key in memory.witnesses if key in board.npcs and not board.npcs[key].dead][:1]:
                slots = {"npc": board.name(key), "memory": memory.deed, "where": memory.place}
                yield from self.recall("memory", f"{memory.scene}-{memory.goal[:20]}", {"person": key}, **slots)
        for key in board.relatives():
            if want := board.npcs[key].person.want:
                yield from self.recall("want", key, {"person": key}, npc=board.name(key), want=want)
        if view.screen and view.screen.truth:
            found = {clue.text for clue in board.case.clues}
            for number, report in enumerate(view.screen.truth.reports):
                due = report.act <= max(board.progress.act, 1) and report.clue.mark and not report.flaw
                if due and report.clue.text not in found:
                    yield from self.recall("report", str(number), {}, clue=report.clue.text)


def _everyone() -> dict[str, cards.PersonCard]:
    return {**cards.cast(), **cards.relatives(), **cards.suitors()}


def _contest(wish: Wish) -> tuple[int, int] | None:
    """Of two numbers, the difficulty is the second unless it is named."""
    numbers = re.findall(r"\d+", wish.text)
    if len(numbers) == 2 and (named := re.search(r"\b(?:diff\w*|needed|needs)\D{1,8}(\d+)", wish.text, re.I)):
        numbers.remove(named[1])
        return int(numbers[0]), int(named[1])
    return wish.situation.contest


def _key_of(person: mentions.Person, known: Mapping[str, str]) -> str | None:
    """Someone with only a job is known if that is their whole name, as Mama's is."""
    if person.job:
        return next((key for key, name in known.items() if name.casefold() == person.job.casefold()), None)
    return mentions.best_named(person.called, known.items())


def _challenge(task: cards.Task) -> str:
    ways = " or ".join(f"{way.attribute.title()} {way.difficulty} ({way.label})" for way in (task.a, task.b))
    return f"To {task.goal}: {ways}." + (f" A setback brings {HURTS[task.hurt]}." if task.hurt else "")


def _choices(fork: cards.Fork) -> str:
    a, b = (f"{each.label} (eases {each.eases}, advances {each.costs})" for each in (fork.a.choice, fork.b.choice))
    return f"{a} or {b}."


def _scenes() -> Iterator[Seed]:
    for kind in KINDS:
        for card in cards.scenes(kind).values():
            task, place = card.tasks[0], cards.places()[card.at].name
            text = f"{card.opening} {task.set}".strip()
            label, about = f"{card.title}, at {place}", f"{kind} {' '.join(task.tags)}"
            facets = {"person": card.who, "sort": kind}
            yield Seed(card.id, "scrape", text, label, _challenge(task), about=about, facets=facets, themes=card.themes)


def _people() -> Iterator[Seed]:
    for key, each in _everyone().items():
        scores = "Wit {}, Body {}, Craft {}, Essence 1.".format(*each.scores)
        text = f"{each.name}: {each.look}. Voice: {each.voice}. Wants {each.want}."
        sort = "family" if key in cards.relatives() else "romance" if key in cards.suitors() else "press"
        themes: tuple[Theme, ...] = (*each.themes, "romance") if sort == "romance" else each.themes
        about = {"family": "relative", "romance": "suitor"}.get(sort, "")
        facets = {"sort": sort} if about else {}
        yield Seed(f"npc-{key}", "npc", text, each.name, scores, about=about, facets=facets, themes=themes)
        lines = "\n".join(each.lines[:2])
        voice = f"Voice: {each.voice}."
        said = Seed(f"speech-{key}", "speech", lines, each.name, voice, facets={"person": key}, needs=("person",))
        yield replace(said, themes=themes, slots={"name": each.name})


def _family() -> Iterator[Seed]:
    for key, relative in cards.relatives().items():
        for number, demand in enumerate(relative.demands):
            seed = Seed(f"demand-{key}-{number}", "dilemma", demand.ask, terms=_choices(demand), about=demand.set)
            yield replace(seed, facets={"person": key}, themes=relative.themes)
    for gesture in cards.gestures().values():
        yield Seed(
            gesture.id, "love", gesture.text, terms="Worth a point of love, once a scene.", themes=gesture.themes
        )


def _romances() -> Iterator[Seed]:
    for key, suitor in cards.suitors().items():
        for stage in ("meeting", "spark", "misunderstanding", "rival", "declaration"):
            task: cards.Task = getattr(suitor, stage)
            label, facets = f"{suitor.name}, {suitor.billing}: the {stage}", {"person": key, "stage": stage}
            seed = Seed(f"{key}-{stage}", "romance", task.set, label, _challenge(task), facets=facets, family=key)
            yield replace(seed, themes=(*suitor.themes, "romance"))


def _mishaps() -> Iterator[Seed]:
    for joke in cards.complications().values():
        yield Seed(joke.id, "complication", f"{joke.text}\nLater: {joke.callback}", themes=joke.themes)
    for tag in cards.tags().values():
        for number, mishap in enumerate(tag.mishaps):
            label = f"A talent misfires: {tag.unearthly.name}"
            seed = Seed(f"mishap-{tag.id}-{number}", "complication", mishap, label, rule="unearthly.talents")
            yield replace(seed, about=tag.id, facets={"cause": "talent"}, needs=("cause",), themes=tag.themes)
