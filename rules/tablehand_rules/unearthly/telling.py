"""The story of a move, for the built-in narrator or a model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.record import Record
from tablehand_rules.core.story import Beat, Block, Brief, Narration, Speaker, journal_block
from tablehand_rules.core.values import Event, Seat
from tablehand_rules.core.wording import counted, sentence
from tablehand_rules.unearthly import cards, talk
from tablehand_rules.unearthly import events as e
from tablehand_rules.unearthly.state import Board
from tablehand_rules.unearthly.terms import HURTS

MEMORIES = 8
LONGEST_FACT = 260
WARMTH = ("unmoved by", "curious about", "taken with", "fond of", "very fond of", "in love with", "devoted to")
"""A suitor's feelings, by hearts."""
_SENTENCE_END = re.compile(r"(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!St\.)(?<=[.!?]) (?=[A-Z])")


def brief(board: Board, records: Sequence[Record], shuffle: Shuffle) -> Brief | None:
    events = [record.event for record in records]
    beats: list[Beat] = []
    for event in events:
        told = list(_beats(board, event, shuffle))
        if told and any(beat.prose for beat in beats) and not isinstance(event, e.ComplicationArose):
            told[0] = replace(told[0], prose=told[0].prose and f"\n\n{told[0].prose}")
        beats += told
    if not any(beat.prose for beat in beats):
        return None
    acts = [event for event in events if isinstance(event, e.ChallengeResolved | e.Said | e.DilemmaChosen)]
    names = [board.name(act.seat) for act in acts[:1]] + [pc.name for pc in board.pcs.values()]
    present = talk.listeners(board)
    return Brief(
        tuple(beats),
        setting=f"New York, autumn 1905: {board.scene.frame.place_name}" if board.scene else "New York, autumn 1905",
        players=tuple(dict.fromkeys(names)),
        action=_action(acts[0]) if acts else "",
        present=tuple(_speaker(board, key) for key in present),
        gone=tuple(npc.person.name for npc in board.npcs.values() if npc.dead),
        memories=_memories(board, present),
    )


def _action(event: e.ChallengeResolved | e.Said | e.DilemmaChosen) -> str:
    if isinstance(event, e.DilemmaChosen):
        return event.choice.label
    return event.words if isinstance(event, e.Said) else event.action


def _speaker(board: Board, key: str) -> Speaker:
    person = board.npcs[key].person
    stance = "loves the survivors, who are family" if person.role == "relative" else ""
    for pc in board.pcs.values():
        if pc.romance and pc.romance.suitor == key:
            warmth = WARMTH[pc.romance.hearts]
            stance = f"{'finished with' if pc.romance.over else warmth} {pc.name}"
    return Speaker(person.name, person.look, person.voice, person.want, stance)


def _memories(board: Board, present: Sequence[str]) -> tuple[str, ...]:
    """What those present were told and saw, then what is known of this place."""
    heard = [board.npcs[key].heard for key in present if board.npcs[key].heard]
    now = board.progress.scenes
    earlier = [memory for memory in reversed(board.past.memories) if memory.scene < now]
    seen = [f"At {m.place}, {m.deed}." for m in earlier if present and present[0] in m.witnesses][:3]
    here = f"At {board.scene.frame.place_name}:" if board.scene else None
    known = [f"{asked} {answer}" for asked, answer in board.past.answers.items() if here and asked.startswith(here)]
    demand = [board.progress.demand.text] if board.progress.demand else []
    return (*heard, *seen, *known[-3:], *demand)[:MEMORIES]


def _you(board: Board, seat: Seat) -> str:
    """Cards say "you", so with several at the table a model is told who that is."""
    return f'"You" is {board.name(seat)}. ' if len(board.pcs) > 1 else ""


def _told(story: str, you: str = "") -> Iterator[Beat]:
    """A long card goes in pieces, each ending with a sentence."""
    pieces: list[str] = []
    for part in _SENTENCE_END.split(story) if story else ():
        if pieces and len(pieces[-1]) + len(part) < LONGEST_FACT:
            pieces[-1] += f" {part}"
        else:
            pieces.append(part)
    return (Beat(you + piece, piece) for piece in pieces)


def _beats(board: Board, event: Event, shuffle: Shuffle) -> Iterator[Beat]:
    match event:
        case e.ChallengeResolved():
            yield _outcome(board, event, shuffle)
        case e.SceneStarted():
            yield from _told(event.story)
            yield from _recall(board, event, shuffle)
        case e.RoundStarted():
            yield from _recap(board, event)
            yield from _told(event.story)
        case e.HeadlinePrinted():
            yield Beat(f"Next morning's newspaper has the headline: {event.headline}", "")
        case e.Said(to=str(to)):
            name = board.name(to)
            yield Beat(f"{name} answers {board.name(event.seat)}, and gives away no secret.", event.story, name)
        case e.HurtTaken(result="counted" | "out"):
            out = ", and is out of action" if event.result == "out" else ""
            name = board.name(event.seat)
            yield Beat(f"{name} suffers {HURTS[event.hurt]}{out}.", "", None, "harm-self", f"{name} is unhurt", False)
        case e.NpcHurt():
            name = board.name(event.npc)
            fact = f"{name} dies." if event.result == "dead" else f"{name} suffers {HURTS[event.hurt]}."
            yield Beat(fact, "", None, "harm-other", f"{name} is unhurt", False)
        case e.ChallengePosed():
            yield from _put_to(board, event.seat, event.story)
        case e.DilemmaPosed() if _is_bot(board, event.seat):
            yield from _put_to(board, event.seat, event.story)
        case e.ComplicationArose() | e.LoveGiven() | e.RomanceEnded():
            yield from _told(event.story, _you(board, event.seat))
        case e.GameOpened() | e.JokeReturned() | e.ClockStruck() | e.Looked():
            yield from _told(event.story)
        case e.TheoryCalled() | e.TruthRevealed() | e.GameEnded():
            yield from _told(event.story)


def _is_bot(board: Board, seat: Seat) -> bool:
    """A person reads a dilemma in its panel. A bot answers before anyone could."""
    return board.company.seats.index(seat) >= board.company.people


def _put_to(board: Board, seat: Seat, story: str) -> Iterator[Beat]:
    name, solo = board.name(seat), len(board.pcs) == 1
    if story:
        yield Beat(_you(board, seat) + story, story if solo else f"Now, {name}. {story}")
    elif not solo:
        yield Beat(f"It falls to {name}, who has yet to act.", f"It falls to {name}.")


def _outcome(board: Board, event: e.ChallengeResolved, shuffle: Shuffle) -> Beat:
    pc, met = board.pcs[event.seat], event.result != "setback"
    plain = f"{pc.name} {'manages' if met else 'fails'} to {event.goal}."
    talent = {"unearthly": pc.sheet.unearthly, "unlikely": pc.sheet.unlikely}.get(event.quality)
    means = f"{pc.name} resorts to {talent.name}. " if talent else ""
    prose, turn = event.story or plain, board.progress.scenes + board.company.seats.index(event.seat)
    if event.own:
        lead = shuffle.nth("ideas", cards.frame().ideas, turn)
        prose = f"{lead.format(idea=sentence(event.action))} {prose}"
    elif talent and event.story:
        lead = shuffle.nth(event.quality, cards.frame().talents[event.quality], turn)
        prose = f"{lead.format(talent=talent.name)} {prose}"
    return Beat(
        f"{plain} {event.story} {means}".strip(),
        prose,
        part="goal",
        hope=f"{pc.name} manages to {event.goal}",
        holds=met,
    )


def _recall(board: Board, event: e.SceneStarted, shuffle: Shuffle) -> Iterator[Beat]:
    if memory := event.recalls:
        key = event.present[0]
        name, saw = board.name(key), key in memory.witnesses
        # Hearsay comes only in every other scene.
        line = shuffle.nth(f"recall-{saw}", cards.frame().recalls[saw], event.number if saw else event.number // 2)
        fact = f"{name} {'saw' if saw else 'has heard'} how {memory.deed} at {memory.place}, and brings it up."
        yield Beat(fact, line.format(who=name, deed=_addressed(board, memory.deed)))


def _addressed(board: Board, deed: str) -> str:
    """A lone survivor is "you", as on the cards."""
    first, *others = board.pcs.values()
    return deed if others else f"you{deed.removeprefix(first.name)}"


def _recap(board: Board, event: e.RoundStarted) -> Iterator[Beat]:
    if event.session > 1 and board.past.memories:
        deeds = {memory.scene: memory.deed for memory in board.past.memories[-8:]}
        latest = list(deeds.values())[-3:]
        told = "; ".join(_addressed(board, deed) for deed in latest)
        yield Beat(f"Previously: {'; '.join(latest)}.", f"Previously: {told}.")
        yield from _told(" ".join(standing(board)))


def standing(board: Board) -> Iterator[str]:
    if board.case.clues:
        yield f"The casebook holds {counted(len(board.case.clues), 'clue')}."
    for seat, pc in board.pcs.items():
        if (romance := board.courtship(seat)) and romance.hearts:
            yield f"{board.name(romance.suitor)} is {WARMTH[romance.hearts]} {pc.name}."


def _in_reading_order(entries: Sequence[Record | Narration]) -> Iterator[Record | Narration]:
    """A challenge, and the news that a scene opens with, follow the prose that leads up to them."""
    held: list[Record] = []
    for entry in entries:
        event = entry.event if isinstance(entry, Record) else None
        if isinstance(entry, Record) and _follows_prose(entry.event):
            held.append(entry)
            continue
        if isinstance(event, e.ChallengeResolved | e.SceneEnded):
            yield from held
            held = []
        yield entry
        if event is None:
            yield from held
            held = []
    yield from held


def _follows_prose(event: Event) -> bool:
    return isinstance(event, e.ChallengePosed) or (isinstance(event, e.ClueFound) and event.how == "free")


def journal(board: Board, entries: Sequence[Record | Narration]) -> Iterator[Block]:
    """In play a dilemma stands in a panel. Here it goes just before its answer, and each deed before its result."""
    dilemma = ""
    for entry in _in_reading_order(entries):
        event = entry.event if isinstance(entry, Record) else None
        if isinstance(event, e.DilemmaPosed):
            dilemma = "" if _is_bot(board, event.seat) else event.story
            continue
        if isinstance(event, e.DilemmaChosen) and dilemma:
            yield Block("prose", dilemma)
        if isinstance(event, e.ChallengeResolved):
            yield Block("words", event.action, board.name(event.seat)) if event.own else Block("aside", event.action)
        if isinstance(event, e.GameEnded):
            yield Block("chapter", "The end")
            yield Block("outcome", entry.text.removeprefix("The end. "))
        elif block := journal_block(entry):
            yield block
