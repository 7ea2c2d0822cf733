"""A seed as the decks word it: filled in, shaded and cut down."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from tablehand.ideas.shapes import Idea, IdeasRequest
from tablehand.library.rulebook import passages
from tablehand.narration.sentences import END, TITLE, inside_quotation
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.ideas import Wish, fill

if TYPE_CHECKING:
    from tablehand.ideas.stock import Pick

SHORTEST = 45
"""Characters. A story is cut no shorter at a stop, and half as short within a sentence."""
SPEECH = re.compile(r'"([^"]+)"|\u201c([^\u201d]+)\u201d')
CLAUSE = re.compile(r", (?:and|but|which|who|though) |; ")


@dataclass(frozen=True, slots=True)
class Draft:
    id: str
    kind: str
    label: str
    story: str
    terms: str
    rule: str
    recalled: bool
    on_subject: bool
    touched: bool
    """Whether it has only a closing touch of the tone that was asked for."""
    result: str | None
    """How the roll that it tells went, if it tells one."""
    deed: str

    def idea(self, reworded: str | None = None) -> Idea:
        text = "\n".join(filter(None, (reworded or self.story, self.terms)))
        by: Literal["builtin", "model"] = "model" if reworded else "builtin"
        return Idea(id=self.id, kind=self.kind, label=self.label, text=text, rule=self.rule, by=by)


def drafts(game: AnyGame, picks: "Sequence[Pick]", wish: Wish, view: Any, request: IdeasRequest) -> list[Draft]:
    deck, found = game.muse.deck, []
    # Asking for more moves on through the twists, so that none comes back before the rest have.
    for turn, (seed, on_subject) in enumerate(picks, zlib.crc32(wish.text.encode()) + len(request.seen)):
        slots, kind = game.muse.slots(seed, wish, view), deck.kinds[seed.kind]
        story, terms = fill(seed.text, slots), fill(seed.terms, slots)
        if request.shorter:
            story, terms = (kind.spoken and _speech(story)) or _opening(story, wish), ""
        touched = request.tone not in (None, seed.tone)
        if request.tone and touched:
            bags = deck.tones[request.tone].twists
            twists = bags.get(seed.kind, bags["any"])
            story += f" {fill(twists[turn % len(twists)], slots)}"
        rule = seed.rule or kind.rule or passages(game)[0].rule or ""
        label = fill(seed.label, slots) or kind.label
        roll = seed.facets.get("result"), wish.situation.deed
        found.append(Draft(seed.id, seed.kind, label, story, terms, rule, seed.recalled, on_subject, touched, *roll))
    return found


def _speech(story: str) -> str:
    """The spoken words alone."""
    said = [plain or curly for plain, curly in SPEECH.findall(story.partition("\n")[0])]
    whole = [
        words[:-1] + "." if words.endswith(",") and following[:1].upper() == following[:1] else words
        for words, following in zip(said, [*said[1:], ""], strict=False)
    ]
    return f'"{" ".join(whole)}"' if said else ""


def _opening(story: str, wish: Wish) -> str:
    """Up to the first stop by which the story has named the request's subject, or else its first clause."""
    line = story.partition("\n")[0]
    named = [found.end() for words in wish.slots.values() if (found := re.search(re.escape(words), line, re.I))]
    least, asks = min(named, default=0), line.endswith("?")
    stops = (stop.end() for stop in END.finditer(line, max(SHORTEST, least)) if "?" in stop[0] or not asks)
    if end := next((end for end in stops if end < len(line) and _whole(line[:end], line[end:].lstrip())), 0):
        return line[:end]
    cuts = (cut.start() for cut in CLAUSE.finditer(line, least) if _is_clause(line, cut))
    return next((line[:cut] + ("?" if asks else ".") for cut in cuts), line)


def _whole(said: str, rest: str) -> bool:
    return not (TITLE.search(said) or inside_quotation(said) or rest[:1].islower())


def _is_clause(line: str, cut: re.Match[str]) -> bool:
    """Not within speech, a list or an aside, where the words before it would not stand alone."""
    sentence = re.split(r"(?<=[.!?]) ", line[: cut.start()])[-1]
    aside = cut[0] in (", which ", ", who ") and "," in line[cut.end() :]
    return not (inside_quotation(line[: cut.start()]) or "," in sentence or aside or len(sentence) < SHORTEST // 2)
