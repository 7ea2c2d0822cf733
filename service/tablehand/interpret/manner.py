"""How a line is put, whatever it is about: said to someone, a remark, reported speech, a look at something, a deed."""

import re
from collections.abc import Container
from typing import Literal, TypeAlias

from tablehand.interpret.english import english
from tablehand.library.words import words

Manner: TypeAlias = Literal[
    "address", "remark", "report", "plea", "request", "story", "inspect", "deed", "effort", "try", "quote",
    "touch", "question", "bargain", "speech", "courtesy", "gesture",
]  # fmt: skip
"""
address: Where did you get that?    remark: I'm new here        story: I lost my keys
report: tell him I'm new here       request: tell him to leave  inspect: read the letter
deed: I open the door               effort: I open the door without waking her
try: I try to open the door         quote: "Good evening"
plea: I tell him I need the valve   touch: I hold her hand      question: Which way do I run?

`stakes.sharpened` tells these from the rest:
bargain: Go, or I'll scream         speech: "It was the cat."   courtesy: "Did you bake it?"
gesture: I wave at her
"""

SPEECH = re.compile(r"[\"\u201c]([^\"\u201d]*\w[^\"\u201d]*)[\"\u201d]")
READ = 600
"""Characters of a line that are looked at."""
LONGEST_HAIL = 3


def any_of(choices: str) -> str:
    """A pattern for any of these words. An underscore stands for a space."""
    return f"(?:{'|'.join(choices.split()).replace('_', ' ')})"


# These match a line's plain words: in lower case, with no apostrophes and single spaces.
_GREETING = any_of("hey hi hello howdy psst say oh dear my morning evening afternoon good_morning good_evening thanks")
ENDEARMENTS = frozenset(
    words("mister maam madam pal buddy bud mac sonny dear dearie darling dearest honey sweetheart folks fellas ladies")
)
_THE_GM = frozenset(words("gm dm referee narrator ooc question rules system debug admin actually okay ok wait um"))
_OPENER = re.compile(
    any_of(
        """hey hi hello howdy oh ah aw well gee gosh golly goodness heavens say sure yes yeah yep nope nah no_thanks?
        thanks thank sorry pardon excuse_me please of_course certainly never_mind really honestly dont do_not
        good nice lovely what_an? how_(?:about|come|so) why_not me_(?:too|neither) not because maybe perhaps sounds
        wow in_my where_i"""
    )
    + r"\b"
)
_CALLS_FOR_AN_EAR = re.compile(r"(?i)(?:look|listen|see|now|wait)(?: here)?[,!] +(?!(?:is|are|does|do|how|wh\w+)\b)")
_DOUBTS = re.compile(r"(?:why )?(?:didnt|isnt|wasnt|arent|doesnt|hasnt|wont|wouldnt|shouldnt|cant|shall|should we)\b")
_YOU = re.compile(r"\b(?:you|your|youre|youve|youll|youd|yours|yourself|yall|ya|u|ur)\b")
_WE = re.compile(r"\b(?:we|us)\b")
_YOU_THE_GM = re.compile(r"\b(?:you|u) (?:please )?(?:describe|recap|narrate|remind me|explain how)\b")
_TO_ME = re.compile(
    r"(?:please |just |now |so )?"
    r"(?:tell|show|give|let|follow|help|bring|get|call|trust|believe|meet|\w+(?: it| that)? (?:with|to|at|for)) me\b"
)
_STATE = any_of(
    """am are was were have had havent hadnt wasnt werent do did dont didnt can cant cannot couldnt wouldnt would could
    should shouldnt might must never always used come live work think thought guess suppose reckon believe doubt hope
    wish know knew understand mean meant like love hate prefer adore enjoy miss need feel felt agree promise swear bet
    owe wonder remember forget forgot heard hear saw told said asked came appreciate admit beg_your"""
)
HEDGE = r"(?:(?:just|also|still|then|sure|so|rather|quite|\w+ly) )*"
_BEING = rf"(?:i|we) {HEDGE}(?:am|are)|im|were"
_MEANING_TO = (
    rf"(?:{_BEING}) {HEDGE}(?:going to|gonna)|(?:i|we) (?:will|want to|would like to)|ill|id like to|let me try to"
)
_INTENDS = re.compile(
    rf"(?:{_MEANING_TO}) {HEDGE}(?!{_STATE}\b|be\b|see\b|take\b(?! out))\w|(?:{_BEING}) {HEDGE}\w+ing\b"
)
_BUSY = re.compile(
    rf"(?:i|we) {HEDGE}(?:work (?:out|the|my|on|it)|think (?:up|hard|fast|back)|feel (?:for|around|along)"
    r"|do (?:an?|my|the)|come (?:up|out|at|on|clean)"
    r"|have (?:a|another) (?:\w+ )?(?:look|peek|go|sip|bite|seat|rummage))\b"
)
"""Verbs of state, used for deeds."""
_OF_ONESELF = re.compile(rf"(?:im|ive|id|ill|weve|wed|were|(?:i|we) {HEDGE}(?:{_STATE}|will be|wont be))\b")
_DOES = re.compile(rf"(?:i|we) {HEDGE}(\w+)")
_OF_THINGS = re.compile(
    r"(?:its|thats|theres|hes|shes|theyre|nobody|everybody|everyone|nothing)\b"
    r"|(?:it|that|this|these|those|everything|there|he|she|they|people"
    r"|(?:my|our|the|that|this|those|these)(?: \w+){1,2}?) "
    r"(?:is|are|was|were|has|had|isnt|wasnt|arent|doesnt|didnt|must|would|should|used|always|never|sounds|seems|said)\b"
)
_SPEAKER = rf"(?:(?:i|we|he|she) )?{HEDGE}"
_REPORTS = re.compile(
    rf"{_SPEAKER}(?:(?:tell|ask|say|reply|answer|mention|remark|admit|agree"
    r"|inform|confess|assure|remind)s?"
    r"|explains? (?:that|to|i|im|we|my|why)|lets? \w+ know)\b"
)
_PLEADS = re.compile(rf"{_SPEAKER}explain|.*\b(?:(?:(?:i|we) (?:\w+ )?|and )(?:need|must have)|(?<!he )wants)\b")
_NEW_CLAUSE = any_of(
    "i im ive id ill we were he hes she shes they theyre it its that if whether how what where why about for"
)
_TRIES = re.compile(rf"{_SPEAKER}(?:let me |ill )?(?:try|tries|attempts?) (?:to|and) (?!(?:say|smile|sit|look at)\b)")
_REQUESTS = re.compile(
    rf"{_SPEAKER}(?:(?:tell|ask|beg|urge|warn)s? \w+|(?:order|get)s? (?:him|her|them|the \w+)(?= to))"
    rf"(?: (?!{_NEW_CLAUSE}\b)\w+){{0,6}}? to (?!(?:the|a|an|my|his|her|their)\b)"
)
_INSPECTS = re.compile(
    rf"{_SPEAKER}(?:(?:(?:take|have|get)s? (?:a|another) (?:\w+ ){{0,2}})?(?:l|look|glance|peer|peek|gaze|squint)s? "
    r"(?:\w+ly |closer )?(?:at|in|into|inside|over|under|behind|through|out)"
    r"|(?:x|examine|read|inspect|check|describe)s?) \w"
)
_MORE_THAN_A_LOOK = re.compile(r"\b(?:to|for|and|then|mind|lips|room|place|scene|area)\b")
STRIVES = re.compile(
    r"\b(?:(?:tr(?:y|ies|ying)|attempts?)(?= to| and| not)"
    r"|so (?:that|no\w+|s?he|they|it)|until|without|before|secretly|quietly|unseen"
    r"|while (?:s?he|they|no)\w*|hoping|in order|(?<!how )to (?:make|get|keep|stop|distract|impress|prove|win|hide))\b"
)
_OF_THE_WORLD = re.compile(r"(?:is|are|does|(?:what|where|who)s?(?! an?\b)|how (?:many|far))\b")
_ASKING = re.compile(any_of("what whats where wheres who whos why how hows when are do did can could i im you please"))
_CLAUSE = re.compile(r"(?<!\b[md]r)(?<!\bmrs)\.+|[,;:!?\u2014\u2026]+| (?:and|so|but|then) | - ", re.IGNORECASE)
_PAUSE = re.compile(r"[,:!?\u2014]| - |(?<!\b[mMdD]r)(?<!\b[mM]rs)(?<!\b[mM]s)\.")
_TAG = re.compile(r"(?i), *(?:then|right|ok|okay|though|eh|huh|hmm|(?:is|was|do|does)n.?t \w+)\?$")
_SENTENCE = re.compile(r"(?i)(?:\b(?:mrs?|dr)\.|[^.?!])+[.?!]*")
_INVERTED = re.compile(
    r"(?:(?:so|and|but|ok|okay|wait|um) )*"
    r"(?:(?:wh(?:at|o|ere|en|y|ich|ose)|how)(?: \w+){0,2}? (?:do|does|did|is|are|am|was|should|would|can|could|will)"
    r" (?:i|we|it|he|she|they|there|the|this|that|my)|(?:should|am|did|must) i)\b"
)
_PROPOSES = re.compile(
    r"\b(?:^(?:(?:so|and|but|ok|okay|wait) )?(?:can|could|may) i|what if i|how about i|why dont i)\b"
)
TOUCHES = re.compile(
    r"\b(?:(?:put|slip|wrap|rest|lay|lean)s? (?:my|an?|his|her) (?:arm|hand|head)s? (?:a?round|on|against|in) "
    r"(?!(?:the|a|an|my|it)\b)|(?:hold|take|squeeze|stroke|pat|dry)s? (?:his|her|\w+s) (?:hand|arm|hair|cheek|tear)s?\b"
    r"|(?:sit|stand|lie|stay)s? (?:\w+ )?(?:with|beside|next to|close to) |(?:hug|cuddle|snuggle)"
    r"|and (?:together )?we (?:\w+ )?(?:watch|look|gaze|listen|sit))"
)
_EMOTE = re.compile(r"\*[^*]+\*")


def manner(text: str, names: Container[str] = ()) -> Manner | None:
    """None where its form does not tell. `names` are the words of the names of those who can be spoken to."""
    text = text[:READ].strip()
    if SPEECH.search(text):
        return "quote"
    text = _EMOTE.sub("", text).strip() or text
    line = " ".join(words(text))
    parts = clauses(text)
    narrated, strives = any(map(_narrates, parts)), bool(STRIVES.search(line))
    to_you = bool(_YOU.search(line) and not _YOU_THE_GM.search(line))
    to_me = bool(_TO_ME.match(line)) and not narrated
    if _TRIES.match(line) and not to_you:
        return "try"
    if _REQUESTS.match(line) and not to_me:
        return "request"
    if _REPORTS.match(line) and not to_me:
        # What the speaker will do, or is doing, is part of what is said.
        if any(map(_does_now, parts[1:])):
            return "effort" if strives else "deed"
        return "plea" if strives or _PLEADS.match(line) else "report"
    asks = text.endswith("?")
    if to_you and (asks or not _narrates(line) or _YOU.search(parts[0])):
        return "address"
    if hailed(text, names) or _DOUBTS.match(line) or _TAG.search(text):
        return "address"
    if _INSPECTS.match(line) and not (to_me or strives or _MORE_THAN_A_LOOK.search(line)):
        return "inspect"
    questions = _questions(text)
    if narrated and not questions:
        return "effort" if strives else "touch" if TOUCHES.search(line) else "deed"
    if asks and _WE.search(line):
        return "remark"
    if asks and any(map(_OF_THE_WORLD.match, parts[:2])):
        return "question" if questions else None
    if to_me or _CALLS_FOR_AN_EAR.match(text) or any(each.match(line) for each in (_OPENER, _OF_ONESELF, _OF_THINGS)):
        return "remark"
    if questions:
        return "question"
    return "story" if _DOES.match(line) else "effort" if strives and not asks else None


def clauses(text: str) -> list[str]:
    """Each in plain words."""
    return [" ".join(words(clause)) for clause in _CLAUSE.split(text)]


def _questions(text: str) -> bool:
    """Whether it asks something, and neither does anything nor proposes to: "can I pick the lock?" is an attempt."""
    sentences = [(" ".join(words(each)), each) for each in _SENTENCE.findall(text)]
    asked = [line for line, each in sentences if "?" in each or _INVERTED.match(line)]
    told = (clause for line, each in sentences if line not in asked or _narrates(line) for clause in clauses(each))
    return any(asked) and not any(map(_PROPOSES.search, asked)) and not any(map(_is_done_or_meant, told))


def _is_done_or_meant(clause: str) -> bool:
    """Beside a question, "I'm looking for my sister" says why it is asked."""
    return _does_now(clause) or (bool(re.match(_MEANING_TO, clause)) and _narrates(clause))


def _does_now(clause: str) -> bool:
    return _narrates(clause) and not _INTENDS.match(clause)


def hailed(text: str, names: Container[str] = ()) -> list[str]:
    """The words that call on someone, set off at either end of a sentence: "Joe, ..." or "..., Mrs. Tuttle?"."""
    parts = [part.strip() for part in _PAUSE.split(text[:READ]) if part.strip()]
    # "Terrified, I run" calls on nobody.
    narrated = any(_narrates(" ".join(words(part))) for part in parts)
    found = []
    for at, part in enumerate(parts):
        greeted = re.fullmatch(rf"(?i)(?:{_GREETING} )+(.+)", part)
        called = greeted[1] if greeted else part
        if (greeted or len(parts) > 1) and _is_a_name(called, names, at == 0 and not greeted):
            strange = not any(word in names or _is_a_title(word) for word in words(called))
            found += [] if strange and narrated else words(called)
    opening = words(text[:READ])[:LONGEST_HAIL]
    # People who type fast leave out the comma.
    for at, word in enumerate(opening[:-1]):
        if word in names and _ASKING.fullmatch(opening[at + 1]) and all(map(_leads_a_name, opening[:at])):
            found.append(word)
    return found


def _leads_a_name(word: str) -> bool:
    return word in english().titles or bool(re.fullmatch(_GREETING, word))


def _is_a_title(word: str) -> bool:
    return word in ENDEARMENTS or word in english().titles or english().pronoun(word) is not None


def _is_a_name(typed: str, names: Container[str], opens: bool) -> bool:
    said = words(typed)
    if not 0 < len(said) <= LONGEST_HAIL or not _THE_GM.isdisjoint(said):
        return False
    if all(word in names or _is_a_title(word) for word in said):
        return True
    known = english()
    if any(word in known.small or word.endswith(("ly", "ing", "ed")) for word in said):
        return False
    if said[0] in known.titles and said[0] not in known.verbs and len(said) == 2:
        return True
    # A capital says less at the start of a line.
    ordinary = said[0] in known.verbs or said[0] in known.adjectives
    return all(word[0].isupper() for word in typed.split()) and not ordinary and (len(said) == 1 or not opens)


def _narrates(clause: str) -> bool:
    """Whether it tells of something that the player does now, and not of how things are or were."""
    if _INTENDS.match(clause) or _BUSY.match(clause):
        return True
    does = _DOES.match(clause)
    if not does or _OF_ONESELF.match(clause) or does[1] == "want":
        return False
    verb = english().verbs.get(does[1])
    return verb.form != "past" if verb else not re.search(r"[^e]ed$", does[1])
