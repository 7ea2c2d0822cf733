"""From typed words to how likely each sense is, and so the kind of input and the game's traits."""

import math
import re
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tablehand.interpret.english import english
from tablehand.interpret.manner import SPEECH, Manner, manner
from tablehand.interpret.stakes import does_something, sharpened
from tablehand.interpret.typed import Typed
from tablehand.interpret.vocabulary import NO_VALUE, InputKind, Sense, Vocabulary
from tablehand.library.learner import Examples, Learner
from tablehand.library.meaning import Learned, Meaning, Query
from tablehand.library.speller import Speller
from tablehand.library.words import FILLER, phrasing, spelling, stem, words

if TYPE_CHECKING:
    from tablehand.library.embedder import Vectors

SHARPNESS = 15.0
"""Turns the learner's scores into shares."""
CUE = 0.03
"""What a cue word adds to its sense's score."""
DENIED = 0.5
"""What a cue word takes from it instead, where it is denied: "don't shoot"."""
UNMET = 2.0
"""Rules out a sense that needs words which are not there."""
OBLIQUE = 0.03
"""What an ability's sense loses instead, by meaning. Words can plainly flirt without any of the usual ones."""
NAMED = 1.5
"""What a sense gains by being named outright. No likeness to another's examples outweighs it."""
INQUIRY = 0.4
"""What a bare question takes from every attempt: "where did I hide it?" hides nothing."""
OF_THE_STORY = 0.3
"""What the rules and the sheet lose in a question that is most like an attempt."""
LAST_WORD = 0.08
"""What talk gains where the line only leads up to something said."""
SURELY_SAID = 0.9
KEPT = 0.1
"""What a sense keeps of its share when the situation overrules it."""
UNASKED = 0.15
"""What looking about loses where nothing is asked and no word is of looking."""
RUNNER_UP = 0.4
"""What a sense gives each further value of a trait, as a part of what it gave the one before."""
ATTEMPTS = ("act", "attack")
LEANINGS: dict[Manner | None, dict[str, float]] = {
    "address": {"say": 0.1, "none": 0.1, "look": -0.5, "unspoken": -0.6, "spoken": -0.25},
    "remark": {"say": 0.1, "none": 0.1, "own": 0.1, "look": -0.3, "unspoken": -0.3, "spoken": -0.25},
    "story": {"look": -0.2, "unspoken": -0.05, "spoken": -0.1},
    "report": {"say": 0.05, "order": -0.1, "look": -0.3, "unspoken": -0.4, "spoken": -0.1},
    "plea": {"say": -0.1, "look": -0.3, "unspoken": -0.4},
    "request": {
        "chat": -0.15,
        "remark": -0.15,
        "inquire": -0.15,
        "gesture": -0.5,
        "own": -0.1,
        "look": -0.3,
        "unspoken": -0.3,
    },
    "inspect": {"examine": 0.3, "say": -0.2},
    "deed": {"remark": -0.05, "inquire": -0.05, "wonder": -0.1, "rules": -0.1, "order": -0.1},
    "effort": {"say": -0.15, "look": -0.1, "rules": -0.1},
    "try": {"say": -0.8, "look": -0.3, "rules": -0.3},
    "quote": {"remark": -0.15, "gesture": -0.05},
    "touch": {"gesture": 0.1, "own": 0.1, "remark": -0.05, "inquire": -0.05, "look": -0.3, "rules": -0.1},
    "question": {"gesture": -0.3, "unspoken": -0.8, "spoken": -0.8},
    "bargain": {"charm": 0.2, "threaten": 0.2, "look": -0.5, "rules": -0.3, "unspoken": -0.6},
    "speech": {"remark": -0.15, "gesture": -0.05, "will": 0, "look": -0.4, "unspoken": -0.6},
    "courtesy": {"gesture": -0.05, "look": -0.6, "unspoken": -0.9, "spoken": -0.7},
    "gesture": {"gesture": 0.5},
}
"""What the way that a line is put adds to a sense, by its name or else its sort. A doubtful line leans to talk."""
DEEDS = ("deed", "effort", "try", "touch", "inspect", "quote")

_QUOTE = re.compile(r"[\"\u201c\u201d]")
_ONLY_SPEAKS = re.compile(
    r"(?i)(?:i )?(?:(?:knock|tap|rap|turn|lean)(?: \w+){0,4} and )?(?:say|ask|tell|call|whisper|murmur)"
    r"(?: (?!and\b)[\w.]+){0,4}[,:] *[\"\u201c][^\"\u201d]*."
)
_NARRATED = re.compile(r"(?i)(^|[.,!] *| and | so )i [a-z]")
_DISOWNED = re.compile(
    r"(?is)(?:i(?: do|.?m| am| wo| will)? ?n[o'\u2019]?t|no|instead of|rather than|without) "
    r"(?P<disowned>[^,.;!]+?)(?:[,.;!]+(?: but)?| but(?= i )|(?= i ))(?P<kept>.{6,})"
)
_DISOWNED_AFTER = re.compile(r"(?is)(?P<kept>.{4,}?),? (?:instead of|rather than) (?P<disowned>[^,.;!]+)\.?")
_THIRD_PERSON = re.compile(r"(?:[A-Z]\w+\.? (?=[A-Z]))?(?P<name>\w{2,}) (?P<verb>[a-z]{2,}[^\Wsu])s(?= \w[^?]*$|\.?$)")
_ADVERB = re.compile(r"(?i)(?<=^i )(?:calm|gent|soft|quiet|careful|patient)ly ")
_ADDED_E = re.compile(r"(?:(?<=[sc]h)|(?<=ss)|(?<=x)|(?<=o))e$")
_INQUIRY = re.compile(
    r"(?i)(who|what|where|when|why|how|which)('?s| is| am| are| was| were| do| does| did) [^.?!,]*\??"
)
_QUESTION_WORD = re.compile(r"(?i)\b(wh?at|wh(o|ere|en|y|ich)|how)|^\W*(is|are|do|did|can|has|have|any|x |l )")
_ASKING = re.compile(r"(?is)(?:wh\w+|how|is|are|do|does|did|can|could|will|would)\b|.*\?$")
_ONLY_SPOKEN_OF = re.compile(r"^you|\b(?:i (?:can|cant|could|have|had|never|used|wish|know|was)|is|its|thats|about)\b")
_NO_WORD = re.compile(r"[^aeiouy\d]{5}|^[^aeiouy\d]{3,}$|(.)\1\1|q[^u]")


@dataclass(frozen=True, slots=True)
class Intent:
    kind: InputKind
    sureness: float
    """Of the kind, from 0 to 1."""
    senses: dict[str, float]
    """Each sense's share, the largest first."""
    traits: dict[str, dict[str, float]]
    """Each trait's values with their shares, the largest first, supposing that the input is an attempt."""
    manner: Manner | None
    is_a_deed: bool
    """It narrates a deed or a telling, beyond the smallest gestures and plain dialogue."""

    def taken_as(self, kind: InputKind, sense: str, overruled: Container[str]) -> "Intent":
        """With most of the share of the overruled senses given to this one."""
        shares = {name: share * (KEPT if name in overruled else 1) for name, share in self.senses.items()}
        shares[sense] += 1 - sum(shares.values())
        return replace(self, kind=kind, senses=_shares(shares))

    def trait(self, name: str) -> str | None:
        value = next(iter(self.traits.get(name, ())), NO_VALUE)
        return None if value == NO_VALUE else value


class Classifier:
    def __init__(self, vocabulary: Vocabulary, meaning: Meaning) -> None:
        self._senses = vocabulary.senses
        self._sorts = {name: _sort(sense) for name, sense in self._senses.items()}
        self._attacks = {name for name, sense in self._senses.items() if sense.kind == "attack"}
        self._looks = {name for name, sort in self._sorts.items() if sort == "look"}
        self._cues: defaultdict[str, list[str]] = defaultdict(list)
        for name, sense in self._senses.items():
            for cue in sense.cues:
                self._cues[stem(cue)].append(name)
        labelled = [(name, text) for name, sense in self._senses.items() for text in sense.examples]
        # Some senses are put as denials: "I don't flinch".
        self._denials = {(name, word) for name, text in labelled for word in Typed(text).denied}
        written = " ".join(
            (*(text for _, text in labelled), *(" ".join(sense.cues) for sense in self._senses.values()))
        )
        self._common = {stem(word) for word in re.findall(r"\b[a-z]+\b", written)} - {"he", "she"}
        self._meaning, self._speller = meaning, Speller([written])
        self._examples = Examples(
            ((name, self._in_first_person(text)) for name, text in labelled),
            {phrasing: 0.3, spelling: 0.1, self._cued: 0.04, _shape: 0.06},
        )

        def build(vectors: "Vectors") -> Learner:
            with meaning.native():
                return Learner(self._examples, vectors)

        self._by_meaning = Learned(meaning, self._examples.texts, build)

    def read(self, text: str, names: Container[str]) -> tuple[Intent, str | None]:
        """The intent, and the reason if it was read by keywords. `names` are the listeners' names, word by word."""
        typed = Typed(text)
        text = self._in_first_person(self._without_disowned(typed.text))
        put = sharpened(Typed(text), manner(text, names))
        if typed.is_for_the_gm and (typed.asks or put not in DEEDS):
            put = "question"
        elif put == "question" and not self._looks:
            # Where there is nobody to ask, a question is part of what the player is writing.
            put = None
        # To explain calmly is not to calm anyone.
        text = _ADVERB.sub("", text) if put in ("report", "plea") else text
        silent = typed.is_for_the_gm and put == "question"
        if learner := self._by_meaning.wait():
            return self._intent(learner, self._meaning.read(text, self._speller), put, silent), None
        return self._intent(self._examples.by_keywords, Query(text), put, silent), self._by_meaning.notice

    def _without_disowned(self, text: str) -> str:
        """Drops a deed that the player disowns, as in "I don't hit him, I talk him down" or "hide rather than run"."""
        if found := _DISOWNED.fullmatch(text) or _DISOWNED_AFTER.fullmatch(text):
            cued = self._cued(found["disowned"])
            if not self._attacks.isdisjoint(cued) or (cued and manner(found["kept"]) in ("deed", "effort", "try")):
                return found["kept"].strip()
        return text

    def _in_first_person(self, text: str) -> str:
        """Reads "Zib forces the door" as "I force the door", so that the name plays no part."""
        found = _THIRD_PERSON.match(text)
        if not found or found["verb"] + "s" in FILLER or stem(found["name"].lower()) in self._common:
            return text
        # "Zib waves" is a deed, and "Cadillac keys" is not.
        known = found["verb"] + "s" in english().verbs or self._cued(found["verb"])
        if found.end() >= len(text) - 1 and not known:
            return text
        return f"I {_ADDED_E.sub('', found['verb'])}{text[found.end() :]}"

    def _intent(self, learner: Learner, query: Query, put: Manner | None, silent: bool) -> Intent:
        """`silent` is true of a line for the GM, which no character hears."""
        text = query.text
        scores, typed = learner.scores(*query), Typed(text)
        oblique = UNMET if learner is self._examples.by_keywords else OBLIQUE
        cues, leaning = self._cue_weights(typed, oblique), LEANINGS.get(put, {})
        if put in DEEDS or not (put == "question" or _ASKING.match(text) or _is_only_spoken_of(typed, put)):
            cues |= dict.fromkeys(self._named(typed), NAMED)
        if put == "question" and self._senses[max(scores, key=scores.__getitem__)].kind in ATTEMPTS:
            # "Which door do I force?" is about the door, unless it has a word of the rules.
            leaning = leaning | {"own": -OF_THE_STORY, "rules": -OF_THE_STORY * ("rules" not in cues)}
        if put == "quote" and _ONLY_SPEAKS.fullmatch(text):
            leaning = leaning | {"say": LAST_WORD}
        for name in scores:
            scores[name] += cues.get(name, 0) + leaning.get(name, leaning.get(self._sorts[name], 0))
            scores[name] -= UNMET * (silent and self._senses[name].kind in ("say", *ATTEMPTS))
        if _INQUIRY.fullmatch(_QUOTE.sub("", text)):
            scores = {name: score - INQUIRY * (self._senses[name].kind in ATTEMPTS) for name, score in scores.items()}
        if "?" not in text and not silent and not _QUESTION_WORD.search(text) and not self._looks.intersection(cues):
            scores = {name: score - UNASKED * (name in self._looks) for name, score in scores.items()}
        senses = _shares({name: math.exp(SHARPNESS * score) for name, score in scores.items()})
        kinds: defaultdict[InputKind, float] = defaultdict(float)
        for name, share in senses.items():
            kinds[self._senses[name].kind] += share
        kind = max(kinds, key=kinds.__getitem__) if words(text) else "none"
        is_a_deed = does_something(typed, put) and not _is_dialogue(put, senses)
        return Intent(kind, kinds[kind], senses, self._traits(senses, kind), put, is_a_deed)

    def _traits(self, senses: dict[str, float], kind: InputKind) -> dict[str, dict[str, float]]:
        attempt = kind if kind in ATTEMPTS else "act"
        fitting = [(self._senses[name], share) for name, share in senses.items() if self._senses[name].kind == attempt]
        traits: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        for trait in dict.fromkeys(trait for sense in self._senses.values() for trait in sense.traits):
            for sense, share in fitting:
                for place, value in enumerate(sense.traits.get(trait, (NO_VALUE,) * bool(sense.traits))):
                    traits[trait][value] += share * RUNNER_UP**place
        return {trait: _shares(values) for trait, values in traits.items()}

    def _cue_weights(self, typed: Typed, oblique: float) -> dict[str, float]:
        """To deny one way of attacking is to deny them all, unless another is named."""
        cues = {(name, word) for word in typed.stems for name in self._cues.get(word, ())}
        denied = set() if typed.asks else {cue for cue in cues - self._denials if cue[1] in typed.denied}
        weights = {name: -DENIED for name, _ in denied}
        if not self._attacks.isdisjoint(weights):
            weights |= dict.fromkeys(self._attacks, -DENIED)
        weights |= {name: CUE for name, word in cues - denied if not (word in FILLER and name in weights)}
        unmet = (each for each in self._senses.items() if each[1].needs and not any(map(typed.has, each[1].needs)))
        return weights | {name: -oblique if "ability" in sense.traits else -UNMET for name, sense in unmet}

    def _named(self, typed: Typed) -> list[str]:
        """The senses that are named outright, and those with the same traits: a power may lift a thing or hurl it."""
        named = [sense for sense in self._senses.values() if any(map(typed.tells, sense.sure))]
        traits = [sense.traits for sense in named if sense.traits]
        return [name for name, sense in self._senses.items() if sense in named or sense.traits in traits]

    def _cued(self, text: str) -> list[str]:
        return [name for word in words(text) for name in self._cues.get(stem(word), ())]


def _is_dialogue(put: Manner | None, senses: dict[str, float]) -> bool:
    """Only their sense tells "keep the change" from "drink the tea", or "I sell hats" from "I eat the hat"."""
    if put is None:
        return next(iter(senses)) != "gesture"
    return put == "deed" and senses.get("remark", 0) >= SURELY_SAID


def _is_only_spoken_of(typed: Typed, put: Manner | None) -> bool:
    """To say "I can lift things with my mind" lifts nothing."""
    return put is not None and all(map(_ONLY_SPOKEN_OF.search, typed.clauses))


def _sort(sense: Sense) -> str:
    """Its key in `LEANINGS`. An act with a move of its own can be put in any way: "I'm done here", "I'll roll"."""
    if sense.kind in ATTEMPTS:
        return "own" if sense.moves else "spoken" if sense.spoken else "unspoken"
    return "own" if sense.panel else sense.kind


def _shape(text: str) -> list[str]:
    """What marks speech, a question or noise, whatever it is about."""
    said, text = words(text), text.strip()
    marks = {
        "quoted": bool(_QUOTE.search(text)),
        "all quoted": bool(_QUOTE.match(text) and _QUOTE.match(text[-1])),
        "asks": text.endswith("?"),
        "number": any(word.isdigit() for word in said),
        "no words": 2 * sum(bool(_NO_WORD.search(word)) for word in said) >= len(said),
        "short": len(said) < 4,
        "narrated": bool(_NARRATED.search(SPEECH.sub("", text))),
    }
    return [*(name for name, holds in marks.items() if holds), *(f"^{word}" for word in said[:1]), f"={manner(text)}"]


def _shares(weights: dict[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {name: weights[name] / total for name in sorted(weights, key=weights.__getitem__, reverse=True)}
