"""Hard's opponent model: which cards are still live, and how likely the opponent is to hold each.

Only `+`, `-`, `*` and `/` touch a float, in a fixed order, so every machine gets the same digits. That rules out the
built-in `sum`, whose rounding changed in Python 3.12.
"""

from typing import NamedTuple, TypeAlias

from ginrummy.games.card import NAMES, PACK, Card, Cards, each
from ginrummy.games.gin.bots.heuristics.outs import PARTNERS, in_suit_at, of_same_rank
from ginrummy.games.seats import Seat
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

Likelihoods: TypeAlias = list[tuple[Card, float]]

_LIKELIEST = 0.9  # the most that is believed of a card that was never seen
_TAKEN_TO_MELD = 0.6  # how far a take is trusted to have made a meld
_CARDS_A_TAKE_EXPLAINS = 2


def _likelihoods(same_rank: float, next_door: float, two_away: float) -> dict[Card, Likelihoods]:
    """For each card refused, its relatives, and the factor by which each becomes less likely to be held."""
    return {
        card: [(other, same_rank) for other in each(of_same_rank(card))]
        + [(other, next_door) for other in each(in_suit_at(card, 1))]
        + [(other, two_away) for other in each(in_suit_at(card, 2))]
        for card in NAMES
    }


_THROWN = _likelihoods(same_rank=0.4, next_door=0.7, two_away=0.85)
_PASSED_OVER = _likelihoods(same_rank=0.6, next_door=0.85, two_away=0.9)


class Belief(NamedTuple):
    live: Cards  # in the stock, or hidden in the opponent's hand
    picked_up: Cards  # taken from the pile by the opponent, and still held
    held: list[float]  # by card: the chance that the opponent holds it
    turns: int  # how many the opponent has had

    def danger(self, card: Card) -> float:
        """The chance that the opponent could meld a card."""
        held, safe = self.held, 1.0
        for first, second in PARTNERS[card]:
            safe *= 1 - held[first] * held[second]
        return 1 - safe


def belief_from(view: View) -> Belief:
    seen, picked_up, turns = view.cards, 0, 0
    weights = [1.0] * PACK.bit_length()
    on_offer = view.upcard
    if on_offer is not None:
        seen |= 1 << on_offer
    for by, action, card in view.events:
        evidence: Likelihoods = []
        if action is Action.DISCARD and card is not None:
            seen |= 1 << card
            on_offer = card
            if by is Seat.OPPONENT:
                picked_up &= ~(1 << card)
                turns += 1
                evidence = _THROWN[card]
        elif by is Seat.OPPONENT and on_offer is not None:
            if action is Action.TAKE:
                picked_up |= 1 << on_offer
            else:
                evidence = _PASSED_OVER[on_offer]
            on_offer = None  # so that the forced draw after two passes is no second refusal
        for other, factor in evidence:
            weights[other] *= factor
    live = PACK & ~seen
    return Belief(live, picked_up, _chances(weights, live, picked_up), turns)


def _chances(weights: list[float], live: Cards, picked_up: Cards) -> list[float]:
    """Share the opponent's unexplained cards among the live ones, and then place the partners of each card taken."""
    live_cards, taken, total = each(live), each(picked_up), 0.0
    for card in live_cards:
        total += weights[card]
    unexplained = max(1, HAND_SIZE - _CARDS_A_TAKE_EXPLAINS * len(taken))
    held = [0.0] * len(weights)
    for card in live_cards:
        chance = weights[card] * unexplained / total
        held[card] = chance if chance < _LIKELIEST else _LIKELIEST
    for card in taken:
        held[card] = 1.0
    for card in taken:
        _credit_partners(held, card)
    return held


def _credit_partners(held: list[float], taken: Card) -> None:
    """The melds that a taken card could have made share the belief, so a dead run makes the set likelier."""
    likelihoods, total = [held[first] * held[second] for first, second in PARTNERS[taken]], 0.0
    for likelihood in likelihoods:
        total += likelihood
    for pair, likelihood in zip(PARTNERS[taken], likelihoods, strict=True):
        if likelihood:
            for card in pair:
                held[card] += (1 - held[card]) * _TAKEN_TO_MELD * likelihood / total
