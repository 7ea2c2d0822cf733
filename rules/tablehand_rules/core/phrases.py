"""Cuts a request into noun phrases, names, verbs and small words."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tablehand_rules.core.english import SMALL, Verb, english, plain, singulars

MOST_WORDS = 150
"""Read of one request. What a GM wants comes last, so these are the last."""
LONGEST_PHRASE = 4
LONGEST_WORD = 40

_ASKS = ("does", "do", "did", "would", "will", "might", "could", "can", "should")
_WORDNET = {"person": "person", "in": "place", "at": "place"}
_TOKEN = re.compile(r"\d+|[^\W\d_]\w*(?:['\u2019-]\w+)*|[^\w\s]")
_CONTRACTED = re.compile(r"(?:s?he|it|we|they|you|who|that)['\u2019](?:d|ll|ve|re)", re.I)
_POSSESSIVE = re.compile(r"['\u2019]s$")
_DESCRIBES = re.compile(r"\w{3}(?:ous|ful|ish|ive|less|able|ible|ed|est|ic|ing)$")
_ADVERB = re.compile(r"\w{3}(?<!ami)(?<!oma)(?<!emb)(?<!rf)(?<!pp)(?<!el)ly$")
_OF_A_PERSON = re.compile(r"(?:roll|fail|tr[iy]|want|manag|botch|w[io]n|los|di[e]|sa[iy]|succe|got|just)\w{0,5}")


@dataclass(frozen=True, slots=True)
class Phrase:
    tag: str
    """One of `SMALL`, or name, person, place, thing, talk, adjective, verb, number or stop."""
    words: tuple[str, ...]
    """As typed, without the determiner."""
    determiner: str = ""
    verb: Verb | None = None

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def key(self) -> str:
        return plain(self.text)

    @property
    def head(self) -> str:
        """The noun that the others describe."""
        keys = self.key.split()
        return keys[keys.index("of") - 1] if "of" in keys[1:] else keys[-1]


class OwnWords(NamedTuple):
    """What a game adds to the English."""

    common: Container[str]
    """Words that are no names."""
    roles: re.Pattern[str]
    talk: re.Pattern[str]


class Cutter:
    def __init__(self, text: str, own: OwnWords) -> None:
        self._english, self._own = english(), own
        text = re.sub(r"(?<=[a-z]s)['\u2019](?= \w)", "'s", text.lower() if text.isupper() else text)
        typed = _TOKEN.findall(self._english.idioms.sub("", text))[-MOST_WORDS:]
        titles = self._english.titles
        self._typed = [
            word[:LONGEST_WORD] + "." * (plain(word) in titles and len(word) < 4 and after == ".")
            for before, word, after in zip(["", *typed], typed, [*typed[1:], ""], strict=False)
            if not (word == "." and plain(before) in titles and len(before) < 4)
        ]
        self._keys = [plain(word).rstrip(".") or word for word in self._typed]

    def phrases(self) -> list[Phrase]:
        found: list[Phrase] = []
        at = 0
        while at < len(self._keys):
            phrase = self._phrase(at, found[-1] if found else Phrase("stop", (".",)))
            at += len(phrase.words) + bool(phrase.determiner)
            found.append(phrase)
        return list(_joined(found))

    def _key(self, at: int) -> str:
        return self._keys[at] if 0 <= at < len(self._keys) else "."

    def _small(self, at: int) -> str | None:
        """The tag of a word that no noun phrase holds."""
        key = self._key(at)
        if not key[0].isalpha():
            return "number" if key.isdigit() else "stop"
        if _CONTRACTED.fullmatch(self._typed[at]):
            return "pronoun"
        known = key in self._english.adjectives or key in self._english.talk
        adverb = (_ADVERB.search(key) or self._english.is_a(key, "adverb")) and self._typed[at].islower() and not known
        return self._english.small.get(key) or ("aside" if adverb else None)

    def _phrase(self, at: int, before: Phrase) -> Phrase:
        word, small = self._typed[at], self._small(at)
        if self._key(at) == "its" and (word.lower() != "its" or self._is_predicate(at + 1)):
            return Phrase("helper", (word,))
        if (
            (self._key(at) == "2" or (before.key, self._key(at)) == ("try", "and"))
            and before.verb
            and self._key(at + 1) in self._english.verbs
        ):
            return Phrase("preposition", ("to",))
        if self._key(at) == "that" and self._is_conjunction(at, before):
            return Phrase("pronoun", (word,))
        if small == "determiner":
            verb = self._verb(at + 1)
            alone = self._key(at) in ("her", "that", "this") and verb and (verb.light or self._opens_object(at + 2))
            if (self._small(at + 1) and not self._is_modifier(at + 1)) or alone:
                return Phrase("pronoun", (word,))
            if (end := self._name_end(at + 1)) and self._key(at + 1) in self._english.titles:
                return Phrase("name", tuple(self._typed[at + 1 : end]), word)
            return self._noun(at + 1, self._key(at))
        if small:
            return Phrase(small, (word,))
        if end := self._name_end(at):
            return Phrase("name", tuple(self._typed[at:end]))
        if (verb := self._verb(at)) and self._acts(at, verb, before):
            return Phrase("verb", (word,), verb=verb)
        if not verb and (verb := self._english.any_verb(self._key(at))) and self._is_due(at, verb, before):
            return Phrase("verb", (word,), verb=verb)
        return self._noun(at, "")

    def _is_conjunction(self, at: int, before: Phrase) -> bool:
        """As in 'a thing that bites' and 'they know that Zib did it'."""
        named = at + 1 < len(self._typed) and self._typed[at + 1].istitle()
        return named or before.tag in ("thing", "talk", "person", "pronoun")

    def _is_predicate(self, at: int) -> bool:
        """As after "it's", typed without its apostrophe."""
        verb = self._verb(at)
        alone = self._key(at) in self._english.adjectives and self._small(at + 1)
        return bool(alone or (verb and verb.form in ("past", "ing")))

    def _is_modifier(self, at: int) -> bool:
        """As in 'the back door' and 'a really big dog'."""
        words = ("back", "last", "first", "next", "other", "only", "open", "very", "really", "home", "two", "three")
        return (self._key(at) in words or self._key(at).endswith("ly")) and not self._small(at + 1)

    def _opens_object(self, at: int) -> bool:
        pronouns = ("him", "them", "it", "me", "us", "everyone", "someone", "something")
        return self._small(at) == "determiner" or self._key(at) in pronouns or bool(self._name_end(at))

    def _acts(self, at: int, verb: Verb, before: Phrase) -> bool:
        """Whether a word that could be a verb is one here."""
        if self._opens_object(at + 1) or before.key == "to" or before.tag in ("pronoun", "name", "person", "helper"):
            return True
        if verb.form in ("past", "ing"):
            describes = before.tag == "stop" or (verb.light and before.tag == "preposition")
            return bool(self._small(at + 1)) or not describes
        return before.tag not in ("stop", "preposition", "verb", "number") or (verb.light and before.tag == "stop")

    def _verb(self, at: int) -> Verb | None:
        """The verb that a word is likely to be, wherever it stands."""
        key = self._key(at)
        if key in self._english.verbs:
            return self._english.verbs[key]
        verb = self._english.any_verb(key)
        likely = verb and self._english.is_a(verb.base, "mostly-verb") and self._english.sort(key) in (None, "notion")
        return verb if likely and self._listed(key) == "thing" and key not in self._english.adjectives else None

    def _is_due(self, at: int, verb: Verb, before: Phrase) -> bool:
        """Whether a word stands where only a verb could."""
        if verb.form == "base":
            return before.key == "to" and (self._opens_object(at + 1) or self._small(at + 1) == "preposition")
        after_subject = before.tag in ("pronoun", "name", "person") or before.key in ("just", "has", "have")
        return (after_subject and not _POSSESSIVE.search(before.words[-1])) or self._opens_object(at + 1)

    def _name_end(self, at: int) -> int:
        """Where the name that starts here ends, or 0."""
        if at >= len(self._keys) or self._small(at):
            return 0
        titled = self._key(at) in self._english.titles and self._is_surname(at + 1, self._key(at))
        if not titled and not self._is_name(at):
            return 0
        end = at + 1 + titled
        while (
            end < at + LONGEST_PHRASE and not _POSSESSIVE.search(self._typed[end - 1]) and self._is_surname(end, None)
        ):
            end += 1
        return 0 if self._english.preposition(self._key(end - 1)) and end > at + 1 and not titled else end

    def _is_surname(self, at: int, title: str | None) -> bool:
        if self._small(at):
            return False
        if self._typed[at] in ("van", "von", "der", "de", "la"):
            return self._is_surname(at + 1, title)
        if self._typed[at][0].isupper():
            return self._sort(self._key(at)) != "talk"
        return title in ("mr", "mrs", "ms", "dr") or (title not in (None, "old") and not self._is_known(at))

    def _is_known(self, at: int) -> bool:
        key = _POSSESSIVE.sub("", self._typed[at].lower())
        words = (self._own.common, self._english.verbs, self._english.adjectives)
        return self._listed(key) != "thing" or any(one in each for one in singulars(key) for each in words)

    def _is_name(self, at: int) -> bool:
        word, before = _POSSESSIVE.sub("", self._typed[at]), self._key(at - 1)
        determined = self._small(at - 1) == "determiner" and before != "that"
        if determined or word.isupper() or self._listed(plain(word)) != "thing":
            return False
        verb = self._verb(at + 1)
        personal = bool(_OF_A_PERSON.fullmatch(self._key(at + 1)) and (verb or self._small(at + 1)))
        if not word[0].isupper():
            asked = before in ("does", "would", "named", "called") and verb
            return bool((personal and self._small(at - 1)) or asked) and not (
                self._is_known(at) or self._english.sort(word)
            )
        if before not in ".!?:":
            return not (self._small(at + 1) == "number" and self._is_known(at))
        # A sentence's first word has a capital anyway.
        return personal or (not self._is_known(at) and (word != self._typed[at] or self._follows_a_name(at + 1)))

    def _follows_a_name(self, at: int) -> bool:
        key = self._key(at)
        if not self._english.sort(self._key(at - 1)) and self._english.any_verb(key) and not self._english.sort(key):
            return True
        if self._small(at) in ("helper", "number", "aside", "joiner") or key in ("(", ",", "vs") or self._verb(at):
            return True
        return (key.endswith(("s", "ed")) and self._opens_object(at + 1)) or "".join(self._typed[at : at + 1]).istitle()

    def _noun(self, start: int, determiner: str) -> Phrase:
        end, asked = start + 1, self._key(start - 1 - bool(determiner)) in _ASKS
        while end < start + LONGEST_PHRASE and self._goes_on(end, asked):
            end += 1
        return Phrase(self._tag(start, end, determiner), tuple(self._typed[start:end]), determiner)

    def _tag(self, start: int, end: int, determiner: str) -> str:
        """The sort of a phrase's last word, unless what stands round it says otherwise."""
        head, sort = self._key(end - 1), self._sort(_POSSESSIVE.sub("", self._typed[end - 1].lower()))
        if head in ("party", "world", "lot") and (end > start + 1 or self._key(start - 2) in ("at", "to")):
            return "place"
        if self._typed[end - 1].istitle() and self._small(end) == "number":
            return "talk"
        if determiner == "the" and end == start + 1 and re.fullmatch("[A-Z][a-z]+s", self._typed[start]):
            return sort if self._english.sort(head) or sort != "thing" else "person"
        if head in self._english.nouns_too and (determiner or _POSSESSIVE.search(self._typed[start - 1])):
            return sort
        if head in self._english.adjectives and not (determiner and sort != "thing"):
            return "adjective"
        if self._listed(head) == "thing" and self._is_no_noun(head, determiner):
            return "adjective"
        if sort == "thing" and self._is_doer(head):
            # A piano tuner does things, and a steamroller is only mentioned.
            return "person" if self._verb(end) or self._small(end) in ("helper", "joiner") else "thing"
        if sort != "thing" or self._english.is_abstract(head):
            return sort
        at_the = (self._key(start - 2), determiner) == ("at", "the") and self._key(start - 3) not in self._english.verbs
        return "place" if at_the or (start == 2 and self._key(0) in ("inside", "aboard")) else "thing"

    def _is_doer(self, noun: str) -> bool:
        sort = self._english.sort(noun)
        return sort == "doer" or (sort is None and noun.endswith(("er", "ist")))

    def _is_no_noun(self, word: str, determiner: str) -> bool:
        if self._english.sort(word):
            return not determiner and self._english.is_a(word, "adjective")
        return bool(self._english.is_a(word, "adjective") or self._english.any_verb(word) or _DESCRIBES.search(word))

    def _is_adjective(self, word: str) -> bool:
        return word in self._english.adjectives or (
            self._english.is_a(word, "adjective") and not self._english.sort(word)
        )

    def _goes_on(self, at: int, asked: bool) -> bool:
        """Whether this word belongs to the noun phrase before it. In a question that is `asked`, a verb is due."""
        key, last = self._key(at), self._key(at - 1)
        if self._small(at) or _POSSESSIVE.search(self._typed[at - 1]):
            return False
        described = self._is_adjective(last) or self._small(at - 1) or last.endswith(("ing", "ed"))
        if self._typed[at][0].isupper() and self._typed[at - 1].islower():
            # A tall French chef, but not poor Alex.
            return bool(described) and not (self._small(at + 1) or self._verb(at + 1))
        if key in self._english.adjectives and not described and self._small(at + 1):
            return key in self._english.nouns_too
        if key.endswith("ing") and not described and self._small(at + 1) and self._english.is_plural(last):
            return False
        verb = self._verb(at)
        if verb and not described and (asked or self._sort(last) == "talk") and self._sort(key) == "thing":
            # The talent show.
            return not asked and verb.form == "base" and not verb.light and self._small(at + 1) == "stop"
        if self._sort(last) == "person" and not described:
            if asked or self._small(at + 1) != "stop" or self._english.sort(key) != "thing":
                return self._sort(key) in ("person", "place") or not (verb or key.endswith(("s", "ed", "ing")))
            # Psychic slugs.
            return not verb
        if verb is None:
            acts = key.endswith("ed") and not self._english.sort(key)
            return bool(described) or not (acts or (self._opens_object(at + 1) and key.endswith(("s", "ing"))))
        if described or verb.form == "base":
            return not (self._opens_object(at + 1) or (self._english.is_plural(last) and not described))
        if verb.form == "s":
            return verb.base in self._english.nouns_too and not self._opens_object(at + 1)
        # The pie eating contest.
        return verb.form == "ing" and self._listed(self._key(at + 1)) == "place" and not self._small(at + 1)

    def _sort(self, noun: str) -> str:
        listed = self._listed(noun)
        if listed != "thing" or self._english.is_abstract(noun):
            return listed
        return _WORDNET.get(self._english.sort(noun) or "", listed)

    def _listed(self, noun: str) -> str:
        """A noun's sort by our own lists, which hold no word that is often a name."""
        if any(one in self._english.talk for one in singulars(noun)) or self._own.talk.fullmatch(noun):
            return "talk"
        if self._english.pronoun(noun) is not None or self._own.roles.fullmatch(noun):
            return "person"
        return "place" if self._english.preposition(noun) else "thing"


def _joined(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Makes one phrase of 'a jar of slime', and gives an owner's noun its article: Zib's radio is the radio."""
    at = 0
    while at < len(phrases):
        this, rest = phrases[at], phrases[at + 1 : at + 3]
        if _POSSESSIVE.search(this.words[-1]) and this.tag not in SMALL:
            yield Phrase(this.tag, (*this.words[:-1], this.words[-1][:-2]), this.determiner)
            if rest and rest[0].tag in ("thing", "place", "person", "talk"):
                yield Phrase("owns", ("'s",))
            at += 1
        elif len(rest) == 2 and this.tag in ("thing", "person") and _holds(this, *rest):
            article = ("the",) if rest[1].determiner else ()
            yield Phrase(this.tag, (*this.words, "of", *article, *rest[1].words), this.determiner)
            at += 3
        else:
            yield this
            at += 1


def _holds(first: Phrase, joint: Phrase, second: Phrase) -> bool:
    return (joint.key, second.tag) == ("of", "thing") and not english().is_abstract(first.head)
