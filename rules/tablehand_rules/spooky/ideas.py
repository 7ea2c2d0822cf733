"""Prompts for a writer who is stuck. Like the game's own, they ask, and state no fact about the alien."""

from collections.abc import Iterator
from dataclasses import replace

from tablehand_rules.core import mentions
from tablehand_rules.core.ideas import SLOT, Muse, Seed, Wish, widened
from tablehand_rules.spooky.cards import DeckName, piles
from tablehand_rules.spooky.quotes import clipped
from tablehand_rules.spooky.state import answers
from tablehand_rules.spooky.terms import METHODS, OPTIONS, QUESTIONS, SITES, capital
from tablehand_rules.spooky.view import Desk

KINDS = {"silent": "silence", "learn": "discovery", "significant": "revelation"}
PERIODS = ("early", "middle", "late")


class SpookyMuse(Muse[Desk]):
    def seeds(self) -> Iterator[Seed]:
        yield from super().seeds()
        for result, options in OPTIONS.items():
            for option, words in options.items():
                for period in PERIODS:
                    yield from _pile("options", f"{option} {period}", KINDS[result], capital(words), option=option)
        for question, words in QUESTIONS.items():
            yield from _pile("questions", f"{question} first", "question", words, question=question)
        for site, words in SITES.items():
            yield from _pile("settings", f"site {site}", "setting", f"The site: {words}", setting=site)
        for method, words in METHODS.items():
            details = _pile("settings", f"method {method}", "setting", f"Contact: {words}", setting=f"by-{method}")
            yield from (replace(seed, rule="spooky.method") for seed in details)
        yield from _pile("moments", "opening", "opening")
        for pile in ("warning", "farewell"):
            yield from _pile("moments", pile, "ending")
        for period in ("first", *PERIODS):
            yield from _pile("messages", f"message {period}", "message", period=period)
        yield from _pile("passages", "any", "passage")

    def cast(self, wish: Wish, view: Desk | None) -> Wish:
        named = self.stranger(wish.text) if mentions.says(wish.text, "envoy") else None
        envoy = view.contact.envoy if view else named
        return widened(wish, slots={"envoy": envoy} if envoy else {})

    def table_seeds(self, view: Desk) -> Iterator[Seed]:
        for pin in view.pins:
            yield from self.recall(pin.what, pin.text, {}, quote=pin.text)
        for question, (*_, latest) in answers(view.entries).items():
            yield from self.recall("answer", question, {"question": question}, quote=clipped(latest.text or ""))


def _pile(deck: DeckName, pile: str, kind: str, label: str = "", **facets: str) -> Iterator[Seed]:
    for slip in piles(deck)[pile]:
        if set(SLOT.findall(slip.text)) <= {"envoy"}:
            yield Seed(slip.id, kind, slip.text, label, facets=facets, themes=slip.themes)
