"""What can be told from the player's words alone: what they quote, what they deny, whether they ask."""

import re
from difflib import get_close_matches
from functools import cached_property, lru_cache

from tablehand.interpret.english import english
from tablehand.interpret.manner import READ, SPEECH, Manner, clauses, manner
from tablehand.library.words import as_phrase, keywords, stem, words

_SAY = re.compile(r"(?is)(?:i )?(?:say|ask|reply|answer|shout|whisper) *[:,] *(\S.*)")
_ASKS = re.compile(
    r"(?i)(how|what|why|when|where|which|who)('?s| (do|does|did|is|are|can|many|much|long|happens|if))\b"
    r"|(is|are|can|does|do|am|may) (i|we|it|the|this|that|there|my|an?)\b"
)
_TO_THE_GM = re.compile(
    r"(?is)(?:(?:hey|ok|so) )?(?:[(\[]*(?:ooc|out of character)\b[)\],:. -]*+"
    r"|(?:gm|dm|referee|narrator)(?: *[,:-]++ *+| +(?=(?:wh|how|is|are|am|do|did|can)\w* )))(?P<rest>.*[^)\]])[)\]]*"
)
_SO_CALLED = re.compile(r"\b(?:the|an?|my|his|her|their|our) [\"\u201c]\w")
"""Quotation marks round a word that is only borrowed: a photo of my "mother"."""
_INQUIRES = re.compile(r"(?i)\W*(?:wh(?:o|at|ere|en|y|ich)|how(?! about))")
_OPENS_A_QUESTION = re.compile(r"(?i)(?:.*[.,!] +)?(?:wh\w+|how|is|are|am|was|do|does|did|can|could|should|have|has)\b")
_REFUSES = re.compile(
    r"(?:no|nope|nah|not|never|skip|pass"
    r"|(?:i|id) (?:dont|wont|wouldnt|(?:would )?never|would not|do not|refuse|rather not))\b"
)
_BRACKETED = re.compile(r" *\(.*\)")
_CHOOSING = frozenset(keywords("want like pick choose please lets ill ok okay here now play option one go"))
"""Words that come with a choice and are no part of it."""
_DENIAL = re.compile(
    r"\b(?:not|never|dont|doesnt|wont|without)(?: (?:want|mean|try|trying|going|gonna|to|use|using|an?|the|my))* (\w+)"
)
_COMPOUNDS = frozenset(words("marshal alarm drill hydrant station department truck ticket schedule shop store club"))
_OF_THE_MENU = re.compile(
    r"\b(?:(?:first|second|third|last|other|that) one|option|number|undo|help|quit|menu|look|history|let me|go back)\b"
)
_COMMANDS = words("help quit exit undo history look sheet status inventory recap journal rules ideas back more")
"""What a lone word, or a slip of one, is likelier to be than an answer."""


@lru_cache(maxsize=4_096)
def gist(label: str) -> frozenset[str]:
    """A label's keywords, without the odds or costs that it gives in brackets."""
    return frozenset(keywords(bare(label)))


_phrase = lru_cache(maxsize=4_096)(as_phrase)


def bare(label: str) -> str:
    return _BRACKETED.sub("", label).rstrip(".\u2026")


class Typed:
    def __init__(self, text: str) -> None:
        aside = _TO_THE_GM.fullmatch(text.strip())
        self.is_for_the_gm = bool(aside)
        """It began with "GM," or "OOC", which is no part of `text`."""
        self.text = text = aside["rest"] if aside else text.strip()
        self.words = words(text)
        self.stems = [stem(word) for word in self.words]
        self._line = as_phrase(text)
        self.keywords = frozenset(keywords(text))
        self.asks = self.text.endswith("?") or bool(_ASKS.match(self.text))
        self.inquires = self.asks and bool(_INQUIRES.match(self.text))
        """With who, what or the like."""
        self.refuses = bool(_REFUSES.match(" ".join(self.words[:4])))

    @property
    def speech(self) -> str:
        """The words that the character says, where the player has set them apart."""
        if (quoted := SPEECH.findall(self.text)) and not _SO_CALLED.search(self.text):
            return " ".join(quoted).strip().removesuffix(",")
        return said[1] if (said := _SAY.fullmatch(self.text)) else self.text

    @cached_property
    def manner(self) -> Manner | None:
        return manner(self.text)

    @cached_property
    def narration(self) -> str:
        """What is outside quotation marks."""
        return self.text if _SO_CALLED.search(self.text) else SPEECH.sub(", ", self.text).strip(", ")

    @cached_property
    def clauses(self) -> list[str]:
        """Of the narration, in plain words."""
        return [clause for clause in clauses(self.narration[:READ]) if clause]

    @property
    def is_a_question(self) -> bool:
        """By its wording. "A sandwich?" is only unsure of itself."""
        opens = _ASKS.match(self.text) or (self.asks and _OPENS_A_QUESTION.match(self.text))
        return self.is_for_the_gm or self.inquires or bool(opens)

    def tells(self, pattern: re.Pattern[str]) -> bool:
        """Whether one of its clauses holds this undenied."""
        found = (each for clause in self.clauses for each in pattern.finditer(clause))
        return any(self.denied.isdisjoint(map(stem, each[0].split())) for each in found)

    @cached_property
    def denied(self) -> frozenset[str]:
        """The stems of the words that are ruled out, as in "without killing him"."""
        clauses = (" ".join(words(clause)) for clause in re.split(r"[,.;!?]", self.text))
        return frozenset(stem(word) for clause in clauses for word in _DENIAL.findall(clause))

    @property
    def is_of_the_menu(self) -> bool:
        line = " ".join(self.words)
        return bool(_OF_THE_MENU.search(line) or line.isdigit() or get_close_matches(line, _COMMANDS, 1, 0.75))

    def has(self, phrase: str) -> bool:
        """Whether it is there, undenied, and as more than the start of a compound such as "fire marshal"."""
        stems = _phrase(phrase)
        if stems not in self._line or (wanted := stems.split())[0] in self.denied:
            return False
        ends = (at + len(wanted) for at in range(len(self.stems)) if self.stems[at : at + len(wanted)] == wanted)
        return any(len(wanted) > 1 or not self._ends_a_compound(at) for at in ends)

    def _ends_a_compound(self, at: int) -> bool:
        if at < 2 or at == len(self.words) or self.words[at - 2] not in ("the", "a", "an"):
            return False
        word = self.words[at]
        return word in _COMPOUNDS or english().pronoun(word) is not None

    def fit(self, label: frozenset[str]) -> float:
        """From 0 to 1: how much of what was typed is in the label, and less so how much of the label was typed."""
        if label & self.denied and label.isdisjoint(("no", "not", "never", "without")):
            return 0
        telling = self.keywords - _CHOOSING or self.keywords
        shared = len(label & telling)
        # The first word is mostly the verb: "drink the green" is not "Pour the green".
        verb = next((word for word in self.stems if word in telling), None)
        return shared and shared / len(telling) * (shared / len(label)) ** 0.3 * (1 if verb in label else 0.6)
