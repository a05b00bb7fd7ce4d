"""What each throw would leave, without solving the hand eleven times. Nothing here is tuned."""

from functools import lru_cache
from typing import TypeAlias

from ginrummy.games.card import NAMES, Card, Cards, card_value, each
from ginrummy.rules.solver import loose_cards, points, run_cards, set_cards

Throw: TypeAlias = tuple[int, Card]  # the deadwood left, and the card

_VALUES = {card: card_value(card) for card in NAMES}
# The same tangle of runs and sets comes up for every candidate, turn after turn, and is the solver's only slow case.
_untangled = lru_cache(maxsize=4096)(loose_cards)


def loose_in(hand: Cards) -> Cards:
    """The same as `loose_cards`, but quicker when many like hands are solved."""
    runs, sets = run_cards(hand), set_cards(hand)
    meldable = runs | sets
    return hand ^ meldable | _untangled(meldable) if runs & sets else hand ^ meldable


def throws_of(eleven: Cards, allowed: Cards, *, from_melds: bool = False) -> list[Throw]:
    """The throws that are worth a look, which always include those that leave the least deadwood.

    Melds are left whole, unless they overlap, or nothing else may go, or `from_melds` asks.
    """
    runs, sets = run_cards(eleven), set_cards(eleven)
    strays = allowed & ~(runs | sets)
    total = points(loose_in(eleven))
    throws = [(total - _VALUES[card], card) for card in each(strays)]
    if from_melds or runs & sets or not strays:
        throws += [(points(loose_in(eleven ^ 1 << card)), card) for card in each(allowed ^ strays)]
    return throws


def making_progress(throws: list[Throw], eleven: Cards, taken: Cards) -> list[Throw]:
    """After a take, only the throws that leave less deadwood than before it.

    Deadwood then falls with every turn that leaves the stock alone, so taking and throwing cannot go round in a loop.
    """
    if not taken:
        return throws
    before = points(loose_in(eleven ^ taken))
    return [throw for throw in throws if throw[0] < before] or throws
