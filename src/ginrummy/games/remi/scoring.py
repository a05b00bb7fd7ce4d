"""What one side's tiles come to, item by item."""

from ginrummy.games.remi import wire
from ginrummy.games.remi.tiles import JOKER, Tiles, points_of

NEVER_OPENED, ATU, GOING_OUT = -100, 50, 50


def itemised(laid: int, cards: Tiles, *, has_twin: bool, out_with: str = "") -> wire.RemiItems:
    """Whoever has laid nothing never opened."""
    items: wire.RemiItems = {
        "laid": laid,
        "rack": -points_of(cards) if laid else 0,
        "never_opened": 0 if laid else NEVER_OPENED,
        "atu": ATU * has_twin,
        "going_out": GOING_OUT if out_with else 0,
        "doubled": 0,
    }
    items["doubled"] = total(items) if out_with == JOKER else 0
    return items


def total(items: wire.RemiItems) -> int:
    return items["laid"] + items["rack"] + items["never_opened"] + items["atu"] + items["going_out"] + items["doubled"]
