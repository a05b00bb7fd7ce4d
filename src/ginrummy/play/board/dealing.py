"""A deck that fits a view: dealt and played as the view says, it leaves the opponent with a given hand."""

from collections.abc import Iterable
from typing import NamedTuple

from ginrummy.rules.card import Card, Cards, each
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View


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


def deck_behind(view: View, opponents_hand: Cards, shuffled: Iterable[Card]) -> list[Card]:
    """The stock that is left keeps the order of `shuffled`."""
    assert view.upcard is not None
    arrivals = [iter(cards) for cards in unnamed_arrivals(view, opponents_hand)]
    deck = [next(arrivals[seat]) for seat in (view.dealer.other, view.dealer) for _ in range(HAND_SIZE)]
    deck.append(view.upcard)
    deck += [next(arrivals[by]) if card is None else card for by, action, card in view.events if action is Action.DRAW]
    return deck + [card for card in shuffled if card not in deck]
