"""What a game gives a GM who asks for ideas. A muse sees a request and at most one seat's view, and changes nothing."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources import files
from typing import Generic, Literal, TypeAlias, TypeVar

from pydantic import Field

from tablehand_rules.core import mentions
from tablehand_rules.core.decks import Card, load_data
from tablehand_rules.core.story import Panel
from tablehand_rules.core.values import Theme, Value

V = TypeVar("V")

Tone: TypeAlias = Literal["darker", "funnier"]
Facets: TypeAlias = Mapping[str, str]
"""The mechanics that an idea is for, or that a request asks for: `{"disposition": "bully", "level": "3"}`."""

DECK = "ideas.yaml"
SLOT = re.compile(r"\{(\w+)\}")


class IdeaKind(Value):
    label: str
    rule: str = ""
    example: str
    cues: str
    """A regular expression. The first kind whose cues a request holds is the kind that it asks for."""
    unasked: bool = True
    """Whether it may answer a vague request."""


class IdeaCard(Card):
    kind: str
    text: str
    label: str = ""
    terms: str = ""
    rule: str = ""
    about: str = ""
    facets: dict[str, str] = Field(default_factory=dict)
    needs: tuple[str, ...] = ()


class Shading(Value):
    words: str
    """Ideas that are near these words come first."""
    twists: dict[str, tuple[str, ...]]
    """Closing touches, by kind, and under `any` for the other kinds. None has a theme."""


class IdeaDeck(Value):
    kinds: dict[str, IdeaKind]
    facets: dict[str, dict[str, str]] = Field(default_factory=dict)
    """For each facet, the regular expression that asks for each of its values."""
    loose: tuple[str, ...] = ()
    """The facets in which an idea may differ from what was asked."""
    roles: str = ""
    """A regular expression for the people whom a request may name by their job."""
    slots: dict[str, str] = Field(default_factory=dict)
    """What fills a slot when the request does not."""
    tones: dict[Tone, Shading]
    cards: tuple[IdeaCard, ...]
    recalls: dict[str, tuple[IdeaCard, ...]] = Field(default_factory=dict)
    """Cards that a table's own people and history fill in."""
    recap: tuple[str, ...] = ()
    """The types of the events that a recap tells, the weightiest first. By default, all scenes and outcomes."""
    sheet: tuple[str, ...] = ()
    """The ids of the panels on a prep sheet. By default, all that are not pinned."""


@dataclass(frozen=True, slots=True)
class Seed:
    """An idea whose slots are still to be filled."""

    id: str
    kind: str
    text: str
    """The story, which a model may word again."""
    label: str = ""
    terms: str = ""
    """The mechanics, which stand as the engine gave them."""
    rule: str = ""
    """Empty for its kind's own."""
    about: str = ""
    """More words to find it by."""
    facets: Facets = field(default_factory=dict)
    needs: tuple[str, ...] = ()
    """Facets or slots that the request must give."""
    themes: tuple[Theme, ...] = ()
    slots: Mapping[str, str] = field(default_factory=dict)
    family: str = ""
    """Seeds of one family are too alike to show together."""
    recalled: bool = False
    """Whether it comes from a table's own people and history."""


@dataclass(frozen=True, slots=True)
class Wish:
    """A request, as the game reads it."""

    text: str
    kind: str | None
    facets: Facets
    slots: Mapping[str, str]


def fill(template: str, slots: Mapping[str, str]) -> str:
    """One pass, so nothing in a value is read as a slot. A slot with a capital, or at a sentence's start, gets one."""

    def value(slot: re.Match[str]) -> str:
        words = slots[slot[1].lower()]
        opens = slot.start() == 0 or template.endswith((". ", "! ", "? "), 0, slot.start())
        return words[:1].upper() + words[1:] if opens or slot[1][0].isupper() else words

    return SLOT.sub(value, template)


class Muse(Generic[V]):
    """Answers from the `ideas.yaml` in a game's package, or from the core's. Subclass it to draw on more."""

    def __init__(self, package: str) -> None:
        self._package = package if package and files(package).joinpath(DECK).is_file() else __package__

    @cached_property
    def deck(self) -> IdeaDeck:
        return load_data(self._package, DECK, IdeaDeck)

    def seeds(self) -> Iterator[Seed]:
        """Every idea that needs no table. A player may read these, so none holds a Referee's secret."""
        return (Seed(**dict(card)) for card in self.deck.cards)

    def table_seeds(self, view: V) -> Iterable[Seed]:
        """Ideas out of a table's own people and history, the most pressing first."""
        return ()

    def suits(self, seed: Seed, wish: Wish, view: V) -> bool:
        """Whether an idea that needs no table squares with this one."""
        return True

    def read(self, text: str, kind: str | None, view: V | None) -> Wish:
        kind = kind or _first_cued(text, {name: each.cues for name, each in self.deck.kinds.items()})
        facets = {name: value for name, cues in self.deck.facets.items() if (value := _first_cued(text, cues))}
        found = {"thing": mentions.thing_in(text), "deed": mentions.deed_in(text), "doing": mentions.doing_in(text)}
        return self.cast(Wish(text, kind, facets, {slot: words for slot, words in found.items() if words}), view)

    def cast(self, wish: Wish, view: V | None) -> Wish:
        """The wish, with the people whom it names and what is known of them."""
        name = self.stranger(wish.text)
        return widened(wish, slots={"npc": name} if name else {})

    def slots(self, seed: Seed, wish: Wish, view: V | None) -> Mapping[str, str]:
        return {**self.deck.slots, **wish.slots, **seed.slots}

    def prep(self, view: V, panels: Iterable[Panel]) -> Iterable[Panel]:
        """The state that matters between sessions, and the open threads."""
        wanted = self.deck.sheet
        return [panel for panel in panels if (panel.id in wanted if wanted else not panel.pinned)]

    def role(self, text: str) -> str | None:
        found = re.search(rf"\b(?:{self.deck.roles})\b", text, re.I) if self.deck.roles else None
        return found[0].lower() if found else None

    def stranger(self, text: str) -> str | None:
        """Someone whom the request names, and the game does not know."""
        role = self.role(text)
        return mentions.titled_name(text) or (f"the {role}" if role else next(mentions.bare_names(text), None))

    def recall(self, bag: str, key: str, facets: Facets, **slots: str) -> Iterator[Seed]:
        """A bag's cards, filled with something from the table."""
        for card in self.deck.recalls[bag]:
            seed = replace(Seed(**dict(card)), id=f"{card.id}/{key}", family=bag, recalled=True)
            yield replace(seed, facets={**card.facets, **facets}, slots=slots)


def widened(wish: Wish, facets: Facets | None = None, slots: Mapping[str, str] | None = None) -> Wish:
    """What the request itself said stands."""
    return Wish(wish.text, wish.kind, {**(facets or {}), **wish.facets}, {**(slots or {}), **wish.slots})


def _first_cued(text: str, cues: Mapping[str, str]) -> str | None:
    return next((name for name, cue in cues.items() if re.search(rf"\b(?:{cue})", text, re.I)), None)
