"""Small changes to a frozen state."""

from collections.abc import Iterable
from typing import Any, TypeVar

from tablehand_rules.diner.state import Duty, State, but

K = TypeVar("K")
V = TypeVar("V")

FORMER_KEPT = 60
"""How many departed NPCs, and how many retired aliens, the state holds on to."""


def without(items: dict[K, V], key: K) -> dict[K, V]:
    rest = dict(items)
    rest.pop(key, None)
    return rest


def with_alien(state: State, pc: str, **changes: Any) -> State:
    return but(state, aliens={**state.aliens, pc: but(state.aliens[pc], **changes)})


def with_npc(state: State, npc: str, **changes: Any) -> State:
    return but(state, cast={**state.cast, npc: but(state.cast[npc], **changes)})


def with_book(state: State, **changes: Any) -> State:
    return but(state, book=but(state.book, **changes))


def with_clock(state: State, **changes: Any) -> State:
    return but(state, clock=but(state.clock, **changes))


def with_setting(state: State, **changes: Any) -> State:
    assert state.setting
    return but(state, setting=but(state.setting, **changes))


def owing(state: State, *duties: Duty) -> State:
    return with_book(state, owed=state.book.owed + duties)


def paid(state: State, kind: str) -> State:
    """Without the first owed duty of this kind."""
    owed = state.book.owed
    at = next(at for at, duty in enumerate(owed) if duty.kind == kind)
    return with_book(state, owed=owed[:at] + owed[at + 1 :])


def with_drawn(state: State, *cards: str) -> State:
    drawn = {card: state.clock.total for card in cards if card}
    return with_book(state, drawn=state.book.drawn | drawn) if drawn else state


def plus(counts: dict[str, int], keys: Iterable[str]) -> dict[str, int]:
    return counts | {key: counts.get(key, 0) + 1 for key in keys}


def counted(state: State, *keys: str) -> State:
    return but(state, counts=plus(state.counts, keys))


def counted_in_scene(state: State, *keys: str) -> State:
    if not (state.scene and state.scene.secret):
        return counted(state, *keys)
    pc = state.scene.pc
    return but(state, private_counts={**state.private_counts, pc: plus(state.private_counts.get(pc, {}), keys)})


def wondering(state: State, npc: str, pc: str) -> State:
    """This person has asked where the alien is from."""
    assert state.setting
    return counted(with_setting(state, curious={**state.setting.curious, pc: npc}), f"curious:{npc}:{pc}")
