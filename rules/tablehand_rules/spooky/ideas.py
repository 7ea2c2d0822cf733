"""Prompts for a writer who is stuck. Like the game's own, they ask, and state no fact about the alien."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tablehand_rules.core import mentions
from tablehand_rules.core.ideas import SLOT, Muse, Seed, Wish, newcomer, placed, widened
from tablehand_rules.spooky.cards import DeckName, piles
from tablehand_rules.spooky.quotes import clipped
from tablehand_rules.spooky.sessions import result_of
from tablehand_rules.spooky.state import answers
from tablehand_rules.spooky.terms import METHODS, OPTIONS, QUESTIONS, SITES, capital
from tablehand_rules.spooky.view import Desk

KINDS = {"silent": "silence", "learn": "discovery", "significant": "revelation"}
PERIODS = ("early", "middle", "late")
NUMBERS = {
    "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10,
    "eleven": 11, "twelve": 12, "ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6,
    "snake eyes": "rolled 2", "boxcars": "rolled 12",
}  # fmt: skip
FACES = re.compile(r"(?<!sessions )(?<!session )\b([1-6]) ?(?:and|&|\+|,|plus) ?(?:an? )?([1-6])\b|\bdouble ([1-6])")
TOTAL = re.compile(
    r"(?:^|\b(?:roll(?:ed|s)?|got|threw|total|dice(?: say| came up)?|another)[ :]+(?:(?:an?|of|is|was|another) )*)"
    r"(1[0-2]|[2-9])\b(?! (?:sessions?|ideas?|prompts?|questions?|things|more|\w+s\b))"
)


class SpookyMuse(Muse[Desk]):
    def seeds(self) -> Iterator[Seed]:
        yield from super().seeds()
        for result, options in OPTIONS.items():
            for option, words in options.items():
                for period in PERIODS:
                    facets = {"option": option, "period": period}
                    yield from _pile("options", f"{option} {period}", KINDS[result], capital(words), **facets)
        for question, words in QUESTIONS.items():
            yield from _pile("questions", f"{question} first", "question", words, question=question)
        for site, words in SITES.items():
            yield from _pile("settings", f"site {site}", "setting", f"The site: {words}", setting=site, sort="site")
        for method, words in METHODS.items():
            facets = {"setting": f"by-{method}", "sort": "method"}
            details = _pile("settings", f"method {method}", "setting", f"Contact: {words}", **facets)
            yield from (replace(seed, rule="spooky.method") for seed in details)
        yield from _pile("moments", "opening", "opening")
        for pile in ("warning", "farewell"):
            yield from _pile("moments", pile, "ending", fate="parting")
        for period in ("first", *PERIODS):
            yield from _pile("messages", f"message {period}", "message", period=period)
        yield from _pile("passages", "any", "passage")

    def read(self, text: str, kind: str | None) -> Wish:
        """A roll settles the kind, unless the writer asks for words to go with it."""
        total = _total(text)
        if total and not kind and not {"message", "passage", "npc"}.intersection(self.cued(text)):
            kind = KINDS[result_of(total)]
        return super().read(text, kind)

    def cast(self, wish: Wish, view: Desk | None) -> Wish:
        people = wish.situation.people
        if view:
            envoy = view.contact.envoy
            people = tuple(each for each in people if not mentions.best_named(each.called, [("envoy", envoy or "")]))
        else:
            envoy = next((each.called for each in people if not each.job and "one of " not in each.called), "")
            people = tuple(each for each in people if each.called != envoy)
        slots = {"envoy": envoy} if envoy else {}
        if people and wish.kind == "opening" and people[0].job:
            slots["job"] = f"{'an' if people[0].job[0] in 'aeiou' else 'a'} {people[0].job}"
        elif people and wish.kind != "npc":
            slots["npc"] = f"{envoy or 'the envoy'}'s {people[0].job}" if people[0].own else people[0].called
        wish = widened(
            placed(wish) if (wish.kind, wish.facets.get("sort")) == ("setting", "site") else wish, slots=slots
        )
        return newcomer(wish) if wish.kind == "npc" else wish

    def table_seeds(self, view: Desk) -> Iterator[Seed]:
        for pin in view.pins:
            yield from self.recall(pin.what, pin.text, {}, quote=pin.text)
        for question, (*_, latest) in answers(view.entries).items():
            yield from self.recall("answer", question, {"question": question}, quote=clipped(latest.text or ""))


def _total(text: str) -> int | None:
    """The roll that a request reports, as a total or as two faces."""
    digits = re.sub(rf"\b(?:{'|'.join(NUMBERS)})\b", lambda word: str(NUMBERS[word[0]]), text.lower())
    if faces := FACES.search(digits):
        return int(faces[1]) + int(faces[2]) if faces[1] else 2 * int(faces[3])
    total = TOTAL.search(digits)
    return int(total[1]) if total else None


def _pile(deck: DeckName, pile: str, kind: str, label: str = "", **facets: str) -> Iterator[Seed]:
    for slip in piles(deck)[pile]:
        if all(slot[1] == "envoy" for slot in SLOT.finditer(slip.text)):
            yield Seed(slip.id, kind, slip.text, label, facets=facets, themes=slip.themes)
