"""Says why a model's wording of an idea may not reach the GM. It asks the narration guard, and checks the limits."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from tablehand.ideas.drafts import Draft
from tablehand.ideas.shapes import IdeasRequest
from tablehand.narration.guard.judge import Judge
from tablehand.narration.guard.lexicon import pattern
from tablehand.narration.guard.reading import COMMON, spelt_out, stems
from tablehand.narration.teller import Assignment, Manner
from tablehand_rules.core.decks import load_data
from tablehand_rules.core.events import LimitsSet
from tablehand_rules.core.story import Beat, Brief
from tablehand_rules.core.values import Theme

SHORTEST, LONGEST = 20, 700
"""Characters in a usable idea."""
ENGLISH = 0.2
"""The least share of common English words in an English text."""
HOLDS = {"won": True, "mixed": True, "lost": False}
HEADING = re.compile(r"^\w+: ")
SCAFFOLD = re.compile(r"\b(?:mechanics|parts|cost|scan)\s*:|\bsketch(?:es)?\b|\bthe request\b|^\(", re.I)
"""The prompt's own words and labels."""


@cache
def _themes() -> dict[Theme, re.Pattern[str]]:
    return {theme: pattern(words) for theme, words in load_data(__package__, "themes.yaml", dict[Theme, str]).items()}


def themes_in(text: str, among: Collection[Theme]) -> list[Theme]:
    told = spelt_out(text).replace("-", " - ")
    return [theme for theme in among if _themes()[theme].search(told) or _themes()[theme].search(spelt_out(text))]


def fault(said: Sequence[str], draft: Draft, request: IdeasRequest, instructions: str, limits: LimitsSet) -> str | None:
    """`said` are the model's sentences for this draft."""
    story = " ".join(said)
    if not SHORTEST <= len(story) <= LONGEST or len(set(said)) < len(said):
        return "shape"
    english = _is_english(story)
    # The limits can be checked only in English.
    if limits.themes and (not english or themes_in(story, limits.themes)):
        return "limits"
    if any(word.lower() not in f"{draft.story} {request.text}".lower() for word in SCAFFOLD.findall(story)):
        return "out-of-character"
    if draft.story.endswith("?") and "?" not in story and english:
        return "no-question"
    if english and not {*stems(spelt_out(story))} & {*stems(spelt_out(f"{draft.story} {request.text}"))}:
        return "adrift"
    if draft.label in draft.story and draft.label.split()[-1] not in story:
        return "renamed"
    # The guard takes a heading for chatter, but an idea may have its own: "Voice:".
    said = [HEADING.sub(lambda own: "" if own[0] in draft.story else own[0], sentence) for sentence in said]
    judge = Judge(_assignment(draft, request, english), instructions)
    return next((verdict.fault for sentence in said if (verdict := judge.fault(sentence, 0))), None)


def _is_english(story: str) -> bool:
    """A headline has few common words, so plain ASCII in capitals passes."""
    words = re.findall(r"[^\W\d_]+", story.lower())
    common = sum(bool(COMMON.fullmatch(word)) for word in words)
    return common >= ENGLISH * len(words) or (story.isascii() and story.isupper())


def _assignment(draft: Draft, request: IdeasRequest, english: bool) -> Assignment:
    """The draft as a beat, which the model may word again and not contradict."""
    holds = HOLDS.get(draft.result or "")
    beat = Beat(f"{draft.label}. {draft.terms}", draft.story)
    if holds is not None:
        beat = Beat(beat.fact, beat.prose, part="goal", hope=f"you {draft.deed or 'succeed'}", holds=holds)
    brief = Brief((beat,), setting=request.text, action=draft.deed)
    return Assignment(request.game, brief, Manner(language="English" if english else "other"))
