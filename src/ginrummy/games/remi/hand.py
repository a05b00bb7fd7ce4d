"""One deal, from the first throw to the score: the referee."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeAlias, cast

from ginrummy.games.errors import IllegalError
from ginrummy.games.game import FinishedHand, HandScore
from ginrummy.games.match import Scores, hand_fields, on_points
from ginrummy.games.remi import scoring, tallies, wire
from ginrummy.games.remi.finding import legal_moves
from ginrummy.games.remi.house import Rules
from ginrummy.games.remi.melds import Meld
from ginrummy.games.remi.moves import DISCARD, DRAW, LAY, TAKE, Move, meaning
from ginrummy.games.remi.position import Position
from ginrummy.games.remi.tiles import JOKER, ORDER, PACK, Tiles, in_order
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import LABELS, Seat, labelled, pair, side_of
from ginrummy.language.marks import why

FIRST_RACK, DEALT = 15, 29

Events: TypeAlias = tuple[wire.RemiEvent, ...]  # kept as they are sent, and never changed
Told: TypeAlias = tuple[wire.RemiEvent, wire.RemiEvent]  # to the mover, and to the other

_DRAWS: dict[str, Told] = {
    tile: ({"by": "you", "move": "draw", "card": tile}, {"by": "opponent", "move": "draw"}) for tile in ORDER
}
_THROWS: dict[str, Told] = {
    tile: ({"by": "you", "move": "discard", "card": tile}, {"by": "opponent", "move": "discard", "card": tile})
    for tile in ORDER
}


class Side(NamedTuple):
    cards: Tiles
    events: Events  # as this seat sees them
    begun: int = 0  # as in a `Position`
    laid: int = 0


def laid_json(
    table: Sequence[Meld], begun: int, laid: tuple[int, int], atu: str | None, twin: Seat | None
) -> wire.RemiLaid:
    """`begun` and the first of `laid` are `Seat.YOU`'s."""
    melds: list[wire.RemiMeld] = [
        {
            "by": "you" if begun >> place & 1 else "opponent",
            "tiles": list(meld.tiles),
            "kind": "run" if meld.is_run else "set",
            "stands_for": list(map(list, meld.stands_for)) if meld.jokers else [],
        }
        for place, meld in enumerate(table)
    ]
    return {
        "atu": atu,
        "atu_twin": {"you": twin == 0, "opponent": twin == 1},
        "table": melds,
        "opened": {"you": laid[0] > 0, "opponent": laid[1] > 0},
        "laid": labelled(laid),
    }


def _dealt(deck: Tiles, dealer: Seat) -> tuple[Tiles, Tiles]:
    return pair(dealer, deck[FIRST_RACK:DEALT], deck[:FIRST_RACK])


def _laying(before: Position, move: Move, after: Position) -> wire.RemiEvent:
    changed = [move.place] * bool(move.tile) + [*range(len(before.table), len(after.table))]
    event = {"by": "you", "move": move.word, "changed": changed, "points": after.laid - before.laid}
    if move.word != LAY:
        event |= {"card": move.tile or before.row[move.place], "place": move.place}
    if move.word == TAKE:
        event["cards"] = list(before.row[move.place + 1 :])
    if move.end:
        event["end"] = move.end
    if move.melds:
        event |= {"melds": list(map(list, move.melds)), "opens": not before.begun}
    return cast(wire.RemiEvent, event)


class Deal(NamedTuple):
    """What stays the same throughout a hand."""

    rules: Rules
    dealer: Seat
    before: Scores
    deck: Tiles
    atu: str | None
    twin: Seat | None  # who was dealt the atu's


class Hand(NamedTuple):
    dealt: Deal
    sides: tuple[Side, Side]
    row: Tiles
    stock: int
    table: tuple[Meld, ...]
    turn: int
    has_drawn: bool
    may_add: bool  # the mover had opened when this turn began
    to_move: tuple[Seat, ...]

    @classmethod
    def deal(cls, rules: Rules, dealer: Seat, scores: Scores, shuffle: Shuffle) -> Self:
        deck = tuple(shuffle(PACK))
        racks, atu = _dealt(deck, dealer), deck[DEALT] if rules.atu else None
        twin = next((seat for seat in Seat if atu in racks[seat]), None)

        def side(seat: Seat) -> Side:
            events: Events = ({"by": None, "move": "atu", "card": atu},) if atu else ()
            if atu and twin is not None:
                events += ({"by": LABELS[twin != seat], "move": "twin", "card": atu},)
            return Side(in_order(racks[seat]), events)

        dealt, stock = Deal(rules, dealer, scores, deck, atu, twin), len(deck) - DEALT - rules.atu
        return cls(dealt, (side(Seat.YOU), side(Seat.OPPONENT)), (), stock, (), 0, True, False, (dealer.other,))

    def position(self, seat: Seat) -> Position:
        """For a seat that is not to move, as its next turn would begin."""
        dealt, sides, row, stock, table, turn, has_drawn, may_add, to_move = self
        cards, _, begun, laid = sides[seat]
        if seat not in to_move:
            turn, has_drawn, may_add = turn + 1, False, begun > 0
        return Position(dealt.rules, cards, row, stock, table, begun, laid, turn, has_drawn, may_add)

    def legal(self, seat: Seat) -> Sequence[str]:
        return legal_moves(self.position(seat))

    def play(self, seat: Seat, move: str) -> Self:
        meant = meaning(move)
        dealt, sides, row, stock, table, turn, has_drawn, may_add, to_move = self
        if seat not in to_move:
            raise IllegalError(why("not-your-turn", "It is not your turn."))
        position = self.position(seat)
        if cause := position.refusal(meant):
            raise IllegalError(cause)
        (cards, events, begun, laid), other = sides[seat], sides[not seat]
        if meant.word == DRAW:
            tile = dealt.deck[-stock]
            cards, stock, has_drawn, told = in_order((*cards, tile)), stock - 1, True, _DRAWS[tile]
        elif meant.word == DISCARD:
            place = cards.index(tile := meant.tile)
            cards, row, told = cards[:place] + cards[place + 1 :], (*row, tile), _THROWS[tile]
            turn, has_drawn, may_add = turn + 1, False, other.begun > 0
            to_move = (seat.other,) if cards and stock else ()
        else:
            after = position.after_laying(meant)
            cards, row, table, begun, laid, has_drawn = (
                after.cards,
                after.row,
                after.table,
                after.begun,
                after.laid,
                True,
            )
            told = (event := _laying(position, meant, after)), {**event, "by": "opponent"}
        own = Side(cards, (*events, told[0]), begun, laid)
        other = Side(other.cards, (*other.events, told[1]), other.begun, other.laid)
        return type(self)(dealt, pair(seat, own, other), row, stock, table, turn, has_drawn, may_add, to_move)

    @property
    def out(self) -> Seat | None:
        return next((seat for seat in Seat if not self.sides[seat].cards), None)

    @property
    def is_doubled(self) -> bool:
        return self.out is not None and self.row[-1] == JOKER

    def items(self, seat: Seat) -> wire.RemiItems:
        cards, _, _, laid = self.sides[seat]
        return scoring.itemised(laid, cards, has_twin=self.dealt.twin == seat, out_with="" if cards else self.row[-1])

    @property
    def added(self) -> Scores:
        """Once it has ended."""
        return scoring.total(self.items(Seat.YOU)), scoring.total(self.items(Seat.OPPONENT))

    @property
    def scores(self) -> Scores:
        before = self.dealt.before
        if self.to_move:
            return before
        added = self.added
        return before[0] + added[0], before[1] + added[1]

    def score(self) -> HandScore:
        return on_points(self.added, self.out, "joker" if self.is_doubled else "out")

    def laid_json(self, seat: Seat) -> wire.RemiLaid:
        own, other, twin = self.sides[seat], self.sides[seat.other], self.dealt.twin
        twin = None if twin is None else twin.seen_by(seat)
        return laid_json(self.table, own.begun, (own.laid, other.laid), self.dealt.atu, twin)

    def finished(self) -> FinishedHand:
        score, dealt = self.score(), self.dealt
        takes = [event for event in self.sides[0].events if event["move"] == TAKE]
        result: wire.RemiScoredHand = {
            **hand_fields(dealt.dealer, score),
            **self.laid_json(Seat.YOU),
            "out": side_of(self.out, Seat.YOU),
            "doubled": self.is_doubled,
            "cards": labelled([list(side.cards) for side in self.sides]),
            "items": labelled([self.items(seat) for seat in Seat]),
            "taken": labelled([sum(1 + len(take["cards"]) for take in takes if take["by"] == by) for by in LABELS]),
        }
        first, second = map(tallies.summed_up, _dealt(dealt.deck, dealt.dealer))
        return FinishedHand(score, result, (first, second), len(dealt.deck) - self.stock)
