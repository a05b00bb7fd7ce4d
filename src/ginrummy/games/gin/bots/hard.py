"""Hard remembers everything you show, weighs its live outs against the danger of each throw, and plays for gin.

In `heuristics`, `opponent_model` says where the cards are, `hand_value` what a hand is worth, and `knocking` when
waiting would be foolish.
"""

from ginrummy.games.card import Card, Cards
from ginrummy.games.gin.bots.heuristics.hand_value import FOR_A_KNOCK, FOR_GIN, HandEvaluator
from ginrummy.games.gin.bots.heuristics.knocking import in_a_hurry, worth_knocking
from ginrummy.games.gin.bots.heuristics.opponent_model import belief_from
from ginrummy.games.gin.bots.heuristics.throws import loose_in, making_progress, throws_of
from ginrummy.games.gin.bots.heuristics.turns import big_gin_pays, play_turn, throwable
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Action, Move
from ginrummy.rules.solver import deadwood_after_best_throw, points
from ginrummy.rules.view import View

_DANGER_A_TURN = 1.4  # the cost of a throw that is sure to be melded grows by this much each turn
_MOST_DEADWOOD_SPENT = 9  # on keeping a better hand than the lowest
_FEW_LOOSE_CARDS = 2  # with so few, the end of a long meld may be the best throw


def choose(view: View) -> Move:
    return play_turn(view, _wants, _throw)


def _wants(view: View, card: Card) -> bool:
    """A card that lowers the deadwood, and either melds or makes for a knock that is worth making."""
    ten, eleven = view.cards, view.cards | 1 << card
    left = deadwood_after_best_throw(eleven)
    melds = not loose_in(eleven) >> card & 1
    if not (melds or left <= view.knock_limit) or left >= points(loose_in(ten)):
        return False
    return melds or _best_throw(view._replace(cards=eleven), ten, may_knock=True).action is Action.KNOCK


def _throw(view: View) -> Move:
    if big_gin_pays(view):
        return BIG_GIN
    return _best_throw(view, throwable(view), may_knock=any(move.action is Action.KNOCK for move in view.legal))


def _best_throw(view: View, allowed: Cards, may_knock: bool) -> Move:
    eleven = view.cards
    throws = throws_of(eleven, allowed, from_melds=loose_in(eleven).bit_count() <= _FEW_LOOSE_CARDS)
    least, lowest = min(throws)
    may_knock = may_knock and least <= view.knock_limit
    if may_knock and least == 0:
        return KNOCKS[lowest]
    belief = belief_from(view)
    evaluator = HandEvaluator(view, belief, FOR_A_KNOCK if in_a_hurry(view) else FOR_GIN)
    danger_cost = _DANGER_A_TURN * (belief.turns + 1)
    options = []
    for left, card in making_progress(throws, eleven, eleven ^ allowed):
        if left <= least + _MOST_DEADWOOD_SPENT:
            cost, gin_chance = evaluator.evaluate(eleven ^ 1 << card)
            options.append((cost + danger_cost * belief.danger(card), card, gin_chance))
    _, card, gin_chance = min(options)
    return KNOCKS[lowest] if may_knock and worth_knocking(view, belief, least, gin_chance) else DISCARDS[card]
