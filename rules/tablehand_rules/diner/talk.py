"""Speaking and looking about: free, and remembered."""

from tablehand_rules.core.turn import Turn
from tablehand_rules.core.wording import listed
from tablehand_rules.diner import answers, memory, moves
from tablehand_rules.diner.details import answers_for_the_gm
from tablehand_rules.diner.events import Looked, Said, Topic
from tablehand_rules.diner.gestures import is_gesture
from tablehand_rules.diner.phases import current, in_scene
from tablehand_rules.diner.speech import hail, hailed_name, point_of, spoken
from tablehand_rules.diner.state import Npc, State
from tablehand_rules.diner.terms import DINER, HOSTS
from tablehand_rules.diner.topics import topic_of
from tablehand_rules.diner.words import clip, gist, named, tokens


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
    words, alien = spoken(move.text), state.aliens[pc].name
    to, topic, about = _address(state, move, present, hosts)
    reply = None
    if words == move.text and is_gesture(words, alien):
        topic, about = "gesture", None
    elif there and not (move.to or about in HOSTS or named(hail(move.text), present)):
        reply = answers.from_a_bit_part(state, pc, move.text)
    if reply:
        to, topic, about = None, topic_of(words), None
    elif to and topic != "gesture" and answers_for_the_gm(state):
        npc = state.cast.get(to)
        reply = answers.from_someone(turn, pc, npc, topic, words) if npc else answers.from_the_hosts(state, pc, words)
    name = reply.voice if reply and reply.voice else state.cast[to].called if to in state.cast else HOSTS.get(to or "")
    text = f"{alien}{f' to {name}' if name and topic != 'gesture' else ''}: {words}"
    if topic in ("absent", "nobody") and (unanswered := _not_here(state, about, words)):
        text += f" ({unanswered})"
    event = Said(pc=pc, text=move.text, to=to, topic=topic, about=about, reply=reply)
    turn.emit(event, move.rule, text, in_scene(state) if inside else None)
    if reply and reply.kind == "oracle" and not reply.text.startswith("As I said"):
        memory.remember(turn, "lore", clip(point_of(words), 400), pc, to, reply.text)
    elif to and topic not in ("greeting", "thanks", "goodbye", "gesture"):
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
    hailed = hail(move.text)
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
            to = _last_spoken_to(state, [*(npc.id for npc in present), *(HOSTS if hosts else ())])
    if to is None:
        return None, "nobody", None
    words = spoken(move.text)
    topic = topic_of(words)
    others = [*away, *(npc for npc in present if npc.id != to)]
    if topic not in ("origin", "greeting") and (other := named(words, others)):
        return to, "person", other.id
    return to, topic, None


def _last_spoken_to(state: State, hearers: list[str]) -> str | None:
    """A conversation goes on with whoever it was with. Otherwise the first of them answers."""

    def lately(hearer: str) -> int:
        said = [fact for fact in state.facts.get(hearer, ()) if fact.kind == "said" and fact.scene == state.clock.total]
        return int(said[-1].id[1:]) if said else 0

    return max(hearers, key=lately, default=None)


def look(turn: Turn[State], pc: str, move: moves.Look) -> None:
    state = turn.state
    turn.emit(Looked(pc=pc), move.rule, f"{state.aliens[pc].name} looks about. {company(state)}", in_scene(state))


def company(state: State) -> str:
    setting = current(state)[1]
    names = [state.cast[npc].called for npc in setting.present] + [state.aliens[pc].name for pc in setting.company]
    names += HOSTS.values() if hosts_here(setting.place) else ()
    names += answers.bit_parts(state)
    return f"Here: {listed(names)}." if names else "Nobody else is here."
