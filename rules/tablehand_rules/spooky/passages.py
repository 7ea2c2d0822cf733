"""The narrator's suggestions. It speaks only when asked, and the engine never sees a model's words."""

from collections.abc import Sequence

from tablehand_rules.core.record import Record
from tablehand_rules.core.story import Beat, Brief, Speaker
from tablehand_rules.core.turn import Turn
from tablehand_rules.core.wording import sentence
from tablehand_rules.spooky.cards import deal
from tablehand_rules.spooky.events import PassageRequested
from tablehand_rules.spooky.quotes import clipped, sentences
from tablehand_rules.spooky.state import Journal, answers
from tablehand_rules.spooky.terms import EPILOGUE, EPILOGUE_PARTS, OPTIONS, QUESTIONS, Wanted, period_of
from tablehand_rules.spooky.view import Desk

ALIEN = "The alien"
TIMES = {"early": "Contact is still new.", "middle": "Contact is well under way.", "late": "Contact will soon end."}


def suggestion_name(wanted: Wanted, watching: bool) -> str:
    if wanted == "passage":
        return "a passage"
    return "an observation of the alien" if watching else "the alien's message"


def request_passage(turn: Turn[Journal], wanted: Wanted) -> None:
    journal = turn.state
    number, watching = journal.session.number, "none" in journal.contact.methods
    if wanted == "message":
        kind = "observation" if watching else "message"
        slip = deal(journal, "messages", f"{kind} {period_of(number) if number else 'first'}")
    else:
        piles = {0: ("first",), EPILOGUE: ("epilogue",)}.get(number, (*journal.session.options, "any"))
        slip = deal(journal, "passages", *piles)
    assert slip, "the decks hold a card for every request that the limits allow"
    suggestion = slip.text.format(envoy=journal.contact.envoy)
    requested = PassageRequested(request=journal.last_request + 1, wanted=wanted, card=slip.id, suggestion=suggestion)
    text = f"The narrator offers {suggestion_name(wanted, watching)}, to keep, edit or drop."
    turn.emit(requested, "spooky.premise", text)


def brief(desk: Desk, records: Sequence[Record]) -> Brief | None:
    asked = next((record.event for record in records if isinstance(record.event, PassageRequested)), None)
    if asked is None:
        return None
    speaks = asked.wanted == "message" and "none" not in desk.contact.methods
    fact = _situation(desk)
    if speaks:
        fact = f"{ALIEN} sends {desk.contact.envoy} one short message. {fact}"
    elif asked.wanted == "message":
        fact = f"{ALIEN} does not communicate, and is seen to do one small, puzzling thing. {fact}"
    own = [entry.text for entry in desk.entries if entry.session == desk.session.number and entry.text]
    return Brief(
        beats=(Beat(fact, asked.suggestion, speaker=ALIEN if speaks else None),),
        setting=f"The site of contact: {sentence(desk.site)} The method: {sentence(desk.method)}",
        players=(desk.contact.envoy,),
        action=clipped(" ".join(sentences(own[-1])[-4:]), 600) if own else "",
        present=(_alien(desk),) if speaks else (),
        memories=_memories(desk),
    )


def _situation(desk: Desk) -> str:
    session, envoy = desk.session, desk.contact.envoy
    if session.number == EPILOGUE:
        subject = next((words for part, words in EPILOGUE_PARTS.items() if part == desk.due), "")
        return f"Contact with the alien is over for good, and {envoy} looks back on it. {subject}".strip()
    if session.result is None:
        return f"An alien makes first contact with humanity, and {envoy} is to be the envoy."
    outcome = {
        "silent": "No message comes from the alien, and nothing is learned.",
        "learn": f"{envoy} learns something new about the alien.",
        "significant": f"{envoy} learns something momentous about the alien.",
    }[session.result]
    chosen = " ".join(sentence(OPTIONS[session.result][option]) for option in session.options)
    return f"{TIMES[period_of(session.number)]} {outcome} {chosen}"


def _alien(desk: Desk) -> Speaker:
    """The alien is only what the player has said that it is."""
    known = {question: clipped(given[-1].text or "") for question, given in answers(desk.entries).items()}
    voice = known.get("communication", "brief, literal and strange")
    return Speaker(ALIEN, look=known.get("form", ""), voice=voice, want=known.get("intent", ""))


def _memories(desk: Desk) -> tuple[str, ...]:
    first = [f"First contact: {clipped(e.text, 300)}" for e in desk.entries if e.session == 0 and e.text]
    told = [f"Session {e.session}: {clipped(e.text or '')}" for e in desk.entries if e.part == "summary"]
    known = [f"{QUESTIONS[asked]} {clipped(given[-1].text or '')}" for asked, given in answers(desk.entries).items()]
    pinned = [f"A {pin.what} that matters: {pin.text}" for pin in desk.pins]
    return (*told[-1:], *first[:1], *pinned[-2:], *known)
