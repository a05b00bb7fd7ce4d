"""The moves that need no thought: take only for a meld, throw for the least deadwood, and knock at once."""

from ginrummy.bots import easy
from ginrummy.rules.moves import TAKE, Action, Move
from ginrummy.rules.solver import deadwood
from ginrummy.rules.view import View


def obvious_moves(view: View) -> list[Move]:
    """Several, where throws tie."""
    if TAKE in view.legal:
        return [easy.choose(view)]
    left = {move: deadwood(view.cards ^ 1 << move.card) for move in view.legal if move.card is not None}
    least = min(left.values())
    throws = [move for move in left if left[move] == least]
    return [move for move in throws if move.action is Action.KNOCK] or throws
