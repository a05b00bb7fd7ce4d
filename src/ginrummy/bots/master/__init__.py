"""Master: small networks, trained by self-play, that read the opponent's hand and score each move.

docs/master.md describes the design. Importing this package imports Numba, and its first move compiles the kernels.
"""

from ginrummy.bots.master.analysis import analyse
from ginrummy.rules.card import NAMES
from ginrummy.rules.match import Match
from ginrummy.rules.moves import Move
from ginrummy.rules.seats import Seat
from ginrummy.rules.view import View

__all__ = ["choose", "warm_up"]


def choose(view: View) -> Move:
    return view.legal[0] if len(view.legal) == 1 else analyse(view).best.move


def warm_up() -> None:
    """Compile or load every kernel that play and the coach need."""
    analyse(Match().deal(list(NAMES)).view(Seat.YOU), judged=True)
