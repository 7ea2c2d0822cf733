"""Answers a request for ideas. It reads one seat's view, and writes nothing."""

import threading
import time
from collections import defaultdict, deque
from collections.abc import Sequence
from concurrent.futures import wait
from typing import TYPE_CHECKING, NamedTuple

from tablehand.games import find_game
from tablehand.ideas.drafts import Draft, drafts
from tablehand.ideas.notices import shortfalls
from tablehand.ideas.shapes import IdeasRequest, Suggested
from tablehand.library.library import check_length
from tablehand.library.meaning import Meaning
from tablehand.narration.endpoint import ModelFailure
from tablehand.narration.teller import Teller
from tablehand.settings import Settings
from tablehand.tables.access import Place
from tablehand.tables.narrator import HOUR, Narrator
from tablehand.tables.tables import Tables
from tablehand_rules.core.events import LimitsSet
from tablehand_rules.core.game import AnyGame
from tablehand_rules.core.ideas import Addition
from tablehand_rules.core.values import Refusal
from tablehand_rules.core.wording import listed

if TYPE_CHECKING:
    from tablehand.ideas.stock import Heard, Stock

PATIENCE = 3.0
"""Seconds that a first request waits for the index, before it makes do with keywords."""
STOCKS_KEPT = 16
"""One for each game and each table with decks of its own. The longest unused goes first."""
FROM_THE_DECKS = "These are the decks' own words."


class Circumstances(NamedTuple):
    limits: LimitsSet
    heard: "Heard"


class Ideas:
    def __init__(
        self, tables: Tables, narrator: Narrator, meaning: Meaning, settings: Settings, closing: threading.Event
    ) -> None:
        self._tables, self._narrator, self._meaning = tables, narrator, meaning
        self._settings, self._closing = settings, closing
        self._stocks: dict[tuple[str, str], Stock] = {}
        self._calls: defaultdict[str | None, deque[float]] = defaultdict(deque)
        """When each table, or the owner with none, called the model in the last hour."""
        self._lock = threading.Lock()

    def suggest(self, request: IdeasRequest, place: Place | None, patience: float = PATIENCE) -> Suggested:
        """`place` is the caller's seat: its table's limits always hold, and it is drawn on if the request names it."""
        found, circumstances = self.from_decks(request, place, patience)
        stories: Sequence[str | None] = [None] * len(found)
        trouble = None
        if found and not circumstances.heard.astray and (teller := self._narrator.teller):
            try:
                self._spend_call(place)
                stories = self._reword(teller, request, found, circumstances.limits)
            except ModelFailure as failure:
                trouble = f"{failure} {FROM_THE_DECKS}"
        worded = list(zip(found, stories, strict=True))
        notices = (*shortfalls(request, worded, circumstances.heard), trouble)
        return Suggested(
            ideas=[draft.idea(story) for draft, story in worded], notice=" ".join(filter(None, notices)) or None
        )

    def from_decks(
        self, request: IdeasRequest, place: Place | None, patience: float = PATIENCE
    ) -> tuple[list[Draft], Circumstances]:
        """With no patience, the match goes by words alone and no index is built."""
        from tablehand.ideas.stock import Bounds

        game = find_game(request.game)
        _check(game, request)
        table = self._tables.open(place.table) if place else None
        limits = table.limits if table else LimitsSet(lines=(), veils=())
        view = None
        if place and table and request.table:
            if table.game.id != game.id:
                raise Refusal(f"That table plays {table.game.id}, not {game.id}.", None, "malformed")
            view = game.view(table.state, place.seat)
        stock = self._stock(game, None if view is None else game.muse.addition(view))
        heard = stock.hear(" ".join(request.text.split()), request.kind, patience)
        wish = game.muse.cast(heard.wish, view)
        own = [] if view is None else list(game.muse.table_seeds(view))
        if request.again:
            picks = stock.again(request.again, wish, own, limits.themes)
        else:
            bounds = Bounds(
                request.count,
                request.seen,
                limits.themes,
                lambda seed: view is None or game.muse.suits(seed, wish, view),
                request.tone,
            )
            picks = stock.pick(wish, heard.vector, own, bounds)
        return drafts(game, picks, wish, view, request), Circumstances(limits, heard)

    def _stock(self, game: AnyGame, addition: Addition | None) -> "Stock":
        from tablehand.ideas.stock import Stock

        key = game.id, addition.key if addition else ""
        with self._lock:
            stock = self._stocks.pop(key, None) or Stock(
                game.muse, list(addition.seeds()) if addition else [], self._meaning
            )
            self._stocks[key] = stock
            if len(self._stocks) > STOCKS_KEPT:
                del self._stocks[next(iter(self._stocks))]
            return stock

    def _spend_call(self, place: Place | None) -> None:
        with self._lock:
            now, calls = time.monotonic(), self._calls[place.table if place else None]
            while calls and now - calls[0] > HOUR:
                calls.popleft()
            if len(calls) >= self._settings.calls_per_hour:
                raise ModelFailure("This hour's model calls for ideas are used up.")
            calls.append(now)

    def _reword(
        self, teller: Teller, request: IdeasRequest, found: Sequence[Draft], limits: LimitsSet
    ) -> list[str | None]:
        from tablehand.ideas import rewording
        from tablehand_prompts.templates import TemplateError

        if teller.resting:
            raise ModelFailure(teller.trouble or "The model is resting.")
        try:
            prompt = rewording.prompt_for(request, found, limits, self._settings.data_dir)
        except TemplateError as error:
            raise ModelFailure(f"In the data folder: {error}") from None
        call = self._narrator.start(teller.answer(prompt, rewording.TOKENS_AN_IDEA * len(found)))
        while not call.done() and not self._closing.is_set() and teller is self._narrator.teller:
            wait([call], timeout=0.1)
        if call.cancel():
            raise ModelFailure("The model was stopped.")
        stories = rewording.stories(call.result(), prompt, request, found, limits)
        if not any(stories):
            raise ModelFailure("The model's reply held no usable ideas.")
        return stories


def _check(game: AnyGame, request: IdeasRequest) -> None:
    kinds = game.muse.deck.kinds
    check_length(request.text)
    if not request.text.strip():
        example = next(iter(kinds.values())).example
        raise Refusal(f'Say what you want ideas for, such as "{example}".', None, "malformed")
    if request.kind is not None and request.kind not in kinds:
        raise Refusal(f"There is no such kind of idea. Choose {listed(kinds, 'or')}.", None, "malformed")
