"""Says what is wrong with one sentence, given what the engine has settled."""

from typing import NamedTuple

from tablehand.narration.guard.voice import is_refusal
from tablehand.narration.teller import Assignment


class Verdict(NamedTuple):
    fault: str
    beat: int | None = None
    """The index of the outcome that the sentence contradicts."""


class Judge:
    def __init__(self, assignment: Assignment, instructions: str) -> None:
        self._beats = assignment.brief.beats

    def fault(self, text: str, beat: int | None) -> Verdict | None:
        return Verdict("out-of-character") if is_refusal(text) else None

    def tells(self, text: str, beat: int) -> bool:
        return self._beats[beat].fact in text
