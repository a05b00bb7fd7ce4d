"""One deal, from the first draw to the score: the referee."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias

from ginrummy.games.canasta import scoring, tallies, wire
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.moves import DISCARD, DRAW, PASS, TAKE, Move, meaning
from ginrummy.games.canasta.pack import (
    FREEZING,
    PACK,
    RED_THREES,
    Held,
    Melds,
    in_order,
    kind_of,
)
from ginrummy.games.canasta.plans import legal_moves
from ginrummy.games.canasta.position import Position, minimum_at
from ginrummy.games.errors import IllegalError
from ginrummy.games.game import FinishedHand, HandScore
from ginrummy.games.match import Scores, hand_fields, on_points
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat, labelled, pair, side_of
from ginrummy.games.twins import without
from ginrummy.language.marks import why

HAND_SIZE = 15


class Event(NamedTuple):
    by: Seat | None
    move: wire.Happening
    card: str = ""
    size: int = 0  # of a draw, or of the pile that was taken
    cards: Held = ()  # what came into the hand, for its holder alone
    melds: Melds | None = None


Events: TypeAlias = tuple[Event, ...]


class Side(NamedTuple):
    cards: Held
    melds: Melds
    red_threes: Held = ()


def melds_json(melds: Melds) -> wire.Melds:
    return {rank: list(cards) for rank, cards in melds.items()}


def kinds_json(melds: Melds) -> wire.Kinds:
    return {rank: kind_of(cards) for rank, cards in melds.items()}


def _dealt(deck: Held, dealer: Seat) -> tuple[Held, Held]:
    return pair(dealer, deck[HAND_SIZE : 2 * HAND_SIZE], deck[:HAND_SIZE])


def _told(events: tuple[Events, Events], seat: Seat, event: Event | None, threes: Held = ()) -> tuple[Events, Events]:
    own, others = events[seat], events[seat.other]
    if event:
        own += (event,)
        others += (Event(Seat.OPPONENT, event.move, event.card, event.size, (), event.melds),)
    for card in threes:
        own += (Event(Seat.YOU, "three", card),)
        others += (Event(Seat.OPPONENT, "three", card),)
    return pair(seat, own, others)


class Hand(NamedTuple):
    rules: Rules
    dealer: Seat
    before: Scores
    deck: Held
    drawn: int
    sides: tuple[Side, Side]
    pile: Held
    events: tuple[Events, Events]  # as each seat sees them, with itself as `Seat.YOU`
    to_move: tuple[Seat, ...]
    has_picked_up: bool = False
    was_concealed: bool = True  # the mover had melded nothing when this turn began
    out: Seat | None = None

    @classmethod
    def deal(cls, rules: Rules, dealer: Seat, scores: Scores, shuffle: Shuffle) -> Self:
        deck = tuple(shuffle(PACK))
        drawn = next(place for place in range(2 * HAND_SIZE, len(deck)) if deck[place] not in FREEZING) + 1
        pile = deck[2 * HAND_SIZE : drawn]
        turned = tuple(Event(None, "turn", card) for card in pile)
        hand = cls(rules, dealer, scores, deck, drawn, (Side((), {}),) * 2, pile, (turned, turned), (dealer.other,))
        for seat in (dealer.other, dealer):
            cards, threes, drawn = hand._filled(_dealt(deck, dealer)[seat], HAND_SIZE)
            sides = pair(seat, Side(in_order(cards), {}, threes), hand.sides[seat.other])
            hand = hand._replace(drawn=drawn, sides=sides, events=_told(hand.events, seat, None, threes))
        return hand

    def _filled(self, given: Held, wanted: int) -> tuple[Held, Held, int]:
        """Drawing until there are enough cards besides the red threes: those cards, the threes, and `drawn`."""
        cards = [card for card in given if card not in RED_THREES]
        threes, drawn = [card for card in given if card in RED_THREES], self.drawn
        while len(cards) < wanted and drawn < len(self.deck):
            (threes if self.deck[drawn] in RED_THREES else cards).append(self.deck[drawn])
            drawn += 1
        return tuple(cards), tuple(threes), drawn

    @property
    def stock(self) -> int:
        return len(self.deck) - self.drawn

    def minimum(self, seat: Seat) -> int:
        return 0 if self.sides[seat].melds else minimum_at(self.before[seat])

    def position(self, seat: Seat) -> Position:
        cards, melds, _ = self.sides[seat]
        has_picked_up = self.has_picked_up and seat in self.to_move
        return Position(self.rules, cards, melds, self.minimum(seat), self.pile, self.stock, has_picked_up)

    def legal(self, seat: Seat) -> Sequence[str]:
        return legal_moves(self.position(seat))

    def play(self, seat: Seat, move: str) -> Self:
        meant = meaning(move)
        if seat not in self.to_move:
            raise IllegalError(why("not-your-turn", "It is not your turn."))
        position = self.position(seat)
        if cause := position.refusal(meant):
            raise IllegalError(cause)
        if meant.word == DRAW:
            return self._draw(seat)
        if meant.word == PASS:
            return self._replace(to_move=(), events=_told(self.events, seat, Event(Seat.YOU, "pass")))
        hand = self._throw(seat, meant.card) if meant.word == DISCARD else self._lay(seat, position, meant)
        return hand if hand.sides[seat].cards else hand._replace(to_move=(), out=seat, was_concealed=self.was_concealed)

    def _draw(self, seat: Seat) -> Self:
        (cards, melds, laid_out), (new, threes, drawn) = self.sides[seat], self._filled((), self.rules.draw)
        return self._replace(
            drawn=drawn,
            sides=pair(seat, Side(in_order(cards + new), melds, laid_out + threes), self.sides[seat.other]),
            events=_told(self.events, seat, Event(Seat.YOU, "draw", "", len(new), new), threes),
            to_move=self.to_move if new else (),
            has_picked_up=True,
        )

    def _throw(self, seat: Seat, card: str) -> Self:
        (cards, melds, threes), other = self.sides[seat], self.sides[seat.other]
        return self._replace(
            sides=pair(seat, Side(without(cards, (card,)), melds, threes), other),
            pile=(*self.pile, card),
            events=_told(self.events, seat, Event(Seat.YOU, "discard", card)),
            to_move=(seat.other,),
            has_picked_up=False,
            was_concealed=not other.melds,
        )

    def _lay(self, seat: Seat, position: Position, move: Move) -> Self:
        after, laid, pile = position.after_laying(move), position.laid_by(move), self.pile
        event, threes = Event(Seat.YOU, "meld", melds=laid), tuple[str, ...]()
        if move.word == TAKE:
            event = Event(Seat.YOU, "take", pile[-1], len(pile), position.rest_of_pile, laid)
            threes = tuple(filter(RED_THREES.__contains__, pile))
        side = Side(after.cards, after.melds, self.sides[seat].red_threes + threes)
        return self._replace(
            sides=pair(seat, side, self.sides[seat.other]),
            pile=after.pile,
            events=_told(self.events, seat, event, threes),
            has_picked_up=True,
        )

    @property
    def is_concealed(self) -> bool:
        return self.out is not None and self.was_concealed

    def items(self, seat: Seat) -> wire.CanastaItems:
        cards, melds, threes = self.sides[seat]
        bonus = scoring.CONCEALED if self.is_concealed else scoring.GOING_OUT
        return scoring.itemised(melds, len(threes), cards, bonus if seat == self.out else 0)

    @property
    def added(self) -> Scores:
        if self.to_move:
            return 0, 0
        return scoring.total(self.items(Seat.YOU)), scoring.total(self.items(Seat.OPPONENT))

    @property
    def scores(self) -> Scores:
        added = self.added
        return self.before[0] + added[0], self.before[1] + added[1]

    def score(self) -> HandScore:
        return on_points(self.added, self.out, "concealed" if self.is_concealed else "out")

    def finished(self) -> FinishedHand:
        score, sides = self.score(), self.sides
        takes = [event for event in self.events[0] if event.move == TAKE]
        result: wire.CanastaScoredHand = {
            **hand_fields(self.dealer, score),
            "out": side_of(self.out, Seat.YOU),
            "concealed": self.is_concealed,
            "cards": labelled([list(side.cards) for side in sides]),
            "melds": labelled([melds_json(side.melds) for side in sides]),
            "kinds": labelled([kinds_json(side.melds) for side in sides]),
            "red_threes": labelled([len(side.red_threes) for side in sides]),
            "items": labelled([self.items(seat) for seat in Seat]),
            "piles": labelled([[take.size for take in takes if take.by is seat] for seat in Seat]),
            "next_minimum": labelled([minimum_at(points) for points in self.scores]),
        }
        first, second = map(tallies.summed_up, _dealt(self.deck, self.dealer))
        return FinishedHand(score, result, (first, second), self.drawn)
