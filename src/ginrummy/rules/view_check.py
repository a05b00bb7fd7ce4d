"""Whether a view could have come from a real hand. Reading one checks only its shape; this replays its events."""

from ginrummy.games.card import NAMES, Card, Cards, each
from ginrummy.games.errors import MalformedError
from ginrummy.games.seats import Seat
from ginrummy.language.marks import term, why
from ginrummy.rules.hand import FULL_STOCK, LAST_STOCK, MOST_THROWS, UPCARD_POSITION, Hand, Phase
from ginrummy.rules.moves import DEAL, Action, Event
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

_WHO = {Seat.YOU: term("you"), Seat.OPPONENT: term("the opponent")}
_IN_HAND = {Seat.YOU: term("in your hand"), Seat.OPPONENT: term("in the opponent's hand")}
_ALLOWED = {
    Phase.OFFER: ((Action.TAKE, Action.PASS), term("take or pass the first upcard")),
    Phase.FORCED_DRAW: ((Action.DRAW,), term("draw, since both have passed")),
    Phase.DRAW: ((Action.DRAW, Action.TAKE), term("draw or take")),
    Phase.THROW: ((Action.DISCARD,), term("throw")),
}


class _Witness:
    """Follows a hand as its viewer saw it."""

    def __init__(self, view: View, upcard: Card) -> None:
        self._dealer, self.turn = view.dealer, view.dealer.other
        self.phase = Phase.OFFER if view.rules.opening_offer else Phase.DRAW
        self.pile, self.stock, self._throws = [upcard], FULL_STOCK, 0
        self.known: dict[Seat, Cards] = dict.fromkeys(Seat, 0)  # picked up in sight, and still held
        self._just_taken: Card | None = None
        self._number = 0  # of the latest event

    def place_of(self, card: Card) -> str | None:
        if card in self.pile:
            return term("in the pile")
        return next((_IN_HAND[seat] for seat in Seat if self.known[seat] >> card & 1), None)

    def follow(self, event: Event) -> None:
        by, action, card = event
        self._number += 1
        if action in (Action.KNOCK, Action.BIG_GIN):
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s ends the hand, so no move is left to make.",
                    number=self._number,
                )
            )
        if by is not self.turn:
            if by is Seat.YOU:
                raise MalformedError(
                    why(
                        "bad-view",
                        "The view's event %(number)s is by you, but it was the opponent's turn.",
                        number=self._number,
                    )
                )
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s is by the opponent, but it was your turn.",
                    number=self._number,
                )
            )
        allowed, words = _ALLOWED[self.phase]
        if action not in allowed:
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s is a %(action)s, but %(player)s had to %(move)s.",
                    number=self._number,
                    action=action,
                    player=_WHO[by],
                    move=words,
                )
            )
        if action is Action.PASS:
            self.turn, self.phase = by.other, Phase.FORCED_DRAW if by is self._dealer else Phase.OFFER
        elif action is Action.DISCARD and card is not None:
            self._throw(card)
        else:
            self._pick_up(action, card)

    def _pick_up(self, action: Action, card: Card | None) -> None:
        if action is Action.DRAW:
            if card is not None and (place := self.place_of(card)):
                raise MalformedError(
                    why(
                        "bad-view",
                        "The view's event %(number)s draws %(card)s from the stock, but it was %(place)s.",
                        number=self._number,
                        card=NAMES[card],
                        place=place,
                    )
                )
            self.stock -= 1
        elif card != (top := self.pile.pop()):
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s takes a card other than %(card)s, which was on top of the pile.",
                    number=self._number,
                    card=NAMES[top],
                )
            )
        self.known[self.turn] |= 0 if card is None else 1 << card
        self.phase, self._just_taken = Phase.THROW, card if action is Action.TAKE else None

    def _throw(self, card: Card) -> None:
        known, name = self.known[self.turn], NAMES[card]
        if card == self._just_taken:
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s throws %(card)s in the turn that it was taken.",
                    number=self._number,
                    card=name,
                )
            )
        if not known >> card & 1 and (place := self.place_of(card)):
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s throws %(card)s, but it was %(place)s.",
                    number=self._number,
                    card=name,
                    place=place,
                )
            )
        if (known & ~(1 << card)).bit_count() > HAND_SIZE:
            if self.turn is Seat.YOU:
                raise MalformedError(
                    why(
                        "bad-view",
                        "The view's event %(number)s throws %(card)s, but your hand was eleven other cards.",
                        number=self._number,
                        card=name,
                    )
                )
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s throws %(card)s, but the opponent's hand was eleven other cards.",
                    number=self._number,
                    card=name,
                )
            )
        self.known[self.turn] &= ~(1 << card)
        self.pile.append(card)
        self.turn, self.phase, self._throws = self.turn.other, Phase.DRAW, self._throws + 1
        if self.stock == LAST_STOCK or self._throws == MOST_THROWS:
            raise MalformedError(
                why(
                    "bad-view",
                    "The view's event %(number)s makes the hand void, so no move is left to make.",
                    number=self._number,
                )
            )


def _check_cards(view: View, witness: _Witness) -> None:
    size = HAND_SIZE + (witness.phase is Phase.THROW)
    if view.cards.bit_count() != size:
        raise MalformedError(
            why(
                "bad-view",
                "The view has %(count)s cards, and its events leave you with %(size)s.",
                count=view.cards.bit_count(),
                size=size,
            )
        )
    for card in each(view.cards & ~witness.known[Seat.YOU]):
        if place := witness.place_of(card):
            raise MalformedError(
                why(
                    "bad-view",
                    "The view has %(card)s in your hand, and its events leave it %(place)s.",
                    card=NAMES[card],
                    place=place,
                )
            )
    if missing := each(witness.known[Seat.YOU] & ~view.cards):
        raise MalformedError(
            why(
                "bad-view",
                "You picked up %(card)s and never threw it, but it is not among your cards.",
                card=NAMES[missing[0]],
            )
        )
    if view.stock != witness.stock:
        raise MalformedError(
            why(
                "bad-view",
                "The view's 'stock' is %(stock)s, and its draws leave %(left)s.",
                stock=view.stock,
                left=witness.stock,
            )
        )


def check_view(view: View) -> None:
    """Raise a `MalformedError` that names a contradiction, unless the viewer has a move to make in a possible position.

    `legal` may leave moves out.
    """
    if not view.legal:
        raise MalformedError(
            why("bad-view", "The view has no legal move: it is not this seat's turn, or the match is over.")
        )
    if max(view.scores) >= view.rules.target:
        raise MalformedError(
            why(
                "bad-view",
                "The view has a score of %(score)s, and the match ends at %(target)s.",
                score=max(view.scores),
                target=view.rules.target,
            )
        )
    if DEAL in view.legal:
        if set(view.legal) != {DEAL}:
            raise MalformedError(why("bad-view", "The view allows a deal, and other moves too."))
        return
    if view.upcard is None:
        raise MalformedError(why("bad-view", "The view has no 'upcard'."))
    witness = _Witness(view, view.upcard)
    for event in view.events:
        witness.follow(event)
    if witness.turn is not Seat.YOU:
        raise MalformedError(
            why("bad-view", "The view has legal moves, but its dealer and its events make it the opponent's turn.")
        )
    _check_cards(view, witness)
    deck = (view.upcard,) * (UPCARD_POSITION + 1)  # of which only the upcard bears on what is legal
    hand = Hand(view.rules, view.dealer, deck, (view.cards, 0), (), view.stock, Seat.YOU, witness.phase, 0, view.events)
    if illegal := [move for move in view.legal if move not in hand.legal_moves()]:
        raise MalformedError(
            why(
                "bad-view",
                "The view lists '%(move)s' as legal, and its cards, events and rules do not allow it.",
                move=illegal[0],
            )
        )
