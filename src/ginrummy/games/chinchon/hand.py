"""One deal, from the first draw to the showdown: the referee."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self, TypeAlias

from ginrummy.games.chinchon import tallies, wire
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.melds import HAND_SIZE, best_layout, loose_after, melds_named
from ginrummy.games.chinchon.moves import CLOSES, DISCARDS, DRAW, TAKE, meaning
from ginrummy.games.chinchon.pack import Held, in_order, without
from ginrummy.games.chinchon.showdown import Showdown, closing_loose, settle
from ginrummy.games.errors import IllegalError
from ginrummy.games.game import FinishedHand, HandScore
from ginrummy.games.match import Scores, hand_fields
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat, labelled, pair, side_of
from ginrummy.language.marks import why

DEALT = 2 * HAND_SIZE + 1
MOST_RESHUFFLES, MOST_THROWS = 3, 200


class Event(NamedTuple):
    by: Seat | None
    move: wire.Happening
    card: str = ""


Events: TypeAlias = tuple[Event, ...]


@cache
def _as_each_sees(by: Seat | None, move: wire.Happening, card: str) -> tuple[Event, Event]:
    if by is None:
        return Event(None, move), Event(None, move)
    return pair(by, Event(Seat.YOU, move, card), Event(Seat.OPPONENT, move, "" if move == DRAW else card))


def throws_from(rules: Rules, cards: Held, taken: str, score: int, *, may_close: bool) -> list[str]:
    """The legal moves of a player who holds eight. Of two jokers, neither goes back if one was `taken`."""
    throwable = [card for card in dict.fromkeys(cards) if card != taken]
    loose, most = closing_loose(rules, cards) if may_close else {}, rules.most_to_close(score)
    return [
        *map(DISCARDS.__getitem__, throwable),
        *(CLOSES[card] for card in throwable if loose.get(card, most + 1) <= most),
    ]


class Hand(NamedTuple):
    rules: Rules
    dealer: Seat
    before: Scores
    shuffle: Shuffle
    stocks: tuple[Held, ...]  # the deck, and then each reshuffle
    held: tuple[Held, Held]
    pile: Held
    to_move: tuple[Seat, ...]
    drawn: int = DEALT  # from the last of `stocks`
    taken: str = ""  # from the pile in this turn
    throws: int = 0
    events: tuple[Events, Events] = ((), ())  # as each seat sees them, with itself as `Seat.YOU`
    closer: Seat | None = None

    @classmethod
    def deal(cls, rules: Rules, dealer: Seat, scores: Scores, shuffle: Shuffle) -> Self:
        deck = tuple(shuffle(rules.pack.cards))
        return cls(rules, dealer, scores, shuffle, (deck,), _dealt(deck, dealer), (deck[DEALT - 1],), (dealer.other,))

    @property
    def upcard(self) -> str:
        return self.stocks[0][DEALT - 1]

    @property
    def stock(self) -> int:
        return len(self.stocks[-1]) - self.drawn

    @property
    def showdown(self) -> Showdown | None:
        return None if self.closer is None else settle(self.rules, self.held[self.closer], self.held[self.closer.other])

    @property
    def added(self) -> Scores:
        if self.closer is None or (showdown := self.showdown) is None:
            return 0, 0
        return pair(self.closer, showdown.close.points, showdown.others_points)

    @property
    def scores(self) -> Scores:
        added = self.added
        return self.before[0] + added[0], self.before[1] + added[1]

    def legal(self, seat: Seat) -> Sequence[str]:
        if len(self.held[seat]) == HAND_SIZE:
            return DRAW, TAKE
        return throws_from(self.rules, self.held[seat], self.taken, self.before[seat], may_close=self.throws > 1)

    def play(self, seat: Seat, move: str) -> Self:
        word, card = meaning(move)
        if seat not in self.to_move:
            raise IllegalError(why("not-your-turn", "It is not your turn."))
        if not card:
            return self._pick_up(seat, from_pile=word == TAKE)
        cards = self.held[seat]
        if len(cards) == HAND_SIZE:
            raise IllegalError(why("pick-up-first", "First take a card from the stock or the pile."))
        if card not in cards:
            raise IllegalError(why("not-in-hand", "%(card)s is not in your hand.", card=card))
        if card == self.taken:
            raise IllegalError(why("just-taken", "You may not throw the card that you have just taken from the pile."))
        if word == "close":
            self._check_close(seat, card)
        hand = self._replace(
            held=pair(seat, without(cards, card), self.held[seat.other]),
            pile=(*self.pile, card),
            to_move=() if word == "close" or self.throws + 1 == MOST_THROWS else (seat.other,),
            taken="",
            throws=self.throws + 1,
            events=self._with(seat, "close" if word == "close" else "discard", card),
            closer=seat if word == "close" else None,
        )
        return hand._restocked() if hand.to_move and not hand.stock else hand

    def _with(self, by: Seat | None, move: wire.Happening, card: str = "") -> tuple[Events, Events]:
        first, second = _as_each_sees(by, move, card)
        return (*self.events[0], first), (*self.events[1], second)

    def _pick_up(self, seat: Seat, *, from_pile: bool) -> Self:
        if len(self.held[seat]) > HAND_SIZE:
            raise IllegalError(why("throw-first", "You have picked up already. Now throw a card."))
        card = self.pile[-1] if from_pile else self.stocks[-1][self.drawn]
        held = pair(seat, in_order((*self.held[seat], card)), self.held[seat.other])
        if from_pile:
            return self._replace(held=held, pile=self.pile[:-1], taken=card, events=self._with(seat, "take", card))
        return self._replace(held=held, drawn=self.drawn + 1, events=self._with(seat, "draw", card))

    def _check_close(self, seat: Seat, card: str) -> None:
        rules, cards = self.rules, self.held[seat]
        if self.throws < 2:
            raise IllegalError(why("too-soon-to-close", "Nobody may close on their first turn."))
        loose = closing_loose(rules, cards).get(card)
        if loose is None and loose_after(rules.pack, cards)[card] <= rules.close_limit:
            raise IllegalError(why("too-many-loose", "At this table a close may leave only one card loose."))
        if loose is None or loose > rules.close_limit:
            raise IllegalError(
                why(
                    "too-much-loose",
                    "That leaves %(loose)s loose, and a close may leave %(most)s at most.",
                    loose=loose or loose_after(rules.pack, cards)[card],
                    most=rules.close_limit,
                )
            )
        if loose > rules.most_to_close(self.before[seat]):
            raise IllegalError(
                why(
                    "over-the-limit",
                    "Closing with %(loose)s loose would take you from %(score)s to over %(limit)s.",
                    loose=loose,
                    score=self.before[seat],
                    limit=rules.limit,
                )
            )

    def _restocked(self) -> Self:
        if len(self.stocks) > MOST_RESHUFFLES:
            return self._replace(to_move=())
        stocks = (*self.stocks, tuple(self.shuffle(self.pile[:-1], len(self.stocks))))
        return self._replace(stocks=stocks, drawn=0, pile=self.pile[-1:], events=self._with(None, "reshuffle"))

    def score(self) -> HandScore:
        """Whoever added less won the hand, and the closer wins a tie."""
        if self.closer is None or (showdown := self.showdown) is None:
            return HandScore("void", None, 0, (0, 0))
        added = self.added
        winner = self.closer if added[self.closer] <= added[self.closer.other] else self.closer.other
        return HandScore(showdown.close.outcome, winner.value, abs(added[0] - added[1]), added)

    def finished(self) -> FinishedHand:
        pack, score, showdown = self.rules.pack, self.score(), self.showdown
        laid_out = [best_layout(pack, cards) for cards in self.held]
        melds, loose = [melds_named(pack, layout) for layout in laid_out], [layout.loose for layout in laid_out]
        if showdown and self.closer is not None:
            closers, others = [meld.names(pack) for meld in showdown.close.melds], melds_named(pack, showdown.other)
            melds, loose = (
                [*pair(self.closer, closers, others)],
                [*pair(self.closer, max(showdown.close.points, 0), showdown.other.loose)],
            )
        layoffs = showdown.layoffs if showdown else ()
        result: wire.ChinchonScoredHand = {
            **hand_fields(self.dealer, score),
            "closer": side_of(self.closer, Seat.YOU),
            "cards": labelled([list(cards) for cards in self.held]),
            "melds": labelled(melds),
            "loose": labelled(loose),
            "layoffs": [layoff.card for layoff in layoffs],
            "layoff_melds": [layoff.onto for layoff in layoffs],
        }
        first, second = (tallies.summed_up(self.rules, cards) for cards in _dealt(self.stocks[0], self.dealer))
        deck, *reshuffles = *self.stocks[:-1], self.stocks[-1][: self.drawn]
        return FinishedHand(score, result, (first, second), len(deck), reshuffles)


def _dealt(deck: Held, dealer: Seat) -> tuple[Held, Held]:
    return pair(dealer, in_order(deck[HAND_SIZE : 2 * HAND_SIZE]), in_order(deck[:HAND_SIZE]))
