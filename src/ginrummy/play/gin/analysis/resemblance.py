"""Whether a view comes from a given deal, judged by the ten cards dealt to its viewer and the first upcard alone.

A player sees those the moment that they are dealt, so no verdict says anything of the opponent's cards or the stock.
"""

from functools import lru_cache
from math import comb
from typing import NamedTuple

from ginrummy.games.card import NAMES, Card, Cards, each, mask
from ginrummy.games.gin.coach.knowledge import Knowledge
from ginrummy.rules import Seat
from ginrummy.rules.hand import Hand
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

_HANDS = comb(len(NAMES), HAND_SIZE)
_UPCARDS = len(NAMES) - HAND_SIZE


class Arrivals(NamedTuple):
    """The cards that came to a seat unseen by the viewer's history: dealt, or drawn without being named."""

    yours: list[Card]
    theirs: list[Card]


def unnamed_arrivals(view: View, opponents_hand: Cards = 0) -> Arrivals:
    """Each seat's in an order in which they can have come: those thrown, as they were thrown, and then those held."""
    assert view.upcard is not None
    arrivals, shown = Arrivals([], []), 1 << view.upcard
    for by, action, card in view.events:
        if card is not None:
            if action is Action.DISCARD and not shown >> card & 1:
                arrivals[by].append(card)
            shown |= 1 << card
    arrivals.yours.extend(each(view.cards & ~shown))
    arrivals.theirs.extend(each(opponents_hand & ~shown))
    return arrivals


class Deal(NamedTuple):
    dealt: Cards
    upcard: Card

    @classmethod
    def of(cls, hand: Hand, seat: Seat) -> "Deal":
        return cls(Hand.deal(hand.deck, hand.dealer).held[seat], hand.upcard)


@lru_cache(maxsize=4096)
def chance_of_so_many(hand_size: int, others_size: int, in_hand: int, in_either: int) -> float:
    """That ten random cards have at least so many in the hand, and so many in the hand and the others together."""
    rest = len(NAMES) - hand_size - others_size
    ways = sum(
        comb(hand_size, held) * comb(others_size, elsewhere) * comb(rest, HAND_SIZE - held - elsewhere)
        for held in range(in_hand, HAND_SIZE + 1)
        for elsewhere in range(max(in_either - held, 0), HAND_SIZE - held + 1)
    )
    return ways / _HANDS


class Resemblance:
    def __init__(self, view: View) -> None:
        self._view, self._others = view, Knowledge(view).dead
        self._dealt = mask(unnamed_arrivals(view).yours)

    def chance(self, deal: Deal) -> float:
        """That a deal which has nothing to do with the view would fit it as well as this one does."""
        hand, others = self._view.cards, self._others
        counts = (cards.bit_count() for cards in (hand, others, hand & deal.dealt, (hand | others) & deal.dealt))
        chance = 1 / _HANDS if self._dealt == deal.dealt else chance_of_so_many(*counts)
        return chance / _UPCARDS if self._view.upcard == deal.upcard else chance
