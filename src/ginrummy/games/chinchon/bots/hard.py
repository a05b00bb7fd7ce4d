"""Hard: the move with the best chance of winning the match."""

from ginrummy.games.chinchon.engine.outlook import chances
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.view import FORM, View, view_of
from ginrummy.games.choosing import chosen, likeliest
from ginrummy.games.seats import Seat


def choose(view: View) -> str:
    return chosen(view.legal, lambda: likeliest(chances(view)))


def warm_up() -> None:
    choose(view_of(FORM.begin(Rules(), Seat.OPPONENT).deal(lambda cards, _again=0: cards), Seat.YOU))
