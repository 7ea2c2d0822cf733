"""An agenda in the player's own words: which arc it follows, and how that arc's cards name it."""

import re
from collections.abc import Sequence

from tablehand_rules.diner.cards import Agenda, OpenArc
from tablehand_rules.diner.words import gist, turned_round

_SEEKING = "find|locate|recover|rescue|retrieve|track down|search for|look for|hunt down|get back|steal|reach|free"
_VERBS = f"""{_SEEKING}|avenge|be|beat|become|bring|build|buy|capture|catch|collect|conquer|convince|cure|destroy
|discover|earn|eat|escape|expose|fall|fix|get|go|grow|have|help|hide|invent|keep|kidnap|kill|learn|live|make|marry|meet
|open|own|pass|persuade|plant|prepare|prevent|protect|prove|raise|rebuild|repair|replace|return|ruin|rule|run
|sabotage|save|see|sell|send|set|smuggle|spy|start|stay|stop|study|take|teach|turn|understand|warn|win|write"""
_INTENT = (
    r"(?:(?:i|we)(?:'m| am| are|'ve| have)? ?(?:secretly |really )?"
    r"(?:want|need|have|intend|plan|mean|hope|wish|came|come|came here|here|trying|going|been sent|was sent) to "
    r"|(?:i|we) (?:must|will) |my \w+ is to |to )"
)
_CLAUSE_END = r"(?:[,.;:!(]| (?:because|before|so|and|but|without|while) | (?:who|which) (?=[^,.;]{30})|$)"
_AIM = re.compile(rf"(?:{_INTENT}|(?=(?:{''.join(_VERBS.splitlines())}) ))([^\"{{}}]{{3,70}}?){_CLAUSE_END}", re.I)
_SOUGHT = re.compile(rf"(?:{_SEEKING}) ((?:your|the|an?|some) (?!way\b).+|(?-i:[A-Z]).+)", re.I)
_INTENDING = gist("want need must mean intend plan hope wish go get become back")


def aim_slots(text: str) -> dict[str, str]:
    """`aim` follows "to", as in "find your lost sister", and `sought` is what it seeks."""
    found = _AIM.match(" ".join(text.replace("\u2019", "'").split()))
    aim = turned_round(found[1][0].lower() + found[1][1:]) if found else "do what you came for"
    sought = _SOUGHT.fullmatch(aim)
    return {"aim": aim, "sought": sought[1].split(" from ")[0] if sought else "what you came for"}


def nearest(agendas: Sequence[Agenda], arcs: Sequence[OpenArc], text: str) -> Agenda | None:
    """An agenda whose keywords say most of it. Otherwise an open arc, which puts no other story in its place."""
    words = gist(text) - _INTENDING

    def hits(agenda: Agenda, among: frozenset[str] = words) -> int:
        return len(among & gist(" ".join(agenda.keywords)))

    best = max(agendas, key=hits, default=None)
    if not arcs or (best and 2 * hits(best) > len(words)):
        return best
    slots = aim_slots(text)
    seeks = slots["sought"] != "what you came for"
    fitting = [arc for arc in arcs if arc.seeks == seeks] or arcs
    about = gist(slots["sought"] if seeks else text) | ({"person"} if slots["sought"][0].isupper() else set())
    # In a tie the verb counts least, as in "make a friend". After that, the first arc is the likeliest.
    return max(fitting, key=lambda arc: (hits(arc, about), hits(arc, about - gist(slots["aim"].split()[0]))))
