"""What a line of talk says: its direct words, its subject, and what it claims about the speaker."""

import re

from tablehand_rules.diner.lore import first_cued, lore, mentions
from tablehand_rules.diner.words import capital, tokens, turned_round

_WHOM = r"(?:the |old )?(?:(?:mrs?|dr)\. )?[\w'-]+(?: (?-i:[A-Z])[\w'-]+)?"
_FIRST = r"(?:i )?(?:(?:[\w']+,? ){1,6}and )?"
_TELLS = re.compile(
    rf"{_FIRST}(?:tell {_WHOM}|say(?: to {_WHOM})?)[,:]? (?:that )?((?:i|my|we|it|there|this|everything)\b.+)", re.I
)
_ADDRESSES = re.compile(rf"{_FIRST}(?:tell|ask|greet|thank|say \w* ?to|talk to|speak to|call to) ({_WHOM})", re.I)
_ASKS = re.compile(
    rf"{_FIRST}ask (?:{_WHOM} )??(about|if|whether|what|where|when|why|who|how)\b('s)? (.+?)[.?!]*", re.I
)
_HEARER = {"he is": "you are", "she is": "you are", "he's": "you're", "she's": "you're", "his": "your", "her": "your"}
_THIRD_PERSON = re.compile(rf"\b(?:{'|'.join(_HEARER)})\b", re.I)
_HE_DOES = re.compile(r"s?he (is|was|has|does|can|will|would|\w+s)\b", re.I)
_DO_YOU = {
    "is": "are you", "was": "were you", "has": "have you", "does": "do you do", "can": "can you", "will": "will you",
    "would": "would you",
}  # fmt: skip
_SUBJECT = re.compile(
    r"\b(?:about|think of|make of|heard of|(?:you|ever) (?:like|seen|tried|know|enjoy)|(?:what|who"
    r"|where)(?:'s| is| are))"
    r" ((?!(?:you|your|it|that|this|me|him|her|them|going|wrong|new|up|happening|what|how|why|if|to|where|who)\b)"
    r"[\w'-]+(?: [\w'-]+){0,3})[.?!]*$",
    re.I,
)
_TITLED = r"(?:Mr|Mrs|Miss|Dr|Officer)\.? [A-Z]\w+"
_FULL_NAME = r"(?!(?:Good|Oh|Dear|My|Well|Yes|No|Thank|Happy|Merry|Holy|Great|New|The|In|On|Last) )[A-Z]\w+ [A-Z]\w+"
_HAIL = re.compile(
    rf"^\W*({_TITLED}|{_FULL_NAME})[,!]|(?:\byou, |(?i:\b(?:hello|hi|hey|morning|evening)),? )"
    rf"({_TITLED}|{_FULL_NAME}|[A-Z]\w+)\W*$"
)
_GREETS = re.compile(r"\W*(?:hey|hi|hello|say|psst|evening|morning) (\w+)", re.I)
_TALKS = re.compile(
    r"(think|work|give|stand|pay|smoke|drink|walk|eat|look|write|follow) "
    r"(?!a |the |my |it |him|her|up|over|to |back|at (him|her))",
    re.I,
)
"""Verbs that open a remark as often as a gesture: "I think so", "I work at the diner"."""
_CLAIMS = {
    "home": re.compile(
        r"\bi(?:'m| am| come| came|(?:'ve)?(?: just)? moved(?: here)?) (?:\w+ly |just )?from"
        r" ((?:the )?\w+(?: (?-i:[A-Z])\w+)?)",
        re.I,
    ),
    "trade": re.compile(r"\bi (?:work as|used to be) (an? \w+(?: (?!and|but|in|at|for)\w+)?)", re.I),
    "name": re.compile(r"\bmy name(?:'s| is) (\w+(?: (?-i:[A-Z])\w+)?)", re.I),
}


def spoken(text: str) -> str:
    """'I ask the coach about his team' as 'What about your team?'. Direct speech is left as it is."""
    words = " ".join(text.replace("\u2019", "'").split())
    if told := _TELLS.fullmatch(words):
        return capital(told[1]) + "." * told[1][-1].isalnum()
    if not (asked := _ASKS.fullmatch(words)):
        return text
    opener, rest = asked[1].lower() + (asked[2] or ""), asked[3]
    if does := _HE_DOES.match(rest):
        verb = does[1].lower()
        rest = _DO_YOU.get(verb, f"do you {verb[:-1]}") + rest[does.end() :]
        opener = "" if opener in ("if", "whether") else opener
    elif opener in ("if", "whether") or re.search(r"\b(i|is|are|was)\b", rest, re.I):
        opener = f"do you know {opener}"
    rest = _THIRD_PERSON.sub(lambda word: _HEARER.get(word[0].lower(), word[0]), rest)
    return capital(f"{'what about' if opener == 'about' else opener} {rest}?".strip())


def hail(text: str) -> str:
    """The words that may say who is spoken to: those reported as hearing it, or a short clause at either end."""
    if reported := _ADDRESSES.match(text.strip()):
        return reported[1]
    clauses = re.split(r"[,!?:]", text.rstrip("!?. "))
    ends = (clauses[0], text.rpartition(",")[2]) if len(clauses) > 1 else ()
    called = " ".join(words for words in ends if len(tokens(words)) <= 3)
    return called or (greeted[1] if (greeted := _GREETS.match(text)) else "")


def gesture(text: str, name: str) -> str | None:
    """The cues of the small thing that the words tell of doing, if they are no speech."""
    first = re.escape(name.split()[0])
    opening = re.match(rf"(?:\*|(?:i|{re.escape(name)}|{first}) )(?:just |\w+ly )?", text.strip(), re.I)
    # A bare order, such as "wait", is a gesture only when it is short and has no sentence's punctuation.
    if not (opening or re.fullmatch(r"[a-z]+( [a-z]+){0,4}", text)) or re.search(r"[?\"“]", text):
        return None
    deed = text.strip()[opening.end() if opening else 0 :]
    cues = first_cued(lore().gestures, deed)
    return cues if cues and mentions(cues, deed)[0].start() == 0 and not _TALKS.match(deed) else None


def hailed_name(words: str) -> str | None:
    """The name in "Mr. Wiggins, wait", "Good morning, Bob" or "Who are you, Bob?"."""
    found = _HAIL.search(words)
    return (found[1] or found[2]) if found else None


def subject(words: str) -> str | None:
    """What a question is about, as the listener would say it back."""
    found = _SUBJECT.search(words)
    return turned_round(found[1]) if found else None


def claims(words: str) -> dict[str, str]:
    """The speaker's home, trade and name, as far as they give them."""
    found = {kind: pattern.search(words) for kind, pattern in _CLAIMS.items()}
    return {kind: match[1] for kind, match in found.items() if match}
