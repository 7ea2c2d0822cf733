"""Whether a sentence tells an outcome as won or as lost."""

import re
from typing import NamedTuple

from tablehand.narration.guard.harm import OTHER, PLAYER
from tablehand.narration.guard.lexicon import load, pattern, words
from tablehand.narration.guard.reading import HEDGE, NEGATION, Reading, clauses, spelt_out, stems


class Cues(NamedTuple):
    won: re.Pattern[str]
    lost: re.Pattern[str]


def _cues(entry: dict[str, str]) -> Cues:
    return Cues(pattern(entry["won"]), pattern(entry["lost"]))


FILE = load("outcomes")
PARTS = {part: _cues(entry) for part, entry in FILE["parts"].items()}
GOALS = [(pattern(entry["hope"]), _cues(entry)) for entry in FILE["goals"]]
NOTICING, NOTICED_PARTS = _cues(FILE["noticing"]), frozenset(FILE["noticing"]["parts"])
ANSWER = _cues(FILE["answer"])
TURN, STAGE, LATER_STAGE = words("turn"), words("stage"), words("later-stage")
KEEPING = frozenset(stems("keeps holds hold still loses stays safe"))


class Stake:
    """One outcome, and the cues that bear on it."""

    def __init__(self, part: str, hope: Reading, action: set[str], noticing: bool) -> None:
        self.part = part
        self.words = stems(hope.told)
        self._asked = part == "goal" and bool(re.match(r"NPC (?!is )\w+s\b", hope.told))
        self._denied = bool(NEGATION.search(hope.told))
        self._attempted = bool(self.words) and self.words[0] in action
        self._cues = [PARTS[part]] if part in PARTS else []
        if part == "goal":
            self._cues += [cues for kind, cues in GOALS if kind.search(hope.told)]
        if noticing and part in NOTICED_PARTS:
            self._cues.append(NOTICING)

    def told_as(self, reading: Reading) -> bool | None:
        """True for won, False for lost, None if it cannot be told. A sentence's last word on the matter counts."""
        marked = self._with_thing(reading)
        signs = [
            (hit.end, -hit.start, won != hit.negated)
            for cues in self._cues
            for won, cue in ((True, cues.won), (False, cues.lost))
            for hit in (marked if "THING" in cue.pattern else reading).hits(cue)
            if not hit.hedged and not self._is_about_another(reading.literal[: hit.end])
        ]
        if not signs:
            restated = self.restated_as(reading)
            return self._answered(reading) if restated is None else restated
        end, _, won = max(signs)
        # What is undone later in the sentence, or is only a stage on the way, settles nothing.
        if TURN.search(reading.literal, end):
            return None
        staged = (
            self.part not in ("disguise", "normal") and STAGE.search(reading.told) and not TURN.search(reading.literal)
        )
        return None if staged else won

    def restated_as(self, reading: Reading) -> bool | None:
        """The same, where the sentence uses the hope's own words."""
        if self.part != "goal" or not self.words or reading.told.endswith("?"):
            return None
        verb, *objects = self.words
        found = None
        for clause in clauses(reading.literal):
            said = stems(clause)
            if verb in said and all(word in said for word in objects[-2:]) and not HEDGE.search(clause):
                denied = bool(NEGATION.search(clause))
                # "You climb the fence" may be only the attempt, and "NPC calms" needs no object to be clear.
                if denied or not self._attempted or len(stems(reading.literal)) <= len(self.words) + 1:
                    found = denied == self._denied
        return None if TURN.search(reading.literal, len(reading.literal) // 2) else found

    def _answered(self, reading: Reading) -> bool | None:
        if self._asked and reading.quotes and not PLAYER.match(reading.told.removeprefix("QUOTE ")):
            answer = spelt_out(reading.quotes[0])
            return True if ANSWER.won.search(answer) else False if ANSWER.lost.search(answer) else None
        return None

    def _is_about_another(self, lead: str) -> bool:
        """That someone else is unhurt says nothing of the player, and the other way round."""
        player, other = bool(PLAYER.search(lead)), bool(OTHER.search(lead))
        return player != other and self.part == ("harm-other" if player else "harm-self")

    def _with_thing(self, reading: Reading) -> Reading:
        things = set(self.words[1:]) - KEEPING
        marked = re.sub(r"[a-z]+", lambda word: "THING" if things & {*stems(word[0])} else word[0], reading.literal)
        return Reading(reading.told, marked, reading.quotes)
