"""Gives a model what it needs to go on with an audience's conversation: the scene so far, and what comes to mind."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tablehand.games import find_game
from tablehand.library.meaning import Meaning
from tablehand.library.scenery import bearing
from tablehand.narration.recall import Recall
from tablehand.narration.sentences import in_pieces
from tablehand.narration.teller import Assignment, Exchange, Manner
from tablehand.narration.window import window
from tablehand.store.database import Database
from tablehand.store.logbook import setup_of, table_row
from tablehand.tables.briefs import Story
from tablehand.tables.loading import keyring_of, read_entries
from tablehand.tables.transcript import Passage, Transcript
from tablehand_rules.core.story import Brief
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import Seat

MOST_RECALLED = 3
LIKE, VERY_LIKE = 0.42, 0.62
"""How like the player's words a thing must be to come to mind; and if it is in the prompt already, to be repeated."""
NEAR_THE_BEST = 0.75


class Memory(NamedTuple):
    text: str
    line: str
    """As the model is told it."""
    passage: Passage | None = None


class Conversation:
    """One table's, kept level with its log by each process that narrates there."""

    def __init__(self, database: Database, meaning: Meaning, table_id: str) -> None:
        self._database, self._meaning = database, meaning
        with database.read() as db:
            self._row = table_row(db, table_id)
        empty = Table.empty(find_game(self._row.game), setup_of(self._row))
        self._transcript = Transcript(empty, keyring_of(self._row).shuffle)
        self._position = 0
        self._recall: dict[Seat | None, Recall] = {}
        self._recalled: WeakKeyDictionary[Passage, Sequence[Memory]] = WeakKeyDictionary()
        """Kept only so that the next prompt begins as the last did."""
        self._lock = threading.Lock()

    def assignment(self, story: Story) -> Assignment:
        brief, reader, first = story.brief, story.told.reader, story.told.narrates[0]
        with self._lock:
            self._catch_up()
            passages = self._transcript.passages[reader]
            before = [each for each in passages if each.events.stop <= first]
            scene = self._scene(before, brief)
            shared = [each for each in self._transcript.passages[None] if reader and each.events.stop <= first]
            recalled = self._comes_to_mind(brief, reader, [*shared, *before], list(scene))
            self._recalled.update((each, recalled) for each in passages[len(before) :] if first in each.events)
            return self._assigned(brief, scene, recalled)

    def prepare(self, reader: Seat | None) -> Assignment | None:
        """Index what is new while the player reads. Returns how the next prompt will begin, if the scene goes on."""
        with self._lock:
            self._catch_up()
            if not (passages := self._transcript.passages[reader]):
                return None
            heard = (memory.text for passage in passages for memory in _memories(passage))
            self._recall_for(reader).learn([*heard, *self._transcript.memories[reader]])
            brief = replace(passages[-1].brief, beats=(), action="…")
            return self._assigned(brief, self._scene(passages, brief), ())

    def _catch_up(self) -> None:
        with self._database.read() as db:
            self._row = table_row(db, self._row.id)
            entries = list(read_entries(db, self._row, self._position))
        self._transcript.follow(entries)
        self._position = self._row.position

    def _assigned(self, brief: Brief, scene: dict[Passage, Exchange], recalled: Sequence[Memory]) -> Assignment:
        table = self._transcript.table
        manner, lines = Manner.model_validate(self._row.manner), tuple(memory.line for memory in recalled)
        limits = table.limits
        return Assignment(table.game.id, brief, manner, limits.lines, limits.veils, tuple(scene.values()), lines)

    def _scene(self, before: Sequence[Passage], brief: Brief) -> dict[Passage, Exchange]:
        """The latest of the scene so far, without any talk that those who answer did not hear."""
        voices, standing = _voices(brief), {None, *before, *self._transcript.passages[None]}
        scene = {}
        for passage in reversed(list(takewhile(lambda each: each.brief.scene == brief.scene, reversed(before)))):
            if passage.brief.mode != "say" or voices <= passage.hearers:
                recalled = (each for each in self._recalled.get(passage, ()) if each.passage in standing)
                lines = tuple(each.line for each in recalled if not each.passage or voices <= each.passage.hearers)
                scene[passage] = _exchange(passage, lines)
        kept = len(window(list(scene.values())))
        return dict(list(scene.items())[len(scene) - kept :])

    def _comes_to_mind(
        self, brief: Brief, reader: Seat | None, before: Sequence[Passage], in_view: Sequence[Passage]
    ) -> list[Memory]:
        # A small model tells whatever it is reminded of as if it were part of an outcome.
        if not brief.action or (brief.mode == "do" and not brief.suggestion):
            return []
        voices = _voices(brief)
        heard = [each for each in before if voices <= each.hearers and each not in in_view[-1:]]
        lore = bearing(self._transcript.table.game, brief.action) if brief.mode == "ask" else None
        known = {text: Memory(text, text) for text in (*brief.memories, *([lore.text] if lore else ()))}
        known |= {memory.text: memory for passage in heard for memory in _memories(passage)}
        # To have been asked the same before is no help, though the answer is.
        known.pop(brief.action, None)
        likeness = self._recall_for(reader).likeness(brief.action, list(known))
        like = [
            each for text, each in known.items() if likeness[text] > (VERY_LIKE if each.passage in in_view else LIKE)
        ]
        best = sorted(like, key=lambda each: -likeness[each.text])[:MOST_RECALLED]
        return [each for each in reversed(best) if likeness[each.text] >= NEAR_THE_BEST * likeness[best[0].text]]

    def _recall_for(self, reader: Seat | None) -> Recall:
        if reader not in self._recall:
            self._recall[reader] = Recall(self._meaning)
        return self._recall[reader]


def _voices(brief: Brief) -> set[str]:
    """Who may speak in the telling. The GM, who answers questions, has heard everything."""
    speakers = {beat.speaker for beat in brief.beats if beat.speaker}
    present = {person.name for person in brief.present}
    return speakers & present or (set() if brief.mode == "ask" else present)


def _exchange(passage: Passage, recalled: tuple[str, ...]) -> Exchange:
    """Where a GM held the facts back, or put their own words in their place, only what was shown counts."""
    told = passage.told
    brief = passage.brief if told and told.by != "gm" else replace(passage.brief, beats=())
    return Exchange(brief, told.text if told else "", recalled)


def _memories(passage: Passage) -> Iterator[Memory]:
    brief, told = passage.brief, passage.told
    if brief.mode == "say" and brief.players:
        for piece in in_pieces(brief.action):
            yield Memory(piece, f'{brief.players[0]} said: "{piece}"', passage)
    # A built-in reaction to free talk claims nothing, and is not worth remembering.
    if told and not brief.suggestion and not (told.by == "builtin" and brief.is_free_talk):
        for piece in in_pieces(told.text):
            yield Memory(piece, f"{brief.answerer} answered: {piece}" if brief.answerer else piece, passage)
