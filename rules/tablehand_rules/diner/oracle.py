"""Questions to the GM: told if known, rolled for if not, and true from then on."""

import re

from tablehand_rules.core.turn import Turn
from tablehand_rules.core.wording import listed
from tablehand_rules.diner import memory, moves, talk, tuning
from tablehand_rules.diner.details import answers_for_the_gm
from tablehand_rules.diner.events import Asked, Source
from tablehand_rules.diner.inventing import invented
from tablehand_rules.diner.lines import in_turn
from tablehand_rules.diner.phases import current, in_scene, times
from tablehand_rules.diner.speech import A_SECRET, is_yes_or_no
from tablehand_rules.diner.state import Fact, Npc, State
from tablehand_rules.diner.surroundings import at_a_glance, described, in_sight, looked_at
from tablehand_rules.diner.terms import Answer
from tablehand_rules.diner.words import Slots, capital, claim, clip, gist, named, quoted

RULE = moves.Ask.rule
_BUTS = {
    "yes_but": (
        "it will not stay that way for long",
        "someone else has noticed too",
        "less so than you would hope",
        "it will take some trouble to turn it to account",
    ),
    "no_but": (
        "there is something nearly as good",
        "somebody in town could change that",
        "it was not always so",
        "it would not take much",
    ),
}
_IS_THERE = re.compile(r"\W*(is|are) there (an?|any|some)\b[\w -]{1,24}?( here| around| nearby)?\W*$", re.I)
_CAN_I_SEE = re.compile(r"\W*(can|could|may) i (look|see|read|have a look|take a look)\b", re.I)
_A_DEED = re.compile(
    r"\b(can|could|do|did|will|would|have) (i|we) (?!see|hear|smell|notice|spot)|^\W*(will|would)\b|\bam i\b", re.I
)
_A_RULE = re.compile(r"\b(story points?|dice|crystal|evidence|hunt|suspicion|wound\w*|injured|dead)\b", re.I)
_OWN_PAST = re.compile(r"\b(where|did i|have i|my|happened to|check on)\b", re.I)
_WHEREABOUTS = gist("happened standing check put leave left")
_WHO = re.compile(
    r"\bwho\b.*\b(here|around|about|watching|present|with me|else|room)\b"
    r"|\b(anyone|anybody)( else)?( \w+)?\W*$|\balone\b",
    re.I,
)


def ask(turn: Turn[State], pc: str, move: moves.Ask) -> None:
    state, question = turn.state, re.sub(r"(?i)^(gm|ooc)[,:] *(?=\S)", "", move.text)

    def tell(source: Source, reply: str, answer: Answer | None = None) -> None:
        event = Asked(pc=pc, text=move.text, source=source, answer=answer, reply=reply)
        turn.emit(event, RULE, reply if looked_at(question) else f"{quoted(question)} {reply}", in_scene(state))
        if source in ("oracle", "invented"):
            memory.remember(turn, "lore", clip(question, 400), pc, None, reply)

    if known := _known(state, pc, question):
        tell("known", known)
    elif why := _withheld(question):
        tell("withheld", why)
    elif is_yes_or_no(question) and gist(question):
        (face,) = turn.roll(1, 6, RULE, "The oracle", to=in_scene(state))
        buts = _BUTS.get(answer := tuning.ORACLE[face])
        reply = capital(answer.partition("_")[0]) + (f", but {buts[len(question) % len(buts)]}." if buts else ".")
        tell("oracle", reply, answer)
    elif answers_for_the_gm(state) and (detail := invented(turn, question)):
        tell("invented", detail)
    elif answers_for_the_gm(state) and (thing := looked_at(question)):
        tell("known", Slots(thing=thing).fill(in_turn("look:plain", times(state, "asked"))))
    elif current(state)[1].present:
        # What the GM cannot say, someone here may.
        talk.say(turn, pc, moves.Say(text=move.text, to=None))
    else:
        tell("withheld", "Nothing here tells you. Guess, as in “Is it a...?”, and the dice will say.")


def _known(state: State, pc: str, question: str) -> str | None:
    setting = current(state)[1]
    yes_or_no = is_yes_or_no(question)
    person = named(question, (*state.cast.values(), *state.former))
    secret = state.private_facts.get(pc, ()) if in_scene(state) else ()
    facts = [*(fact for facts in state.facts.values() for fact in facts), *secret]
    if before := _as_before(question, [fact for fact in facts if person or fact.place == setting.place]):
        return before
    if _WHO.search(question) and not person:
        return talk.company(state)
    if re.search(r"\bwhere (am i|are we)\b", question, re.I):
        return f"At {setting.place}."
    deed = _done(state, pc, question, facts)
    if deed and re.search(r"\b(did|have) i\b|\bmy\b", question, re.I):
        return deed
    seeing = not yes_or_no or _IS_THERE.match(question) or _CAN_I_SEE.match(question)
    if seeing and not A_SECRET.search(question) and (sight := in_sight(state, question, person)):
        return sight
    if (
        person
        and not person.left
        and re.search(r"\b(knows?|suspects?|seen|saw|thinks?)\b.*\b(i|me|my)\b", question, re.I)
    ):
        return _what_they_saw(state, person, pc)
    if person and (person.left or not yes_or_no or re.search(r"\b(here|dead|alive)\b", question, re.I)):
        return _about(state, person, pc, briefly=yes_or_no)
    if (not yes_or_no or "am i" in question.lower()) and (plain := at_a_glance(state, pc, question)):
        return plain
    if deed:
        return deed
    asked = claim(question)[0]
    prop = next((prop for prop in setting.props if asked and asked <= gist(prop)), None)
    if prop and not re.match(r"\W*what", question, re.I):
        return f"{capital(prop)} is right here."
    return None if yes_or_no else described(state, question)


def _as_before(question: str, facts: list[Fact]) -> str | None:
    asked, turned = claim(question)
    yes_or_no = is_yes_or_no(question)
    for fact in facts:
        if fact.kind != "lore" or fact.npc or claim(fact.text)[0] != asked or is_yes_or_no(fact.text) != yes_or_no:
            continue
        if not yes_or_no:
            return f"As before. {fact.answer}"
        if claim(fact.text)[1] == turned:
            return f"As before: {fact.answer[0].lower()}{fact.answer[1:]}"
        return "As before: no." if fact.answer.startswith("Yes") else "As before: yes."
    return None


def _done(state: State, pc: str, question: str, facts: list[Fact]) -> str | None:
    """The deed, the loss or the routine that a question is about."""
    mine = [fact for fact in facts if fact.kind in ("deed", "loss", "routine") and fact.pc == pc]
    mine.sort(key=lambda fact: -fact.scene)
    if re.search(r"\bwhat (did|have) i (do|done|find|found|get|got|learn)", question, re.I):
        best = next((fact for fact in mine if fact.kind == "deed"), None)
    else:
        asked = gist(looked_at(question) or question) - _WHEREABOUTS
        best = max(mine, key=lambda fact: len(asked & gist(fact.text)), default=None)
        shared = len(asked & gist(best.text)) if best else 0
        # One word in common is not enough, unless the question is about the past or a thing of the alien's.
        if 2 * shared <= len(asked) or (shared == 1 and not _OWN_PAST.search(question)):
            return None
    if best is None:
        return None
    when = f"at {best.place}, session {best.session}"
    return (
        f"By your own account ({when}): {quoted(best.text)}" if best.kind == "routine" else f"You {best.text} ({when})."
    )


def _about(state: State, npc: Npc, pc: str, briefly: bool) -> str:
    if npc.left:
        return f"{npc.name} is {'keeping your secret' if npc.left == 'confidant' else npc.left}."
    where = "is here" if npc.id in current(state)[1].present else "is not here"
    if briefly:
        return f"{npc.called} {where}."
    theory = f" {npc.called} takes you for {npc.theories[pc]}." if pc in npc.theories else ""
    tie = f" {npc.called} {npc.tie}." if npc.tie else ""
    haunt = f" Most days, try {npc.haunt}." if npc.haunt and npc.id not in current(state)[1].present else ""
    sex = {"he": "a man", "she": "a woman"}.get(npc.pronouns, "someone")
    return f"{npc.name}, the {npc.job}, {where}: {sex} with {npc.look}.{haunt}{tie}{theory}"


def _what_they_saw(state: State, npc: Npc, pc: str) -> str:
    seen = [fact.text for fact in state.facts.get(npc.id, ()) if fact.kind == "sighting" and fact.pc == pc]
    theory = f", and last took you for {npc.theories[pc]}" if pc in npc.theories else ""
    return (
        f"{npc.called} knows that you {listed(seen[-2:])}{theory}."
        if seen
        else f"{npc.called} has seen nothing, that you know of."
    )


def _withheld(question: str) -> str | None:
    """Why the oracle will not answer."""
    if _A_DEED.search(question) and not re.match(r"\W*(what|where|when|who|how)\b", question, re.I):
        return in_turn("try-it", len(question))
    if A_SECRET.search(question) and is_yes_or_no(question):
        return "Looking will not tell you what is in someone's head. Try talking to them."
    if _A_RULE.search(question):
        return "That is for the rules to settle, and your panels show where it stands."
    return None
