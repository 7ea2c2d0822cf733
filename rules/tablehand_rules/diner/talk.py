"""Speaking and looking about. Both are free, and the words themselves settle nothing."""

from tablehand_rules.core.story import Earshot
from tablehand_rules.core.turn import Turn
from tablehand_rules.core.wording import listed
from tablehand_rules.diner import covers, memory, moves
from tablehand_rules.diner.events import Looked, Reply, Said
from tablehand_rules.diner.phases import in_scene
from tablehand_rules.diner.sheets import bit_parts
from tablehand_rules.diner.state import State
from tablehand_rules.diner.terms import DINER, HOSTS
from tablehand_rules.diner.topics import times, topics
from tablehand_rules.diner.view import View, view_of
from tablehand_rules.diner.words import clip

_IN_A_SCENE = ("say", "ask", "look", "attempt", "attack", "press", "take_chance", "roll", "push", "spend", "back_out")


def earshot(view: View, pc: str) -> dict[str, str]:
    """Everyone but the aliens who can hear this one, by id, as the town calls them."""
    setting = view.setting
    if setting is None:
        return {} if view.phase == "away" else HOSTS
    if setting.stage != "play" or pc not in (setting.actor, *setting.company):
        return {}
    people = {npc: view.cast[npc].called for npc in setting.present}
    return people | (HOSTS if setting.place == DINER else {}) | {each.id: each.who for each in bit_parts(view)}


def fellows(view: View, pc: str) -> dict[str, str]:
    """The other aliens, who can always be spoken to, unless one of the two is off in a secret scene."""
    apart = view.scene.pc if view.scene and (view.in_secret or view.phase == "away") else None
    return {id: alien.name for id, alien in view.aliens.items() if id != pc and apart not in (id, pc)}


def usual_listener(view: View, pc: str) -> str | None:
    """Whoever this alien last spoke to, if they can still hear; or else the first who can."""
    hearers = earshot(view, pc)
    if view.line and view.line.to in hearers | fellows(view, pc):
        return view.line.to
    return next(iter(hearers), None)


def within_earshot(view: View) -> Earshot:
    hearers = earshot(view, view.you) if view.you else {}
    known = {npc.id: f"{npc.name}, {npc.job}" for npc in (*view.former, *view.cast.values()) if npc.met} | HOSTS
    elsewhere = tuple(label for id, label in known.items() if id not in hearers)
    private = ("choose_agenda", *(_IN_A_SCENE if view.in_secret else ()))
    return Earshot(view.line is not None, elsewhere, private if len(view.aliens) > 1 else ())


def say(turn: Turn[State], pc: str, move: moves.Say) -> None:
    state = turn.state
    view = view_of(turn.known, state.aliens[pc].seat)
    names = earshot(view, pc) | fellows(view, pc)
    to = move.to or usual_listener(view, pc)
    words, reply, asks = move.text or "", None, False
    if move.topic and to:
        topic = next(each for each in topics(view, to) if each.id == move.topic)
        answer = topic.answers[times(view, topic.key) % len(topic.answers)]
        words, reply = words or topic.question, Reply("memory" if topic.reported else "detail", topic.key, answer)
        asks = topic.asks_back and covers.may_ask(state, to, pc)
    elif move.cover and to:
        reply = covers.compared(state, pc, to, words)
    event = Said(
        pc=pc, text=words, to=to, topic=move.topic, reply=reply, cover=bool(move.cover), gesture=move.gesture, asks=asks
    )
    text = f"{state.aliens[pc].name}{f' to {names[to]}' if to and not move.gesture else ''}: {words}"
    turn.emit(event, move.rule, text, in_scene(state) if view.in_secret else None)
    if move.cover:
        memory.remember(turn, "cover", clip(words, 400), pc, to)
    if reply and reply.kind == "caught":
        memory.remember(turn, "oddity", covers.CONTRADICTED, pc, to)


def look(turn: Turn[State], pc: str, move: moves.Look) -> None:
    state = turn.state
    here = company(view_of(state, state.aliens[pc].seat), pc)
    turn.emit(Looked(pc=pc), move.rule, f"{state.aliens[pc].name} looks about. {here}", in_scene(state))


def company(view: View, pc: str) -> str:
    assert view.setting
    others = (view.aliens[each].name for each in (view.setting.actor, *view.setting.company) if each != pc)
    names = [*earshot(view, pc).values(), *others]
    return f"Here: {listed(names)}." if names else "Nobody else is here."
