"""The player is the author: entries, the narrator's suggestions, revisions and pins."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.spooky.model import EPILOGUE, Journal

ENTRIES_A_SESSION = 6
CARDS_A_SESSION = 2
PINS = 12


def _writing(g: Journal) -> bool:
    """Whether the session has had its choices, and is not yet closed."""
    return g.due not in ("name", "site", "method", "options") and (g.due != "roll" or g.session == 0)


def write_entry(j: Judge, g: Journal, move: Move) -> None:
    rule = "premise" if g.session else "premise session-0"
    j.check(rule, _writing(g) and g.session < EPILOGUE, "An entry is written out of its place.")
    written = sum(entry.session == g.session and entry.part == "entry" for entry in g.entries.values())
    j.check("premise", written < ENTRIES_A_SESSION, "The session has too many entries.")
    j.need("premise", "entry_written", entry=g.last_entry + 1, session=g.session, part="entry", text=move["text"])


def request_passage(j: Judge, g: Journal, move: Move) -> None:
    wanted, words = move["wanted"], move.get("text")
    j.check("premise", wanted != "reply", "A reply is asked for, with nothing said to the alien.")
    if g.suggestion is not None:
        alike = (wanted == "passage") == (g.requests[-1] == "passage")
        j.check("premise", words and alike, "A suggestion is replaced with no words, or by another kind.")
        _settle_first(j, "passage_dropped", request=g.suggestion)
    if asked := j.find("passage_requested"):
        if g.dealt.count((g.session, wanted)) < CARDS_A_SESSION:
            j.check("premise", asked["card"] and asked["card"] not in g.cards, "A suggestion is not a fresh card.")
        else:
            j.check("premise", words, "The session's cards are gone, and the request has no words.")
            j.same("premise", "What is dealt past the limit", (asked["card"], asked["suggestion"]), (None, ""))
    _request(j, g, wanted, words)


def address_alien(j: Judge, g: Journal, move: Move) -> None:
    j.check("method", "none" not in g.methods, "The alien is spoken to, with no way to communicate.")
    j.check("premise", g.session < EPILOGUE, "The alien is spoken to in the epilogue.")
    if g.suggestion is not None:
        j.check("premise", g.requests[-1] != "passage", "A passage is answered, as if the alien had said it.")
        _settle_first(j, "passage_kept", entry=g.last_entry + 1, request=g.suggestion)
    if asked := j.find("passage_requested"):
        j.same("premise", "The card for a reply", asked["card"], None)
    _request(j, g, "reply", move["text"])


def _settle_first(j: Judge, event_type: str, **fields: object) -> None:
    if settled := j.need("premise", event_type, **fields):
        j.check("premise", settled is j.step.events[0], "The new request comes before the pending one is settled.")


def _request(j: Judge, g: Journal, wanted: str, words: str | None) -> None:
    j.check("premise", _writing(g), "The narrator is asked out of place.")
    if wanted != "passage":
        j.check("silent", g.result != "silent", "The alien speaks in a silence.")
    if asked := j.need("premise", "passage_requested", request=len(g.requests) + 1, wanted=wanted):
        j.same("premise", "The words of the request", asked.data.get("words"), words)


def settle_passage(j: Judge, g: Journal, move: Move) -> None:
    request = move["request"]
    kept = any(entry.request == request and entry.session == g.turned_to for entry in g.entries.values())
    dropping = move["type"] == "drop_passage"
    j.check("premise", request == g.suggestion or (kept and dropping), "No such suggestion is open.")
    if dropping:
        j.need("premise", "passage_dropped", request=request)
    elif move["type"] == "keep_passage":
        j.need("premise", "passage_kept", entry=g.last_entry + 1, request=request)
    else:
        j.need("premise", "passage_edited", entry=g.last_entry + 1, request=request, text=move["text"])


def turn_back(j: Judge, g: Journal, move: Move) -> None:
    j.check("premise", (move["session"] or 0) <= g.session, "The journal is turned to a session yet to come.")
    j.need("premise", "turned_back", session=move["session"])


def revise_entry(j: Judge, g: Journal, move: Move) -> None:
    entry = g.entries.get(move["entry"])
    j.check("premise", entry and entry.session == g.turned_to, "The entry is not in the session that lies open.")
    j.need("premise", "entry_revised", entry=move["entry"], text=move["text"])


def jot_note(j: Judge, g: Journal, move: Move) -> None:
    j.need("premise", "note_jotted", text=move["text"])


def pin(j: Judge, g: Journal, move: Move) -> None:
    j.check("premise", len(g.pins) < PINS, "There are too many pins.")
    j.need("premise", "pinned", what=move["what"], text=move["text"])


def unpin(j: Judge, g: Journal, move: Move) -> None:
    j.need("premise", "unpinned", text=move["text"])
