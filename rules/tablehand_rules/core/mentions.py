"""The situation in a request for ideas: who did what, to what and where."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from tablehand_rules.core.english import english, plain, singulars
from tablehand_rules.core.phrases import Cutter, OwnWords, Phrase

NOUNS = ("name", "person", "place", "thing")
LONGEST_DEED = 9
"""Words."""

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+|['\u2019](?!s\b)[^\W\d_]{3,})*")
_CONTEST = re.compile(
    r"\b(\d\d?)\s*(?:,|-|/|vs?\.?|versus|against|to|of|out of|but|and)\s*(?:[^\W\d]+\W+){0,4}?(\d\d?)\b", re.I
)
_WITHIN = ("in", "inside", "at", "on", "under", "behind", "outside", "aboard")
_BEHIND = ("through", "from", "past", "leave", "leaves", "left")
_TRYING = ("try", "fail", "manage", "attempt", "want", "plan", "need", "decide", "roll", "go", "hope")
_PROMPTING = (
    "tell", "ask", "accuse", "threaten", "offer", "insult", "beg", "lie", "confront", "confess", "show",
    "leave", "drop", "lose", "forget",
)  # fmt: skip
_CHANNELS = ("radio", "phone", "telephone", "speakers", "comms", "channel", "intercom", "screen")
_NO_OBJECTS = ("scene", "session", "roll", "check", "idea", "player", "pc", "npc", "point", "success", "result", "time")
"""Other table talk may be the object of a deed: sabotage the test."""
_OWN_PAST = ("set", "hit", "put", "cut", "shut", "hurt", "read", "bet", "spread", "beat")
_ON_THE_MAP = (("from", "person"), *(("in", tag) for tag in ("person", "place", "thing", "talk", "helper")))
_PET_NAMES = ("mum", "mom", "dad", "mama", "papa", "granny", "grandma", "grandpa", "grandmama", "grandpapa")
_IDLE = ("alone", "right", "straight", "just")
_SPOKEN_OF = re.compile(r"\b(?:(s?he)(?:['\u2019]?s| is)|(?:does|would|will) (s?he))\b", re.I)
_TWO_OBJECTS = ("call", "give", "show", "offer", "send", "sell", "hand", "feed", "bring", "buy", "lend", "teach")
_NEEDS_MORE = ("get", "go", "make", "give", "put", "take", "turn", "bring", "set", "show", "use", "run", "tell", "ask")
_ENDS_A_DEED = ("to", "for", "with", "without", "against", "vs", "versus", "of", "during", "after", "before", "like")
_LOOSE = (*_ENDS_A_DEED, "as", "than", "at", "from", "into", "about", "by", "onto", "between")


@dataclass(frozen=True, slots=True)
class Person:
    called: str
    """As the subject of a sentence: Zib, Mrs. Olsen, the barber, one of the twins."""
    job: str = ""
    """For someone with no name: snooty head waiter."""
    pronoun: str = ""
    bare: bool = False
    """A name with no title, which may be a player's character."""
    asked: bool = False
    """Whether the request asks after them: what does she do, a line for him."""
    prompts: bool = False
    """Whether they give others something to answer: they said it, left it or own it."""
    undergoes: bool = False
    """Whether something is done to them, or against them."""
    own: bool = False
    """Whether they are somebody's: her father."""


@dataclass(frozen=True, slots=True)
class Situation:
    people: tuple[Person, ...] = ()
    thing: str = ""
    """The ray gun."""
    many: bool = False
    """Whether the thing is plural."""
    spot: str = ""
    """The cave."""
    where: str = ""
    """In the cave."""
    deed: str = ""
    """Fix the radio."""
    doing: str = ""
    """Fixing the radio."""
    done: bool = False
    """Whether the deed is told as over and done, and not as tried."""
    topic: str = ""
    """What is talked about."""
    contest: tuple[int, int] | None = None
    """Two numbers set against each other."""
    portrait: bool = False
    """Whether the request only describes somebody: a jittery typist at city hall."""
    subjects: tuple[str, ...] = ()
    """Each phrase that is about the story, and not about the game."""
    shape: str = ""
    """The request with its subjects left blank: PERSON just found THING."""

    def slots(self) -> dict[str, str]:
        found = {name: getattr(self, name) for name in ("thing", "spot", "where", "deed", "doing", "topic")}
        return {name: words for name, words in found.items() if words} | ({"it": "them"} if self.many else {})


def situation(text: str, own: OwnWords) -> Situation:
    phrases = Cutter(text, own).phrases()
    nouns = [at for at, each in enumerate(phrases) if each.tag in NOUNS and _is_meant(phrases, at)]
    places = [at for at in nouns if phrases[at].tag == "place"]
    placed = min(
        places, key=lambda at: (_before(phrases, at) not in _WITHIN, _before(phrases, at) in _BEHIND), default=None
    )
    things = sorted((at for at in nouns if phrases[at].tag == "thing"), key=lambda at: _is_incidental(phrases, at))
    thing = next((phrases[at] for at in things if not english().is_abstract(phrases[at].head)), None)
    topics = [at for at in nouns if _before(phrases, at) in ("about", "re", "regarding")] or things
    topics += [at for at in places if _before(phrases, at) not in _WITHIN]
    topics += [at for at, each in enumerate(phrases) if each.key.endswith("ing") and _is_pastime(phrases, at)]
    verb, rest, done = _deed(phrases)
    contest = _CONTEST.search(text)
    described = (each.text for each in phrases if each.tag == "adjective" and each.key not in english().adjectives)
    before_talk = (word for each in phrases if each.tag == "talk" for word in each.key.split()[:-1])
    modifiers = (word for word in before_talk if word not in english().talk and word not in english().adjectives)
    return Situation(
        people=tuple(_people(phrases, nouns, text)),
        thing=_definite(thing) if thing else "",
        many=thing is not None and english().is_plural(thing.head),
        spot="" if placed is None else _definite(phrases[placed]),
        where="" if placed is None else _where(phrases[placed], _before(phrases, placed)),
        deed=" ".join((verb, *rest)) if verb else "",
        doing=" ".join((english().gerund(verb), *rest)) if verb else "",
        done=done,
        topic=_topic(phrases, topics[0]) if topics else "",
        contest=(int(contest[1]), int(contest[2])) if contest else None,
        portrait=_is_portrait(phrases),
        subjects=tuple(filter(None, (*(_subject(phrases[at]) for at in nouns), verb, *described, *modifiers))),
        shape=" ".join(map(_blank, phrases)),
    )


def says(text: str, phrase: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", text, re.I) is not None


def best_named(text: str, names: Iterable[tuple[str, str]]) -> str | None:
    """Of these ids and names, the id of whoever the text names most fully. A title alone names nobody."""
    said = {word.casefold() for word in _WORD.findall(text)} - english().titles.keys() - {"the", "of"}
    counts = {key: len(said.intersection(_WORD.findall(name.casefold()))) for key, name in names}
    return max((key for key in counts if counts[key]), key=counts.__getitem__, default=None)


def _is_portrait(phrases: Sequence[Phrase]) -> bool:
    if not phrases or phrases[0].tag != "person" or phrases[0].determiner not in ("", "a", "an", "some"):
        return False
    clause = [*takewhile(lambda each: each.key != "who", phrases)]
    tells = any(each.tag in ("helper", "name", "owns") or (each.verb and each.verb.form != "ing") for each in clause)
    return not (tells or phrases[0].key in _PET_NAMES)


def _before(phrases: Sequence[Phrase], at: int) -> str:
    """The word that leads up to a noun, or to its owner."""
    at -= 2 * (at > 1 and phrases[at - 1].tag == "owns")
    return phrases[at - 1].key if at else ""


def _is_meant(phrases: Sequence[Phrase], at: int) -> bool:
    """Not what the GM rules out, what is only spoken through, or a stray word."""
    this, before = phrases[at], phrases[at - 1] if at else None
    if before and before.key in ("not", "no", "without"):
        return False
    if before and before.key in ("over", "on") and this.head in _CHANNELS:
        return False
    if this.tag == "name" and before and at > 1:
        # In Norway, a vet from Leeds.
        return (before.key, phrases[at - 2].tag) not in _ON_THE_MAP
    if this.tag == "person" and not this.determiner and before and before.key in ("all", "theyre"):
        # What people are is nobody new.
        return False
    if this.determiner or this.tag != "thing":
        return not (before and before.key == "as" and this.tag == "thing")
    if english().is_abstract(this.head):
        return before is not None and (before.key in ("about", "maybe", "perhaps") or before.tag == "owns")
    is_object = before is None or before.tag in ("verb", "stop") or (before.tag == "preposition" and before.key != "to")
    if english().sort(this.head) and not english().is_a(this.head, "mostly-verb"):
        return is_object or len(this.words) > 1 or phrases[at - 1].tag == "owns" or not english().any_verb(this.head)
    # A word that may be no noun at all needs another to describe it, or an owner.
    return len(this.words) > 1 or (before is not None and before.tag == "owns")


def _is_incidental(phrases: Sequence[Phrase], at: int) -> tuple[bool, ...]:
    owns = at + 1 < len(phrases) and phrases[at + 1].tag == "owns"
    prepositional = at > 0 and english().small.get(_before(phrases, at)) == "preposition"
    aside = prepositional and _before(phrases, at) not in ("of", "up", "about")
    return owns, aside, not english().sort(phrases[at].head), not phrases[at].determiner


def _is_pastime(phrases: Sequence[Phrase], at: int) -> bool:
    """As in 'what does it say about dancing?'"""
    last = all(each.tag == "stop" for each in phrases[at + 1 : at + 2])
    return last and phrases[at].tag == "verb" and at > 0 and phrases[at - 1].key == "about"


def _topic(phrases: Sequence[Phrase], at: int) -> str:
    """Talk about colour is not about the colour."""
    general = (
        at > 0
        and phrases[at - 1].key == "about"
        and not phrases[at].determiner
        and phrases[at].tag in ("thing", "verb")
    )
    return phrases[at].text if general else _definite(phrases[at])


def _subject(noun: Phrase) -> str:
    """One uncle is not another."""
    titled = noun.tag == "name" and len(noun.words) > 1 and plain(noun.words[0]).rstrip(".") in english().titles
    return " ".join(noun.words[titled:])


def _definite(noun: Phrase) -> str:
    if noun.tag == "name":
        *lead, last = noun.words
        # The first word and the last: Mrs. Van der Hoot.
        return " ".join((*map(_capital, lead[:1]), *lead[1:], _capital(last)))
    if noun.determiner:
        return f"the {noun.text}"
    proper = all(word[0].isupper() for word in noun.words) and len(noun.words) > 1
    first = noun.words[0].lower() if noun.words[0].istitle() else noun.words[0]
    return noun.text if proper else " ".join(("the", first, *noun.words[1:]))


def _capital(word: str) -> str:
    return word[0].upper() + word[1:]


def _where(place: Phrase, typed: str) -> str:
    if typed == "at" and not place.determiner and place.key in ("school", "church", "dinner", "tea", "sea", "camp"):
        return f"at {place.text}"
    usual = english().preposition(place.head) or ("in" if english().sort(place.head) == "in" else "at")
    return f"{typed if typed in _WITHIN else usual} {_definite(place)}"


def _people(phrases: Sequence[Phrase], nouns: Sequence[int], text: str) -> Iterator[Person]:
    people = [at for at in nouns if phrases[at].tag in ("name", "person")]
    told = {
        "she" if word[-1] == "r" or word[0] == "s" else "he" for word in re.findall(r"\b(?:s?he|her|hi[ms])\b", text)
    }
    for at in people:
        this, asked = phrases[at], at > 0 and phrases[at - 1].key in ("does", "would", "will", "might", "for", "from")
        undergoes = at > 0 and phrases[at - 1].tag in ("verb", "preposition") and not asked
        undergoes = undergoes and phrases[at - 1].key not in ("narrate", "describe")
        # "He" may be an alien who is not named, unless the request is about this person alone.
        guess = next(iter(told)) if len(told) == len(people) == 1 and this.tag == "name" else ""
        if this.tag == "name":
            title = english().titles.get(plain(this.words[0]).rstrip(".")) if len(this.words) > 1 else None
            if at - 1 in people and phrases[at - 1].tag == "person":
                title = english().pronoun(phrases[at - 1].head) or ""
            verb = next((each.verb for each in phrases[at + 1 :] if each.tag != "aside"), None)
            owns = [each.tag for each in phrases[at + 1 : at + 3]] == ["owns", "thing"]
            prompts = owns or (verb is not None and verb.base in _PROMPTING)
            yield Person(_definite(this), "", title or guess, title is None, asked, prompts, undergoes)
        elif at + 1 in people and phrases[at + 1].tag == "name":
            continue
        elif english().is_plural(this.head):
            yield Person(f"one of {_definite(this)}", asked=asked, undergoes=undergoes)
        else:
            named = not this.determiner and (this.key in _PET_NAMES or (this.text.istitle() and at > 0))
            called = this.text.title() if named else _definite(this)
            job, own = _definite(this).removeprefix("the "), this.determiner in ("his", "her", "their")
            spoken_of = _SPOKEN_OF.search(text) if len(people) == 1 else None
            pronoun = english().pronoun(this.head) or ((spoken_of[1] or spoken_of[2]).lower() if spoken_of else "")
            yield Person(called, job, pronoun, False, asked, False, undergoes, own)


def _deed(phrases: Sequence[Phrase]) -> tuple[str, list[str], bool]:
    """What a player's character does: the verb, the rest, and whether it is past. What is tried comes first."""
    found = []
    for at, phrase in enumerate(phrases):
        if phrase.verb and (rank := _rank(phrases, at)):
            if phrase.verb.light and not (rank > 2 and phrase.verb.base in english().tried_too):
                continue
            rest = _complement([each for each in phrases[at + 1 :] if each.key not in _IDLE], phrase.verb.base)
            if rest is not None and (rest or phrase.verb.base in english().whole) and not _lacks_object(phrases, at):
                done = phrase.verb.form == "past" or (phrase.key in _OWN_PAST and rank == 1)
                found.append((rank, phrase.verb.base, rest, done))
    return max(found, key=lambda each: each[0], default=(0, "", [], False))[1:]


def _lacks_object(phrases: Sequence[Phrase], at: int) -> bool:
    """As in 'the mark they left at the quarry', where the object came first."""
    lead = [each for each in phrases[:at] if each.tag not in ("aside", "helper") and each.key != "that"][-2:]
    if len(lead) < 2 or not (lead[0].tag in ("thing", "talk") or lead[0].key == "something"):
        return False
    follows = at + 1 < len(phrases) and phrases[at + 1].tag in (*NOUNS, "pronoun")
    return not follows and (lead[1].tag in ("pronoun", "name") or (lead[1].key == "to" and lead[0].tag != "talk"))


def _rank(phrases: Sequence[Phrase], at: int) -> int:
    """How surely a verb is a deed of the players'. 0 if it is an order to us, or someone else's doing."""
    lead = [each for each in phrases[:at] if each.tag != "aside"]
    verb, last = phrases[at].verb, lead[-1] if lead else Phrase("stop", (".",))
    if last.key == "to":
        return 4 if len(lead) > 1 and lead[-2].verb and lead[-2].verb.base in _TRYING else 2
    if verb and verb.form == "ing" and last.tag != "helper":
        return 3
    subject = next((each for each in reversed(lead) if each.tag != "helper"), last)
    passive = verb and verb.form == "past" and last.key in ("is", "was", "were", "are", "been", "got", "gets", "being")
    if passive or subject.key in (
        "i",
        "you",
        "it",
        "what",
        "who",
        "that",
        "something",
        "nobody",
        "someone",
        "somebody",
    ):
        return 0
    if subject.tag == "name":
        return int(plain(subject.words[0]).rstrip(".") not in english().titles)
    if subject.key in ("and", "then"):
        return int(verb is not None and verb.form != "base")
    return int(subject.tag in ("pronoun", "talk"))


def _complement(after: Sequence[Phrase], verb: str) -> list[str] | None:
    """The words that complete a verb, fit to be said of anyone. None if they cannot be."""
    taken: list[Phrase] = []
    for at, each in enumerate(takewhile(lambda each: each.tag not in ("stop", "joiner", "helper", "verb"), after)):
        last = taken[-1].tag if taken else "verb"
        owner = each.tag == "talk" and [more.tag for more in after[at + 1 : at + 2]] == ["owns"]
        if (
            owner
            or each.tag in NOUNS
            or each.key in ("way", "him", "her", "them", "it", "someone", "everyone", "something")
        ):
            if last in (*NOUNS, "pronoun") and (last, each.tag) != ("person", "name") and verb not in _TWO_OBJECTS:
                break
        elif each.key.endswith(("self", "selves")) or each.key in ("me", "us"):
            return None
        elif each.tag not in ("preposition", "owns") and each.key != "home":
            if each.tag == "talk" and _is_object(each, taken):
                taken.append(each)
            break
        elif each.key in ("in", "on", "at") and after[at + 1 : at + 2] and after[at + 1].tag not in (*NOUNS, "stop"):
            break
        taken.append(each)
    whole = len(taken) == len(after) or after[len(taken)].tag in ("stop", "joiner", "aside", "verb")
    while taken and _dangles(taken, whole):
        taken.pop()
        whole = False
    if verb == "talk" and all(each.tag != "preposition" for each in taken):
        return None
    if verb in _NEEDS_MORE and not any(each.tag in ("thing", "place", "talk") or each.key == "home" for each in taken):
        return None
    return " ".join(map(_impersonal, taken)).replace("s 's", "s'").replace(" 's", "'s").split()


def _is_object(talk: Phrase, taken: Sequence[Phrase]) -> bool:
    direct = not taken and talk.determiner and not set(singulars(talk.head)) & set(_NO_OBJECTS)
    return bool(direct) or talk.head in ("town", "earth") or talk.head not in english().talk


def _dangles(taken: Sequence[Phrase], whole: bool) -> bool:
    last = taken[-1]
    if last.tag == "owns" or sum(len(each.words) + bool(each.determiner) for each in taken) > LONGEST_DEED:
        return True
    return last.tag == "preposition" and (last.key in _LOOSE or not whole)


def _impersonal(phrase: Phrase) -> str:
    if phrase.tag == "name":
        return _definite(phrase)
    owned = phrase.determiner in ("his", "her", "their", "my", "our", "your", "its", "this", "that")
    return f"{('a' if phrase.key == 'way' else 'the') if owned else phrase.determiner} {phrase.text}".strip()


def _blank(phrase: Phrase) -> str:
    if phrase.tag in NOUNS:
        article = "a " if phrase.determiner in ("a", "an", "some") else ""
        return article + ("someperson" if phrase.tag == "name" else f"some{phrase.tag}") + "x"
    return "somenumber" if phrase.tag == "number" else f"{phrase.determiner} {phrase.text}".strip()
