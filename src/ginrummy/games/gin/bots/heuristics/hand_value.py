"""How Hard values ten cards: what they cost as they stand, less what their live outs promise."""

from typing import NamedTuple

from ginrummy.games.card import Cards, each
from ginrummy.games.gin.bots.heuristics.opponent_model import Belief
from ginrummy.games.gin.bots.heuristics.outs import outs
from ginrummy.games.gin.bots.heuristics.throws import loose_in
from ginrummy.rules.solver import highest_value, points
from ginrummy.rules.view import View

_LOST_IF_HELD = 0.7  # an out in the opponent's hand may still be thrown
_DRAWS_FADE = 0.12  # a turn
_GIN_BEYOND_ITS_BONUS, _LARGEST_BONUS_HEEDED = 10, 50


class Style(NamedTuple):
    """What matters in a hand, in rough points of score."""

    a_point: float  # of deadwood, at the deal
    a_point_a_turn: float  # deadwood matters more as the opponent's knock nears
    a_loose_card: float
    one_loose_card: float  # a reward: any card that extends a meld is then gin
    able_to_knock: float
    gin: float  # times the worth of gin at this table
    draws: float  # how many an out is given to arrive, at the deal


FOR_GIN = Style(a_point=0.2, a_point_a_turn=0.08, a_loose_card=4, one_loose_card=5, able_to_knock=3.5, gin=1, draws=4.5)
FOR_A_KNOCK = Style(
    a_point=0.25, a_point_a_turn=0.05, a_loose_card=2.5, one_loose_card=0, able_to_knock=8, gin=0, draws=5.5
)


class HandValue(NamedTuple):
    cost: float
    gin_chance: float  # on the next draw


class HandEvaluator:
    """One style applied to one position."""

    def __init__(self, view: View, belief: Belief, style: Style) -> None:
        self._belief, self._style, self._limit = belief, style, view.knock_limit
        self._a_point = style.a_point + style.a_point_a_turn * belief.turns
        self._draws = style.draws / (1 + _DRAWS_FADE * belief.turns)
        gin = style.gin * (min(view.rules.gin_bonus, _LARGEST_BONUS_HEEDED) + _GIN_BEYOND_ITS_BONUS)
        self._rewards = {0: gin, 1: style.one_loose_card}

    def evaluate(self, ten: Cards) -> HandValue:
        live, _, held, _ = self._belief
        loose = loose_in(ten)
        now = self._cost(points(loose), loose.bit_count())
        live_count, promise, gin_chance = live.bit_count(), 0.0, 0.0
        for out in each(outs(ten) & live):
            loose = loose_in(ten | 1 << out)
            left = loose.bit_count() - 1 if loose else 0
            gain = now - self._cost(points(loose) - highest_value(loose), left)
            if gain > 0:
                chance = (1 - _LOST_IF_HELD * held[out]) / live_count
                promise += chance * gain
                if not left:
                    gin_chance += chance
        return HandValue(now - self._draws * promise, gin_chance)

    def _cost(self, deadwood: int, loose_count: int) -> float:
        style = self._style
        cost = self._a_point * deadwood + style.a_loose_card * loose_count - self._rewards.get(loose_count, 0)
        return cost - style.able_to_knock if deadwood <= self._limit else cost
