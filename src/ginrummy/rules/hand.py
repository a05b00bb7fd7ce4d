"""One hand, from the deal to the showdown. A position never changes: a move gives a new one, or an error."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ginrummy.games.card import NAMES, PACK, Card, Cards, each, mask
from ginrummy.games.errors import IllegalError, MalformedError
from ginrummy.games.seats import Seat, pair
from ginrummy.language.marks import why
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE, Action, Event, Move
from ginrummy.rules.showdown import HAND_SIZE, HandResult, settle, void
from ginrummy.rules.solver import deadwood, deadwood_after_best_throw

UPCARD_POSITION = 2 * HAND_SIZE
FULL_STOCK = len(NAMES) - UPCARD_POSITION - 1
LAST_STOCK = 2  # cards that are never drawn
MOST_THROWS = 100


class Phase(Enum):
    OFFER = auto()  # the first upcard may be taken or passed
    FORCED_DRAW = auto()  # both have passed it
    DRAW = auto()
    THROW = auto()
    OVER = auto()


_PICKUPS = {Phase.OFFER: (TAKE, PASS), Phase.FORCED_DRAW: (DRAW,), Phase.DRAW: (DRAW, TAKE), Phase.OVER: ()}
_EXPECTED = {
    Phase.OFFER: why("out-of-turn", "The first upcard is on offer: take it or pass."),
    Phase.FORCED_DRAW: why("out-of-turn", "Both players passed the first upcard, so you must draw from the stock."),
    Phase.DRAW: why("out-of-turn", "Your turn starts with a card: draw from the stock or take from the pile."),
    Phase.THROW: why("out-of-turn", "You have drawn already: now throw a card."),
    Phase.OVER: why("out-of-turn", "This hand is over."),
}


def _too_much_deadwood(card: str, left: int, limit: int) -> str:
    if not limit:
        return why(
            "cannot-knock",
            "Throwing %(card)s leaves %(left)s in deadwood, and only gin ends this hand.",
            card=card,
            left=left,
        )
    return why(
        "cannot-knock",
        "Throwing %(card)s leaves %(left)s in deadwood, and a knock needs %(limit)s or less.",
        card=card,
        left=left,
        limit=limit,
    )


class Hand(NamedTuple):
    """The whole truth about a hand. A seat gets only its `View` of it."""

    rules: Rules
    dealer: Seat
    deck: tuple[Card, ...]
    held: tuple[Cards, Cards]
    pile: tuple[Card, ...]  # the top card last
    stock: int
    turn: Seat
    phase: Phase
    throws: int
    events: tuple[Event, ...]
    result: HandResult | None = None

    @classmethod
    def deal(cls, deck: Sequence[Card], dealer: Seat, rules: Rules = CLASSIC) -> "Hand":
        """Ten cards to the non-dealer, ten to the dealer, one turned up, and the stock in order."""
        if len(deck) != len(NAMES) or mask(deck) != PACK:
            raise MalformedError("A deck has each of the 52 cards once.")
        held = pair(dealer, mask(deck[HAND_SIZE:UPCARD_POSITION]), mask(deck[:HAND_SIZE]))
        phase = Phase.OFFER if rules.opening_offer else Phase.DRAW
        return cls(rules, dealer, tuple(deck), held, (deck[UPCARD_POSITION],), FULL_STOCK, dealer.other, phase, 0, ())

    @property
    def upcard(self) -> Card:
        return self.deck[UPCARD_POSITION]

    @property
    def just_taken(self) -> Card | None:
        """The card taken from the pile in this turn, which may not be thrown in it."""
        return self.events[-1].card if self.events and self.events[-1].action is Action.TAKE else None

    def legal_moves(self) -> tuple[Move, ...]:
        """What the seat whose turn it is may do."""
        if self.phase is not Phase.THROW:
            return _PICKUPS[self.phase]
        eleven, taken = self.held[self.turn], self.just_taken
        throwable = each(eleven if taken is None else eleven ^ 1 << taken)
        moves = [DISCARDS[card] for card in throwable]
        limit = self.rules.limit_for(self.upcard)
        if deadwood_after_best_throw(eleven) <= limit:
            moves += [KNOCKS[card] for card in throwable if deadwood(eleven ^ 1 << card) <= limit]
            if self.rules.big_gin_bonus and deadwood(eleven) == 0:
                moves.append(BIG_GIN)
        return tuple(moves)

    def play(self, move: Move) -> "Hand":
        """The position after the seat whose turn it is makes this move."""
        if move.action is Action.DEAL:
            raise IllegalError(why("hand-in-play", "Finish this hand before dealing the next."))
        if self.phase is not Phase.THROW:
            if move not in _PICKUPS[self.phase]:
                raise IllegalError(_EXPECTED[self.phase])
            return self._pass() if move.action is Action.PASS else self._pick_up(move.action)
        if move.card is not None:
            return self._throw(move.action, move.card)
        if move.action is Action.BIG_GIN:
            return self._big_gin()
        raise IllegalError(_EXPECTED[self.phase])

    def replay(self, moves: Sequence[Move]) -> "Hand":
        """Like `play` for each move in turn, but far quicker: the moves must be known to be legal."""
        if not moves:
            return self
        rules, dealer, deck, _, _, stock, turn, _, throws, _, _ = self
        held, pile, events = list(self.held), list(self.pile), list(self.events)
        for move in moves[:-1]:  # none of these can end the hand
            action, card = move
            if card is not None:
                pile.append(card)
                throws += 1
            elif move == DRAW:
                card, stock = deck[-stock], stock - 1
            elif move == TAKE:
                card = pile.pop()
            events.append(Event(turn, action, card))
            if card is not None:
                held[turn] ^= 1 << card
            if card == move.card:  # a throw or a pass ends the turn
                turn = turn.other
        last = moves[-1]
        phase = Phase.OFFER if last == PASS else Phase.DRAW if last in (DRAW, TAKE) else Phase.THROW
        return Hand(
            rules, dealer, deck, (held[0], held[1]), tuple(pile), stock, turn, phase, throws, tuple(events)
        ).play(last)

    def _pass(self) -> "Hand":
        phase = Phase.FORCED_DRAW if self.turn is self.dealer else Phase.OFFER
        return self._replace(turn=self.turn.other, phase=phase, events=(*self.events, Event(self.turn, Action.PASS)))

    def _pick_up(self, action: Action) -> "Hand":
        rules, dealer, deck, held, pile, stock, turn, _, throws, events, _ = self
        if action is Action.DRAW:
            card, stock = deck[-stock], stock - 1
        else:
            card, pile = pile[-1], pile[:-1]
        held = pair(turn, held[turn] | 1 << card, held[not turn])
        events += (Event(turn, action, card),)
        return Hand(rules, dealer, deck, held, pile, stock, turn, Phase.THROW, throws, events)

    def _throw(self, action: Action, card: Card) -> "Hand":
        rules, dealer, deck, held, pile, stock, turn, _, throws, events, result = self
        if not held[turn] >> card & 1:
            raise IllegalError(why("not-in-hand", "%(card)s is not in your hand.", card=NAMES[card]))
        if card == self.just_taken:
            raise IllegalError(
                why(
                    "just-taken",
                    "You took %(card)s from the pile this turn, so you cannot throw it back yet.",
                    card=NAMES[card],
                )
            )
        kept, theirs = held[turn] ^ 1 << card, held[not turn]
        held = pair(turn, kept, theirs)
        if action is Action.KNOCK:
            if (left := deadwood(kept)) > (limit := rules.limit_for(self.upcard)):
                raise IllegalError(_too_much_deadwood(NAMES[card], left, limit))
            result = settle(kept, theirs, rules, upcard=self.upcard, seat=turn)
        elif stock == LAST_STOCK or throws + 1 == MOST_THROWS:
            result = void(held)
        phase = Phase.DRAW if result is None else Phase.OVER
        events += (Event(turn, action, card),)
        return Hand(rules, dealer, deck, held, (*pile, card), stock, turn.other, phase, throws + 1, events, result)

    def _big_gin(self) -> "Hand":
        if not self.rules.big_gin_bonus:
            raise IllegalError(why("no-big-gin", "Big Gin is not played in this match."))
        result = settle(self.held[self.turn], self.held[not self.turn], self.rules, upcard=self.upcard, seat=self.turn)
        return self._replace(phase=Phase.OVER, events=(*self.events, Event(self.turn, Action.BIG_GIN)), result=result)
