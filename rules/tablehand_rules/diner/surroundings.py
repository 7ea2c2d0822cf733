"""Answers to open questions ("what is...", "how does..."), from what the scene has already shown."""

import re

from tablehand_rules.core.wording import listed
from tablehand_rules.diner.lore import brought_up, lore
from tablehand_rules.diner.phases import current
from tablehand_rules.diner.state import State
from tablehand_rules.diner.terms import RACES
from tablehand_rules.diner.words import gist, sentences

_THE_SCENE = re.compile(r"\b(going on|happening|situation|(should|can|do) (i|we) do|(my|the) (options|goal))\b", re.I)
_THE_PLACE = re.compile(r"\b(place|room|around|in here|(i|we) (see|hear|smell|notice)|nearby|to hand)\b", re.I)
_A_MEANING = re.compile(r"\W*what(?:'s| is| are| does) (?!the\b|in\b|on\b|under\b|behind\b|inside\b)|.*\bmenu\b", re.I)
_INSIDE = re.compile(r"\W*what(?:'s| is) (in|inside|under|behind)\b", re.I)


def at_a_glance(state: State, pc: str, question: str) -> str | None:
    """What an alien knows of themselves, their hosts and whoever is in front of them."""
    alien, setting = state.aliens[pc], current(state)[1]
    if re.search(r"\b(do i look|am i wearing|who am i|what am i)\b", question, re.I):
        seen = "a human you would not look at twice" if alien.crystal == "working" else "exactly that, in a hat"
        return f"You are {RACES[alien.race].look}. The town sees {seen}."
    if re.search(r"\b(my pockets?|am i carrying|do i have|have i got)\b", question, re.I):
        return f"Tip money, a door key and the usual lint. Your Janus Crystal is {alien.crystal}."
    if re.search(r"\b(who|where)(?:'s| is| are) (joe|jessica)\b", question, re.I):
        return "Joe and Jessica Johnson are Nelanians who shelter strays like you. They are always at the diner."
    if setting.present and re.search(
        r"\b(s?he|they) (look|wearing)\b|\bwho(?:'s| is) (s?he|this|that)\b", question, re.I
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
    if re.search(r"\bwhat (year|decade)\b", question, re.I):
        return "It is the 1950s, and everyone likes Ike."
    note = brought_up(lore().earth, question)
    if note and _A_MEANING.match(question):
        return f"Jessica's notes for new arrivals say: {lore().earth[note]}"
    if _THE_PLACE.search(question) and setting.sights:
        sight = setting.sights[(setting.looks + len(question)) % len(setting.sights)]
        return f"{sight} Close by: {listed(setting.props)}." if setting.props else sight
    if _INSIDE.match(question):
        return "You cannot tell from here. Go and look, or make a guess, as in “Is there a...?”, and the dice will say."
    asked = gist(question) - {"look", "like"}
    # Part of a speech would lose its speaker.
    shown = [each for each in (*sentences(setting.opening), *setting.sights) if '"' not in each]
    best = max(shown, key=lambda each: len(asked & gist(each)), default="")
    if asked and 2 * len(asked & gist(best)) > len(asked):
        return f"So far, only this: {best}"
    return f"Jessica's notes for new arrivals say: {lore().earth[note]}" if note and len(asked) == 1 else None
