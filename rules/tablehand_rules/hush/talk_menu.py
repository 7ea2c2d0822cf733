"""The speech acts open to an assistant. Every role has the same ones."""

from collections.abc import Iterator
from functools import lru_cache

from tablehand_rules.core.offers import FREE, Limit, Offer, OneOf
from tablehand_rules.core.wording import sentence
from tablehand_rules.hush import moves as mv
from tablehand_rules.hush.deeds import favour_words
from tablehand_rules.hush.small_talk import topics
from tablehand_rules.hush.state import Board, Member
from tablehand_rules.hush.terms import CLASSIFIEDS, PERSONALS, SCENE_2, titled

Names = tuple[tuple[str, str], ...]

_TOPICS = OneOf(
    {
        "suspect": "Whom they suspect",
        "objective": "What their objective is",
        "scan": "What their scanner showed",
        "conduct": "Why they acted as they did",
        "role": "Whether they are the Operative",
        "canisters": "Which canisters they hold",
    }
)
_CLAIMS = OneOf(
    {
        "innocent": "I am not the Operative",
        "no_red": "I have no red canister",
        "no_green": "I have no green canister",
        "both_colours": "I have both colours",
        "accident": "That was an accident",
        **{each: f"My objective is {titled(each)}" for each in (*PERSONALS, *CLASSIFIEDS)},
    }
)
_FAVOURS = OneOf(
    {
        "back_me": "Vote for my accusations",
        "let_me_pour": "Leave the pouring to me",
        "hold_craft": "Do not launch without me",
        "spare_life": "Kill nothing native",
        "leave_samples": "Pick nothing up",
        "hand_over": "Hand me a canister",
    }
)
_NOTE = OneOf({False: "Aloud", True: "By secret note (one of you must be an Exophren)"})
_VERDICT = OneOf({True: "It is dangerous", False: "It is safe"})
_STANCE = OneOf({True: "Against them", False: "For them"})
_LOOK = Offer("Look around", mv.Look(), {"text": FREE})
_YES_NO = OneOf({True: "Yes", False: "No"})


def talk_offers(board: Board, me: Member) -> Iterator[Offer]:
    others = [member for member in board.living if member is not me]
    listeners = _names([member for member in others if member.awake])
    psychic = any(member.branch == "exophren" for member in (me, *others) if member.awake)
    bots = board.seating.bots
    # Alone among bots, a person goes on talking to the same one until they name another.
    partner = board.memory.partners.get(me.seat) if len(board.crew.keys() - bots) == 1 else None
    yield from _always(listeners, _names(others), psychic, partner if partner in dict(listeners) else None)
    for ask in board.memory.asks:
        if ask.to == me.seat and board.crew[ask.seat].awake:
            name = board.names[ask.seat]
            asked = "a pact" if ask.favour == "pact" else f"you {favour_words(ask.favour, name)}"
            label = sentence(f"Answer {name}, who {'offers' if ask.favour == 'pact' else 'asks'} {asked}")[:-1]
            yield Offer(label, mv.Answer(to=ask.seat, agree=True), {"agree": _YES_NO, "text": FREE})
    if me.scanned:
        example = mv.Report(feature=me.scanned, dangerous=True)
        limits = {"dangerous": _VERDICT, **_address(listeners, psychic), "text": FREE}
        yield Offer(f"Report your scan of {board.names[me.scanned]}, truly or not", example, limits)
    if not me.ally and board.stage.number < SCENE_2 and (single := [m for m in others if m.awake and not m.ally]):
        yield Offer("Offer a pact", mv.Pledge(to=single[0].seat), {"to": OneOf(dict(_names(single))), "text": FREE})
    if me.free and board.round.phase == "choose":
        yield from _motions(me, others)
    yield _LOOK
    for seat, name in () if me.seat in bots else listeners:
        if seat in bots:
            offered = topics(board, seat)
            chat = mv.Say(to=seat, topic=next(iter(offered.labels)))
            yield Offer(f"Talk to {name}", chat, {"topic": offered, "text": FREE})


def _names(members: list[Member]) -> Names:
    return tuple([(member.seat, member.name) for member in members])


def _address(listeners: Names, psychic: bool) -> dict[str, Limit]:
    if not listeners:
        return {}
    to = OneOf({None: "Everyone", **dict(listeners)})
    return {"to": to, "secret": _NOTE} if psychic else {"to": to}


@lru_cache(maxsize=256)
def _always(listeners: Names, others: Names, psychic: bool, partner: str | None) -> tuple[Offer, ...]:
    address = _address(listeners, psychic)
    offers = [
        Offer("Say something", mv.Say(text="Stay close.", to=partner), {"text": FREE, **address}),
        Offer("Make a claim about yourself", mv.Claim(claim="innocent"), {"claim": _CLAIMS, **address, "text": FREE}),
    ]
    limits: dict[str, Limit]
    if others:
        limits = {"target": OneOf(dict(others)), "against": _STANCE, **address, "text": FREE}
        offers.append(Offer("Speak against someone, or for them", mv.Urge(target=others[0][0]), limits))
    if listeners:
        first, to = partner or listeners[0][0], OneOf(dict(listeners))
        note = {"secret": _NOTE} if psychic else {}
        limits = {"to": to, "topic": _TOPICS, **note, "text": FREE}
        offers.append(Offer("Question someone", mv.Question(to=first, topic="suspect"), limits))
        limits = {"to": to, "favour": _FAVOURS, "text": FREE}
        offers.append(Offer("Ask for a promise", mv.Request(to=first, favour="back_me"), limits))
    return tuple(offers)


def _motions(me: Member, others: list[Member]) -> Iterator[Offer]:
    held = [member for member in others if "detained" in member.conditions]
    loose = [member for member in others if "detained" not in member.conditions]
    if loose and "accuse" not in me.spent:
        limits: dict[str, Limit] = {"target": OneOf(dict(_names(loose))), "text": FREE}
        yield Offer("Accuse someone, and call a vote (once a scene)", mv.Accuse(target=loose[0].seat), limits)
    if held and "appeal" not in me.spent:
        limits = {"target": OneOf(dict(_names(held))), "text": FREE}
        yield Offer("Call a vote to free someone", mv.Appeal(target=held[0].seat), limits)
