"""What each audience of a table has said and been told. It is derived from the log, and stored nowhere."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tablehand.saves.lines import Entry, Strike, Told
from tablehand.tables.briefs import stories
from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.events import Retracted, XCardPlayed
from tablehand_rules.core.record import Step
from tablehand_rules.core.story import Brief
from tablehand_rules.core.table import Table, fold
from tablehand_rules.core.values import GM, Seat


@dataclass(eq=False)
class Passage:
    """One move, as one audience had it."""

    events: range
    brief: Brief
    hearers: frozenset[str]
    told: Told | None = None
    """What they were really shown. A draft that a GM has not sent is nothing."""


class Transcript:
    def __init__(self, empty: Table, shuffle: Shuffle) -> None:
        self.table = empty
        self.passages: defaultdict[Seat | None, list[Passage]] = defaultdict(list)
        """By the seat that reads them alone, or None. Nothing undone or struck is here."""
        self.memories: dict[Seat | None, tuple[str, ...]] = {}
        """Those of each audience's latest brief."""
        self._shuffle = shuffle
        self._move: list[Step] = []
        self._scene_began = 0

    def follow(self, entries: Iterable[Entry]) -> None:
        """Take in whole transactions, each of which holds a move with the policies' moves after it."""
        for entry in entries:
            if not (isinstance(entry, Step) and entry.by == "policy"):
                self._end_move()
            match entry:
                case Step():
                    drafted, self.table = GM in self.table.people, fold(self.table, entry)
                    if drafted and GM not in self.table.people:
                        self._forget_the_stage()
                    self._move.append(entry)
                    self._take_back(entry)
                case Told(draft=False):
                    passages = reversed(self.passages[entry.reader])
                    if passage := next((each for each in passages if entry.narrates[-1] in each.events), None):
                        passage.told = entry
                case Strike():
                    for kept in self.passages.values():
                        kept[:] = [each for each in kept if not each.told or each.told.number != entry.narration]
        self._end_move()

    def _forget_the_stage(self) -> None:
        """A draft's brief describes what the GM may not have sent, and from a hand-over on nobody vets the answers."""
        self.memories[None] = ()
        for kept in self.passages.values():
            kept[:] = [replace(each, brief=replace(each.brief, setting="", situation="", present=())) for each in kept]

    def _take_back(self, step: Step) -> None:
        for record in step.records:
            if record.event.style in ("chapter", "scene"):
                self._scene_began = record.number
            if isinstance(record.event, XCardPlayed):
                # What led up to a struck passage, or answered it, would bring it back.
                for kept in self.passages.values():
                    kept[:] = [each for each in kept if each.events.stop <= self._scene_began]
                self.memories = dict.fromkeys(self.memories, ())
            if isinstance(record.event, Retracted):
                for kept in self.passages.values():
                    while kept and any(number in kept[-1].events for number in record.event.events):
                        kept.pop()

    def _end_move(self) -> None:
        steps, self._move = self._move, []
        events = range(self.table.logged + 1 - sum(len(step.records) for step in steps), self.table.logged + 1)
        for brief, told in stories(self.table, steps, self._shuffle):
            passages = self.passages[told.reader]
            hearers = frozenset(person.name for person in brief.present)
            if passages and brief.action and brief.mode != "say" and passages[-1].brief.scene != brief.scene:
                # The deed that closed one scene was not seen by the people of the next.
                hearers &= {person.name for person in passages[-1].brief.present}
            passages.append(Passage(events, replace(brief, memories=()), hearers))
            self.memories[told.reader] = brief.memories
