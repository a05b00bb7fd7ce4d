"""The champion yardstick: the policy of MARJJ, which won the EAAI-2021 Gin Rummy challenge, written from a description.

It knocks in its first three turns and otherwise waits for gin. It throws the card with the least
`deadwood + 18 × 0.9^(turn − 1) × future + danger`. It ignores the score.
"""

from functools import lru_cache
from typing import NamedTuple

from ginrummy.games.card import ACES, NAMES, PACK, RANK_OF_CARD, RANKS, Card, Cards, card_value, each
from ginrummy.games.gin.bots.heuristics.outs import outs
from ginrummy.games.gin.bots.heuristics.throws import loose_in, throws_of
from ginrummy.games.gin.bots.heuristics.turns import improves_melds, play_turn, throwable
from ginrummy.games.seats import Seat
from ginrummy.rules.moves import BIG_GIN, DISCARDS, KNOCKS, Action, Move
from ginrummy.rules.solver import deadwood, deadwood_after_best_throw, highest_value, points, run_cards, set_cards
from ginrummy.rules.view import View

_KNOCKING_TURNS = 3
_CANDIDATE_SPREAD = 5
_FUTURE_WEIGHT, _FUTURE_FADE, _BEST_DRAWS = 18.0, 0.9, 7

_NEXT_DOOR, _TWO_AWAY = 5, 3
_ENCLOSED_BY_DEAD, _ENCLOSED_BY_THEIRS, _THEIR_PAIR = 10, 20, 20
_BY_DEAD_OF_RANK = (0, 4, -4, -10, -10)

_RANKS_BY_VALUE = [(card_value(rank), ACES << rank) for rank in range(len(RANKS))]
_NEIGHBOURS = {card: [card + step if card + step in NAMES else None for step in (-2, -1, 1, 2)] for card in NAMES}


class Memory(NamedTuple):
    seen: Cards
    theirs: Cards
    turn: int  # its own, from 1


def choose(view: View) -> Move:
    return play_turn(view, _wants, _throw)


def _wants(view: View, card: Card) -> bool:
    return improves_melds(view.cards, card)


def remember(view: View) -> Memory:
    seen, theirs, turn = view.cards if view.upcard is None else view.cards | 1 << view.upcard, 0, 1
    for by, action, card in view.events:
        if card is None:
            continue
        seen |= 1 << card
        if by is Seat.OPPONENT:
            theirs = theirs | 1 << card if action is Action.TAKE else theirs & ~(1 << card)
        elif action is Action.DISCARD:
            turn += 1
    return Memory(seen, theirs, turn)


@lru_cache(maxsize=4096)
def _solved(meldable: Cards) -> tuple[int, int]:
    return deadwood(meldable), deadwood_after_best_throw(meldable)


def _after_best_throw(eleven: Cards) -> int:
    """`deadwood_after_best_throw`, solving only the cards that could meld, which recur from candidate to candidate."""
    meldable = run_cards(eleven) | set_cards(eleven)
    strays = eleven ^ meldable
    all_kept, one_thrown = _solved(meldable)
    return points(strays) + min(all_kept - highest_value(strays), one_thrown)


def future(hand: Cards, unseen: Cards) -> float:
    """The mean of the seven lowest deadwoods that one unseen card and the best throw can reach."""
    melding = outs(hand) & unseen
    reached = [_after_best_throw(hand | 1 << card) for card in each(melding)]
    # Any other card stays loose, so it needs no solving: it replaces the worst card held, or goes straight back.
    now, best_nine, enough = deadwood(hand), deadwood_after_best_throw(hand), len(reached) + _BEST_DRAWS
    for value, rank in _RANKS_BY_VALUE:
        reached += [min(now, best_nine + value)] * (rank & (unseen ^ melding)).bit_count()
        if len(reached) >= enough:
            break
    lowest = sorted(reached)[:_BEST_DRAWS] or [now]
    return sum(lowest) / len(lowest)


def _neighbour_points(card: Card, among: Cards, past_the_end: bool, when_enclosed: int) -> int:
    far_below, below, above, far_above = (
        past_the_end if other is None else among >> other & 1 for other in _NEIGHBOURS[card]
    )
    if (above and (below or far_below)) or (below and far_above):
        return when_enclosed
    return _NEXT_DOOR * (below + above) + _TWO_AWAY * (far_below + far_above)


def danger(card: Card, seen: Cards, theirs: Cards) -> int:
    dead, rank = seen & ~theirs, ACES << (card & RANK_OF_CARD)
    in_suit = _neighbour_points(card, theirs, False, _ENCLOSED_BY_THEIRS)
    in_suit -= _neighbour_points(card, dead, True, _ENCLOSED_BY_DEAD)
    in_rank = _BY_DEAD_OF_RANK[(rank & dead).bit_count()]
    if (rank & theirs).bit_count() >= 2:
        in_rank = min(in_rank, 0) + _THEIR_PAIR
    return in_suit + in_rank


def _candidates(eleven: Cards, allowed: Cards) -> list[Card]:
    loose = loose_in(eleven) & allowed
    lowest_value = highest_value(loose) - _CANDIDATE_SPREAD
    return [card for card in each(loose) if card_value(card) >= lowest_value] or each(allowed)


def _throw(view: View) -> Move:
    if BIG_GIN in view.legal:
        return BIG_GIN
    eleven, allowed = view.cards, throwable(view)
    if deadwood_after_best_throw(eleven) == 0:
        least, card = min(throws_of(eleven, allowed))
        if least == 0:
            return KNOCKS[card]
    seen, theirs, turn = remember(view)
    future_weight = _FUTURE_WEIGHT
    for _ in range(turn - 1):  # not `**`, whose last digit may differ between C libraries
        future_weight *= _FUTURE_FADE

    def cost(card: Card) -> float:
        kept = eleven ^ 1 << card
        return deadwood(kept) + future_weight * future(kept, PACK & ~seen) + danger(card, seen, theirs)

    candidates = _candidates(eleven, allowed)
    card = min(candidates, key=cost) if len(candidates) > 1 else candidates[0]
    return KNOCKS[card] if turn <= _KNOCKING_TURNS and KNOCKS[card] in view.legal else DISCARDS[card]
