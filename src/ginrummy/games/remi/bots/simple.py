"""The players that remember nothing and keep nothing back: Easy, Medium and the yardsticks."""

from collections.abc import Callable

from ginrummy.games.choosing import any_of, chosen
from ginrummy.games.remi.finding import near
from ginrummy.games.remi.moves import ADD, DISCARD, DISCARDS, DRAW, LAY, SWAP, meaning
from ginrummy.games.remi.position import Position
from ginrummy.games.remi.tiles import JOKER, POINTS, UNIT, bag_of, kinds_in
from ginrummy.games.remi.view import View

_NEIGHBOURS = {tile: near(unit) for tile, unit in UNIT.items()}
_MOST_COMING, _NEARLY_OUT, _MOST_COMING_THEN = 10, 3, 4  # tiles with a take, and on the opponent's rack


def _move_by(
    view: View,
    most_coming: int,
    plays: Callable[[str], bool],
    is_kept: Callable[[Position, str], bool] = lambda _position, _tile: False,
) -> str:
    """It takes from as far back as it dares, makes each play that it sees, and throws its loneliest tile."""
    position, legal = view.position, view.legal
    if not position.has_drawn:
        last = len(position.row) - 1
        return next((take for take in legal[-2::-1] if last - meaning(take).place <= most_coming), DRAW)
    for move in legal:
        if move.startswith(DISCARD):
            break
        if plays(move):
            return move
    kinds = kinds_in(bag_of(position.cards))
    lonely = sorted(
        [(tile == JOKER, (kinds & _NEIGHBOURS[tile]).bit_count(), -POINTS[tile], tile) for tile in position.cards]
    )
    return DISCARDS[next((tile for *_, tile in lonely if tile != JOKER and not is_kept(position, tile)), lonely[0][-1])]


def easy(view: View) -> str:
    def plays(move: str) -> bool:
        return move.startswith(LAY) or (move.startswith(ADD) and bool(view.position.begun >> meaning(move).place & 1))

    return chosen(view.legal, lambda: _move_by(view, 0, plays))


def medium(view: View) -> str:
    most_coming = _MOST_COMING if view.standing.held[1] > _NEARLY_OUT else _MOST_COMING_THEN
    return chosen(view.legal, lambda: _move_by(view, most_coming, bool, Position.fits))


def greedy(view: View) -> str:
    return chosen(view.legal, lambda: _move_by(view, 0, lambda move: not move.startswith(SWAP)))


def at_random(view: View) -> str:
    return any_of(view.legal, (view.position.cards, len(view.events)))
