"""Finds each event's fold: the function that is named for its type."""

from tablehand_rules.core.values import Event
from tablehand_rules.diner.evolve import aliens, checks, scenes, sessions, talk, town
from tablehand_rules.diner.state import State

_MODULES = (aliens, checks, scenes, sessions, talk, town)
_FOLDS = {name: fold for module in _MODULES for name, fold in vars(module).items()}


def evolve(state: State, event: Event) -> State:
    fold = _FOLDS.get(event.type)
    return fold(state, event) if fold else state
