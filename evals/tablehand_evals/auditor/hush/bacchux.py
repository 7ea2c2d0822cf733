"""Bacchux as its author wrote it, in the terms of docs/missions.md. The mission in a log must agree."""

from tablehand_evals.auditor.judge import Judge
from tablehand_evals.auditor.log import Data

GNATS = {"kind": "creatures", "shots": 1, "attack": "wound"}
MIST = {"effect": "mire", "trigger": "touch", "moments": 1, "test": False}
FIRST_LAKE = ({**GNATS, "count": 1, "wakes": "gap"}, {"effect": "mire", "trigger": "linger"}, {"effect": "confuse"})
FIRST_EXTRAS = (
    {**GNATS, "count": "d6", "wakes": "noise", "delay": 1},
    {**GNATS, "count": 1, "shots": "d6", "wakes": "time", "relentless": True},
    {"effect": "wheeze", "trigger": "arrive", "test": False},
    {"effect": "kill", "test": True},
    {"use": "haste"},
    {"use": "charm"},
)
HIVE = {**GNATS, "count": "crew", "wakes": "arrive", "place": "open", "delay": 1}
SECOND_EXTRAS = (
    {"use": "implant", "test": True},
    {"kind": "creatures", "count": 1, "shots": "6+d6", "attack": "carry"},
    {"kind": "cloud"},
    {"effect": "kill", "spares_mechanon": True},
    {"use": "bait"},
    {**GNATS, "count": "crew", "place": "aside", "endless": True, "roams": False},
)
SAMPLE = {"use": "sample"}


def _has(scene: Data, *wanted: Data) -> bool:
    return all(any(each.items() <= card.items() for card in scene["features"]) for each in wanted)


def _rolls(scene: Data, *wanted: Data) -> bool:
    extras = scene["extras"]
    return len(extras) == 6 and all(each.items() <= card.items() for each, card in zip(wanted, extras, strict=True))


def as_written(j: Judge, mission: Data) -> None:
    first, second = mission["scene_1"], mission["scene_2"]
    j.check("bacchux", _has(first, SAMPLE) and _has(second, SAMPLE), "One of the two lakes offers no sample.")
    j.check("bacchux.intro", _has(mission["intro"], MIST), "The mist does not drown in a Moment.")
    j.check("bacchux.scene-1", _has(first, *FIRST_LAKE), "The first lake lacks its Gnat, its mud or its gas.")
    j.check("bacchux.scene-1.extra", _rolls(first, *FIRST_EXTRAS), "The first lake's six extras are not as written.")
    j.check("bacchux.scene-2", _has(second, HIVE), "The hive does not send one Gnat for each assistant.")
    j.check("bacchux.scene-2.extra", _rolls(second, *SECOND_EXTRAS), "The dry lake's six extras are not as written.")
    j.check("bacchux.climax", _has(mission["climax"], {"effect": "paralyse"}), "The tower's liquid does not paralyse.")
