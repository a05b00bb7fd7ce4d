"""Master plays the engine's first choice. Its versions differ only in their weights; docs/master.md has the design."""

from ginrummy.games.gin.bots import MASTER_WEIGHTS
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View


def choose(view: View, weights: str = MASTER_WEIGHTS) -> Move:
    return view.legal[0] if len(view.legal) == 1 else shipped_engine(weights).best_move(view)


def warm_up(weights: str = MASTER_WEIGHTS) -> None:
    shipped_engine(weights).warm_up()
