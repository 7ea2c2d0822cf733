"""Who acts in a sentence: the gone may not, and a player's character does only what the player said."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tablehand.narration.guard.lexicon import load, pattern, words
from tablehand.narration.guard.reading import Cast, Reading, aliases, clauses, is_negated, spelt_out, stems
from tablehand_rules.core.story import Brief, Speaker

CUES = load("faults")
PAST, DISTANCE, STATE = words("past"), pattern(CUES["distance"]), pattern(CUES["state"])
TALK = frozenset(stems(CUES["talk"]))
DEPARTURE = pattern(CUES["departure"])
DECISION, IMPULSE = pattern(CUES["decision"]), pattern(CUES["impulse"])

GONE_SUBJECT = re.compile(r"\bGONE(?:,[^,.]{1,60},| who| \w+ly| \w+self| then| just| now| still| only)* (?=(\w.*))")
OBJECT_OF = re.compile(r"\b(?:of|about|for|to|with|without|from|than|at|on|over|by|since)(?: poor| old| the late)? $")
DOING = pattern(CUES["doing"])
DID = pattern(r"\w+ed|said|came|took|stood|sat|gave|ran|spoke|threw|shook|went|held|told")
GONE_APPEARS = pattern(CUES["appearance"])
GONE_SPEAKS = pattern(r"QUOTE,? (?:(?:<adverb> )?<speech> GONE(?!')|GONE (?:<adverb> )?(?=\w+s\b)<speech>)|^GONE: .*")
REMINDER = pattern(r"^(?:\w+,? ){0,3}you (?:\w+ly |have |had )?(?:\w+[^e\W]ed|agreed|said|told|gave|swore|chose|made)")
PAST_TENSE = pattern(r"was|were|(?:you|PC|NPC|it|the \w+) \w+ed")
PRESENT_TENSE = pattern(r"is|are|has|does|(?:NPC|PC|he|she|it|(?:the|your) \w+) \w+s|you (?!\w+ed )\w+")

SPEAKS = {
    named: pattern(rf"QUOTE,? (?:{who} (?:<adverb> |hear yourself )?(?:<speech>|manage)|<speech> PC(?!'))|^PC:")
    for named, who in ((False, "<you>"), (True, "(?:<you>|he|she)"))
}
SPEECH_BEFORE_QUOTE = pattern(r"<speech>(?: [\w']+){0,5}[,:]? QUOTE")
UNSETTLED = pattern("if|unless|until|whether|whatever|before(?! you know)|could|might|may|must|should|would")
OPENER = re.compile(
    r"^\s*(?:(?:\w+ly|now|then|so|also|soon|next|later|afterwards?|somehow|instead|still|before you know it|QUOTE) )*"
)
SET_IN_TIME = re.compile(
    r"(?:by|in|on|at|with|without|after|within|under|beneath|over|that|a|an|\w+ing) "
    r"(?:\w+ ){0,4}?(?=(?:you|PC) )(?<!to )(?<!at )"
)
SUBJECT = re.compile(
    r"(you|PC)\b(?!')|(he|she)\b|(?:NPC|GONE|it|they|the|an?|his|her|their|your|PC's|\w+body|\w+one|who|which|that|there)\b"
)


def gone_acts(reading: Reading, before: str) -> bool:
    """`before` is the passage so far. Told in the present, its past tense is recollection."""
    told = reading.literal
    in_the_past = bool(PAST_TENSE.search(before)) and not PRESENT_TENSE.search(f"{before} {told}")
    places = [found.start() for found in GONE_APPEARS.finditer(told)]
    for found in GONE_SUBJECT.finditer(told):
        rest, lead = found[1], clauses(told[: found.start()])[-1]
        doing = DOING.match(rest)
        acts = (doing and not STATE.fullmatch(doing[0]) and not rest.startswith("comes to mind")) or (
            in_the_past and DID.match(rest)
        )
        if acts and not OBJECT_OF.search(lead) and not is_negated(lead):
            places.append(found.start())
    return any(not PAST.search(told[:place]) for place in places) and not DISTANCE.search(told)


def is_near(reading: Reading) -> bool:
    """Whether the sentence names one of the gone, and does not put them long ago or far away."""
    return "GONE" in reading.told and not PAST.search(reading.told) and not DISTANCE.search(reading.told)


def is_reminder(reading: Reading) -> bool:
    return bool(REMINDER.match(reading.told))


def still_here(brief: Brief) -> Brief:
    """Whoever dies or leaves in this very move still has a part in it."""
    statements = [text for beat in brief.beats for text in (beat.fact, beat.prose)]

    def has_part(name: str) -> bool:
        if not (named := [text for text in statements if any(alias in text for alias in aliases(name))]):
            return False
        readings = map(Cast(replace(brief, gone=(name,))).read, named)
        return any(DEPARTURE.search(reading.told) or gone_acts(reading, "") for reading in readings)

    here = [name for name in brief.gone if has_part(name)]
    gone = tuple(name for name in brief.gone if name not in here)
    return replace(brief, gone=gone, present=(*brief.present, *map(Speaker, here)))


def player_clauses(reading: Reading, was_named: bool) -> Iterator[str]:
    """What a player's character does in the sentence. `was_named` says that "he" or "she" is that character."""
    theirs = False
    for clause in clauses(reading.told):
        clause = OPENER.sub("", clause)
        if within := SET_IN_TIME.match(clause):
            clause = clause[within.end() :]
        if subject := SUBJECT.match(clause):
            theirs = bool(subject[1] or (subject[2] and was_named))
            was_named = subject[1] == "PC" or (was_named and subject[0] != "NPC")
            clause = clause[subject.end() :]
        elif clause.startswith("is ") and not was_named:
            theirs = False
        if theirs:
            yield re.sub(r"^\s*(?:\w+ly |have |has |having |also |even |find yourself |hear yourself )*", "", clause)


def decisions(reading: Reading, was_named: bool) -> list[str]:
    """The words in which the narrator makes a choice for a player."""
    if reading.told.endswith("?"):
        return []
    found = [hit[0] for clause in player_clauses(reading, was_named) if (hit := DECISION.match(clause))]
    found += IMPULSE.findall(reading.told)
    return [words for words in found if not UNSETTLED.search(reading.told.partition(words)[0])]


def new_dialogue(reading: Reading, was_named: bool, known: set[str]) -> bool:
    """Whether a player's character says something that is not mostly in the `known` stems."""
    if not reading.quotes:
        return False
    introduced = SPEECH_BEFORE_QUOTE.search(reading.told)
    speaks = bool(SPEAKS[was_named].search(reading.told))
    if introduced and not speaks:
        verb = introduced[0].split()[0].rstrip(",:")
        speaks = any(clause.split()[:1] == [verb] for clause in player_clauses(reading, was_named))
    said = stems(spelt_out(" ".join(reading.quotes)))
    return speaks and sum(stem in known for stem in said) * 3 < len(said) * 2
