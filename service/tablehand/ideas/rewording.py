"""One call in which a model words the engine's drafts again. It never touches their mechanics."""

from collections.abc import Sequence
from pathlib import Path

from tablehand.ideas.drafts import Draft
from tablehand.ideas.shapes import IdeasRequest
from tablehand.ideas.vetting import fault
from tablehand.narration.prompt import Prompt, flat, quoted
from tablehand.narration.sentences import Sentence
from tablehand_prompts.templates import fill, voice
from tablehand_rules.core.events import LimitsSet

TOKENS_AN_IDEA = 130
ROOM = 4_500
"""Bytes for all the drafts, so that prompt and reply fit a context of 4,096 tokens."""


def prompt_for(request: IdeasRequest, drafts: Sequence[Draft], limits: LimitsSet, data_dir: Path) -> Prompt:
    folder, room = data_dir / "prompts", ROOM // len(drafts)
    standing = {
        "voice": voice(request.game, folder),
        "length": "one short sentence" if request.shorter else "two or three short sentences",
        "tone": request.tone or "",
        "lines": ", ".join(limits.lines),
        "veils": ", ".join(limits.veils),
    }
    sketches = [
        {
            "number": number,
            "label": flat(draft.label, 80),
            "sketch": flat(draft.story, room * 2 // 3),
            "terms": flat(draft.terms, room // 3),
        }
        for number, draft in enumerate(drafts, 1)
    ]
    asked = {"request": quoted(request.text, 1_200), "sketches": sketches}
    return Prompt(fill("ideas-system.md", standing, folder), (fill("ideas.md", asked, folder),))


def stories(
    reply: Sequence[Sentence], prompt: Prompt, request: IdeasRequest, drafts: Sequence[Draft], limits: LimitsSet
) -> list[str | None]:
    """The model's story for each draft, or None where it gave none that may be used."""
    found: list[str | None] = []
    for number, draft in enumerate(drafts, 1):
        said = [sentence.text.removeprefix(f"({draft.label}) ") for sentence in reply if sentence.beat == number]
        story = " ".join(said)
        found.append(None if story in found or fault(said, draft, request, prompt.system, limits) else story)
    return found
