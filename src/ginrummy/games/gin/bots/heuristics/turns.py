"""What every player does with a view, however it values cards. Nothing here is tuned."""

from collections.abc import Callable

from ginrummy.games.card import Card, Cards
from ginrummy.games.errors import IllegalError
from ginrummy.games.gin.bots.heuristics.throws import loose_in
from ginrummy.rules.moves import BIG_GIN, DRAW, PASS, TAKE, Action, Move
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.solver import deadwood, deadwood_after_best_throw
from ginrummy.rules.view import View


def play_turn(view: View, wants: Callable[[View, Card], bool], throw: Callable[[View], Move]) -> Move:
    """The only move if there is one; else the pile's card if the player `wants` it; else the player's `throw`."""
    legal = view.legal
    if len(legal) == 1:
        return legal[0]
    if not legal:
        raise IllegalError("The view has no legal move.")
    if view.cards.bit_count() > HAND_SIZE:
        return throw(view)
    if TAKE in legal and wants(view, pile_top(view)):
        return TAKE
    return DRAW if DRAW in legal else PASS


def pile_top(view: View) -> Card:
    if view.events:
        _, action, card = view.events[-1]
        if action is Action.DISCARD and card is not None:
            return card
    return view.pile[-1]


def throwable(view: View) -> Cards:
    """The hand, less the card just taken from the pile."""
    found = 0
    for _, card in view.legal:
        if card is not None:
            found |= 1 << card
    return found


def improves_melds(hand: Cards, card: Card) -> bool:
    """Whether the card would lie in a meld of the best layout, and leave less deadwood after the best throw."""
    eleven = hand | 1 << card
    return not loose_in(eleven) >> card & 1 and deadwood_after_best_throw(eleven) < deadwood(hand)


def to_undercut(view: View, deadwood: int) -> int:
    """The most deadwood with which the opponent would undercut a knock with this much."""
    return deadwood if view.rules.tie_is_undercut else deadwood - 1


def big_gin_pays(view: View) -> bool:
    """Eleven melded cards can always go gin as well, and a table may give plain gin the larger bonus."""
    rules = view.rules
    return rules.big_gin_bonus >= rules.gin_bonus and BIG_GIN in view.legal
