"""Ideas for the Diner's GM: the decks that the automatic GM plays from, and what the town remembers."""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from tablehand_rules.core import mentions
from tablehand_rules.core.ideas import Addition, Muse, Seed, Wish, newcomer, parted, placed, widened
from tablehand_rules.core.story import Panel
from tablehand_rules.core.wording import counted
from tablehand_rules.diner.cards import Decks, Person
from tablehand_rules.diner.deck_files import shipped
from tablehand_rules.diner.idea_seeds import deck_seeds, place_of
from tablehand_rules.diner.library import library
from tablehand_rules.diner.state import Npc
from tablehand_rules.diner.terms import RACES
from tablehand_rules.diner.view import View

RECALLED = 12
"""How many of the latest memories are drawn on."""
PLAYERS_KINDS = ("outcome", "complication", "agenda", "focus", None)
"""In a request for one of these kinds, a lone bare name is a player's character."""


class DinerMuse(Muse[View]):
    def seeds(self) -> Iterator[Seed]:
        yield from super().seeds()
        yield from deck_seeds(shipped(), shipped())

    def addition(self, view: View) -> Addition | None:
        """Only the GM's seat knows the table's own cards."""
        if view.screen and (own := view.screen.book.decks):
            return Addition(view.screen.book.digest, lambda: deck_seeds(own, _decks(view)))
        return None

    def read(self, text: str, kind: str | None) -> Wish:
        wish = super().read(text, kind)
        if (contest := wish.situation.contest) and re.search(r"\d (?:\w+ )?(?:out )?of \d|\d/\d", text):
            bought, parts = contest
            result = "lost" if not bought else "mixed" if bought < parts else "won"
            return replace(wish, facets={**wish.facets, "result": result})
        return wish

    def cast(self, wish: Wish, view: View | None) -> Wish:
        decks = _decks(view)
        if wish.kind == "npc":
            return newcomer(wish)
        wish = placed(wish) if wish.kind == "focus" else wish
        if props := [prop for place in decks.places for prop in place.props if prop[4:] in wish.text]:
            wish = widened(wish, slots={"prop": props[0]})
        aliens = {alien.id: alien.name for alien in view.aliens.values()} if view else {}
        if playing := mentions.best_named(wish.text, aliens.items()):
            wish = widened(wish, {"pc": playing}, {"pc": aliens[playing]})
        people = [each for each in wish.situation.people if not mentions.best_named(each.called, aliens.items())]
        pc, npc = parted(people, wish.kind not in PLAYERS_KINDS or playing is not None)
        if view and (known := _known(wish, npc, view)):
            facets = {"person": known.id, "disposition": known.disposition}
            if score := max((view.scores or {}).get(known.id, {}).values(), default=0):
                facets["level"] = str(min(score, 5))
            wish = widened(wish, facets, _npc_slots(known.called, known.pronouns))
            pc = None if pc and mentions.best_named(pc.called, [(known.id, known.name)]) else pc
        elif npc:
            local = next((each for each in decks.townspeople if each.called.casefold() == npc.called.casefold()), None)
            facets = {"person": local.id, "disposition": local.disposition} if local else {"person": npc.called}
            wish = widened(wish, facets, _npc_slots(npc.called, local.pronouns if local else npc.pronoun))
        wish = widened(wish, slots={"pc": pc.called} if pc else {})
        return _with_agenda(wish, view) if view else wish

    def slots(self, seed: Seed, wish: Wish, view: View | None) -> Mapping[str, str]:
        """Whoever and whatever the request left open is drawn by the seed's id, so an idea always reads the same."""
        decks, turn = _decks(view), zlib.crc32(seed.id.encode())
        disposition = seed.facets.get("disposition") or wish.facets.get("disposition")
        cast: list[Npc | Person] = [*view.cast.values()] if view else []
        locals_ = [each for each in decks.townspeople if not each.themes and each.job.count(" ") < 2]
        groups = (_pursuers(seed, view) if view else [], cast, locals_)
        fitting = [[each for each in group if disposition in (None, each.disposition)] for group in groups]
        people = next(filter(None, fitting))
        npc = people[turn % len(people)]
        place = place_of(decks, seed.facets.get("place") or wish.facets.get("place") or "diner")
        drawn = {"place": place.name, "prop": place.props[turn % len(place.props)]}
        if "spot" in wish.slots and "place" not in {**seed.facets, **wish.facets}:
            drawn = {"place": wish.slots["spot"], "prop": "the nearest wall"}
        if seed.kind != "npc":
            drawn["job"] = npc.job
        # A GM with a town of their own knows nobody from the decks by name.
        drawn |= _npc_slots(npc.called if isinstance(npc, Npc) else f"the {npc.job}", npc.pronouns)
        if view:
            drawn["seen"] = _sighting(view, wish.facets.get("person", npc.id), None) or self.deck.slots["seen"]
            aliens = [each for each in view.aliens.values() if wish.facets.get("pc") in (None, each.id)]
            if len(aliens) == 1:
                drawn |= {"tell": RACES[aliens[0].race].tell, "pc": aliens[0].name}
        return {**self.deck.slots, **drawn, **wish.slots, **seed.slots}

    def suits(self, seed: Seed, wish: Wish, view: View) -> bool:
        """Unless the GM asks for another, a pursuit is by someone who has that score, and evidence has been left."""
        if seed.kind == "pursuit" and view.scores and not wish.facets.keys() & {"level", "disposition", "person"}:
            return bool(_pursuers(seed, view))
        at_large = wish.kind is None or (view.evidence and mentions.says(wish.text, "the evidence"))
        if seed.kind == "evidence" and at_large and "thing" not in wish.slots:
            return any(seed.facets.get("evidence") == trace.card for trace in view.evidence)
        return seed.kind != "npc" or all(npc.card != seed.id for npc in (*view.cast.values(), *view.former))

    def table_seeds(self, view: View) -> Iterator[Seed]:
        names = {alien.id: alien.name for alien in view.aliens.values()}
        for npc_id, pc, score in _suspicions(view):
            slots = {
                "pc": names[pc],
                "score": str(score),
                "seen": _sighting(view, npc_id, pc) or self.deck.slots["seen"],
            }
            yield from self._about(view, f"suspicion-{min(score, 5)}", pc, npc_id, **slots)
        for trace in reversed(view.evidence):
            slots = {"trace": trace.name, "where": trace.place, "pc": names.get(trace.pc, "a stranger")}
            yield from self.recall("trace", trace.id, {}, **slots)
        for thread in view.threads.values():
            yield from self._about(view, "thread", thread.id, thread.npc, thread=thread.title.rstrip("."))
        facts = {fact.id: fact for known in view.facts.values() for fact in known if fact.pc in names}
        for fact in sorted(facts.values(), key=lambda fact: -fact.scene)[:RECALLED]:
            if fact.kind in self.deck.recalls:
                yield from self._about(view, fact.kind, fact.id, fact.npc, pc=names[fact.pc], memory=fact.text)
        for npc in view.cast.values():
            if npc.met and npc.want:
                yield from self._about(view, "want", "", npc.id, want=npc.want)
            if npc.met and view.screen and (secret := view.screen.book.secrets.get(npc.id)):
                yield from self._about(view, "secret", "", npc.id, secret=secret)

    def _about(self, view: View, bag: str, key: str, who: str | None, **slots: str) -> Iterator[Seed]:
        if npc := view.cast.get(who or ""):
            yield from self.recall(
                bag, f"{npc.id}/{key}", {"person": npc.id}, **_npc_slots(npc.called, npc.pronouns), **slots
            )

    def prep(self, view: View, panels: Iterable[Panel]) -> Iterator[Panel]:
        arcs = view.screen.arcs if view.screen else {view.you or "": view.agenda}
        rows = []
        for alien in view.aliens.values():
            notes = [RACES[alien.race].name, counted(alien.points, "story point"), *alien.wounds]
            if alien.crystal != "working":
                notes.append(f"crystal {alien.crystal}")
            arc = arcs.get(alien.id)
            rows.append((alien.name, ", ".join(notes) + (f". Agenda: {arc.title}" if arc else "")))
        yield Panel("aliens", "The aliens", tuple(rows))
        yield Panel("suspicion", "Who suspects", tuple(_suspects(view)))
        yield from super().prep(view, panels)
        yield Panel("threads", "Open threads", tuple(("", thread.title) for thread in view.threads.values()))


def _decks(view: View | None) -> Decks:
    return library(view.screen.book, ()).decks if view and view.screen and view.screen.book.decks else shipped()


def _known(wish: Wish, meant: mentions.Person | None, view: View) -> Npc | None:
    """The member of the cast whom a request names, or whose job it gives."""
    names = [(npc.id, npc.name) for npc in view.cast.values()]
    by_job = (
        npc for npc in view.cast.values() if meant and meant.job and mentions.says(meant.job, npc.job.split()[-1])
    )
    if meant and meant.job:
        return next(by_job, None)
    return view.cast.get(mentions.best_named(meant.called if meant else wish.text, names) or "")


def _suspicions(view: View) -> list[tuple[str, str, int]]:
    scores = [(npc, pc, score) for npc, row in (view.scores or {}).items() for pc, score in row.items()]
    return sorted((each for each in scores if each[0] in view.cast and each[1] in view.aliens), key=lambda e: -e[2])


def _pursuers(seed: Seed, view: View) -> list[Npc]:
    at_level = [view.cast[npc] for npc, _, score in _suspicions(view) if str(score) == seed.facets.get("level")]
    return [npc for npc in at_level if seed.facets.get("disposition") in (None, npc.disposition)]


def _sighting(view: View, npc: str, pc: str | None) -> str | None:
    seen = [fact.text for fact in view.facts.get(npc, ()) if fact.kind == "sighting" and pc in (None, fact.pc)]
    return seen[-1] if seen else None


def _suspects(view: View) -> Iterator[tuple[str, str]]:
    for npc_id, pc, score in _suspicions(view):
        npc = view.cast[npc_id]
        theory = f": {npc.theories[pc]}" if pc in npc.theories else ""
        yield f"{npc.called} ({npc.disposition})", f"{score} on {view.aliens[pc].name}{theory}"


def _with_agenda(wish: Wish, view: View) -> Wish:
    """An opening is for the agenda of the alien who is named, if this seat knows it."""
    arcs = view.screen.arcs if view.screen else {view.you: view.agenda} if view.you and view.agenda else {}
    pc = wish.facets.get("pc")
    arc = arcs.get(pc) if pc else next(iter(arcs.values())) if len(arcs) == 1 else None
    return widened(wish, {"agenda": arc.card}) if arc and wish.kind == "agenda" else wish


def _npc_slots(name: str, pronoun: str) -> dict[str, str]:
    they, them, their = {"he": ("he", "him", "his"), "she": ("she", "her", "her")}.get(pronoun, (name, "them", "their"))
    return {"npc": name, "they": they, "them": them, "their": their}
