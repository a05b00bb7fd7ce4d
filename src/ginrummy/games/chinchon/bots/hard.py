"""Hard: the move with the best chance of winning the match."""

from ginrummy.games.chinchon.engine.outlook import chances
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.view import FORM, View, view_of
from ginrummy.games.errors import IllegalError
from ginrummy.games.seats import Seat


def choose(view: View) -> str:
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    found = chances(view) if len(view.legal) > 1 else {view.legal[0]: 0.0}
    return max(found, key=found.__getitem__)


def warm_up() -> None:
    choose(view_of(FORM.begin(Rules(), Seat.OPPONENT).deal(lambda cards, _again=0: cards), Seat.YOU))
