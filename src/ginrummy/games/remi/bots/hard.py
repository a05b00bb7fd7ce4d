"""Hard: the move with the best chance of winning the match."""

from ginrummy.games.choosing import chosen, likeliest
from ginrummy.games.remi.engine.outlook import Thinker, best_melds
from ginrummy.games.remi.view import View


def choose(view: View) -> str:
    return chosen(view.legal, lambda: likeliest(Thinker(view).chances()))


def warm_up() -> None:
    best_melds(())
