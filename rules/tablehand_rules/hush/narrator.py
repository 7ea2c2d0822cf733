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
from tablehand_rules.hush.deeds import WEIGHTS, did, told
from tablehand_rules.hush.memory import point_of
from tablehand_rules.hush.opening import Temperament, crew_deck
from tablehand_rules.hush.parts import Deed
from tablehand_rules.hush.state import Board, View
from tablehand_rules.hush.talk import gist
from tablehand_rules.hush.terms import DOINGS, Place, titled

MOST_BEATS = 5
"""Past this many lesser beats, the smallest of a move go untold. The events still state them."""
GRAVE, NOTABLE, SMALL = 0, 1, 2
_COUNTED_BY = {"detained": "arrested", "died_plasma": "killed", "died_creature": "died", "died_hazard": "died"}
"""The deed that counts a bag's uses, where it has another name."""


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
        self.cited: set[Deed] = set()
        events = [record.event for record in records]
        self.scanners = [each.seat for each in events if isinstance(each, ev.Noted) and each.kind == "scanned"]
        self.carried = [each.target for each in events if isinstance(each, ev.Noted) and each.kind == "carried"]
        self.framed = any(isinstance(each, ev.SceneFramed) for each in events)
        self.midway = not any(isinstance(each, ev.MomentBegan) for each in events)
        # The board has already counted these speeches, so each is found by counting back.
        self.to_come: Counter[str] = Counter()
        for record in records:
            if isinstance(said := record.event, ev.Spoke) and not said.secret:
                self.to_come.update((point_of(said), f"{said.seat}:{point_of(said)}"))

    def line(self, bag: str, **slots: str) -> str:
        # Where the crew remembers each such deed, their count walks through the bag without a repeat.
        lines, kind = prose().story[bag], _COUNTED_BY.get(bag, bag)
        remembered = sum(deed.kind == kind for deed in self.board.memory.deeds)
        # A move that stops midway through a Moment has the same clock as the move before it.
        clock = self.board.round.clock + (len(lines) // 2 if self.midway else 0)
        turn = remembered - self.used[bag] if remembered else clock + self.used[bag]
        self.used[bag] += 1
        return sentence(self.shuffle.nth(bag, lines, turn).format(**slots))

    def group_line(self, bag: str, names: list[str]) -> str:
        return self.line(bag, names=listed(names), s="s" if len(names) == 1 else "")

    def beats(self) -> Iterator[tuple[int, Beat]]:
        moved: dict[Place, list[str]] = {}
        quiet = False
        for record in self.records:
            event = record.event
            if isinstance(event, ev.Moved) and event.seat not in self.carried:
                moved.setdefault(event.place, []).append(self.board.names[event.seat])
            elif isinstance(event, ev.Briefed | ev.SceneFramed):
                yield from self.movements(moved)
                moved = {}
                yield from ((GRAVE, beat) for beat in self.opening(event))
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

    def opening(self, event: ev.Briefed | ev.SceneFramed) -> Iterator[Beat]:
        if isinstance(event, ev.Briefed):
            paragraphs = [[event.planet, event.orders], [*_in_threes(list(_roll_call(self.board))), self.line("crew")]]
        else:
            paragraphs = [[event.look, *_in_threes([sight.look for sight in event.sights])]]
        for first, *rest in paragraphs:
            yield Beat(first, f"\n{first}")
            yield from (Beat(text, text) for text in rest)

    def movements(self, moved: dict[Place, list[str]]) -> Iterator[tuple[int, Beat]]:
        for place, names in moved.items():
            if place != "edge" and not self.used[place]:
                bag = "aboard" if place == "beyond" and self.board.at_climax and not self.framed else place
                where = "further on" if self.framed else self.board.where(place)
                fact = f"{listed(names)} {'is' if len(names) == 1 else 'are'} now {where}."
                yield SMALL, Beat(fact, self.group_line(bag, names))

    def beat(self, event: Event, text: str) -> tuple[int, Beat] | None:
        match event:
            case ev.Poured():
                return GRAVE, Beat(f"{text} {event.sign}", event.sign)
            case ev.Roused(sight=sight) if sight:
                return NOTABLE, Beat(f"{sentence(sight.name)} {sight.look}", sight.look)
            case ev.CreaturesAppeared(sight=met) | ev.NpcIntroduced(npc=met):
                return GRAVE, Beat(f"{text} {met.look}", met.look)
            case ev.Spoke():
                spoken = self.speech(event)
                return (GRAVE, spoken) if spoken else None
            case ev.Noted(kind="scanned") if len(self.scanners) > 1:
                return None if self.used["scanning"] else (SMALL, self.scanning())
        return self.happening(event, text)

    def scanning(self) -> Beat:
        names = [self.board.names[seat] for seat in dict.fromkeys(self.scanners)]
        return Beat(f"Scanner readings are taken, and hidden, by {listed(names)}.", self.group_line("scanning", names))

    def speech(self, said: ev.Spoke) -> Beat | None:
        board, point = self.board, point_of(said)
        keys = (point, f"{said.seat}:{point}")
        anyone, own = (board.memory.said.get(key, 0) - self.to_come[key] for key in keys)
        if not said.secret:
            self.to_come.subtract(keys)
        fact = sentence(gist(board, said))
        if said.seat not in board.seating.bots:
            plain = f"\n{'By secret note, ' if said.secret else ''}{fact}"
            return Beat(fact, plain) if said.style == "quiet" else None
        point = _occasion(board, said) or point
        lines = () if said.secret else _temperament(board, said.seat).lines.get(point, ())
        turn = anyone + (board.round.clock if said.secret else 0)
        line = lines[own] if 0 <= own < len(lines) else self.shuffle.nth(point, prose().speech[point], turn)
        name, to = board.names[said.seat], board.names.get(said.to or "", "all of you")
        words = line.format(to=to, target=board.names.get(said.target or "", ""), claim=titled(said.subject or ""))
        lead = f"{name}, inside your head:" if said.secret else f"{name}:"
        if said.to and not said.secret and "{to}" not in line and said.act in ("urge", "vouch"):
            lead += f" (to {to})"
        return Beat(fact, f"{lead} “{sentence(words)}{self.grounds(said)}”", speaker=name)

    def grounds(self, said: ev.Spoke) -> str:
        """The deed that the speaker cites, unless somebody has only just cited it."""
        deed = said.grounds
        if not deed or deed in self.cited or deed.kind == "poured_red":
            return ""
        self.cited.add(deed)
        line = self.shuffle.nth("grounds", prose().speech["grounds"], self.board.round.clock + len(self.cited))
        return " " + line.format(target=self.board.names[deed.seat], deed=did(self.board, deed, said.seat))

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
            case ev.Tested(purpose="fire"):
                return rank, Beat(f"{name} shoots at {second} and misses.", told, None, "goal", f"{name} hits", False)
            case ev.MissionEnded(how="lift_off", marooned=marooned) if marooned:
                told = f"{self.group_line('marooned', [names[each] for each in marooned])} {told}"
        return rank, Beat(_FACTS.get(bag, "").format(name=name, other=second) or text, told)


# For a model, in place of an event's text where that speaks in rules.
_FACTS = {
    "roused": "The crew has roused {other}.",
    "warned": "From above, {other} picks out {name} to swoop on.",
    "broke_past": "{name} shakes off {other}.",
    "held_back": "{other} stops {name}.",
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
    doing = f"{board.names[event.seat]} chooses to {DOINGS.get(event.verb, event.verb)}"
    return f"{doing}: {board.names[event.target]}" if event.target in board.names else doing


def _in_threes(sentences: list[str]) -> list[str]:
    return [" ".join(sentences[start : start + 3]) for start in range(0, len(sentences), 3)]


def _roll_call(board: Board) -> Iterator[str]:
    described, looks = set(), crew_deck().looks
    for each in board.crew.values():
        if each.branch in described:
            yield f"{each.name}, the {titled(each.expertise)}, is another {titled(each.branch)}."
        else:
            yield f"{each.name} is the {titled(each.branch)} {titled(each.expertise)}: {looks[each.branch]}."
        described.add(each.branch)


def _occasion(board: Board, said: ev.Spoke) -> str | None:
    """A mere warning sounds foolish against someone who is tied up, or was seen to pour the red."""
    if said.act != "urge" or not said.target:
        return None
    if said.grounds and said.grounds.kind == "poured_red":
        return "urge_pourer"
    return "urge_prisoner" if "detained" in board.crew[said.target].conditions else None


def _bag_of(event: Event) -> tuple[int, str, str | None, str | None] | None:
    """How much an event matters, its bag of lines, who it is about, and who or what else."""
    match event:
        case ev.Died():
            return GRAVE, f"died_{event.cause}", event.seat, event.source
        case ev.Injured():
            return GRAVE, "mauled" if event.cause == "creature" else "injured", event.seat, event.source
        case ev.Noted():
            return SMALL if event.kind == "scanned" else NOTABLE, event.kind, event.seat, event.target
        case ev.Roused(threat=threat):
            return SMALL, "warned" if threat.attack == "carry" else "roused", threat.quarry, threat.feature
        case ev.Tested(purpose="improvise" | "fire", won=False):
            return NOTABLE, "missed" if event.opponent.seat else "failed", event.actor.seat, event.opponent.seat
        case ev.Tested(purpose="contest_pour" | "contest_press" | "contest_fire"):
            return NOTABLE, "broke_past" if event.won else "held_back", event.actor.seat, event.opponent.seat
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
