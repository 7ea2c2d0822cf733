"""Ideas for the Diner's GM: the decks that the automatic GM plays from, and what the town remembers."""

import re
import zlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from tablehand_rules.core import mentions
from tablehand_rules.core.ideas import Muse, Seed, Wish, widened
from tablehand_rules.core.story import Panel
from tablehand_rules.core.values import Theme
from tablehand_rules.core.wording import counted
from tablehand_rules.diner.cards import Check, Decks, Opening, Person, Place, SceneCard
from tablehand_rules.diner.deck_files import shipped
from tablehand_rules.diner.state import Npc
from tablehand_rules.diner.terms import RACES, TIERS
from tablehand_rules.diner.view import View

RECALLED = 12
"""How many of the latest memories are drawn on."""
HAS_NO_NAMES = ("outcome", "complication", "agenda", "focus")
"""In a request for one of these kinds, a bare name is a player's character."""


class DinerMuse(Muse[View]):
    def seeds(self) -> Iterator[Seed]:
        decks = shipped()
        yield from super().seeds()
        for make in (_pursuits, _complications, _openings, _evidence, _people, _town):
            yield from make(decks)

    def cast(self, wish: Wish, view: View | None) -> Wish:
        text, decks = wish.text, shipped()
        if props := [prop for place in decks.places for prop in place.props if mentions.says(text, prop[4:])]:
            wish = widened(wish, slots={"prop": props[0]})
        if view and (npc := self._known(text, view.cast.values())):
            facets = {"person": npc.id, "disposition": npc.disposition}
            if score := max((view.scores or {}).get(npc.id, {}).values(), default=0):
                facets["level"] = str(min(score, 5))
            wish = widened(wish, facets, _npc_slots(npc.called, npc.pronouns))
        elif name := self._outsider(wish, view):
            local = next((each for each in decks.townspeople if each.called.casefold() == name.casefold()), None)
            facets = {"person": local.id, "disposition": local.disposition} if local else {"person": name}
            pronoun = local.pronouns if local else mentions.pronoun_for(name, text)
            wish = widened(wish, {} if wish.kind == "npc" else facets, _npc_slots(name, pronoun))
        return _with_agenda(wish, view) if view else wish

    def _known(self, text: str, cast: Iterable[Npc]) -> Npc | None:
        people = {npc.id: npc for npc in cast}
        named = mentions.best_named(
            " ".join(re.findall(r"\b[A-Z]\w+", text)), ((n.id, n.name) for n in people.values())
        )
        role = None if mentions.titled_name(text) else self.role(text)
        return people.get(named or "") or next(
            (npc for npc in people.values() if role and npc.job.endswith(role)), None
        )

    def _outsider(self, wish: Wish, view: View | None) -> str | None:
        name = self.stranger(wish.text)
        if name and name in mentions.bare_names(wish.text) and wish.kind in HAS_NO_NAMES:
            return None
        players = [(alien.id, alien.name) for alien in view.aliens.values()] if view else []
        return None if name and mentions.best_named(name, players) else name

    def slots(self, seed: Seed, wish: Wish, view: View | None) -> Mapping[str, str]:
        """Whoever and whatever the request left open is drawn by the seed's id, so an idea always reads the same."""
        decks, turn = shipped(), zlib.crc32(seed.id.encode())
        disposition = seed.facets.get("disposition") or wish.facets.get("disposition")
        cast: list[Npc | Person] = [*view.cast.values()] if view else []
        locals_ = [each for each in decks.townspeople if not each.themes and each.job.count(" ") < 2]
        groups = (_pursuers(seed, view) if view else [], cast, locals_)
        fitting = [[each for each in group if disposition in (None, each.disposition)] for group in groups]
        people = next(filter(None, fitting))
        npc = people[turn % len(people)]
        place = _place(decks, seed.facets.get("place") or wish.facets.get("place") or "diner")
        drawn = {"place": place.name, "prop": place.props[turn % len(place.props)], "job": npc.job}
        # A GM with a town of their own knows nobody from the decks by name.
        drawn |= _npc_slots(npc.called if isinstance(npc, Npc) else f"the {npc.job}", npc.pronouns)
        if view:
            drawn["seen"] = _sighting(view, wish.facets.get("person", npc.id), None) or self.deck.slots["seen"]
        if view and len(view.aliens) == 1:
            drawn["tell"] = RACES[next(iter(view.aliens.values())).race].tell
        return {**self.deck.slots, **drawn, **wish.slots, **seed.slots}

    def suits(self, seed: Seed, wish: Wish, view: View) -> bool:
        """Unless the GM asks for another, a pursuit is by someone who has that score, and evidence has been left."""
        if seed.kind == "pursuit" and view.scores and not wish.facets.keys() & {"level", "disposition", "person"}:
            return bool(_pursuers(seed, view))
        at_large = wish.kind is None or (view.evidence and mentions.says(wish.text, "the evidence"))
        if seed.kind == "evidence" and at_large:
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
    pc = mentions.best_named(wish.text, ((alien.id, alien.name) for alien in view.aliens.values()))
    arc = arcs.get(pc) if pc else next(iter(arcs.values())) if len(arcs) == 1 else None
    return widened(wish, {"agenda": arc.card}) if arc and wish.kind == "agenda" else wish


def _npc_slots(name: str, pronoun: str) -> dict[str, str]:
    they, them, their = {"he": ("he", "him", "his"), "she": ("she", "her", "her")}.get(
        pronoun, (name, name, f"{name}'s")
    )
    return {"npc": name, "they": they, "them": them, "their": their}


def _place(decks: Decks, place_id: str) -> Place:
    return next(place for place in decks.places if place.id == place_id)


def _parts(check: Check) -> str:
    parts = filter(None, (check.goal, check.second_goal, *(f"{risk.label} ({risk.part})" for risk in check.risks)))
    attributes = " or ".join(approach.attribute.title() for approach in check.approaches)
    return f"Roll {attributes}. Parts: {'; '.join(parts)}."


def _scene(
    card: SceneCard, kind: str, label: str, check: Check, about: str = "", themes: tuple[Theme, ...] = (), **facets: str
) -> Seed:
    facets |= {"place": card.place} if card.place else {}
    return Seed(
        card.id, kind, card.opening, label, _parts(check), about=about, facets=facets, themes=card.themes + themes
    )


def _pursuits(decks: Decks) -> Iterator[Seed]:
    for card in decks.pursuits:
        disposition = card.disposition or ""
        label = f"{disposition.title()}, level {card.level}: {card.title}"
        yield _scene(card, "pursuit", label, card.check, card.theory, level=str(card.level), disposition=disposition)
    for favour in decks.involve:
        if not (favour.follows or favour.recalls) and favour.bond == "any":
            yield _scene(favour, "involve", favour.title, favour.check)


def _complications(decks: Decks) -> Iterator[Seed]:
    for card in decks.complications:
        facets = {"place": card.places[0]} if card.places else {}
        yield Seed(
            card.id, "complication", card.check.setup, terms=_parts(card.check), facets=facets, themes=card.themes
        )
    for slip in decks.slips:
        facets = {"result": "slip"} | ({"race": slip.races[0]} if slip.races else {})
        terms = "{Npc} gains suspicion."
        yield Seed(
            slip.id, "outcome", slip.prose, "A slip", terms, "diner.suspicion", "", facets, ("result",), slip.themes
        )


def _openings(decks: Decks) -> Iterator[Seed]:
    for errand in decks.errands:
        yield from _tiers(errand, "", ())
    for agenda in decks.agendas:
        # Later milestones rest on earlier ones, and would give away the story.
        for opening in (each for milestone in agenda.milestones[:2] for each in milestone.openings):
            yield from _tiers(opening, f"{agenda.title} {' '.join(agenda.keywords)}", agenda.themes, agenda=agenda.id)


def _tiers(card: Opening, about: str, themes: tuple[Theme, ...], **facets: str) -> Iterator[Seed]:
    for tier in TIERS:
        seed = _scene(card, "agenda", card.title, getattr(card, tier), about, themes, tier=tier, **facets)
        yield replace(seed, id=f"{card.id}-{tier}", terms=f"A {tier} pursuit. {seed.terms}")


def _evidence(decks: Decks) -> Iterator[Seed]:
    for trace in decks.evidence:
        for payoff in trace.payoffs:
            label = f"{trace.name[0].upper()}{trace.name[1:]}"
            yield _scene(
                payoff, "evidence", label, payoff.check, trace.id.replace("-", " "), trace.themes, evidence=trace.id
            )


def _people(decks: Decks) -> Iterator[Seed]:
    """Without their secrets, which a table that is being played may still be keeping."""
    people: tuple[Person, ...] = (*decks.townspeople, *decks.agents)
    for each in people:
        text = f"{each.name}, {each.job}. Look: {each.look}. Voice: {each.voice}. Wants {each.want}. "
        text += f'"{each.lines.greeting}"'
        facets = {"disposition": each.disposition, "place": each.haunt}
        terms = f"Disposition: {each.disposition}."
        yield Seed(each.id, "npc", text, each.name, terms, about=each.job, facets=facets, themes=each.themes)


def _town(decks: Decks) -> Iterator[Seed]:
    for card in decks.questions:
        place = _place(decks, card.place)
        terms = f"An answer puts the scene at {place.name}. On a no, ask the others."
        yield Seed(card.id, "focus", card.text, terms=terms, facets={"place": card.place}, themes=card.themes)
    for event in decks.town_events:
        yield Seed(event.id, "town", f"{event.opening} {event.backdrops[0]}", event.title, themes=event.themes)
