"""A seed as the decks word it: filled in, shaded and cut down."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from tablehand.ideas.shapes import Idea, IdeasRequest
from tablehand.library.rulebook import passages
from tablehand.narration.sentences import END, TITLE, inside_quotation
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.ideas import Seed, Wish, fill

SHORTEST, SHORT = 50, 130
"""Characters. A shortened story stops at the last sentence that ends between these, or else at the next."""


@dataclass(frozen=True, slots=True)
class Draft:
    id: str
    kind: str
    label: str
    story: str
    terms: str
    rule: str
    recalled: bool

    def idea(self, reworded: str | None = None) -> Idea:
        text = "\n".join(filter(None, (reworded or self.story, self.terms)))
        by: Literal["builtin", "model"] = "model" if reworded else "builtin"
        return Idea(id=self.id, kind=self.kind, label=self.label, text=text, rule=self.rule, by=by)


def drafts(game: AnyGame, seeds: Sequence[Seed], wish: Wish, view: Any, request: IdeasRequest) -> list[Draft]:
    deck, found = game.muse.deck, []
    # Asking for more moves on through the twists, so that none comes back before the rest have.
    for turn, seed in enumerate(seeds, zlib.crc32(wish.text.encode()) + len(request.seen)):
        slots, kind = game.muse.slots(seed, wish, view), deck.kinds[seed.kind]
        story, terms = fill(seed.text, slots), fill(seed.terms, slots)
        if request.shorter:
            story, terms = _opening(story), ""
        if request.tone:
            bags = deck.tones[request.tone].twists
            twists = bags.get(seed.kind, bags["any"])
            story += f" {fill(twists[turn % len(twists)], slots)}"
        rule = seed.rule or kind.rule or passages(game)[0].rule or ""
        label = fill(seed.label, slots) or kind.label
        found.append(Draft(seed.id, seed.kind, label, story, terms, rule, seed.recalled))
    return found


def _opening(story: str) -> str:
    line = story.partition("\n")[0]
    stops = (stop.end() for stop in END.finditer(f"{line} "))
    ends = [end for end in stops if _whole(line[:end], line[end:].lstrip())]
    fitting = [end for end in ends if SHORTEST <= end <= SHORT]
    return line[: max(fitting) if fitting else next((end for end in ends if end > SHORT), len(line))]


def _whole(said: str, rest: str) -> bool:
    return not (TITLE.search(said) or inside_quotation(said) or rest[:1].islower())
