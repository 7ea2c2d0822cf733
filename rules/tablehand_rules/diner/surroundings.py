"""Answers to open questions ("what is...", "how does..."), from what the scene has already shown."""

import re

from tablehand_rules.core.wording import listed
from tablehand_rules.diner.details import named_in, subjects
from tablehand_rules.diner.lore import brought_up, lore
from tablehand_rules.diner.phases import current, times
from tablehand_rules.diner.state import Npc, State
from tablehand_rules.diner.terms import RACES
from tablehand_rules.diner.words import capital, gist, sentences, turned_round, without_name

_THE_SCENE = re.compile(r"\b(going on|happening|situation|(should|can|do) (i|we) do|(my|the) (options|goal))\b", re.I)
_THE_PLACE = re.compile(r"\b(place|room|around|in here|(i|we) (see|hear|smell|notice)|nearby|to hand)\b", re.I)
_A_MEANING = re.compile(r"\W*what(?:'s| is| are| does) (?!the\b|in\b|on\b|under\b|behind\b|inside\b)|.*\bmenu\b", re.I)
_LOOKS = re.compile(
    r"(?:i |let me )?(?:take a \w* ?look|look|glance|peer|stare|examine|inspect|check|study|read|x)"
    r"(?: (?:closer|closely|over|out))?(?: (?:at|in|inside|into|under|behind|through))? (.{1,60}?)[.!]*",
    re.I,
)
_OUT_OF_SIGHT = re.compile(
    r"\W*(why|when|where|what happened|(how|what|who) (did|does|do|was|were|will)\b(?!.*\b(say|look)))", re.I
)
"""A question that no amount of looking would answer."""
_INSIDE = re.compile(r"\W*(what(?:'s| is)|(i )?look) (in|inside|under|behind)\b", re.I)


def looked_at(words: str) -> str | None:
    """The thing in "look at the jukebox"."""
    found = _LOOKS.fullmatch(words.strip())
    return turned_round(found[1]) if found and "?" not in words else None


def in_sight(state: State, question: str, person: Npc | None) -> str | None:
    """A card's own description of what the words name. Of someone named, only their own things count."""
    setting = current(state)[1]
    if person and person.id not in setting.present:
        return None
    people = (person,) if person else tuple(state.cast[npc] for npc in setting.present)
    words = without_name(question, person) if person else question
    lead = state.cast.get(current(state)[0].npc or "")
    for subject in named_in(words, subjects(state, *people)):
        detail = subject.detail
        hearsay = _OUT_OF_SIGHT.search(question) or not (detail.seen or looked_at(question))
        if lead and lead.id in setting.present and subject.of_the_scene and detail.said and hearsay:
            return f'{lead.called} can tell you that: "{detail.said}"'
        if detail.seen:
            return detail.seen
    trace = max(setting.traces, key=lambda trace: len(gist(trace.name) & gist(words)), default=None)
    if trace and gist(f"{trace.name} evidence trace") & gist(words):
        return f"{capital(trace.name)}, just where you left it. Until this scene ends, you could still clear it up."
    return None


def at_a_glance(state: State, pc: str, question: str) -> str | None:
    """What an alien knows of themselves, their hosts and whoever is in front of them."""
    alien, setting = state.aliens[pc], current(state)[1]
    if re.search(r"\b(do i look|am i wearing|who am i|what am i)\b", question, re.I):
        seen = "a human you would not look at twice" if alien.crystal == "working" else "exactly that, in a hat"
        return f"You are {RACES[alien.race].look}. The town sees {seen}."
    if re.search(
        r"\b(hurt|injured|wounded|bleeding) am i\b|\bam i (\w+ )?(hurt|injured|wounded|bleeding)\b", question, re.I
    ):
        return f"You are {listed(alien.wounds)}." if alien.wounds else "You are in one piece."
    if re.search(r"\b(my pockets?|am i carrying|do i have|have i got)\b", question, re.I):
        return f"Tip money, a door key and the usual lint. Your Janus Crystal is {alien.crystal}."
    if re.search(r"\b(who|where)(?:'s| is| are) (joe|jessica)\b", question, re.I):
        return "Joe and Jessica Johnson are Nelanians who shelter strays like you. They are always at the diner."
    if setting.present and re.search(
        r"\b(s?he|they) (look|wearing)\b|\bwho(?:'s| is) (s?he|this|that)\W*$|\bat (him|her)\W*$", question, re.I
    ):
        npc = state.cast[setting.present[0]]
        return f"{npc.name} is the {npc.job}, with {npc.look}."
    return None


def described(state: State, question: str) -> str | None:
    setting = current(state)[1]
    if _THE_SCENE.search(question):
        goals = [state.trial.goal] if state.trial else [chance.goal for chance in setting.chances]
        if not goals:
            return "Nothing presses. Talk, try something of your own, or move on."
        return (
            f"What lies before you: {listed((f'“{goal}”' for goal in goals), 'or')}. Any way you can think of will do."
        )
    if common := brought_up(lore().known, question):
        return lore().known[common]
    note = brought_up(lore().earth, question)
    if note and _A_MEANING.match(question):
        return f"Jessica's notes for new arrivals say: {lore().earth[note]}"
    if _THE_PLACE.search(question) and setting.sights:
        sight = setting.sights[(setting.looks + times(state, "asked")) % len(setting.sights)]
        return f"{sight} Close by: {listed(setting.props)}." if setting.props else sight
    if _INSIDE.match(question):
        return None
    asked = gist(looked_at(question) or question) - {"look", "like"}
    # Part of a speech would lose its speaker.
    shown = [each for each in (*sentences(setting.opening), *setting.sights) if '"' not in each]
    best = max(shown, key=lambda each: len(asked & gist(each)), default="")
    if asked and 2 * len(asked & gist(best)) > len(asked):
        return f"So far, only this: {best}"
    return f"Jessica's notes for new arrivals say: {lore().earth[note]}" if note and len(asked) == 1 else None
