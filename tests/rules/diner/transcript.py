"""A game as its player reads it."""

from tablehand_rules.core import play
from tablehand_rules.core.dice import Dice


def told(sitting, steps, seat="p1"):
    records = [record for step in steps for record in step.records if record.seen_by(seat)]
    view = sitting.view(seat)
    lines = [f"  {record.text}" for record in records if record.event.style != "quiet"]
    if brief := sitting.game.brief(view, records, sitting.keyring.shuffle):
        lines += [line.strip() for line in brief.prose.split("\n") if line.strip()]
    for panel in sitting.game.panels(view):
        lines += [f"  [{panel.title}] {name}: {value}" for name, value in panel.rows if panel.pinned]
    return lines


def bot_plays(sitting, moves, seat="p1"):
    lines = []
    for turn in range(moves):
        if sitting.table.finished:
            break
        view = sitting.view(seat)
        offers = play.offers(sitting.table, seat, view)
        move = sitting.game.policy(seat)(view, offers, Dice.keyed(b"bot", str(turn)))
        label = next(o.label for o in offers if type(o.example) is type(move) and not o.mismatches(move))
        before = len(sitting.steps)
        sitting.move(move, seat)
        lines += ["", f"> {label}", *told(sitting, sitting.steps[before:], seat)]
    return "\n".join(lines) + "\n"
