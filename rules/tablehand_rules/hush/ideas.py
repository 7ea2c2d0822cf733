"""Ideas for Hush's Referee. They come from a deck of their own, so that asking spoils no mission."""

import zlib
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from tablehand_rules.core import mentions
from tablehand_rules.core.ideas import Muse, Seed, Wish, newcomer, placed, widened
from tablehand_rules.hush.state import View


class HushMuse(Muse[View]):
    def read(self, text: str, kind: str | None) -> Wish:
        """Of two totals, the first is that of whoever the request is about."""
        wish = super().read(text, kind)
        if (totals := wish.situation.contest) and totals[0] != totals[1]:
            return widened(wish, {"result": "won" if totals[0] > totals[1] else "lost"})
        return wish

    def cast(self, wish: Wish, view: View | None) -> Wish:
        if wish.kind == "npc":
            return newcomer(wish)
        wish = placed(wish) if wish.kind == "scene" else wish
        crew = {member.seat: member.name for member in view.board.crew.values()} if view else {}
        people = wish.situation.people
        named = [each.called for each in people]
        seats = [mentions.best_named(name, crew.items()) for name in named or [wish.text]]
        names = [crew[seat] if seat else name for seat, name in zip_longest(seats, named)]
        # Whoever is acted against did not make the roll.
        parts = ("other",) if wish.kind == "outcome" and people and people[0].undergoes else ("npc", "other")
        slots = {slot: name for slot, name in zip(parts, names, strict=False) if name}
        facets = {"person": seats[0]} if seats[0] else {}
        if any(each.bare and each.undergoes for each in people):
            facets["against"] = "crew"
        if wish.kind == "speech" and slots:
            facets["voice"] = "crew"
        contested = "result" in wish.facets or mentions.says(wish.text, "against")
        foe = slots.get("other") or (wish.slots.get("thing") if contested else None)
        return widened(wish, facets, slots | ({"foe": foe} if foe else {}))

    def slots(self, seed: Seed, wish: Wish, view: View | None) -> Mapping[str, str]:
        """At a table, an idea that needs somebody gets one of the living crew. Nobody is given a result or a line."""
        living = [member.name for member in view.board.crew.values() if member.alive] if view else []
        drawn = {}
        if living and seed.kind not in ("outcome", "speech"):
            drawn["npc"] = living[zlib.crc32(seed.id.encode()) % len(living)]
        return {**self.deck.slots, **drawn, **wish.slots, **seed.slots}

    def table_seeds(self, view: View) -> Iterator[Seed]:
        board = view.board
        for member in board.crew.values():
            who = {"person": member.seat}
            if not member.alive:
                yield from self.recall("dead", member.seat, who, npc=member.name)
                continue
            if member.injuries:
                yield from self.recall("injured", member.seat, who, npc=member.name)
            yield from self.recall("expert", member.seat, who, npc=member.name, expertise=member.expertise.title())
        for npc in board.npcs.values():
            yield from self.recall("companion", npc.id, {}, npc=npc.name)
        for sight in board.stage.sights.values():
            yield from self.recall("sight", sight.id, {}, sight=sight.name)
        for feature in view.referee.screen.features.values() if view.referee else ():
            yield from self.recall("truth", feature.id, {}, sight=feature.name, scan=feature.scan)
