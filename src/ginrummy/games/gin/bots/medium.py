"""Medium is a decent club player: it keeps useful pairs, keeps clear of your cards, and knocks with some judgement.

It is the Daily's opponent, so a test pins its play. To change it, add a module and a new version in `LEVELS`.
It works in whole numbers, and shares no tuned value with another level.
"""

from ginrummy.games.card import NAMES, RANK_OF_CARD, Card, Cards
from ginrummy.games.gin.bots.heuristics.outs import in_suit_at, of_same_rank, outs
from ginrummy.games.gin.bots.heuristics.throws import Throw, loose_in, making_progress, throws_of
from ginrummy.games.gin.bots.heuristics.turns import big_gin_pays, play_turn, throwable, to_undercut
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import FULL_STOCK
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Action, Move
from ginrummy.rules.solver import deadwood_after_best_throw, points
from ginrummy.rules.view import View

# The cost of a throw, in tenths of a point of deadwood.
_POINT = 10
_FRESH_OUT, _OUT_FADE, _STALE_OUT = 30, 2, 5  # a pair's outs are worth less with every card drawn
_MELDS_WITH_THEIRS, _PAIRS_WITH_THEIRS, _NEAR_THEIRS = 60, 25, 15

_EARLY_STOCK, _SHORT_STOCK = 22, 6
_NEARLY_HOME = 10  # points from the target
_BONUSES_WORTH_A_WAIT = 25  # gin's and the undercut's together

_PAIRING = {card: of_same_rank(card) | in_suit_at(card, 1) for card in NAMES}
_NEAR = {card: in_suit_at(card, 2) for card in NAMES}


def choose(view: View) -> Move:
    return play_turn(view, _wants, _throw)


def _wants(view: View, card: Card) -> bool:
    """A card that lowers the deadwood, and either melds or makes for a knock."""
    eleven = view.cards | 1 << card
    left = deadwood_after_best_throw(eleven)
    useful = not loose_in(eleven) >> card & 1 or _would_knock(view, left)
    return useful and left < points(loose_in(view.cards))


def _would_knock(view: View, left: int) -> bool:
    """In the middle of a hand it holds out for half the limit, since a high knock is then often undercut."""
    rules, limit = view.rules, view.knock_limit
    return left <= limit and (
        2 * to_undercut(view, left) <= limit
        or not _SHORT_STOCK < view.stock < _EARLY_STOCK
        or rules.target - view.scores[Seat.YOU] <= _NEARLY_HOME * view.multiplier
        or rules.gin_bonus + rules.undercut_bonus < _BONUSES_WORTH_A_WAIT
    )


def _picked_up(view: View) -> Cards:
    """What the opponent took from the pile and still holds."""
    held, opponent, take = 0, Seat.OPPONENT, Action.TAKE
    for by, action, card in view.events:
        if by is opponent and card is not None:
            held = held | 1 << card if action is take else held & ~(1 << card)
    return held


def _danger(card: Card, theirs: Cards) -> int:
    if _PAIRING[card] & theirs:
        return _MELDS_WITH_THEIRS if outs(theirs) >> card & 1 else _PAIRS_WITH_THEIRS
    return _NEAR_THEIRS if _NEAR[card] & theirs else 0


def _throw(view: View) -> Move:
    if big_gin_pays(view):
        return BIG_GIN
    eleven, allowed = view.cards, throwable(view)
    throws = making_progress(throws_of(eleven, allowed), eleven, eleven ^ allowed)
    least, card = min(throws)
    if _would_knock(view, least) and KNOCKS[card] in view.legal:
        return KNOCKS[card]
    theirs, loose = _picked_up(view), loose_in(eleven)
    obtainable = ~(eleven | theirs)
    # When only gin ends the hand, a pair never goes stale.
    fade = _OUT_FADE * (FULL_STOCK - view.stock) if view.knock_limit else 0
    an_out = max(_STALE_OUT, _FRESH_OUT - fade)

    def cost(throw: Throw) -> tuple[int, int, Card]:
        left, card = throw
        outs_kept = (outs(loose & ~(1 << card)) & obtainable).bit_count()
        return _POINT * left - an_out * outs_kept + _danger(card, theirs), -(card & RANK_OF_CARD), card

    return DISCARDS[min(throws, key=cost)[1]]
