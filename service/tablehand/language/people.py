"""Whom a line speaks to, and whom it acts on. A person is known by a label: "Ed Orr, football coach"."""

import re
from collections.abc import Container, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from tablehand.language.english import WORD, english, word_class
from tablehand.language.line import READ, SPEECH, Line, bare
from tablehand.language.words import FILLER, stem, words

_QUALIFIER = re.compile(r" (?:of|at|from|in|for|with|who|on) .*")
_PAUSE = re.compile(r"[,.:;!?\"\u201c\u201d\u2014@]| - ")
_PRONOUNS = {"him": "he", "his": "he", "her": "she", "them": "they"}
_BYSTANDING = frozenset(words("above behind below beneath beside near past under"))
_SUBJECTS = frozenset(words("i im you your we it this that there the"))
_GOVERNING = frozenset(words("is was are does did has isnt can will would that if and or not than like to its"))
_TELLING = frozenset(words("tell tells ask asks greet greets thank thanks warn answer whisper whispers say says talk"))
_ABOUT = frozenset(words("about of with for from at on by against"))


class Word(NamedTuple):
    plain: str
    typed: str
    opens: bool
    """A pause comes before it."""
    quoted: bool

    @property
    def owns(self) -> bool:
        return self.typed[-2:] in ("'s", "\u2019s")


class Mention(NamedTuple):
    who: Any
    """The key of their label, or None for somebody else."""
    name: str
    start: int
    end: int


@lru_cache(maxsize=4_096)
def name_words(label: str) -> frozenset[str]:
    """What a person can be called. "Ed Orr, football coach" is Ed, Orr or the coach, but is not football."""
    name, _, job = bare(label).partition(",")
    return frozenset(words(_QUALIFIER.sub("", name)) + words(_QUALIFIER.sub("", job))[-1:]) - FILLER - {"old", "young"}


def short(label: str) -> str:
    return bare(label).partition(",")[0]


class People:
    """The people whom a line names, among these and beyond them. `common` holds words that are nobody's name."""

    def __init__(self, line: Line, labels: Mapping[Any, str], common: Container[str] = ()) -> None:
        self._line, self._labels, self._common = line, labels, common
        self._words = list(_words(line.text))
        self.mentions = list(self._mentions())

    def _mentions(self) -> Iterator[Mention]:
        """Each run of words that can be a name or a word for a person."""
        known = {word for label in self._labels.values() for word in name_words(label)}
        at = 0
        while at < len(self._words):
            run: list[str] = []
            while (word := self._name_at(at + len(run), known)) and not (run and self._breaks(at + len(run))):
                run.append(word)
            if run:
                typed = " ".join(word.typed for word in self._words[at : at + len(run)])
                yield Mention(self._bearer(run), typed, at, at + len(run))
            at += len(run) or 1

    def _breaks(self, at: int) -> bool:
        before = self._words[at - 1]
        return before.owns or (self._words[at].opens and before.plain not in ("mr", "mrs", "ms", "dr"))

    def _name_at(self, at: int, known: set[str]) -> str | None:
        if at == len(self._words):
            return None
        word = self._words[at]
        plain = word.plain[:-1] if word.owns else word.plain
        if plain in known or english().pronoun(plain):
            return plain
        if plain in english().small or (plain in self._common and (word.opens or word.typed.islower())):
            return None
        slips = get_close_matches(plain, [name for name in known if name[0] == plain[0]], 1, 0.8) if plain[3:] else []
        return slips[0] if slips else plain if word.typed.istitle() or word.typed[:-2].istitle() else None

    def _bearer(self, run: list[str]) -> Any:
        """ "Mrs. Olsen" is not Mrs. Tuttle, and "Smith" is nobody if two are called so."""
        telling = {word for word in run if word not in english().title_words} or set(run)
        fits = {key: len(name_words(label) & set(run)) for key, label in self._labels.items()}
        fits = {key: fit for key, fit in fits.items() if name_words(self._labels[key]) & telling}
        best = [key for key, fit in fits.items() if fit == max(fits.values())]
        return best[0] if len(best) == 1 else None

    def addressed(self) -> Mention | None:
        """Who is spoken to by name. Somebody with a label comes before somebody without."""
        found = [each for each in self.mentions if self._is_hailed(each) or self._is_told(each)]
        found = [each for each in found if each.who is not None or not set(words(each.name)) <= english().endearments]
        return min(found, key=lambda each: each.who is None, default=None)

    def is_hailed(self) -> bool:
        return any(map(self._is_hailed, self.mentions))

    def is_for_everyone(self) -> bool:
        edges = (at for at, word in enumerate(self._words) if word.plain in english().everyone)
        return any(self._is_set_off(Mention(None, "", at, at + 1)) or self._before(at) in _TELLING for at in edges)

    def _before(self, at: int) -> str:
        """The word that leads to a name, past any "the"."""
        while at and not self._words[at].opens:
            at -= 1
            if self._words[at].plain not in ("the", "my", "a", "that"):
                return self._words[at].plain
        return ""

    def _is_set_off(self, each: Mention) -> bool:
        first = self._words[each.start]
        opens = first.opens or self._words[each.start - 1].plain in english().greetings
        return opens and (each.end == len(self._words) or self._words[each.end].opens)

    def _is_hailed(self, each: Mention) -> bool:
        before, after = self._before(each.start), [word.plain for word in self._words[each.end : each.end + 2]]
        if self._words[each.end - 1].owns or not (self._is_set_off(each) or each.who is not None):
            return False
        if each.who is None:
            # "Toledo, Ohio" and "Duluth, originally" call on nobody.
            listed = any(other.end == each.start for other in self.mentions)
            called = before or english().pronoun(words(each.name)[0])
            leads = each.start == 0 and len(self._words) > each.end + 1 and self._line.form not in ("deed", "try")
            return not listed and bool(called or leads or self._line.asks or self._line.form in ("address", "quoted"))
        if self._is_set_off(each):
            return True
        # People who type fast leave out the commas.
        if self._line.form in ("deed", "try") or self._words[each.start - 1].plain in ("the", "my", "a"):
            return False
        if not before or before in english().greetings:
            kind = word_class(after[0])
            told_of = after[0] in _GOVERNING or kind == "PAST" or (kind[0].isupper() and kind.endswith("s"))
            return not told_of or (after[0] in _GOVERNING and not _SUBJECTS.isdisjoint(after[1:]))
        governed = before in _GOVERNING | _ABOUT or word_class(before).startswith(("VERB", "STATE", "PAST", "LOOK"))
        ends = not after or self._words[each.end].opens or after[0] in ("i", "im", "you", "what", "how")
        return ends and (before == "think" or not (governed or before in _TELLING))

    def _is_told(self, each: Mention) -> bool:
        """As in "tell Joe", or "I turn to Joe" beside quoted speech. In "Did you tell Joe?" he is not."""
        if self._words[each.start].quoted or self._words[each.end - 1].owns:
            return False
        earlier = [word.plain for word in self._words[: each.start]]
        before = self._before(each.start)
        if self._line.asks or "you" in earlier[-4:]:
            return False
        speaks = SPEECH.search(self._line.text) or not _TELLING.isdisjoint(earlier[-4:])
        return before in _TELLING or (before in ("to", "at") and bool(speaks))

    def spoken_of(self, listener: Any = None) -> list[Any]:
        """Those with a label, the listener last."""
        return sorted((each.who for each in self.mentions if each.who is not None), key=lambda who: who == listener)

    def acted_on(self, among: Container[Any], blows: Container[str] = ()) -> list[Any]:
        """Those of `among` who may be meant by the first name or pronoun, after any word for striking."""
        starts = {each.start: each for each in self.mentions}
        first = next((at for at, word in enumerate(self._words) if stem(word.plain) in blows), 0)
        for at, word in enumerate(self._words):
            each = starts.get(at)
            if at <= first or word.quoted or not (each or word.plain in _PRONOUNS):
                continue
            if blows and (self._before(at) in _BYSTANDING or self._only_owns(each.end - 1 if each else at)):
                continue
            if each:
                return [each.who] if each.who in among else []
            if earlier := [
                other
                for other in self.mentions
                if other.end <= at and (other.start or other.who or self._is_set_off(other))
            ]:
                return [other.who for other in earlier[-1:] if other.who in among]
            return [key for key, label in self._labels.items() if key in among and _may_be(word.plain, label)]
        return []

    def has_a_person(self) -> bool:
        ends = (each.end - 1 for each in self.mentions if each.start)
        pronouns = (at for at, word in enumerate(self._words) if word.plain in _PRONOUNS)
        return not all(map(self._only_owns, (*ends, *pronouns)))

    def _only_owns(self, at: int) -> bool:
        """As in "her camera" or "Ed's hat", but not "her nose" or "her senseless"."""
        word, owned = self._words[at], [each for each in self._words[at + 1 : at + 3] if not each.opens]
        if not (word.owns or word.plain in ("his", "her")) or not owned or owned[0].plain in english().small:
            return False
        return english().body.isdisjoint(form for each in owned for form in (each.plain, each.plain[:-1]))

    def unnamed(self, anyone: str | None) -> str:
        """The line with nobody hailed by a label's name. With `anyone`, all such names become that one."""
        text = self._line.plain
        for each in self.mentions:
            name = r"\.? ".join(map(re.escape, re.sub(r"['\u2019]s$", "", each.name).split()))
            if each.who is not None and anyone:
                text = re.sub(rf"\b{name}\b", anyone, text)
            elif each.who is not None and self._is_hailed(each):
                text = re.sub(rf"(?:, *)?\b{name}\b[,:]?", "", text, count=1)
        return text.strip(" ,@") if words(text) else self._line.plain


def _words(text: str) -> Iterator[Word]:
    text, end = text[:READ], 0
    quotes = [found.span() for found in SPEECH.finditer(text)]
    for found in WORD.finditer(text):
        opens = not end or bool(_PAUSE.search(text, end, found.start()))
        if plain := "".join(words(found[0])):
            yield Word(plain, found[0], opens, any(start < found.start() < stop for start, stop in quotes))
            end = found.end()


def _may_be(pronoun: str, label: str) -> bool:
    """False only if their title or job rules it out."""
    known = {english().pronoun(word) for word in name_words(label)} & {"he", "she"}
    return not known or _PRONOUNS[pronoun] in {*known, "they"}
