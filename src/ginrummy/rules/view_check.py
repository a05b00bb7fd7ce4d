"""Whether a view could have come from a real hand. Reading one checks only its shape; this replays its events."""

from ginrummy.games.card import NAMES, Card, Cards, each
from ginrummy.games.errors import MalformedError
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import FULL_STOCK, LAST_STOCK, MOST_THROWS, UPCARD_POSITION, Hand, Phase
from ginrummy.rules.moves import DEAL, Action, Event
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

_WHO = {Seat.YOU: "you", Seat.OPPONENT: "the opponent"}
_WHOSE = {Seat.YOU: "your", Seat.OPPONENT: "the opponent's"}
_ALLOWED = {
    Phase.OFFER: ((Action.TAKE, Action.PASS), "take or pass the first upcard"),
    Phase.FORCED_DRAW: ((Action.DRAW,), "draw, since both have passed"),
    Phase.DRAW: ((Action.DRAW, Action.TAKE), "draw or take"),
    Phase.THROW: ((Action.DISCARD,), "throw"),
}


class _ContradictionError(Exception):
    """What is wrong with one event, in words that follow its number."""


class _Witness:
    """Follows a hand as its viewer saw it."""

    def __init__(self, view: View, upcard: Card) -> None:
        self._dealer, self.turn = view.dealer, view.dealer.other
        self.phase = Phase.OFFER if view.rules.opening_offer else Phase.DRAW
        self.pile, self.stock, self._throws = [upcard], FULL_STOCK, 0
        self.known: dict[Seat, Cards] = dict.fromkeys(Seat, 0)  # picked up in sight, and still held
        self._just_taken: Card | None = None

    def place_of(self, card: Card) -> str | None:
        if card in self.pile:
            return "in the pile"
        return next((f"in {_WHOSE[seat]} hand" for seat in Seat if self.known[seat] >> card & 1), None)

    def follow(self, event: Event) -> None:
        by, action, card = event
        if action in (Action.KNOCK, Action.BIG_GIN):
            raise _ContradictionError("ends the hand, so no move is left to make")
        if by is not self.turn:
            raise _ContradictionError(f"is by {_WHO[by]}, but it was {_WHOSE[self.turn]} turn")
        allowed, words = _ALLOWED[self.phase]
        if action not in allowed:
            raise _ContradictionError(f"is a {action}, but {_WHO[by]} had to {words}")
        if action is Action.PASS:
            self.turn, self.phase = by.other, Phase.FORCED_DRAW if by is self._dealer else Phase.OFFER
        elif action is Action.DISCARD and card is not None:
            self._throw(card)
        else:
            self._pick_up(action, card)

    def _pick_up(self, action: Action, card: Card | None) -> None:
        if action is Action.DRAW:
            if card is not None and (place := self.place_of(card)):
                raise _ContradictionError(f"draws {NAMES[card]} from the stock, but it was {place}")
            self.stock -= 1
        elif card != (top := self.pile.pop()):
            raise _ContradictionError(f"takes a card other than {NAMES[top]}, which was on top of the pile")
        self.known[self.turn] |= 0 if card is None else 1 << card
        self.phase, self._just_taken = Phase.THROW, card if action is Action.TAKE else None

    def _throw(self, card: Card) -> None:
        known, name = self.known[self.turn], NAMES[card]
        if card == self._just_taken:
            raise _ContradictionError(f"throws {name} in the turn that it was taken")
        if not known >> card & 1 and (place := self.place_of(card)):
            raise _ContradictionError(f"throws {name}, but it was {place}")
        if (known & ~(1 << card)).bit_count() > HAND_SIZE:
            raise _ContradictionError(f"throws {name}, but {_WHOSE[self.turn]} hand was eleven other cards")
        self.known[self.turn] &= ~(1 << card)
        self.pile.append(card)
        self.turn, self.phase, self._throws = self.turn.other, Phase.DRAW, self._throws + 1
        if self.stock == LAST_STOCK or self._throws == MOST_THROWS:
            raise _ContradictionError("makes the hand void, so no move is left to make")


def _check_cards(view: View, witness: _Witness) -> None:
    size = HAND_SIZE + (witness.phase is Phase.THROW)
    if view.cards.bit_count() != size:
        raise MalformedError(f"The view has {view.cards.bit_count()} cards, and its events leave you with {size}.")
    for card in each(view.cards & ~witness.known[Seat.YOU]):
        if place := witness.place_of(card):
            raise MalformedError(f"The view has {NAMES[card]} in your hand, and its events leave it {place}.")
    if missing := each(witness.known[Seat.YOU] & ~view.cards):
        raise MalformedError(f"You picked up {NAMES[missing[0]]} and never threw it, but it is not among your cards.")
    if view.stock != witness.stock:
        raise MalformedError(f"The view's 'stock' is {view.stock}, and its draws leave {witness.stock}.")


def check_view(view: View) -> None:
    """Raise a `MalformedError` that names a contradiction, unless the viewer has a move to make in a possible position.

    `legal` may leave moves out.
    """
    if not view.legal:
        raise MalformedError("The view has no legal move: it is not this seat's turn, or the match is over.")
    if max(view.scores) >= view.rules.target:
        raise MalformedError(f"The view has a score of {max(view.scores)}, and the match ends at {view.rules.target}.")
    if DEAL in view.legal:
        if set(view.legal) != {DEAL}:
            raise MalformedError("The view allows a deal, and other moves too.")
        return
    if view.upcard is None:
        raise MalformedError("The view has no 'upcard'.")
    witness = _Witness(view, view.upcard)
    for number, event in enumerate(view.events, 1):
        try:
            witness.follow(event)
        except _ContradictionError as error:
            raise MalformedError(f"The view's event {number} {error}.") from None
    if witness.turn is not Seat.YOU:
        raise MalformedError("The view has legal moves, but its dealer and its events make it the opponent's turn.")
    _check_cards(view, witness)
    deck = (view.upcard,) * (UPCARD_POSITION + 1)  # of which only the upcard bears on what is legal
    hand = Hand(view.rules, view.dealer, deck, (view.cards, 0), (), view.stock, Seat.YOU, witness.phase, 0, view.events)
    if illegal := [move for move in view.legal if move not in hand.legal_moves()]:
        raise MalformedError(
            f"The view lists '{illegal[0]}' as legal, and its cards, events and rules do not allow it."
        )
