"""When Hard knocks: when the points that it expects are worth more than playing on for gin or an undercut."""

from ginrummy.games.gin.bots.heuristics.opponent_model import Belief
from ginrummy.games.gin.bots.heuristics.turns import to_undercut
from ginrummy.games.seats import Seat
from ginrummy.rules.view import View

# The opponent's likely deadwood falls from the first figure towards the second with turns, and with cards picked up.
_DEADWOOD_AT_THE_DEAL, _DEADWOOD_AT_THE_END = 55, 7
_PROGRESS_A_TURN_SQUARED, _PROGRESS_A_TAKE = 0.08, 0.75

# Waiting is worth a share of the mean of the gin and undercut bonuses, and more with live outs for gin.
_SHARE_OF_BONUS, _SHARE_BY_GIN_CHANCE = 0.6, 5
_SHORT_STOCK = 5
_SAFE_MARGIN = 8  # asked of a knock when an undercut would lose the match

_ANY_KNOCK_WINS = 5  # points from the target
_BONUSES_WORTH_A_WAIT = 10  # gin's and the undercut's together


def _needed(view: View, seat: Seat) -> float:
    """The points, before any doubling, that would win a seat the game being played for."""
    return (view.rules.target - view.scores[seat]) / view.multiplier


def in_a_hurry(view: View) -> bool:
    """Whether a knock is as good as gin: any knock wins the match, or the table pays next to nothing for waiting."""
    bonuses = view.rules.gin_bonus + view.rules.undercut_bonus
    return view.knock_limit > 0 and (_needed(view, Seat.YOU) <= _ANY_KNOCK_WINS or bonuses < _BONUSES_WORTH_A_WAIT)


def _their_likely_deadwood(belief: Belief) -> float:
    turns, takes = belief.turns, belief.picked_up.bit_count()
    progress = _PROGRESS_A_TURN_SQUARED * turns * turns + _PROGRESS_A_TAKE * takes
    return _DEADWOOD_AT_THE_END + (_DEADWOOD_AT_THE_DEAL - _DEADWOOD_AT_THE_END) / (1 + progress)


def worth_knocking(view: View, belief: Belief, deadwood: int, gin_chance: float) -> bool:
    """Whether to knock with this deadwood, or to keep a hand with this chance of gin on the next draw."""
    if in_a_hurry(view):
        return True
    rules, wanted = view.rules, 0.0
    if view.stock > _SHORT_STOCK:
        wanted = (rules.gin_bonus + rules.undercut_bonus) / 2 * (_SHARE_OF_BONUS + _SHARE_BY_GIN_CHANCE * gin_chance)
    if _needed(view, Seat.OPPONENT) <= rules.undercut_bonus:
        wanted = max(wanted, _SAFE_MARGIN)
    return _their_likely_deadwood(belief) - to_undercut(view, deadwood) >= min(wanted, _needed(view, Seat.YOU))
