"""The course of the game: first contact, nine sessions and the epilogue."""

from tablehand_evals.auditor.judge import Judge, Move
from tablehand_evals.auditor.spooky.model import EPILOGUE, Journal

SITES = ("military", "remote", "populous", "laboratory", "hidden", "worldwide")
METHODS = ("remote", "close", "medium", "proxy", "indirect", "none")
QUESTIONS = ("form", "intent", "origin", "survival", "technology", "communication", "travel")
SILENCES = {"unrest", "channel", "wordless", "absent", "complication"}
DISCOVERIES = {"exchange", "elsewhere", "challenge"}
CHANGES = {"envoy", "humanity", "method", "site"}
LAST_SESSION = 9


def prompt(j: Judge, g: Journal, rule: str, kind: str, *, sure: bool = False, **fields: object) -> None:
    """Claims a prompt. A `sure` one has a deck that cannot run out, so it must come unless a theme is barred."""
    if given := j.find("prompt_given", kind=kind, **fields):
        j.check(f"premise {rule}", given["card"] not in g.cards, "A prompt comes a second time.")
        j.claim(given)
    elif sure and not g.limited:
        j.need(rule, "prompt_given", kind=kind, **fields)


def name_envoy(j: Judge, g: Journal, move: Move) -> None:
    first = g.due == "name"
    j.check("session-0", first or g.turned_to == 0, "The envoy is named outside session 0.")
    j.need("session-0", "envoy_named", name=move["name"])
    if first:
        prompt(j, g, "session-0", "opening", sure=True)


def _change_rule(g: Journal, rule: str) -> str:
    return f"{rule} significant" if g.session else rule


def _d6s(j: Judge, rule: str, move: Move) -> list[int]:
    typed = move.get("faces") or []
    faces: list[int] = []
    while not faces or j.find("rolled"):
        faces += j.roll(rule, 6, 1, typed[len(faces) : len(faces) + 1]) or [0]
    return faces


def set_site(j: Judge, g: Journal, move: Move) -> None:
    j.check(_change_rule(g, "site"), g.due == "site", "The site is set when no site is called for.")
    how, site, invented = "chosen", move.get("site"), move.get("text")
    if move["type"] == "roll_site":
        *again, site = (SITES[face - 1] for face in _d6s(j, "site", move))
        j.check("site", all(each == g.site for each in again), "A die for the site is rolled again without cause.")
        how = "rolled"
    if move["type"] == "invent_site":
        how = "invented"
    else:
        j.check("site", site in SITES, "The site is not on the list.")
        j.check(_change_rule(g, "site"), site != g.site, "The new site is the one in use.")
    j.need(_change_rule(g, "site"), "site_set", how=how, site=site, invented=invented)
    prompt(j, g, "site", "site", about=site or "invented")


def _rolled_methods(j: Judge, g: Journal, move: Move) -> list[str]:
    methods: list[str] = []
    done = False
    for face in _d6s(j, "method", move):
        j.check("method", not done, "A die for the method is rolled again without cause.")
        method = METHODS[face - 1]
        if method not in g.methods and method not in methods and not (methods and method == "none"):
            methods.append(method)
        done = methods == ["none"] or len(methods) == move["count"]
    j.check(_change_rule(g, "method"), done, "A method in use, or one that cannot combine, is not rolled again.")
    return methods


def set_methods(j: Judge, g: Journal, move: Move) -> None:
    j.check(_change_rule(g, "method"), g.due == "method", "A method is set when none is called for.")
    how, invented, old = "chosen", move.get("text"), g.methods
    if move["type"] == "roll_methods":
        how, asked = "rolled", _rolled_methods(j, g, move)
    elif move["type"] == "invent_method":
        how, asked = "invented", move.get("alongside") or []
    else:
        asked = move["methods"]
    if not (event := j.need("method", "methods_set", how=how, invented=invented)):
        return
    methods = event["methods"]
    total = len(methods) + (invented is not None)
    j.same(_change_rule(g, "method"), "The methods", sorted(methods), sorted(asked))
    j.check("method", total and len(set(methods) & set(METHODS)) == len(methods), "A method is unlisted or repeated.")
    j.check("method", "none" not in methods or total == 1, "No communication is combined with another method.")
    if g.session:
        j.check("significant", total == 1 and not set(methods) & set(old), "The change is not to one new method.")
    for method in [*methods, *(["invented"] if invented else [])]:
        prompt(j, g, "method", "method", about=method)


def open_session(j: Judge, g: Journal, move: Move) -> None:
    if g.session == 0:
        j.check("session-0", g.due == "roll", "Session 1 opens before first contact is set down.")
    j.check("sessions", g.due == "roll", "The dice are rolled again before the session has closed.")
    j.check("sessions", g.session < LAST_SESSION, "A session opens after the ninth.")
    total = sum(j.roll("sessions", 6, 2, move.get("faces")))
    result = "silent" if total <= 5 else "learn" if total <= 8 else "significant"
    if opened := j.need("sessions", "session_opened", number=g.session + 1, total=total):
        rules = " ".join(
            dict.fromkeys(["sessions", result, *({opened["result"]} & {"silent", "learn", "significant"})])
        )
        j.same(rules, f"The result of {total}", opened["result"], result)
    prompt(j, g, *(("silent", "thread") if g.result == "silent" else ("sessions", "line")))
    if g.pins:
        prompt(j, g, "sessions", "name")
    if kind := {2: "site", 5: "site", 3: "method", 6: "method"}.get(g.session):
        prompt(j, g, kind, kind)
    if kind := {7: "warning", 9: "farewell"}.get(g.session):
        prompt(j, g, "sessions", kind, sure=True)


def choose_options(j: Judge, g: Journal, move: Move) -> None:
    options = move["options"]
    chosen = set(options)
    fitting = g.due == "options" and 0 < len(chosen) == len(options)
    if g.result == "silent":
        j.check("silent", fitting and chosen <= SILENCES, "A silence takes one or more of its own options, once.")
    elif g.result == "learn":
        j.check("learn", fitting and chosen <= DISCOVERIES, "A discovery takes one or more of its own options, once.")
    else:
        one = fitting and len(chosen) == 1 and chosen <= CHANGES
        j.check("significant", one, "A revelation changes exactly one of its four things.")
    rule = g.result or "sessions"
    if event := j.need(rule, "options_chosen"):
        j.same(rule, "The options", sorted(event["options"]), sorted(options))
    for option in options:
        prompt(j, g, rule, "option", about=option)


def _may_answer(j: Judge, g: Journal, due: bool) -> None:
    if g.result == "silent":
        j.check("silent", False, "A question is answered in a silence.")
    else:
        j.check("epilogue" if g.session == EPILOGUE else "summary", due, "No answer is called for here.")


def choose_question(j: Judge, g: Journal, move: Move) -> None:
    _may_answer(j, g, g.due == "question")
    j.check("questions", move["question"] in QUESTIONS, "The question is not one of the seven.")
    j.need("questions", "question_chosen", question=move["question"])
    prompt(j, g, "questions", "follow_up", about=move["question"])


def answer_question(j: Judge, g: Journal, move: Move) -> None:
    _may_answer(j, g, g.due == "answer")
    if answered := j.need(
        "questions", "question_answered", entry=g.last_entry + 1, session=g.session, question=g.question
    ):
        j.same("premise questions", "The player's words", answered["text"], move["text"])


def close_session(j: Judge, g: Journal, move: Move) -> None:
    j.check("summary", g.due == "summary", "The session closes without its choice, its entry or its one answer.")
    if closed := j.need("summary", "session_closed", entry=g.last_entry + 1, number=g.session):
        j.same("premise summary", "The player's words", closed["text"], move["text"])
    if g.session < LAST_SESSION:
        j.never("sessions", "epilogue_opened", "The epilogue opens before the ninth session.")
    elif opened := j.need("sessions epilogue", "epilogue_opened"):
        shown = {answer["question"]: (answer["first"], answer["latest"]) for answer in opened["answers"]}
        given = {q: (g.entries[all_[0]].text, g.entries[all_[-1]].text) for q, all_ in g.answers.items()}
        j.same("questions epilogue", "The first and latest answers", shown, given)


def write_epilogue(j: Judge, g: Journal, move: Move) -> None:
    j.same("epilogue", "The next part of the epilogue", move["part"], g.due)
    if written := j.need("epilogue", "entry_written", entry=g.last_entry + 1, session=EPILOGUE, part=move["part"]):
        j.same("premise epilogue", "The player's words", written["text"], move["text"])


def close_journal(j: Judge, g: Journal, move: Move) -> None:
    j.check("epilogue", g.due == "close", "The journal closes before the epilogue is written.")
    j.need("epilogue", "journal_closed")
