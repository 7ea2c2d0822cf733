"""What the player sees. One player has no secrets, so this is the journal without its decks."""

from dataclasses import dataclass

from tablehand_rules.core.values import Seat
from tablehand_rules.spooky.state import Contact, Due, Entry, Journal, Keepsake, Request, Session, due
from tablehand_rules.spooky.terms import QUESTIONS, Question, method_words, site_words

PLAYER: Seat = "p1"


@dataclass(frozen=True, slots=True)
class Desk:
    seat: Seat
    due: Due
    contact: Contact
    site: str
    method: str
    session: Session
    entries: tuple[Entry, ...]
    """Those with a `question` are the dossier, oldest first."""
    questions: dict[Question, str]
    pins: tuple[Keepsake, ...]
    pending: Request | None
    """A suggestion that waits to be kept, edited or dropped."""
    turned_to: int | None
    """The session being revised."""
    replaced: int


def desk(journal: Journal, seat: Seat) -> Desk:
    contact = journal.contact
    return Desk(
        seat=seat,
        due=due(journal),
        contact=contact,
        site=site_words(contact.site, contact.invented_site),
        method=method_words(contact.methods, contact.invented_method),
        session=journal.session,
        entries=journal.entries,
        questions=QUESTIONS,
        pins=journal.pins,
        pending=journal.pending,
        turned_to=journal.turned_to,
        replaced=journal.replaced,
    )
