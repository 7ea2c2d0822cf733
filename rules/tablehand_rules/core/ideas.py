"""What a game gives a GM who asks for ideas. A muse sees a request and at most one seat's view, and changes nothing."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib.resources import files
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from pydantic import Field

from tablehand_rules.core import mentions
from tablehand_rules.core.decks import Card, load_data
from tablehand_rules.core.mentions import Person, Situation
from tablehand_rules.core.phrases import OwnWords
from tablehand_rules.core.story import Panel
from tablehand_rules.core.values import Theme, Value

V = TypeVar("V")

Tone: TypeAlias = Literal["darker", "funnier"]
Facets: TypeAlias = Mapping[str, str]
"""The mechanics that an idea is for, or that a request asks for: `{"disposition": "bully", "level": "3"}`."""

DECK = "ideas.yaml"
KIND_FILES = "idea_cards"
SLOT = re.compile(r"\{(\w+)(?:\|([^{}]*))?\}")
"""A slot's name, and the words that stand there if nothing fills it."""
RULED_OUT = re.compile(
    r"\b(?:already (?:did|had|used)|other than|anything but|except|instead of|not an?) (\w+(?: \w+)?)"
)
NOT_MANAGED = re.compile(
    r"(?:\bnot|\bnever|\b(?:did|does|could|ca)n\W?t) (?:quite )?(?:manage|succe|w[io]n\b|beat|pull|make it|work)\w*",
    re.I,
)


class IdeaKind(Value):
    label: str
    rule: str = ""
    example: str
    cues: str
    """A regular expression. In a deck with no `asks`, the first kind whose cues a request holds is the one meant."""
    asks: tuple[str, ...] = ()
    """Requests for this kind, from which others are told."""
    spoken: bool = False
    """Whether the heart of such an idea is what it has in quotation marks."""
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
    tone: Tone | None = None


class KindFile(Value):
    """One kind's part of a deck. Its cards leave out their `kind`."""

    asks: tuple[str, ...] = ()
    cards: tuple[dict[str, Any], ...] = ()


class Shading(Value):
    words: str
    """After the cards that were written in this tone, those near these words come first."""
    twists: dict[str, tuple[str, ...]]
    """Closing touches for the other cards: by kind, and under `any` for the other kinds. None has a theme."""


class IdeaDeck(Value):
    kinds: dict[str, IdeaKind]
    facets: dict[str, dict[str, str]] = Field(default_factory=dict)
    """For each facet, the regular expression that asks for each of its values."""
    loose: tuple[str, ...] = ()
    """The facets in which an idea may differ from what was asked."""
    roles: str = ""
    """A regular expression for the people whom a request may name by their job."""
    talk: str = ""
    """A regular expression for the game's own nouns, which are not to be put in a slot."""
    slots: dict[str, str] = Field(default_factory=dict)
    """What fills a slot when the request does not."""
    tones: dict[Tone, Shading]
    vague: tuple[str, ...] = ()
    """Requests that any kind would answer."""
    cards: tuple[IdeaCard, ...] = ()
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
    tone: Tone | None = None


@dataclass(frozen=True, slots=True)
class Addition:
    """Cards that one table has beside the game's."""

    key: str
    """The same for any table with the same cards."""
    seeds: Callable[[], Iterable[Seed]]


@dataclass(frozen=True, slots=True)
class Wish:
    """A request, as the game reads it."""

    text: str
    kind: str | None
    facets: Facets
    slots: Mapping[str, str]
    situation: Situation = field(default_factory=Situation)
    unwanted: Facets = field(default_factory=dict)
    """What the request rules out."""


def fill(template: str, slots: Mapping[str, str]) -> str:
    """One pass, so nothing in a value is read as a slot. A slot with a capital, or at a sentence's start, gets one."""

    def value(slot: re.Match[str]) -> str:
        words = slots[slot[1].lower()] if slot[2] is None else slots.get(slot[1].lower(), slot[2])
        if slot[1].isupper():
            return words.upper()
        opens = slot.start() == 0 or template.endswith((". ", "! ", "? "), 0, slot.start())
        return words[:1].upper() + words[1:] if opens or slot[1][0].isupper() else words

    return SLOT.sub(value, template)


class Muse(Generic[V]):
    """Answers from the `ideas.yaml` in a game's package, or from the core's. Subclass it to draw on more."""

    def __init__(self, package: str) -> None:
        self._package = package if package and files(package).joinpath(DECK).is_file() else __package__

    @cached_property
    def deck(self) -> IdeaDeck:
        deck = load_data(self._package, DECK, IdeaDeck)
        kinds, cards = dict(deck.kinds), list(deck.cards)
        for name, kind in deck.kinds.items():
            if files(self._package).joinpath(path := f"{KIND_FILES}/{name}.yaml").is_file():
                file = load_data(self._package, path, KindFile)
                kinds[name] = kind.model_copy(update={"asks": kind.asks + file.asks})
                cards += (IdeaCard(kind=name, **card) for card in file.cards)
        return deck.model_copy(update={"kinds": kinds, "cards": tuple(cards)})

    @cached_property
    def _cues(self) -> dict[str, dict[str, re.Pattern[str]]]:
        """By facet, and under the empty name for the kinds."""
        cues = {"": {name: kind.cues for name, kind in self.deck.kinds.items()}, **self.deck.facets}
        return {
            name: {value: re.compile(rf"\b(?:{cue})", re.I) for value, cue in values.items()}
            for name, values in cues.items()
        }

    @cached_property
    def _words(self) -> OwnWords:
        """A word that the cards write with a small letter is no name."""
        common = frozenset(re.findall(r"\b[a-z]+\b", " ".join(f"{seed.text} {seed.about}" for seed in self.seeds())))
        return OwnWords(common, *(re.compile(words or "(?!)", re.I) for words in (self.deck.roles, self.deck.talk)))

    def seeds(self) -> Iterator[Seed]:
        """Every idea that needs no table. A player may read these, so none holds a Referee's secret."""
        return (Seed(**dict(card)) for card in self.deck.cards)

    def addition(self, view: V) -> Addition | None:
        return None

    def table_seeds(self, view: V) -> Iterable[Seed]:
        """Ideas out of a table's own people and history, the most pressing first."""
        return ()

    def suits(self, seed: Seed, wish: Wish, view: V) -> bool:
        """Whether an idea that needs no table squares with this one."""
        return True

    def cued(self, text: str) -> list[str]:
        """The kinds whose cues a request holds, in the deck's order."""
        return [kind for kind, cue in self._cues[""].items() if cue.search(text)]

    def read(self, text: str, kind: str | None) -> Wish:
        """What the words alone tell. The kind stays open unless the GM or the rules settle it."""
        wanted = NOT_MANAGED.sub("failed", RULED_OUT.sub("", text))
        facets, unwanted = self._facets(wanted), self._facets(" ".join(RULED_OUT.findall(text)))
        found = mentions.situation(text, self._words)
        if found.done and "result" not in facets and not re.search(r"\d", text):
            # It was simply done, with no roll to tell.
            facets["told"] = "past"
        return Wish(text, kind, facets, found.slots(), found, dict(unwanted.items() - facets.items()))

    def _facets(self, text: str) -> dict[str, str]:
        cued = (
            (name, value) for name in self.deck.facets for value, cue in self._cues[name].items() if cue.search(text)
        )
        # The first value that is cued wins.
        return dict(reversed([*cued])) if text else {}

    def cast(self, wish: Wish, view: V | None) -> Wish:
        """The wish, once its kind is known, with the people whom it names and what is known of them."""
        people = wish.situation.people
        return widened(wish, slots={"npc": people[0].called} if people else {})

    def slots(self, seed: Seed, wish: Wish, view: V | None) -> Mapping[str, str]:
        return {**self.deck.slots, **wish.slots, **seed.slots}

    def prep(self, view: V, panels: Iterable[Panel]) -> Iterable[Panel]:
        """The state that matters between sessions, and the open threads."""
        wanted = self.deck.sheet
        return [panel for panel in panels if (panel.id in wanted if wanted else not panel.pinned)]

    def recall(self, bag: str, key: str, facets: Facets, **slots: str) -> Iterator[Seed]:
        """A bag's cards, filled with something from the table."""
        for card in self.deck.recalls[bag]:
            seed = replace(Seed(**dict(card)), id=f"{card.id}/{key}", family=bag, recalled=True)
            yield replace(seed, facets={**card.facets, **facets}, slots=slots)


def widened(wish: Wish, facets: Facets | None = None, slots: Mapping[str, str] | None = None) -> Wish:
    """What the request itself said stands."""
    return replace(wish, facets={**(facets or {}), **wish.facets}, slots={**(slots or {}), **wish.slots})


def parted(people: Iterable[Person], about_npc: bool) -> tuple[Person | None, Person | None]:
    """The player's character and the GM's. A lone bare name is a player's, unless the request is `about_npc`."""
    people = list(people)
    others = [each for each in people if not each.bare]
    if about_npc:
        npc = next(
            iter([each for each in people if each.asked] or others or [e for e in people if not e.prompts]), None
        )
    else:
        npc = next(iter(others or people[1:]), None)
    return next((each for each in people if each.bare and each is not npc), None), npc


def placed(wish: Wish) -> Wish:
    """A wish for somewhere. If it names no place, its thing is one."""
    if "spot" in wish.slots or not wish.situation.thing:
        return wish
    return widened(wish, slots={"spot": wish.situation.thing, "where": f"at {wish.situation.thing}"})


def newcomer(wish: Wish) -> Wish:
    """A wish for someone new, with the name (`who`) and the `job` that it gives them."""
    found = wish.situation
    job = next((each.job for each in found.people if each.job), "")
    if not job and re.search(r"(?:er|or|ist)$", found.thing):
        job = found.thing.removeprefix("the ")
    slots = {"job": f"the {job}"} if job else {"job": f"a fixture {found.where}"} if found.where else {}
    if job and found.where:
        slots["job"] += f" {found.where}"
    if named := re.search(r"\b(?:named|called|who is|who's|describe|flesh out|stats for|detail) (.+)", wish.text, re.I):
        who = [each.called for each in found.people if not each.job and named[1].startswith(each.called)]
        slots |= {"who": who[0]} if who else {}
    return widened(wish, slots=slots)
