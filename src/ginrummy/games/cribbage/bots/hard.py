"""Hard: the move with the best chance of winning the game."""

from ginrummy.games.cribbage.bots.simple import move_by
from ginrummy.games.cribbage.engine.outlook import chances
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.cribbage.moves import meaning
from ginrummy.games.cribbage.view import FORM, View, view_of
from ginrummy.games.seats import Seat


def _best(view: View) -> int:
    found = chances(view)
    return meaning(max(found, key=found.__getitem__))[1]


def choose(view: View) -> str:
    return move_by(view, _best, _best)


def warm_up() -> None:
    """Two throws and a lead use every kernel."""
    match = FORM.begin(Rules(), Seat.YOU).deal(lambda cards, _again=0: cards)
    for _ in range(3):
        seat = match.to_move[0]
        match = match.play(seat, choose(view_of(match, seat)))
