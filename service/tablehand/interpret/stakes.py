"""Whether a line may be the player's way to win something, or is only a nod, a question or a kind word."""

import re

from tablehand.interpret.english import english
from tablehand.interpret.manner import HEDGE, READ, SPEECH, STRIVES, TOUCHES, Manner, any_of
from tablehand.interpret.typed import Typed
from tablehand.library.words import words

# These match plain words, as the patterns of `manner` do.
_SUBJECT = re.compile(rf"(?:(?:i|we|he|she) )?{HEDGE}")
_EXPRESSES = re.compile(
    any_of("nod smile grin beam wave shrug laugh chuckle giggle sigh frown blush yawn")
    + r"s?(?: my (?:head|hand|shoulders))?(?: \w+ly| back| hello| goodbye)?(?:$| (?:at|to|with|in) (?!.* to ))"
)
_SLIGHT = re.compile(
    any_of("sit wait listen pause wink bow ask thank greet embrace")
    + r"s?\b|(?:say|reply|answer|add)s?(?: \w+ly)?(?: (?:hello|hi|good\w*|thanks?|nothing|yes|no)\b|$)"
    r"|says? to(?: \w+){1,3}$"
    r"|(?:take|have)s? a seat|stands? up|gives? (?:\w+ ){1,2}an? (?:\w+ )?(?:hug|smile|nod|wave|pat|grin|squeeze)$"
    r"|(?:shake|roll|raise|scratch|clear)s? (?:\w+ ){0,3}(?:hands?|head|eye\w+|throat)\b"
    r"|(?:pat|touch|squeeze|stroke|brush)e?s? (?:him|her|his|\w+(?= on the)|\w+s)\b"
)
_I_WILL = r"(?:ill|id|we will|im \w+ing|i (?!think|guess|suppose|mean|can|could|dont|am|was|have|had)\w+)"
_POLITELY = any_of("like want ask_me please say_so need dont_mind ever_need")
_IF_YOU = rf"(?:if|unless|as long as|provided) you(?:ll|d|re)?\b(?! {_POLITELY})"
_BARGAINS = re.compile(
    rf"\b{_IF_YOU}.* {_I_WILL}\b|\b(?:ill|i will|i wont|i can|we will) (?:\w+ )+{_IF_YOU}"
    r"|\bor (?:else\b|ill |i (?:will|swear|tell|call|go)\b|youll |you will )"
    r"|\byou(?:ll| will) (?:regret|be sorry|pay for)\b"
    r"|^one \w+ .*\band i|\b(?:and|or) youre (?:dead|finished|through)\b"
    r"|\bin (?:exchange|return) for\b|\bdont make me (?!laugh|cry|blush)"
)
_NO_ORDER = any_of("thank are do_you have_you look seem know come go_ahead go_on sit wait")
_SO_WILL_I = re.compile(
    rf"(?:you )?+(?!{_NO_ORDER}\b)(\w+) .*"
    rf"\b(?:(?:and|or) {_I_WILL}|or (?:your?|every\w+|the whole)) "
)
"""As in "Let me go and I'll pay", where the word that it finds is a verb."""
_KIND_WORDS = re.compile(
    r"\b(?:thanks?|grateful|obliged|congratulations|bravo|proud of you|you did it|(?:well|nicely) done|what an?"
    r"|good (?:job|work|for you)|i (?:love|like|admire) (?:your|that)|wonderful|marvell?ous|splendid|lovely|beautiful"
    r"|handsome|delicious|terrific|great|swell|amazing|brilliant|genius|nice|the (?:best|finest))\b"
)
_URGES = re.compile(r"\b(?:(?:could|would|wo|ca)nt you|why not|surely|please|deal|let (?:me|us|it))\b")


def sharpened(typed: Typed, put: Manner | None) -> Manner | None:
    """The manner, or a more exact one for a bargain, a bare gesture or a line that is wholly in quotation marks."""
    spoken = put in ("address", "remark", None) or (put == "quote" and not does_something(typed, put))
    said = " ".join(words(typed.speech[:READ]))
    if (spoken and _bargains(said)) or (put == "deed" and _BARGAINS.search(said)):
        return "bargain"
    if SPEECH.fullmatch(typed.text):
        harmless = typed.speech.endswith("?") or _KIND_WORDS.search(said)
        return "courtesy" if harmless and not _URGES.search(said) else "speech"
    if put in ("deed", "touch", None) and typed.clauses and all(_EXPRESSES.match(_verb_on(c)) for c in typed.clauses):
        return "gesture"
    return put


def does_something(typed: Typed, put: Manner | None) -> bool:
    """Whether it narrates a deed or a telling, beyond the smallest gestures and plain dialogue."""
    if put in ("effort", "try", "request", "plea"):
        return True
    if put not in ("deed", "touch", "report", "quote", None) or (put is None and typed.asks) or not typed.clauses:
        return False
    if STRIVES.search(" ".join(words(typed.narration[:READ]))):
        return True
    first, *later = map(_verb_on, typed.clauses)
    # A later clause that opens with no verb goes on from the one before: "I ask who came and why".
    deeds = (first, *(each for each in later if each.partition(" ")[0] in english().verbs))
    return not all(_EXPRESSES.match(each) or _SLIGHT.match(each) or _is_tender(each) for each in deeds)


def _is_tender(deed: str) -> bool:
    return bool(TOUCHES.match(deed) or deed.startswith("watch"))


def _verb_on(clause: str) -> str:
    return _SUBJECT.sub("", clause, count=1)


def _bargains(said: str) -> bool:
    found = _SO_WILL_I.match(said)
    verb = english().verbs.get(found[1]) if found else None
    return bool((verb and verb.form != "past") or _BARGAINS.search(said))
