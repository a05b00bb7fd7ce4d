"""What a player can work out from a view by counting cards. A card is live if it is unseen, and dead if it is not."""

from functools import cached_property

from ginrummy.games.card import ACES, PACK, RANK_OF_CARD, RANKS, Card, Cards, card_value, each, mask
from ginrummy.games.gin.coach.facts import Goal
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import LAST_STOCK, MOST_THROWS
from ginrummy.rules.melds import best_layout
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.solver import deadwood, deadwood_after_best_throw, loose_cards, run_cards, set_cards
from ginrummy.rules.view import View


def _same_rank(card: Card) -> Cards:
    return ACES << (card & RANK_OF_CARD) ^ 1 << card


def within(steps: int, card: Card) -> Cards:
    """The others of a card's rank, and those of its suit up to so many steps from it."""
    return (_same_rank(card) | sum(1 << card << step | 1 << card >> step for step in range(1, steps + 1))) & PACK


def _fitting(hand: Cards) -> Cards:
    """The cards that are in some meld with two of the hand's. Only these need the solver."""
    above, below = hand << 1, hand >> 1
    runs = above & above << 1 | below & below >> 1 | above & below
    return runs | sum(ACES << rank for rank in range(len(RANKS)) if (hand & ACES << rank).bit_count() > 1)


def is_in_some_meld(card: Card, among: Cards) -> bool:
    hand = among | 1 << card
    return bool((run_cards(hand) | set_cards(hand)) >> card & 1)


def meld_with(card: Card, hand: Cards) -> Cards:
    """The meld that the table shows a card in, or none."""
    return next((meld for meld in best_layout(hand) if meld >> card & 1), 0)


def completions(card: Card, partners: Cards, among: Cards) -> Cards:
    """Those `among` that make a meld of three with this card and one of its partners."""
    return mask(
        third
        for third in each(among & within(2, card))
        if any(is_in_some_meld(card, 1 << third | 1 << partner) for partner in each(partners & within(2, card)))
    )


class Knowledge:
    def __init__(self, view: View) -> None:
        self.view, self.pile = view, view.pile
        self.theirs = self.thrown = throws = 0  # taken from the pile and still held; thrown and not taken back
        for by, action, card in view.events:
            throws += action is Action.DISCARD
            if by is Seat.OPPONENT and card is not None and action is not Action.DRAW:
                bit = 1 << card
                self.theirs = self.theirs | bit if action is Action.TAKE else self.theirs & ~bit
                self.thrown = self.thrown & ~bit if action is Action.TAKE else self.thrown | bit
        self.dead = mask(self.pile) | self.theirs
        self.live = PACK & ~view.cards & ~self.dead
        self.is_last_turn = view.stock <= LAST_STOCK or throws + 1 >= MOST_THROWS
        self.may_draw_again = view.stock > LAST_STOCK + 1 and throws + 2 < MOST_THROWS
        self._outs: dict[tuple[Goal, Cards], Cards] = {}

    @cached_property
    def loose(self) -> Cards:
        return loose_cards(self.view.cards)

    def could_meld_for_them(self, card: Card) -> bool:
        return is_in_some_meld(card, self.live | self.theirs)

    def starts(self, kept: Cards) -> Cards:
        """The live cards that would not meld yet, but would be one more live card from a meld with a loose card."""
        loose, idle = loose_cards(kept), self.live & ~self.outs("meld", kept)
        return mask(card for card in each(idle) if completions(card, loose, idle ^ 1 << card))

    def outs(self, goal: Goal, kept: Cards) -> Cards:
        """The live cards that the table would show in a meld with those kept, or that would allow a knock, or gin."""
        if (goal, kept) not in self._outs:
            self._outs[goal, kept] = self._count_outs(goal, kept) if kept.bit_count() == HAND_SIZE else 0
        return self._outs[goal, kept]

    def _count_outs(self, goal: Goal, kept: Cards) -> Cards:
        fitting = self.live & _fitting(kept)
        if goal == "meld":
            return mask(card for card in each(fitting) if not loose_cards(kept | 1 << card) >> card & 1)
        limit = self.view.knock_limit if goal == "knock" else 0
        if deadwood(kept) <= limit:
            return self.live
        room = limit - deadwood_after_best_throw(kept)
        low = mask(card for card in each(self.live) if card_value(card) <= room) if room > 0 else 0
        return low | mask(card for card in each(fitting) if deadwood_after_best_throw(kept | 1 << card) <= limit)
