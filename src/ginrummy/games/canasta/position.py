"""One player's turn, and the rule that forbids any move in it. None of it needs a card that they cannot know."""

from typing import NamedTuple

from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.moves import DISCARD, DRAW, MELD, PASS, TAKE, Move
from ginrummy.games.canasta.pack import (
    FREEZING,
    LEAST_MELD,
    MOST_WILDS,
    RANK_OF,
    RED_THREES,
    THREE,
    WILD,
    Held,
    Melds,
    canastas_in,
    cards_in,
    in_order,
    joined,
    value_of,
    wilds_in,
)
from ginrummy.games.card import printed
from ginrummy.games.twins import lacking, without
from ginrummy.language.marks import Cause, why

LEAST_KEPT = 2  # one to throw, and one to stay in the hand with


def minimum_at(score: int) -> int:
    return 15 if score < 0 else 50 if score < 1500 else 90 if score < 3000 else 120


class Position(NamedTuple):
    rules: Rules
    cards: Held
    melds: Melds
    minimum: int  # 0 once opened
    pile: Held
    stock: int
    has_picked_up: bool

    @property
    def frozen_by(self) -> str | None:
        return next(filter(FREEZING.__contains__, self.pile), None)

    @property
    def is_frozen(self) -> bool:
        return not self.melds or not FREEZING.isdisjoint(self.pile)

    @property
    def rest_of_pile(self) -> Held:
        """What a take puts into the hand."""
        return tuple(card for card in self.pile[:-1] if card not in RED_THREES)

    @property
    def must_take(self) -> bool:
        if self.stock or self.has_picked_up:
            return False
        return self.refusal(Move(TAKE, "", {RANK_OF[self.pile[-1]]: ()})) is None

    def laid_by(self, move: Move) -> Melds:
        """With a take's top card."""
        return joined(move.groups, {RANK_OF[self.pile[-1]]: self.pile[-1:]}) if move.word == TAKE else move.groups

    def after_laying(self, move: Move) -> "Position":
        """After a legal meld or take."""
        cards, pile = without(self.cards, cards_in(move.groups)), self.pile
        if move.word == TAKE:
            cards, pile = in_order(cards + self.rest_of_pile), ()
        return Position(self.rules, cards, joined(self.melds, self.laid_by(move)), 0, pile, self.stock, True)

    def refusal(self, move: Move) -> Cause | None:
        word = move.word
        if word in (DISCARD, MELD) and not self.has_picked_up:
            if self.stock:
                return why("pick-up-first", "First draw from the stock, or take the pile.")
            return why("stock-empty", "The stock is empty: take the pile, or pass.")
        if word == DISCARD:
            return None if move.card in self.cards else _not_held(move.card, self.cards)
        if word == MELD:
            return self._of_laying(move)
        if self.has_picked_up:
            return why("throw-first", "You have picked up already. Now meld, or throw a card.")
        if word == DRAW:
            return None if self.stock else why("stock-empty", "The stock is empty: take the pile, or pass.")
        if word == PASS:
            return self._of_passing()
        return self.pile_refusal(move.groups) or self._of_laying(move)

    def _of_passing(self) -> Cause | None:
        if self.stock:
            return why("stock-not-empty", "You may pass only when the stock is empty.")
        if self.must_take:
            return why("must-take", "The stock is empty and the top card goes on your meld, so you must take the pile.")
        return None

    def pile_refusal(self, groups: Melds) -> Cause | None:
        """Why the first of these groups does not win the top card."""
        top, (rank, cards) = self.pile[-1], next(iter(groups.items()))
        if RANK_OF[top] == WILD:
            return why("wild-on-top", "The pile cannot be taken while a wild card is on top.")
        if RANK_OF[top] == THREE:
            return why("black-three-on-top", "The pile cannot be taken while a black three is on top.")
        if len(self.cards) == len(self.pile) == 1:
            return why("one-card-each", "With one card in your hand, you may not take a pile of one.")
        if rank != RANK_OF[top]:
            return why("top-card-first", "To take the pile, first meld its top card, %(card)s.", card=printed(top))
        if self.is_frozen and len(cards) - wilds_in(cards) < 2:
            if self.frozen_by:
                return why("pile-frozen", "The pile is frozen: it takes two natural cards of its top card’s rank.")
            return why("not-opened", "Until you have opened, the pile takes two natural cards of its top card’s rank.")
        return None

    def _of_laying(self, move: Move) -> Cause | None:
        if card := lacking(self.cards, cards_in(move.groups)):
            return _not_held(card, self.cards)
        left = without(self.cards, cards_in(move.groups))
        laid = self.laid_by(move)
        melds = joined(self.melds, laid)
        for rank in laid:
            if cause := meld_refusal(rank, melds[rank]):
                return cause
        needed = self.rules.canastas_to_go_out
        is_going_out = len(left) + (len(self.rest_of_pile) if move.word == TAKE else 0) < LEAST_KEPT
        if THREE in laid and not (is_going_out and canastas_in(melds) >= needed):
            return why("black-threes", "Black threes may be melded only as you go out.")
        if is_going_out and canastas_in(melds) < needed:
            if needed == 1:
                return why("keep-two", "Until you have a canasta, a meld must leave two cards in your hand.")
            return why("keep-two", "Until you have two canastas, a meld must leave two cards in your hand.")
        if self.minimum and not (is_going_out and move.word == MELD):
            points = value_of(cards_in(laid))
            if points < self.minimum:
                return why(
                    "below-minimum",
                    "Those cards are worth %(points)s, and you need %(minimum)s to open.",
                    points=points,
                    minimum=self.minimum,
                )
        return None


def _not_held(card: str, cards: Held) -> Cause:
    if card in cards:
        return why("not-in-hand", "That uses %(card)s more often than you hold it.", card=printed(card))
    return why("not-in-hand", "%(card)s is not in your hand.", card=printed(card))


def meld_refusal(rank: str, meld: Held) -> Cause | None:
    if rank == WILD:
        return why("wild-meld", "Wild cards make no meld of their own.")
    for card in meld:
        if RANK_OF[card] != rank and RANK_OF[card] != WILD:
            return why("mixed-ranks", "A meld is of one rank, so %(card)s does not go in that one.", card=printed(card))
    wilds = wilds_in(meld)
    if rank == THREE and wilds:
        return why("wild-with-threes", "Black threes are melded with no wild card.")
    if len(meld) < LEAST_MELD:
        return why("meld-too-short", "A meld needs at least three cards.")
    if len(meld) - wilds < 2:
        return why("too-few-naturals", "A meld needs at least two natural cards.")
    if wilds > MOST_WILDS:
        return why("too-many-wilds", "A meld may have three wild cards at most.")
    return None
