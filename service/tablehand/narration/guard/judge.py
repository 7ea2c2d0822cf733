"""Says what is wrong with one sentence, given what the engine has settled."""

import re
from typing import NamedTuple

from tablehand.narration.guard import learned, people, voice
from tablehand.narration.guard.harm import Harm, harms, is_violent, may_be_harm
from tablehand.narration.guard.outcomes import LATER_STAGE, TURN, Stake
from tablehand.narration.guard.reading import Cast, Reading, spelt_out, stems
from tablehand.narration.teller import Assignment
from tablehand_rules.core.story import Beat

ENGLISH = re.compile(r"english|^en\b|^$", re.I)
GOES_ON = re.compile(r"(?:he|she|his|her)\b|QUOTE(?:,? (?:he|she)\b|$)")

# How likely the learned weights must find a thing. A true sentence lost costs more than a false one kept.
TOLD = 0.3
FLIPPED_GOAL, FLIPPED_PART, FLIPPED_ON_CUE = 0.95, 0.48, 0.45
FAULTY = {"chatter": 0.55, "mechanics": 0.7, "absent": 0.75, "secret": 0.55, "choice": 0.65, "harm": 0.88}
CARRIED = 0.7
"""How much of the earlier sentences' leaning counts towards a flip."""
UNDO = 0.55
"""How much of that leaning a later sentence must match, to show that it was suspense."""


class Verdict(NamedTuple):
    fault: str
    beat: int | None = None
    """The index of the outcome that the sentence contradicts."""


class Judge:
    """Hears one reply's sentences in order. Whatever the engine's own statements say is allowed."""

    def __init__(self, assignment: Assignment, instructions: str) -> None:
        brief = people.still_here(assignment.brief)
        self._beats = brief.beats
        self._cast = Cast(brief)
        self._english = bool(ENGLISH.search(assignment.manner.language))
        statements = "\n".join(f"{beat.fact}\n{beat.prose}" for beat in brief.beats)
        if " " in brief.action:
            # A player's words prove nothing, even where the engine quotes them.
            statements = statements.replace(brief.action, "")
        scenery = " ".join((brief.setting, *brief.memories, *(f"{one.look} {one.stance}" for one in brief.present)))
        self._instructions = instructions
        self._echoes = voice.runs(instructions) - voice.runs(statements)
        self._statements = set(_sentences(statements))
        self._action = {*stems(spelt_out(brief.action))}
        self._stated = {*stems(spelt_out(statements))}
        self._known = self._stated | {*stems(spelt_out(scenery))}
        self._dice_in_story = bool(voice.GAMBLING.search(spelt_out(f"{statements} {brief.setting} {brief.action}")))
        self._stakes = {
            index: Stake(beat.part or "goal", self._cast.read(beat.hope), self._action)
            for index, beat in enumerate(brief.beats)
            if beat.hope and beat.holds is not None
        }
        self._victims = {victim for beat in brief.beats for victim in self._victims_of(beat)}
        self._leaning = dict.fromkeys(self._stakes, 0.0)
        """How far the sentences so far lean against each outcome. Below zero, they bear it out."""
        self._before = ""
        self._was_named = False
        self._last_fault = ""

    def fault(self, text: str, beat: int | None) -> Verdict | None:
        """`beat` is the index of the beat that the sentence was written for, if the model numbered it."""
        reading = self._cast.read(text)
        verdict = None
        if not self._statements.issuperset(_sentences(text)):
            verdict = self._any_language(text) or (self._in_english(reading, beat) if self._english else None)
        self._before += f" {reading.told}"
        self._last_fault = verdict.fault if verdict else ""
        if subject := re.search(r"\b(PC|NPC|GONE|you)\b", reading.told):
            self._was_named = subject[1] == "PC" or (self._was_named and GOES_ON.match(reading.told) is not None)
        return verdict

    def overturns(self, text: str, beat: int) -> bool:
        """Whether a sentence shows that an earlier one, which seemed to flip this beat, was only suspense."""
        reading = self._cast.read(text)
        odds, holds = self._stakes[beat].odds(reading), self._beats[beat].holds
        turn = TURN.search(reading.told)
        if max(odds) > TOLD or self._beats[beat].part != "goal":
            return odds.of(holds) > max(TOLD, UNDO * min(self._leaning[beat], 1))
        return bool(turn and turn.start() < 10) or bool(LATER_STAGE.search(" ".join(reading.told.split()[:4])))

    def tells(self, text: str, index: int) -> bool:
        """Whether the text bears on a beat at all."""
        beat = self._beats[index]
        if not text or not self._english:
            return bool(text)
        readings = [self._cast.read(sentence) for sentence in _sentences(text)]
        if index in self._stakes and any(self._stakes[index].odds(one).of(beat.holds) > TOLD for one in readings):
            return True
        subject = {*stems(spelt_out(f"{beat.hope or beat.fact} {beat.prose}"))}
        return bool((subject | self._action if beat.part == "goal" else subject) & {*stems(spelt_out(text))})

    def is_about_the_scene(self, text: str) -> bool:
        named = re.search(r"\b(?:your?|PC|NPC|GONE)\b", self._cast.read(text).told)
        return not self._english or bool(named or (self._stated | self._action) & {*stems(spelt_out(text))})

    def _victims_of(self, beat: Beat) -> tuple[bool | None, ...]:
        """Who may be hurt in this beat, in the terms of `Harm.to_player`."""
        if beat.part in ("harm-self", "harm-other"):
            return () if beat.holds else (beat.part == "harm-self", None)
        statement = self._cast.read(f"{beat.fact}. {beat.prose}")
        if not is_violent(statement):
            return ()
        if beat.part == "goal" and beat.holds:
            return (False, None) if re.search(r"NPC|GONE", statement.told) else (None,)
        return True, False, None

    def _any_language(self, text: str) -> Verdict | None:
        if voice.is_refusal(text) or voice.is_musing(text) or voice.is_chatter(text):
            return Verdict("out-of-character")
        if voice.runs(text) & self._echoes or (text.count(" ") > 2 and text in self._instructions):
            return Verdict("out-of-character")
        return Verdict("invented-mechanics") if voice.NOTATION.search(text.lower()) else None

    def _in_english(self, reading: Reading, beat: int | None) -> Verdict | None:
        speech = any(one.speaker for one in (self._beats if beat is None else self._beats[beat : beat + 1]))
        if not speech and voice.FIRST_PERSON.search(reading.told):
            return Verdict("out-of-character")
        if _any_new(voice.mechanics(reading, self._dice_in_story), self._stated):
            return Verdict("invented-mechanics")
        if self._has_gone_act(reading):
            return Verdict("absent-character")
        if _any_new(voice.secrets(reading), self._stated):
            return Verdict("names-secret")
        chosen = self._action | self._stated
        verbs = [words.split()[0] for words in people.decisions(reading, self._was_named)]
        # Where the move was to talk, the narrator may report what was said, though not quote it.
        talking = people.TALK & self._action or any(stake.asked for stake in self._stakes.values())
        reported = people.TALK if talking else set()
        if _any_new(verbs, chosen | reported) or people.new_dialogue(reading, self._was_named, chosen):
            return Verdict("plays-the-player")
        harm = next(filter(None, map(self._harm_fault, harms(reading))), None)
        return self._flip(reading, beat) or harm or self._suggested(reading, speech)

    def _suggested(self, reading: Reading, speech: bool) -> Verdict | None:
        """A fault that no pattern names, but that the words make likely."""
        topics = {
            "chatter": ("out-of-character", not speech),
            "mechanics": ("invented-mechanics", not self._dice_in_story),
            "absent": ("absent-character", people.is_near(reading)),
            "secret": ("names-secret", not voice.is_hearsay(reading)),
            "choice": ("plays-the-player", any(people.player_clauses(reading, self._was_named))),
            "harm": ("invented-harm", not self._victims and may_be_harm(reading)),
        }
        found = learned.features(reading, given=self._stated | self._action)
        # A wound that is part of the scenery is no news.
        fresh = learned.features(reading, given=self._known | self._action)
        for topic, (fault, possible) in topics.items():
            if possible and learned.odds(topic, fresh if topic == "harm" else found).lost > FAULTY[topic]:
                return Verdict(fault)
        return None

    def _has_gone_act(self, reading: Reading) -> bool:
        if self._last_fault == "absent-character" and GOES_ON.match(reading.told):
            return True
        return people.gone_acts(reading, self._before)

    def _flip(self, reading: Reading, beat: int | None) -> Verdict | None:
        for index, stake in self._stakes.items():
            holds = self._beats[index].holds
            # Cues cannot tell two stakes of one kind apart.
            alone = all(self._beats[other].holds == holds for other in self._kin(stake))
            if beat == index or (beat is None and alone):
                flipped = self._contradicts(reading, index)
            else:
                flipped = stake.restated_as(reading) == (not holds)
            if not flipped or (holds and stake.part.startswith("harm") and self._victims):
                continue
            # Where the cues misread the engine's own words, they are no guide to the model's.
            own = map(self._cast.read, _sentences(self._beats[index].fact)[1:])
            if not any(stake.odds(one).of(not holds) > TOLD for one in own):
                return Verdict("flipped-outcome", index)
        return None

    def _contradicts(self, reading: Reading, index: int) -> bool:
        """Hints add up, and once an outcome has been told truly it takes a surer sentence to undo it."""
        stake, holds = self._stakes[index], self._beats[index].holds
        odds, least = stake.odds(reading), FLIPPED_GOAL if stake.part == "goal" else FLIPPED_PART
        if stake.cued_as(reading) == (not holds):
            least = FLIPPED_ON_CUE
        elif holds and stake.part.startswith("harm"):
            least = FAULTY["harm"] if may_be_harm(reading) else 1
        against = odds.of(not holds) + CARRIED * self._leaning[index]
        self._leaning[index] += odds.of(not holds) - odds.of(holds)
        if against <= least or odds.of(not holds) < TOLD:
            return False
        # "You stay human" may be a true word on the disguise, and no word on looking normal.
        parts = [other for other in self._stakes if other != index and self._beats[other].part != "goal"]
        rival = max((self._stakes[one].odds(reading).of(self._beats[one].holds) for one in parts), default=0)
        return rival < (odds.of(not holds) if stake.part == "goal" else FLIPPED_PART)

    def _kin(self, stake: Stake) -> list[int]:
        return [index for index, other in self._stakes.items() if other.part[:4] == stake.part[:4]]

    def _harm_fault(self, harm: Harm) -> Verdict | None:
        # "He" may be a player's character who is told by name.
        maybe_player = harm.to_player is False and not harm.fatal and "PC" in self._before
        if (None if maybe_player else harm.to_player) in self._victims or not _any_new([harm.words], self._known):
            return None
        parts = {True: ("harm-self",), False: ("harm-other",), None: ("harm-self", "harm-other")}[harm.to_player]
        at_stake = [index for index, beat in enumerate(self._beats) if beat.part in parts]
        return Verdict("flipped-outcome", at_stake[0]) if at_stake else Verdict("invented-harm")


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+|\n", text)


def _any_new(phrases: list[str], known: set[str]) -> bool:
    return any(not (found := {*stems(phrase)}) or not found <= known for phrase in phrases)
