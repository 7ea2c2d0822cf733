"""What a game hands to narrators and front-ends. Each is built from one view, so it holds no other seat's secret."""

from dataclasses import dataclass
from typing import Literal

from tablehand_rules.core.record import Record

PARAGRAPH = 250


@dataclass(frozen=True, slots=True)
class Speaker:
    """Someone present whom the narrator may voice."""

    name: str
    look: str = ""
    voice: str = ""
    want: str = ""
    stance: str = ""
    """What they make of the players' characters, from what they saw."""


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing to tell."""

    fact: str
    """A plain statement of what is so, for a model to put into its own words."""
    prose: str
    """The built-in narrator's telling. A line break at its start opens a paragraph."""
    speaker: str | None = None
    """Who says it, if it is speech."""
    part: str | None = None
    """For the outcome of a stake: goal, normal, suspicion, evidence, harm-self, harm-other, possessions or disguise."""
    hope: str | None = None
    """For an outcome: what the player hoped would be so, as in "Zib gets the door open"."""
    holds: bool | None = None
    """For an outcome: whether the hope came true."""


@dataclass(frozen=True, slots=True)
class Brief:
    beats: tuple[Beat, ...]
    setting: str = ""
    players: tuple[str, ...] = ()
    """The characters that people play, the one who acted first. The narrator never speaks or decides for them."""
    action: str = ""
    """What the player did or said, in their own words where they gave any."""
    present: tuple[Speaker, ...] = ()
    gone: tuple[str, ...] = ()
    """The dead and the departed, who can neither act nor speak."""
    memories: tuple[str, ...] = ()
    before: int | None = None
    """The index, among the records told, of the first that reads best after the prose, such as the next question."""

    @property
    def prose(self) -> str:
        """The beats in paragraphs: a new one for each speech, and once the last has grown long."""
        paragraphs: list[str] = []
        spoke = False
        for beat in filter(lambda beat: beat.prose, self.beats):
            if paragraphs and not (spoke or beat.speaker or beat.prose[0] == "\n") and len(paragraphs[-1]) < PARAGRAPH:
                paragraphs[-1] += f" {beat.prose}"
            else:
                paragraphs.append(beat.prose.lstrip())
            spoke = beat.speaker is not None
        return "\n\n".join(paragraphs)


@dataclass(frozen=True, slots=True)
class Panel:
    """A titled list for a front-end that knows nothing of the game: a sheet, the stakes, why this scene."""

    id: str
    """One lower-case word; typing it in the terminal shows the panel."""
    title: str
    rows: tuple[tuple[str, str], ...]
    pinned: bool = False
    """Whether the player needs it to make the choice in front of them."""


@dataclass(frozen=True, slots=True)
class Narration:
    """Prose logged beside the events. No part of the state, and never an input to `decide`."""

    text: str
    by: Literal["builtin", "model", "gm"]
    narrates: tuple[int, ...]
    """The numbers of the events that it tells."""


@dataclass(frozen=True, slots=True)
class Block:
    """A piece of a journal, as plain text."""

    kind: Literal["chapter", "scene", "prose", "words", "outcome", "aside"]
    """`prose` is the narrator's, `words` a player's own, `outcome` the engine's."""
    text: str
    credit: str = ""
    """Whose words they are, where the journal should say so."""


def journal_block(entry: Record | Narration) -> Block | None:
    """How an entry stands in a journal, unless its game says otherwise."""
    if isinstance(entry, Narration):
        return Block("prose", entry.text)
    match entry.event.style:
        case "quiet":
            return None
        case "speech":
            return Block("words", entry.text)
        case "roll":
            return Block("outcome", entry.text)
        case style:
            return Block(style, entry.text)
