"""Small things done, with nothing at stake."""

import re

from tablehand_rules.diner.lines import bag
from tablehand_rules.diner.lore import lore, mentions
from tablehand_rules.diner.words import tokens

_REMARKS = frozenset(
    tokens(
        """accept admire admit agree am apologize appreciate ask assume assure beg believe bet brought came can care
        come confess could did do don doubt expect fear feel figure forget forgive forgot found get got guess had hate
        have hear heard hope imagine insist keep knew know left like live lost love made mean meant mind miss must need
        never owe prefer promise reckon refuse remember run said saw say see shall should suggest suppose swear
        tell thank think thought told took trust understand used want warn was went will wish won wonder work would"""
    )
)
"""Verbs that open a remark: "I think so", "I work at the diner"."""
_HABITS = re.compile(
    r"(drink|smoke|eat|pay|walk|write|play|sing|dance|read|cook|drive) (?!a |the |my |it\b|h|up|over|to )"
)
_AND = re.compile(r",|\b(?:and|then)\b")


def is_gesture(text: str, name: str) -> bool:
    """Whether the words tell of doing something, and are no speech."""
    return bool(deed := _deed(text, name)) and (_kind(deed) is not None or (text[0] in "Ii*" and " " in text))


def reactions(text: str, name: str) -> tuple[str, ...]:
    """What may come of it. In "I wipe her cheek and kiss her", the last thing done is the point."""
    kinds = (_kind(clause.strip()) for clause in reversed(_AND.split(_deed(text, name))))
    return lore().gestures.get(next(filter(None, kinds), ""), bag("gesture"))


def _deed(text: str, name: str) -> str:
    text, who = text.strip(), "|".join(map(re.escape, ("i", name, name.split()[0])))
    opening = re.match(rf"(?:\*|(?:{who}) )(?:just |also |\w+ly )?", text, re.I)
    # A bare order, such as "wait", counts only when it is short and has no sentence's punctuation.
    bare = not opening and re.fullmatch(r"[a-z]+( [a-z]+){0,4}", text) and _kind(text)
    deed = text[opening.end() :] if opening else text if bare else ""
    verb = next(iter(tokens(deed)), "")
    remark = (verb in _REMARKS and not _kind(deed)) or re.search(r"[^e]ed$", verb) or _HABITS.match(deed)
    return "" if remark or re.search(r"[?\"“]|\byour?\b", deed) else deed


def _kind(deed: str) -> str | None:
    found = {cues: match.end() for cues in lore().gestures for match in mentions(cues, deed)[:1] if not match.start()}
    return max(found, key=found.__getitem__, default=None)
