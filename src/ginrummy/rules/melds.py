"""Melds as players see them: the layouts of a hand, and what can be laid off on them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TypeAlias

from ginrummy.games.card import ACES, PACK, RANK_OF_CARD, Cards, each, names
from ginrummy.rules.solver import deadwood, loose_cards, points, run_cards, set_cards

Layout: TypeAlias = tuple[Cards, ...]


def _melds_from_lowest(hand: Cards) -> Iterator[Cards]:
    """Every meld that holds the hand's lowest bit, the longest run first."""
    lowest = hand & -hand
    run = lowest
    while (longer := (run | run << 1) & hand) != run:
        run = longer
    while run.bit_count() >= 3:
        yield run
        run &= run >> 1
    same_rank = hand & ACES << (lowest.bit_length() - 1 & RANK_OF_CARD)
    if same_rank.bit_count() >= 3:
        yield same_rank
    if same_rank.bit_count() == 4:
        yield from (same_rank ^ 1 << card for card in each(same_rank ^ lowest))


def _layouts_within(hand: Cards, allowed_deadwood: int) -> Iterator[Layout]:
    meldable = run_cards(hand) | set_cards(hand)
    allowed_deadwood -= points(hand ^ meldable)
    if allowed_deadwood < 0:
        return
    if not meldable:
        yield ()
        return
    for meld in _melds_from_lowest(meldable):
        for rest in _layouts_within(meldable ^ meld, allowed_deadwood):
            yield (meld, *rest)
    lowest = meldable & -meldable
    yield from _layouts_within(meldable ^ lowest, allowed_deadwood - points(lowest))


def best_layout(hand: Cards) -> Layout:
    """Melds that leave the least deadwood, with long runs kept whole.

    >>> from ginrummy.rules import cards
    >>> [names(meld) for meld in best_layout(cards("3H 4H 5H 6H 6S 6C KD"))]
    [['6C', '6H', '6S'], ['3H', '4H', '5H']]
    """
    return _whole_melds(hand ^ loose_cards(hand))


@lru_cache(maxsize=4096)  # a hand's melds change far less often than its deadwood
def _whole_melds(melded: Cards) -> Layout:
    return next(_layouts_within(melded, 0))


def extensions(meld: Cards) -> Cards:
    """The cards that could be laid off directly on a meld."""
    if meld & meld >> 1:
        return (meld << 1 | meld >> 1) & PACK & ~meld
    rank = meld.bit_length() - 1 & RANK_OF_CARD
    return ACES << rank ^ meld


def open_to_layoffs(layout: Layout) -> Cards:
    found = 0
    for meld in layout:
        found |= extensions(meld)
    return found


def knockers_layout(hand: Cards) -> Layout:
    """Of the layouts with the least deadwood, the one least open to lay-offs, and then the first by name."""

    def preference(layout: Layout) -> tuple[int, list[list[str]]]:
        return (open_to_layoffs(layout) & ~hand).bit_count(), sorted(sorted(names(meld)) for meld in layout)

    return min(_layouts_within(hand, deadwood(hand)), key=preference)
