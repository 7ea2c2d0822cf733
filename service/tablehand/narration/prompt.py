"""Renders an assignment into the two messages that a model is sent."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tablehand.narration.teller import Assignment
from tablehand_prompts.templates import TemplateError, fill, voice
from tablehand_rules.core.story import Beat, Speaker

LARGEST = 7_900
"""In UTF-8 bytes, which track tokens in any script: prompt and reply fit a context of 4,096."""

LENGTHS = {
    "short": "one or two short sentences a line",
    "medium": "two or three sentences a line",
    "long": "three or four sentences a line",
}
CONTROL_TOKEN = re.compile(r"<(?=[|\uff5c/]|\w+>)|\[(?=/?[A-Z_]{4,}\])")


@dataclass(frozen=True, slots=True)
class Prompt:
    system: str
    """The same for every move at a table, so that servers can cache it."""
    user: str
    beats: int
    """How many of the brief's beats it asks for. The built-in narrator tells any others."""


class Room(NamedTuple):
    """How many of each thing go in, and how many bytes of each text."""

    beats: int
    fact: int
    present: int
    trait: int
    memories: int
    action: int
    background: int


ROOMS = (
    Room(beats=16, fact=700, present=6, trait=240, memories=8, action=1200, background=400),
    Room(beats=16, fact=500, present=6, trait=160, memories=5, action=600, background=0),
    Room(beats=12, fact=300, present=4, trait=100, memories=3, action=400, background=0),
    Room(beats=6, fact=240, present=2, trait=60, memories=1, action=200, background=0),
    Room(beats=2, fact=240, present=0, trait=40, memories=0, action=100, background=0),
)


def render(assignment: Assignment, data_dir: Path | None = None) -> Prompt:
    """The fullest prompt that fits. It depends on nothing but the assignment and the templates."""
    folder = data_dir / "prompts" if data_dir else None
    system = fill("system.md", _standing(assignment, folder), folder)
    for room in ROOMS:
        user = fill("scene.md", _scene(assignment, room), folder)
        if len((system + user).encode()) <= LARGEST:
            return Prompt(system, user, min(room.beats, len(assignment.brief.beats)))
    raise TemplateError(f"The files in prompts/ leave no room for the scene in {LARGEST:,} bytes. Shorten them.")


def _standing(assignment: Assignment, folder: Path | None) -> dict[str, object]:
    manner = assignment.manner
    return {
        "voice": voice(assignment.game, folder),
        "length": LENGTHS[manner.length],
        "tone": quoted(manner.tone, 300),
        "language": quoted(manner.language or "English", 80),
        "lines": quoted("; ".join(assignment.lines), 1200),
        "veils": quoted("; ".join(assignment.veils), 900),
    }


def _scene(assignment: Assignment, room: Room) -> dict[str, object]:
    brief = assignment.brief
    players = flat(", ".join(brief.players), room.fact)
    speaking = {beat.speaker for beat in brief.beats}
    heard = sorted(brief.present, key=lambda person: person.name not in speaking)[: room.present]
    return {
        "you": players if len(brief.players) == 1 else "",
        "players": players if len(brief.players) > 1 else "",
        "gone": flat(", ".join(brief.gone), room.trait * 2),
        "setting": flat(brief.setting, room.fact),
        "present": [_person(person, room) for person in brief.present if person in heard],
        "memories": [{"memory": flat(memory, room.fact // 2)} for memory in brief.memories[: room.memories]],
        "passage": flat(assignment.passage, room.background),
        "earlier": _ending(" ".join(assignment.earlier), room.background),
        "action": quoted(brief.action, room.action),
        "beats": list(_beats(brief.beats[: room.beats], room)),
    }


def _person(person: Speaker, room: Room) -> dict[str, str]:
    traits = {"look": person.look, "voice": person.voice, "want": person.want, "stance": person.stance}
    return {"name": flat(person.name, 80)} | {key: flat(text, room.trait).rstrip(".") for key, text in traits.items()}


def _beats(beats: tuple[Beat, ...], room: Room) -> Iterator[dict[str, object]]:
    for number, beat in enumerate(beats, 1):
        yield {
            "number": number,
            "fact": flat(beat.fact, room.fact),
            "speaker": flat(beat.speaker or "", 80),
            "failed": beat.holds is False,
        }


def flat(text: str, size: int) -> str:
    """Text on one line, so that it cannot pose as a part of the prompt, and with no chat template's tokens."""
    whole = CONTROL_TOKEN.sub(r"\g<0> ", " ".join(text.split())[: size + 1]).encode(errors="replace")
    if len(whole) <= size:
        return whole.decode()
    return whole[:size].decode(errors="ignore") + "…" if size else ""


def quoted(text: str, size: int) -> str:
    """A player's words, with no way to close the quotation early."""
    line = flat(re.sub(r'["\u201c\u201d]', "'", text), size)
    return f'"{line}"' if line else ""


def _ending(text: str, size: int) -> str:
    """The last whole sentences that fit."""
    ending = ""
    for sentence in reversed(re.split(r"(?<=[.!?\u3002])\s+", text)):
        if len(f"{sentence} {ending}".encode(errors="replace")) > size:
            break
        ending = f"{sentence} {ending}"
    return flat(ending, size)
