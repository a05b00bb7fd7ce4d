"""A legal order of play for a table whose history nobody wrote down.

Every card that was ever laid on the pile, from the first upcard on, either stayed or was taken by the next player. The
seats lay them in turn, and the opponent laid the last. So the pile's order says who threw what, once the cards that
were taken are fitted in between: the opponent's after your throws, and yours after theirs.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ginrummy.games.card import Card, Cards, each
from ginrummy.games.seats import Seat
from ginrummy.rules.melds import best_layout
from ginrummy.rules.moves import Action, Event
from ginrummy.rules.showdown import HAND_SIZE


class Table(NamedTuple):
    """As your turn begins."""

    hand: Cards
    pile: tuple[Card, ...]  # the top card last
    opponent_took: tuple[Card, ...]


class Play(NamedTuple):
    dealer: Seat
    upcard: Card
    events: tuple[Event, ...]


class _Laid(NamedTuple):
    card: Card
    by: Seat  # the dealer, for the upcard
    is_taken: bool


def _fitted(table: Table, theirs: Sequence[Card], yours: Sequence[Card], first: _Laid | None) -> list[_Laid] | None:
    """The cards as they were laid, with the opponent's takes spread evenly. `first` is an upcard that was taken."""
    pile, taken_after = table.pile, {Seat.YOU: theirs, Seat.OPPONENT: yours}

    def is_too_soon(card: Card, by: Seat, place: int) -> bool:
        """For the upcard to be thrown again: that is for its taker to do, and not in the turn that it was taken."""
        return first is not None and card == first.card and (by is first.by or place == 1)

    @cache
    def up_to(by: Seat, staying: int, left: tuple[int, int]) -> list[_Laid] | None:
        """An order that ends with a card of `by`'s, from the pile's first cards and the first of those taken."""
        if not (staying or any(left)):
            return [] if first is None else [first] if first.by is by else None
        ways = []
        if staying and not is_too_soon(pile[staying - 1], by, staying + sum(left)):
            ways.append((_Laid(pile[staying - 1], by, False), staying - 1, left))
        if left[by] and staying < len(pile) and (staying or first):
            fewer = (left[0] - (by == 0), left[1] - (by == 1))
            is_due = left[by] * len(pile) > staying * len(taken_after[by]) + len(pile) // 2
            ways.insert(0 if is_due else len(ways), (_Laid(taken_after[by][left[by] - 1], by, True), staying, fewer))
        for laid, still_staying, still_left in ways:
            if (before := up_to(by.other, still_staying, still_left)) is not None:
                return [*before, laid]
        return None

    return up_to(Seat.OPPONENT, len(pile), (len(theirs), len(yours)))


def _openings(table: Table, upcard: Card) -> Iterator[_Laid | None]:
    if upcard == table.pile[0]:
        yield None
    if upcard in table.pile:  # taken, and thrown again later
        has_room = len(table.opponent_took) < HAND_SIZE
        yield from (_Laid(upcard, dealer, True) for dealer in Seat if has_room or dealer is Seat.OPPONENT)
    else:
        yield _Laid(upcard, Seat.YOU if upcard in table.opponent_took else Seat.OPPONENT, True)


def _events(order: Sequence[_Laid], spare: Card, *, opening_offer: bool) -> Iterator[Event]:
    """You are taken to have thrown each card as you drew it, which tells the coach nothing about the opponent."""
    upcard, dealer, is_taken = order[0]
    if opening_offer and len(order) > 1 and not is_taken:
        yield from (Event(dealer.other, Action.PASS), Event(dealer, Action.PASS))
    for top, (card, by, _) in pairwise(order):
        if top.is_taken:
            yield Event(by, Action.TAKE, top.card)
        else:
            yield Event(by, Action.DRAW, None if by is Seat.OPPONENT else spare if card == upcard else card)
        yield Event(by, Action.DISCARD, card)


def order_of_play(table: Table, upcard: Card | None, *, opening_offer: bool) -> Play | None:
    """One in which you took as few cards from the pile as can be, and melded ones first. None if none is found."""
    melded = sum(best_layout(table.hand))
    likeliest = each(melded) + each(table.hand ^ melded)
    upcards = [table.pile[0], *table.opponent_took[:1]] if upcard is None else [upcard]
    for count in range(len(likeliest)):
        for first_card in upcards:
            *yours, spare = [card for card in likeliest if card != first_card][: count + 1]
            theirs = [card for card in table.opponent_took if card != first_card]
            for first in _openings(table, first_card):
                if order := _fitted(table, theirs, yours, first):
                    return Play(order[0].by, first_card, tuple(_events(order, spare, opening_offer=opening_offer)))
    return None
