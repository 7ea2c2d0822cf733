"""Ideas for Hush's Referee. They come from a deck of their own, so that asking spoils no mission."""

from collections.abc import Iterator

from tablehand_rules.core import mentions
from tablehand_rules.core.ideas import Muse, Seed, Wish, widened
from tablehand_rules.hush.state import View


class HushMuse(Muse[View]):
    def cast(self, wish: Wish, view: View | None) -> Wish:
        crew = view.board.crew if view else {}
        if seat := mentions.best_named(wish.text, ((member.seat, member.name) for member in crew.values())):
            return widened(wish, {"person": seat}, dict.fromkeys(("npc", "mark"), crew[seat].name))
        name = self.stranger(wish.text)
        return widened(wish, slots=dict.fromkeys(("npc", "mark"), name) if name else {})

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
        for sight in board.stage.sights.values():
            yield from self.recall("sight", sight.id, {}, sight=sight.name)
        for feature in view.referee.screen.features.values() if view.referee else ():
            yield from self.recall("truth", feature.id, {}, sight=feature.name, scan=feature.scan)
