"""The story of a move, as beats. It is told from one view, so it can give away nothing that its audience lacks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from tablehand_rules.core.decks import load_data
from tablehand_rules.core.dice import Shuffle
from tablehand_rules.core.record import Record
from tablehand_rules.core.story import Beat, Brief, Speaker
from tablehand_rules.core.values import Event, Value
from tablehand_rules.core.wording import listed, sentence
from tablehand_rules.hush import events as ev
from tablehand_rules.hush.deeds import WEIGHTS, told
from tablehand_rules.hush.memory import point_of
from tablehand_rules.hush.opening import Temperament, crew_deck
from tablehand_rules.hush.state import Board, View
from tablehand_rules.hush.talk import gist
from tablehand_rules.hush.terms import Place, titled

MOST_BEATS = 5
"""Past this many lesser beats, the smallest of a move go untold. The events still state them."""
GRAVE, NOTABLE, SMALL = 0, 1, 2


class Prose(Value):
    story: dict[str, tuple[str, ...]]
    speech: dict[str, tuple[str, ...]]


@cache
def prose() -> Prose:
    return load_data("tablehand_rules.hush", "decks/prose.yaml", Prose)


def _temperament(board: Board, seat: str) -> Temperament:
    temperaments = crew_deck().temperaments
    return next((each for each in temperaments if each.id == board.crew[seat].temperament), temperaments[0])


def brief(view: View, records: Sequence[Record], shuffle: Shuffle) -> Brief | None:
    board = view.board
    if not board.briefing:
        return None
    ranked = list(_Teller(board, shuffle, records).beats())
    if not ranked:
        return None
    keep = sorted((place for place, (rank, _) in enumerate(ranked) if rank != GRAVE), key=lambda at: ranked[at][0])
    keep = keep[:MOST_BEATS]
    beats = tuple(beat for place, (rank, beat) in enumerate(ranked) if rank == GRAVE or place in keep)
    people = [seat for seat in board.crew if seat not in board.seating.bots]
    own = [r.event for r in records if isinstance(r.event, ev.Spoke | ev.Acted) and r.event.seat in people]
    weighty = [
        deed for deed in reversed(board.memory.deeds) if abs(WEIGHTS.get(deed.kind, 0)) > 1 or deed.kind == "feat"
    ]
    return Brief(
        beats,
        setting=f"{board.briefing.planet} {board.stage.look}".strip(),
        players=tuple(board.names[seat] for seat in sorted(people, key=lambda seat: not own or seat != own[0].seat)),
        action=_action(board, own[0]) if own else "",
        present=tuple(_speaker(board, each.seat) for each in board.living if each.seat not in people),
        gone=tuple(each.name for each in board.crew.values() if not each.alive),
        memories=tuple(sentence(told(board, deed)) for deed in weighty[:6]),
    )


def _speaker(board: Board, seat: str) -> Speaker:
    member = board.crew[seat]
    look = f"{titled(member.expertise)}, {crew_deck().looks[member.branch]}"
    return Speaker(member.name, look, _temperament(board, seat).voice, "to get home with the most credit")


class _Teller:
    def __init__(self, board: Board, shuffle: Shuffle, records: Sequence[Record]) -> None:
        self.board, self.shuffle, self.records = board, shuffle, records
        self.used: Counter[str] = Counter()
        # The board has already counted these speeches, so each is found by counting back.
        self.to_come: Counter[str] = Counter()
        for record in records:
            if isinstance(said := record.event, ev.Spoke) and not said.secret:
                self.to_come.update((point_of(said), f"{said.seat}:{point_of(said)}"))

    def line(self, bag: str, **slots: str) -> str:
        # Where the crew remembers each such deed, their count walks through the bag without a repeat.
        remembered = sum(deed.kind == bag for deed in self.board.memory.deeds)
        turn = remembered - self.used[bag] if remembered else self.board.round.clock + self.used[bag]
        self.used[bag] += 1
        return sentence(self.shuffle.nth(bag, prose().story[bag], turn).format(**slots))

    def group_line(self, bag: str, names: list[str]) -> str:
        return self.line(bag, names=listed(names), s="s" if len(names) == 1 else "")

    def beats(self) -> Iterator[tuple[int, Beat]]:
        moved: dict[Place, list[str]] = {}
        quiet = False
        for record in self.records:
            event = record.event
            if isinstance(event, ev.Moved):
                moved.setdefault(event.place, []).append(self.board.names[event.seat])
            elif isinstance(event, ev.Briefed | ev.SceneFramed):
                yield from self.movements(moved)
                moved = {}
                yield from ((GRAVE, Beat(text, text)) for text in _descriptions(event))
            elif isinstance(event, ev.MomentOrdered):
                quiet = True
            elif isinstance(event, ev.Called):
                yield from self.movements(moved)
                if quiet and not moved and event.phase == "choose":
                    yield SMALL, Beat("A few tense seconds pass.", self.line("idle"))
                moved, quiet = {}, False
            elif found := self.beat(event, record.text):
                quiet = quiet and isinstance(event, ev.Spoke)
                if found[0] != SMALL:
                    yield from self.movements(moved)
                    moved = {}
                yield found
            elif isinstance(event, ev.Tested):
                quiet = False
        yield from self.movements(moved)

    def movements(self, moved: dict[Place, list[str]]) -> Iterator[tuple[int, Beat]]:
        for place, names in moved.items():
            if place != "edge":
                framed = any(isinstance(record.event, ev.SceneFramed) for record in self.records)
                bag = "aboard" if place == "beyond" and self.board.at_climax and not framed else place
                where = "further on" if framed else self.board.where(place)
                fact = f"{listed(names)} {'is' if len(names) == 1 else 'are'} now {where}."
                yield SMALL, Beat(fact, self.group_line(bag, names))

    def beat(self, event: Event, text: str) -> tuple[int, Beat] | None:
        match event:
            case ev.Poured():
                return GRAVE, Beat(f"{text} {event.sign}", event.sign)
            case ev.Roused(sight=sight) if sight:
                return NOTABLE, Beat(f"{sentence(sight.name)} {sight.look}", sight.look)
            case ev.Spoke():
                return self.speech(event)
        return self.happening(event, text)

    def speech(self, said: ev.Spoke) -> tuple[int, Beat] | None:
        board, point = self.board, point_of(said)
        keys = (point, f"{said.seat}:{point}")
        anyone, own = (board.memory.said.get(key, 0) - self.to_come[key] for key in keys)
        if not said.secret:
            self.to_come.subtract(keys)
        if said.seat not in board.seating.bots:
            return None
        lines = () if said.secret else _temperament(board, said.seat).lines.get(point, ())
        turn = anyone + (board.round.clock if said.secret else 0)
        line = lines[own] if 0 <= own < len(lines) else self.shuffle.nth(point, prose().speech[point], turn)
        name = board.names[said.seat]
        words = line.format(
            to=board.names.get(said.to or "", "all of you"),
            target=board.names.get(said.target or "", ""),
            claim=titled(said.subject or ""),
        )
        lead = f"{name}, inside your head" if said.secret else name
        return NOTABLE, Beat(sentence(gist(board, said)), f"{lead}: “{sentence(words)}”", speaker=name)

    def happening(self, event: Event, text: str) -> tuple[int, Beat] | None:
        found = _bag_of(event)
        if not found or found[1] not in prose().story:
            return None
        rank, bag, seat, other = found
        names = self.board.names
        name, second = names.get(seat or "", ""), names.get(other or "", "")
        told = self.line(bag, name=name, other=second, thing=second)
        match event:
            case ev.Injured() if any(isinstance(r.event, ev.Died) and r.event.seat == seat for r in self.records):
                return None
            case ev.Injured():
                return rank, Beat(
                    f"{name} is injured{f' by {second}' if second else ''}.",
                    told,
                    None,
                    "harm-other",
                    f"{name} is not hurt",
                    False,
                )
            case ev.Tested(purpose="improvise"):
                return rank, Beat(f"{name}'s attempt fails.", told, None, "goal", f"{name}'s attempt works", False)
            case ev.Tested():
                return rank, Beat(f"{name} shoots at {second} and misses.", told, None, "goal", f"{name} hits", False)
            case ev.MissionEnded(how="lift_off", marooned=marooned) if marooned:
                told = f"{self.group_line('marooned', [names[each] for each in marooned])} {told}"
        return rank, Beat(_FACTS.get(bag, "").format(name=name, other=second) or text, told)


# For a model, in place of an event's text where that speaks in rules.
_FACTS = {
    "sheet": "Each assistant reads a secret sheet, and hides it.",
    "roused": "The crew has roused {other}.",
    "warned": "From above, {other} picks out {name} to swoop on.",
    "hunted": "{name} shoots a creature dead.",
    "mire": "{name} is caught in {other}, and will soon die without help.",
    "cloud": "{name} is covered by {other}, and will soon die without help.",
    "implant": "{name} now has {other} under the skin, and will die of it.",
    "took": "{name} takes {other}.",
    "confused": "{name} is confused.",
    "wheezing": "{name} is left wheezing.",
    "prepared": "{name}'s preparations work.",
    "detained": "{name} is disarmed and tied up.",
    "vote_failed": "The vote to detain {name} fails.",
    "landed": "The craft lands.",
    "pressed": "{name} presses the button, and the craft is about to leave.",
    "revealed": "The sheets are turned over, and the mission is closed.",
}


def _action(board: Board, event: ev.Spoke | ev.Acted) -> str:
    if event.words:
        return event.words
    if isinstance(event, ev.Spoke):
        return gist(board, event)
    return f"{board.names[event.seat]} chooses to {event.verb} {board.names.get(event.target or '', '')}".strip()


def _descriptions(event: ev.Briefed | ev.SceneFramed) -> list[str]:
    if isinstance(event, ev.Briefed):
        return [event.planet, event.orders]
    looks = [sight.look for sight in event.sights]
    return [event.look, *(" ".join(looks[start : start + 3]) for start in range(0, len(looks), 3))]


def _bag_of(event: Event) -> tuple[int, str, str | None, str | None] | None:
    """How much an event matters, its bag of lines, who it is about, and who or what else."""
    match event:
        case ev.Died():
            return GRAVE, f"died_{event.cause}", event.seat, event.source
        case ev.Injured():
            return GRAVE, "injured", event.seat, event.source
        case ev.Noted():
            return SMALL if event.kind == "scanned" else NOTABLE, event.kind, event.seat, event.target
        case ev.Roused(threat=threat):
            return SMALL, "warned" if threat.attack == "carry" else "roused", threat.quarry, threat.feature
        case ev.Tested(purpose="improvise" | "fire", won=False):
            return NOTABLE, "missed" if event.opponent.seat else "failed", event.actor.seat, event.opponent.seat
        case ev.CreatureHit(killed=True):
            return SMALL, "hunted", event.seat, None
        case ev.PerilBegan(peril=peril):
            return GRAVE, peril.kind, peril.seat, peril.feature
        case ev.PerilEnded():
            return NOTABLE, "saved" if event.by else "escaped", event.seat, next(iter(event.by), None)
        case ev.ItemMoved(giver=None):
            return NOTABLE, "took", event.taker, event.item.id
        case ev.Afflicted():
            return NOTABLE, event.condition if event.on else "freed", event.seat, None
    return _turning_point(event)


def _turning_point(event: Event) -> tuple[int, str, str | None, str | None] | None:
    match event:
        case ev.SheetDealt():
            return NOTABLE, "sheet", None, None
        case ev.VoteHeld(carried=False) if event.motion.to == "detain":
            return NOTABLE, "vote_failed", event.motion.target, None
        case ev.PactMade():
            return SMALL, "pact", *event.seats
        case ev.CraftLanded():
            return GRAVE, "landed", None, None
        case ev.ButtonPressed():
            return GRAVE, "pressed", event.seat, None
        case ev.MissionEnded():
            return GRAVE, event.how, None, None
        case ev.Revealed():
            return GRAVE, "revealed", event.operative, None
    return None
