"""The people and creatures that a human Referee brings into a scene."""

from itertools import count

from tablehand_rules.core.names import refuse_if_taken
from tablehand_rules.core.values import GM
from tablehand_rules.core.wording import sentence
from tablehand_rules.hush import events as ev
from tablehand_rules.hush.mission import Creatures
from tablehand_rules.hush.moves import InventCreatures, InventNpc
from tablehand_rules.hush.opening import sight_of
from tablehand_rules.hush.parts import Manner, Npc
from tablehand_rules.hush.state import Play, State

RULE = "hush.referee"
MOST_NPCS = 6
"""With the crew at one time."""
MOST_PACKS = 3
"""In one scene."""


def _new_id(state: State) -> str:
    """A user's mission may hold any id."""
    planned = {each.id for scene in state.plan.scenes for each in (*scene.features, *getattr(scene, "extras", ()))}
    ids = (f"invented-{number}" for number in count(1))
    return next(each for each in ids if each not in state.board.names and each not in planned)


def npc(turn: Play, move: InventNpc) -> None:
    refuse_if_taken(move.name, turn.state.board.names.values(), RULE)
    met = Npc(_new_id(turn.state), move.name, move.look, move.stays)
    turn.emit(
        ev.NpcIntroduced(npc=met, manner=Manner(move.job, move.voice, move.want)), RULE, f"The crew meets {move.name}."
    )


def creatures(turn: Play, move: InventCreatures) -> None:
    # Those that wake with time wait a Moment anyway. The rest must too, as choices may be sealed already.
    pack = Creatures(id=_new_id(turn.state), kind="creatures", delay=int(move.wakes != "time"), **dict(move))
    turn.emit(
        ev.CreaturesStocked(feature=pack), RULE, f"For the Referee alone. {sentence(pack.name)} {pack.scan}", (GM,)
    )
    many = f" ({move.count} of them)" if move.count > 1 else ""
    text = f"Sighted {turn.state.board.where(pack.place)}: {pack.name}{many}."
    turn.emit(ev.CreaturesAppeared(sight=sight_of(pack, move.count)), RULE, text)
