"""The cards that the automatic GM plays from, as ideas for a person."""

from collections.abc import Iterator
from dataclasses import replace

from tablehand_rules.core.ideas import Seed
from tablehand_rules.core.values import Theme
from tablehand_rules.diner.cards import Check, Decks, Opening, Person, Place, SceneCard
from tablehand_rules.diner.terms import TIERS


def deck_seeds(decks: Decks, whole: Decks) -> Iterator[Seed]:
    """`whole` also holds the cards that these refer to."""
    for make in (_pursuits, _complications, _openings, _evidence, _people):
        yield from make(decks)
    yield from _town(decks, whole)


def place_of(decks: Decks, place_id: str) -> Place:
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


def _town(decks: Decks, whole: Decks) -> Iterator[Seed]:
    for card in decks.questions:
        place = place_of(whole, card.place)
        terms = f"An answer puts the scene at {place.name}. On a no, ask the others."
        label, facets = "A question for {pc|a player}", {"place": card.place}
        yield Seed(card.id, "focus", card.text, label, terms, about=place.name, facets=facets, themes=card.themes)
    for event in decks.town_events:
        yield Seed(event.id, "town", f"{event.opening} {event.backdrops[0]}", event.title, themes=event.themes)
