"""The players that remember nothing: Easy, Medium and the yardsticks."""

from ginrummy.games.errors import IllegalError
from ginrummy.games.remi.moves import ADD, DISCARDS, DRAW, LAY
from ginrummy.games.remi.tiles import JOKER, NUMBER, POINTS, UNIT, bag_of, kinds_in
from ginrummy.games.remi.view import View


def _are_neighbours(one: str, other: str) -> bool:
    if one[-1] != other[-1]:
        return NUMBER[one] == NUMBER[other]
    low, high = sorted((NUMBER[one], NUMBER[other]))
    return 0 < high - low <= 2 or (low == 1 and high >= 12)


_REAL = [tile for tile in UNIT if tile != JOKER]
_NEIGHBOURS = {tile: bag_of(other for other in _REAL if _are_neighbours(tile, other)) for tile in _REAL}


def greedy(view: View) -> str:
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    position = view.position
    if len(view.legal) == 1:
        return view.legal[0]
    if not position.has_drawn:
        return view.legal[0] if view.legal[0].startswith(f"take {len(position.row) - 1} ") else DRAW
    if move := next((move for move in view.legal if move.startswith((LAY, ADD))), None):
        return move
    kinds = kinds_in(bag_of(position.cards))
    real = [tile for tile in position.cards if tile != JOKER]
    return DISCARDS[min(real, key=lambda tile: ((kinds & _NEIGHBOURS[tile]).bit_count(), -POINTS[tile]))]
