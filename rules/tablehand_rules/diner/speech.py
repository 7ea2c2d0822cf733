"""What a line of talk says: its direct words, its subject, and what it claims about the speaker."""

import re

from tablehand_rules.diner.words import capital, sentences, tokens, turned_round

_WHOM = r"(?:the |old )?(?:(?:mrs?|dr)\. )?[\w'-]+(?: (?-i:[A-Z])[\w'-]+)?"
_FIRST = r"(?:i )?(?:(?:[\w']+,? ){1,6}and )?"
_TELLS = re.compile(
    rf"{_FIRST}(?:tell {_WHOM}|say(?: to {_WHOM})?)[,:]? (?:that )?((?:i|my|we|it|there|this|everything)\b.+)", re.I
)
_ADDRESSES = re.compile(
    rf"{_FIRST}(?:tell|ask|greet|thank|say \w* ?to|(?:talk|speak|call|whisper|shout|turn) to) ({_WHOM})", re.I
)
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
_YES_OR_NO = re.compile(r"(^|[,.;?]\s*)(is|are|was|were|do|does|did|has|have|had|can|could|any\w*)(n'?t)?\b", re.I)
_SPEAKS = re.compile(r"(?i)\b(say|tell|ask|whisper|shout|call|reply|answer|turn)s?\b")
_QUOTED = re.compile(r"[\"“]([^\"”]*\w[^\"”]*)[\"”]")
A_SECRET = re.compile(
    r"\b(secret\w*|agenda|hiding|lying\W*$|lying to|guilty|suspects?|suspicious|knows?|believes?|thinks?"
    r"|alien|agent|spy|trusts?|loves?|likes)\b",
    re.I,
)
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
    if (quoted := _QUOTED.findall(words)) and _SPEAKS.search(_QUOTED.sub("", words)):
        return " ".join(quoted).removesuffix(",")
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


def point_of(words: str) -> str:
    """The sentence that wants an answer: the last question, if there is one."""
    return next((each for each in reversed(sentences(words)) if "?" in each), words)


def is_yes_or_no(words: str) -> bool:
    return bool(_YES_OR_NO.search(words.strip(' "“'))) and not re.search(r"\w or (?!not\b)\w", words)


def hail(text: str) -> str:
    """The words that may say who is spoken to: those reported as hearing it, or a short clause beside a comma."""
    if reported := _ADDRESSES.match(_QUOTED.sub("", text).strip(" ,")):
        return reported[1]
    opener, closers = (
        re.match(r"([^,!?:]+)[,!:] ?\w", text),
        re.findall(r", ((?:Mrs?\. |Dr\. )?[^,.!?]+)(?:[.!?]|$)", text),
    )
    called = " ".join(words for words in (opener[1] if opener else "", *closers) if 0 < len(tokens(words)) <= 3)
    return called or (greeted[1] if (greeted := _GREETS.match(text)) else "")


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
