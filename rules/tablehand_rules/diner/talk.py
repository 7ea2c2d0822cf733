"""Speaking, looking about and asking: free, and remembered."""

import re

from tablehand_rules.core.turn import Turn
from tablehand_rules.core.wording import listed
from tablehand_rules.diner import memory, moves
from tablehand_rules.diner.events import Answer, Asked, Looked, Said, Topic
from tablehand_rules.diner.phases import current, in_scene
from tablehand_rules.diner.speech import hailed_name, spoken
from tablehand_rules.diner.state import Fact, Npc, State
from tablehand_rules.diner.surroundings import at_a_glance, described
from tablehand_rules.diner.terms import HOSTS
from tablehand_rules.diner.topics import topic_of
from tablehand_rules.diner.words import capital, claim, clip, gist, named, quoted, tokens

DINER = "Uncle Joe's Diner"

ORACLE: dict[int, Answer] = {1: "no", 2: "no", 3: "no_but", 4: "yes_but", 5: "yes", 6: "yes"}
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
_YES_OR_NO = re.compile(r"(^|[,.;]\s*)(is|are|was|were|do|does|did|has|have|had|can|could|any\w*)(n'?t)?\b", re.I)
_A_DEED = re.compile(
    r"\b(can|could|do|did|will|would|have) (i|we) (?!see|hear|smell|notice|spot)|^\W*(will|would)\b|\bam i\b", re.I
)
_A_SECRET = re.compile(
    r"\b(secret\w*|agenda|hiding|lying|guilty|suspects?|suspicious|knows?|believes?|thinks?|alien|agent|spy"
    r"|trusts?|loves?|likes)\b",
    re.I,
)
_A_RULE = re.compile(r"\b(story points?|dice|crystal|evidence|hunt|suspicion|wound\w*|injured|dead)\b", re.I)
_WHO = re.compile(
    r"\bwho\b.*\b(here|around|about|watching|present|with me|else|room)\b|\b(anyone|anybody|alone)\b", re.I
)


def hosts_here(place: str | None) -> bool:
    """Joe and Jessica are at the diner, where the aliens also are between scenes."""
    return place in (None, DINER)


def say(turn: Turn[State], pc: str, move: moves.Say) -> None:
    state = turn.state
    setting = state.setting
    inside = setting is not None and pc in (setting.actor, *setting.company)
    there = setting is not None and inside and setting.stage == "play"
    present = [state.cast[npc] for npc in setting.present] if setting and there else []
    hosts = hosts_here(setting.place if setting else None) and (there or not setting)
    to, topic, about = _address(state, move, present, hosts)
    words = spoken(move.text)
    audience = in_scene(state) if inside else None
    name = state.cast[to].called if to in state.cast else HOSTS.get(to or "")
    text = f"{state.aliens[pc].name}{f' to {name}' if name else ''}: {words}"
    if to is None and (unanswered := _not_here(state, about, words)):
        text += f" ({unanswered})"
    turn.emit(Said(pc=pc, text=move.text, to=to, topic=topic, about=about), move.rule, text, audience)
    if to and topic not in ("greeting", "thanks", "goodbye"):
        memory.remember(turn, "said", clip(words, 400), pc, to)


def _not_here(state: State, about: str | None, words: str) -> str:
    if npc := next((npc for npc in (*state.cast.values(), *state.former) if npc.id == about), None):
        return f"{npc.called} is {'dead' if npc.left == 'dead' else 'not here'}."
    name = hailed_name(words)
    known = {word for alien in state.aliens.values() for word in tokens(alien.name)} | HOSTS.keys()
    return f"Nobody called {name} is here." if name and known.isdisjoint(tokens(name)) else ""


def _address(state: State, move: moves.Say, present: list[Npc], hosts: bool) -> tuple[str | None, Topic, str | None]:
    """Who is spoken to, on what, and about whom."""
    away = [npc for npc in (*state.cast.values(), *state.former) if npc not in present]
    first, last = re.split(r"[,!?:]", move.text)[0], move.text.rpartition(",")[2]
    hailed = " ".join(words for words in (first, last) if len(tokens(words)) <= 3)
    host = next((host for host in HOSTS if host in tokens(hailed)), None)
    to = move.to
    if to is None:
        if called := named(hailed, present):
            to = called.id
        elif absent := named(hailed, away):
            return None, "absent", absent.id
        elif host and not hosts:
            return None, "absent", host
        elif host:
            to = host
        elif not (name := hailed_name(move.text)) or any(gist(name) & gist(npc.job) for npc in present):
            to = present[0].id if present else "joe" if hosts else None
    if to is None:
        return None, "nobody", None
    words = spoken(move.text)
    topic = topic_of(words)
    others = [*away, *(npc for npc in present if npc.id != to)]
    if topic not in ("origin", "greeting") and (other := named(words, others)):
        return to, "person", other.id
    return to, topic, None


def look(turn: Turn[State], pc: str, move: moves.Look) -> None:
    state = turn.state
    turn.emit(Looked(pc=pc), move.rule, f"{state.aliens[pc].name} looks about. {_company(state)}", in_scene(state))


def _company(state: State) -> str:
    setting = current(state)[1]
    names = [state.cast[npc].called for npc in setting.present] + [state.aliens[pc].name for pc in setting.company]
    names += HOSTS.values() if hosts_here(setting.place) else ()
    return f"Here: {listed(names)}." if names else "Nobody else is here."


def ask(turn: Turn[State], pc: str, move: moves.Ask) -> None:
    state = turn.state
    audience = in_scene(state)
    answer = None
    known = _known(state, pc, move.text)
    reply = known or _withheld(state, move.text)
    if not reply:
        (face,) = turn.roll(1, 6, move.rule, "The oracle", to=audience)
        answer = ORACLE[face]
        buts = _BUTS.get(answer)
        reply = capital(answer.partition("_")[0]) + (f", but {buts[len(move.text) % len(buts)]}." if buts else ".")
    event = Asked(
        pc=pc,
        text=move.text,
        source="known" if known else "oracle" if answer else "withheld",
        answer=answer,
        reply=reply,
    )
    turn.emit(event, move.rule, f"{quoted(move.text)} {reply}", audience)
    if answer:
        memory.remember(turn, "lore", clip(move.text, 400), pc, None, reply)


def _facts(state: State, pc: str) -> list[Fact]:
    secret = state.private_facts.get(pc, ()) if in_scene(state) else ()
    return [*(fact for facts in state.facts.values() for fact in facts), *secret]


def _known(state: State, pc: str, question: str) -> str | None:
    setting = current(state)[1]
    asked, turned = claim(question)
    person = named(question, (*state.cast.values(), *state.former))
    facts = _facts(state, pc)
    for fact in facts:
        if fact.kind == "lore" and (person or fact.place == setting.place) and claim(fact.text)[0] == asked:
            if claim(fact.text)[1] == turned:
                return f"As before: {fact.answer[0].lower()}{fact.answer[1:]}"
            return "As before: no." if fact.answer.startswith("Yes") else "As before: yes."
    if _WHO.search(question) and not person:
        return _company(state)
    if re.search(r"\bwhere (am i|are we)\b", question, re.I):
        return f"At {setting.place}."
    if person and (
        person.left or not _YES_OR_NO.search(question) or re.search(r"\b(here|dead|alive)\b", question, re.I)
    ):
        return _about(state, person, pc, briefly=bool(_YES_OR_NO.search(question)))
    if not _YES_OR_NO.search(question) and (plain := at_a_glance(state, pc, question)):
        return plain
    names = {alien.id: alien.name for alien in (*(each.alien for each in state.retired), *state.aliens.values())}
    deeds = [fact for fact in reversed(facts) if fact.kind in ("deed", "loss") and fact.pc in names]
    best = max(deeds, key=lambda fact: len(asked & gist(fact.text)), default=None)
    fits = best and asked and len(asked & gist(best.text)) * 2 > len(asked) - (not _YES_OR_NO.search(question))
    if best and (fits or re.search(r"\bwhat (did i do|have i done)\b", question, re.I)):
        return f"{memory.told(best, names[best.pc])[:-1]} (at {best.place}, session {best.session})."
    prop = next((prop for prop in setting.props if asked and asked <= gist(prop)), None)
    if prop and not re.match(r"\W*what", question, re.I):
        return f"{capital(prop)} is right here."
    return None if _YES_OR_NO.search(question) else described(state, question)


def _about(state: State, npc: Npc, pc: str, briefly: bool) -> str:
    if npc.left:
        return f"{npc.name} is {'keeping your secret' if npc.left == 'confidant' else npc.left}."
    where = "is here" if npc.id in current(state)[1].present else "is not here"
    if briefly:
        return f"{npc.called} {where}."
    theory = f" {npc.called} takes you for {npc.theories[pc]}." if pc in npc.theories else ""
    tie = f" {npc.called} {npc.tie}." if npc.tie else ""
    haunt = f" Most days, try {npc.haunt}." if npc.haunt and npc.id not in current(state)[1].present else ""
    return f"{npc.name}, {npc.job}, with {npc.look}, {where}.{haunt}{tie}{theory}"


def _withheld(state: State, question: str) -> str | None:
    """Why the oracle will not answer."""
    if _A_DEED.search(question) and not re.match(r"\W*(what|where|when|who)\b", question, re.I):
        return "The only way to know is to try it."
    if _A_SECRET.search(question):
        return "Looking will not tell you what is in someone's head. Try talking to them."
    if _A_RULE.search(question):
        return "That is for the rules to settle, and your panels show where it stands."
    if re.match(r"\W*(where|when|why|who|what time)\b", question, re.I):
        return "Nothing here tells you. Ask someone, go and find out, or make a yes-or-no guess and the dice will say."
    if not _YES_OR_NO.search(question.strip(' "“')) or not gist(question):
        return "That is not settled yet. Make a guess, as in “Is it a...?”, and the dice will say; or ask someone."
    return None
