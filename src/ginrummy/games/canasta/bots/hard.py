"""Hard: the move with the best chance of winning the match."""

from ginrummy.games.canasta.engine.outlook import Thinker
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.view import FORM, View, view_of
from ginrummy.games.errors import IllegalError
from ginrummy.games.seats import Seat


def choose(view: View) -> str:
    if not view.legal:
        raise IllegalError("The view has no legal move.")
    found = Thinker(view).chances() if len(view.legal) > 1 else {view.legal[0]: 0.0}
    return max(found, key=found.__getitem__)


def warm_up() -> None:
    match = FORM.begin(Rules(), Seat.OPPONENT).deal(lambda cards, _again=0: cards)
    choose(view_of(match.play(Seat.YOU, "draw"), Seat.YOU))
