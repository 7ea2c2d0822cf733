"""A seat's view as front-ends receive it."""

from tablehand_rules.core import play
from tablehand_rules.core.offers import Offer
from tablehand_rules.core.table import Table
from tablehand_rules.core.values import Json, Seat


def offer_json(offer: Offer) -> Json:
    example = offer.example
    return {
        "label": offer.label,
        "rule": offer.rule,
        "kind": example.kind,
        "form": offer.form(),
        "example": example.as_json(),
    }


def view_json(table_id: str, table: Table, seat: Seat) -> Json:
    game = table.game
    view = game.view(table.state, seat)
    return {
        "id": table_id,
        "game": game.id,
        "seat": seat,
        "version": table.marks[seat].version,
        "finished": table.finished,
        "state": game.view_adapter.dump_python(view, mode="json"),
        "offers": [offer_json(offer) for offer in play.offers(table, seat, view)],
        "panels": game.panels(view),
    }
