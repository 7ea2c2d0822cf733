"""Passes a reply on a sentence at a time, and covers what it drops with the built-in prose."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from tablehand.narration.guard.judge import Judge, Verdict
from tablehand.narration.guard.voice import is_musing, is_refusal
from tablehand.narration.sentences import LONGEST, Sentence
from tablehand.narration.teller import Assignment, Dropped, Telling
from tablehand_rules.core.story import Beat, Brief

BYTES_A_BEAT = {"short": 240, "medium": 420, "long": 640}
MOST_BYTES = 3_000
SLIGHT = 90
"""Fewer characters than this must show some sign of telling the move."""
SUSPENSE = 2
"""How many sentences a seeming flip waits for."""
MOST_DROPPED = 8
"""A reply that has lost this many sentences is not worth waiting for."""


def longest(assignment: Assignment) -> int:
    """The most prose that a narration may hold, in UTF-8 bytes: about twice what the prompt asks for."""
    return min(BYTES_A_BEAT[assignment.manner.length] * (len(assignment.brief.beats) + 3), MOST_BYTES)


class Guard:
    """A reply's lines are numbered by beat. Where they are not, each sentence is checked against every beat."""

    def __init__(self, assignment: Assignment, draft: Callable[[str], None], instructions: str = "") -> None:
        self.heard = False
        self.closed = False
        """Nothing more will be kept, so the model can be cut off."""
        self.refused = False
        self.musing = False
        """The reply reads like reasoning whose opening tag is missing."""
        self.dropped: tuple[Dropped, ...] = ()
        self._beats = assignment.brief.beats
        self._judge = Judge(assignment, instructions)
        self._draft = draft
        self._room = longest(assignment)
        self._counts: Counter[str] = Counter()
        self._kept: list[tuple[str, int | None]] = []
        """Each sentence, and the index of the beat that it was written for."""
        self._by_model: set[str] = set()
        self._covered: set[int] = set()
        self._spoilt: set[int] = set()
        self._at: int | None = None
        self._held: list[tuple[str, Verdict | None]] = []
        """A sentence that seems to flip an outcome and those after it, in case one shows it to be suspense."""

    def hear(self, sentence: Sentence) -> None:
        if self.closed:
            return
        text, self.heard = sentence.text, True
        if sentence.beat:
            self._move_to(sentence.beat - 1)
        self._held = [(held, None if self._is_overturned(verdict, text) else verdict) for held, verdict in self._held]
        self._held.append((text, self._shape_fault(text) or self._judge.fault(text, self._at)))
        self._release(SUSPENSE)

    def finish(self, cut_short: bool = False) -> Telling:
        self._release()
        if cut_short and self._at is not None:
            self._spoilt.add(self._at)
        if cut_short or not self._is_sound_passage():
            for index in range(len(self._beats)):
                self._settle(index)
        if not self._by_model:
            return Telling(Brief(self._beats).prose, "builtin", self.dropped)
        # The model's beats fall into paragraphs as the built-in ones do.
        told = (
            Beat("", " ".join(text for text, _ in kept), None if index is None else self._beats[index].speaker)
            for index, kept in groupby(self._kept, key=lambda one: one[1])
        )
        return Telling(Brief(tuple(told)).prose, "model", self.dropped)

    def _is_sound_passage(self) -> bool:
        """Good prose tells a beat in its own words, so an unnumbered reply with nothing against it is left alone."""
        passage = " ".join(text for text, _ in self._kept)
        if self._at is not None or self.dropped:
            return False
        return len(passage) >= SLIGHT or (len(self._kept) > 1 and self._judge.is_about_the_scene(passage))

    def _accept(self, text: str) -> None:
        if self._at in self._covered:
            self._drop(text, Verdict("replaced"))
        else:
            self._room -= len(text.encode())
            self._by_model.add(text)
            self._keep(text, self._at)

    def _is_overturned(self, verdict: Verdict | None, following: str) -> bool:
        return verdict is not None and verdict.beat is not None and self._judge.overturns(following, verdict.beat)

    def _release(self, patience: int = 0) -> None:
        while self._held and not self.closed:
            text, verdict = self._held[0]
            if verdict and verdict.beat is not None and len(self._held) <= patience:
                return
            del self._held[0]
            if verdict:
                self.musing |= self._at is None and is_musing(text)
                self.refused = not self._by_model and is_refusal(text)
                self._drop(text, verdict)
            else:
                self._accept(text)

    def _move_to(self, index: int) -> None:
        if index != self._at:
            self._release()
            for passed in range(min(index, len(self._beats))):
                self._settle(passed)
        self._at, self.musing = index, self.musing and not index

    def _settle(self, index: int) -> None:
        """Cover a beat that the model has passed without telling."""
        own = [text for text, beat in self._kept if beat == index]
        if own and index not in self._spoilt:
            return
        if not self._judge.tells(" ".join(own or [text for text, beat in self._kept if beat is None]), index):
            self._cover(index)

    def _cover(self, index: int) -> None:
        if index not in self._covered:
            self._covered.add(index)
            if prose := self._beats[index].prose:
                self._keep(prose, index)

    def _keep(self, text: str, beat: int | None) -> None:
        self._kept.append((text, beat))
        self._draft(text)

    def _shape_fault(self, text: str) -> Verdict | None:
        key = _key(text)
        self._counts[key] += 1
        # A short cry may be said twice on purpose.
        if self._counts[key] > (1 if len(key) > 20 else 2) or _stutters(text):
            return Verdict("loop")
        past_the_end = self._at is not None and self._at >= len(self._beats)
        if past_the_end or len(text) > LONGEST or len(text.encode()) > self._room:
            return Verdict("runaway")
        return None

    def _drop(self, text: str, verdict: Verdict) -> None:
        self.dropped += (Dropped(text[:LONGEST], verdict.fault),)
        looping = verdict.fault == "loop" and (self._counts[_key(text)] > 2 or _stutters(text))
        self.closed = self.refused or looping or verdict.fault == "runaway" or len(self.dropped) >= MOST_DROPPED
        if looping:
            # The first copy goes too, or the next prompt would start the loop again.
            repeated = {kept for kept in self._by_model if self._counts[_key(kept)] > 1}
            self._kept = [(kept, beat) for kept, beat in self._kept if kept not in repeated]
            self._by_model -= repeated
        if self._at is not None:
            self._spoilt.add(self._at)
        if verdict.beat is not None and (self._at is None or verdict.beat == self._at):
            self._cover(verdict.beat)


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _stutters(text: str) -> bool:
    """Whether some three words come round five times in one sentence."""
    words = text.casefold().split()
    return max(Counter(zip(words, words[1:], words[2:], strict=False)).values(), default=0) >= 5
