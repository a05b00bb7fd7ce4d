"""Hard: the move with the best chance of winning the match."""

from ginrummy.games.canasta.engine.outlook import Thinker
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.view import FORM, View, view_of
from ginrummy.games.choosing import chosen, likeliest
from ginrummy.games.seats import Seat


def choose(view: View) -> str:
    return chosen(view.legal, lambda: likeliest(Thinker(view).chances()))


def warm_up() -> None:
    match = FORM.begin(Rules(), Seat.OPPONENT).deal(lambda cards, _again=0: cards)
    choose(view_of(match.play(Seat.YOU, "draw"), Seat.YOU))
