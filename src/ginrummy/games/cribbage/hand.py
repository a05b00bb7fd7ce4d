"""One deal, from the throw to the crib's count: the referee."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from ginrummy.games.card import BY_NAME, NAMES, PACK, RANK_OF_CARD, Card, Cards, card_value, mask, names
from ginrummy.games.cribbage import tallies, wire
from ginrummy.games.cribbage.events import Event, Peg, count_json, pegs_json
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.cribbage.moves import CLAIMS, PLAYS, THROWS, meaning, throws_from
from ginrummy.games.cribbage.scoring import JACK, MOST_COUNT, Scoring, count_of, in_order, pegged, playable, points_of
from ginrummy.games.errors import IllegalError
from ginrummy.games.game import FinishedHand, HandScore
from ginrummy.games.match import Scores, hand_fields, leader
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat, labelled, pair, side_of
from ginrummy.language.marks import why

CARDS = tuple(names(PACK))
DEALT = 6
_BOTH = tuple(Seat)
_SHOWS = 3

_OUT_OF_PHASE = {
    ("crib", "play"): why("out-of-turn", "No card is played until both players have put two in the crib."),
    ("crib", "claim"): why(
        "out-of-turn", "Hands are counted after the play. First both players put two cards in the crib."
    ),
    ("play", "crib"): why("out-of-turn", "The crib is complete, and the play has begun."),
    ("play", "claim"): why("out-of-turn", "Hands are counted after the play, once all eight cards are down."),
    ("show", "crib"): why("out-of-turn", "The play is over, and the hands are being counted."),
    ("show", "play"): why("out-of-turn", "The play is over, and the hands are being counted."),
}
_WORD_OF_PHASE = {"crib": "crib", "play": "play", "show": "claim"}


class Hand(NamedTuple):
    rules: Rules
    dealer: Seat
    before: Scores
    scores: Scores
    dealt: tuple[Cards, Cards]
    starter: Card  # face down until both have thrown
    held: tuple[Cards, Cards]
    thrown: tuple[Cards, Cards] = (0, 0)
    phase: wire.Phase = "crib"
    to_move: tuple[Seat, ...] = _BOTH
    run: tuple[Card, ...] = ()
    go_was_said: bool = False  # in this count
    shows: int = 0
    events: tuple[Event, ...] = ()

    @classmethod
    def deal(cls, rules: Rules, dealer: Seat, scores: Scores, shuffle: Shuffle) -> Self:
        deck = [BY_NAME[name] for name in shuffle(CARDS)[: 2 * DEALT + 1]]
        dealt = pair(dealer, mask(deck[DEALT : 2 * DEALT]), mask(deck[:DEALT]))
        return cls(rules, dealer, scores, scores, dealt, deck[-1], dealt)

    @property
    def crib(self) -> Cards:
        return self.thrown[0] | self.thrown[1]

    @property
    def turned_starter(self) -> Card | None:
        return None if self.phase == "crib" else self.starter

    def kept(self, seat: Seat) -> Cards:
        return self.dealt[seat] ^ self.thrown[seat]

    def legal(self, seat: Seat) -> Sequence[str]:
        if self.phase == "crib":
            return [THROWS[two] for two in throws_from(self.held[seat])]
        return [PLAYS[card] for card in playable(self.held[seat], self.run)] if self.phase == "play" else CLAIMS

    def play(self, seat: Seat, move: str) -> Self:
        word, value = meaning(move)
        if word == "claim" and not self.rules.count_own:
            raise IllegalError(
                why("nothing-to-count", "Hands are counted for you in this game, so there is nothing to claim.")
            )
        if word != _WORD_OF_PHASE[self.phase]:
            raise IllegalError(_OUT_OF_PHASE[self.phase, word])
        if seat not in self.to_move:
            is_throw = word == "crib"
            raise IllegalError(
                why("out-of-turn", "You have put your two cards in the crib already.")
                if is_throw
                else why("not-your-turn", "It is not your turn.")
            )
        if word == "claim":
            return self._show(value)._next_show()
        return self._throw(seat, value) if word == "crib" else self._lay(seat, value)

    def _after(self, event: Event, *made: Scoring[wire.PeggedFor]) -> Self:
        """Nothing follows the point that wins the game."""
        if self.phase == "over":
            return self
        if event.by is None or not any(scoring.points for scoring in made):
            return self._replace(events=(*self.events, event))
        score, target, pegs = self.scores[event.by], self.rules.target, []
        for kind, worth, cards in made:
            if score < target:
                pegs.append(Peg(kind, min(worth, target - score), worth, cards))
                score += pegs[-1].points
        scores = pair(event.by, score, self.scores[event.by.other])
        hand = self._replace(scores=scores, events=(*self.events, event._replace(pegs=tuple(pegs), scores=scores)))
        return hand._ended() if score == target else hand

    def _ended(self) -> Self:
        return self._replace(phase="over", to_move=())

    def _without(self, seat: Seat, some: Cards) -> tuple[Cards, Cards]:
        if missing := some & ~self.held[seat]:
            raise IllegalError(why("not-in-hand", "%(card)s is not in your hand.", card=names(missing)[0]))
        return pair(seat, self.held[seat] ^ some, self.held[seat.other])

    def _throw(self, seat: Seat, two: Cards) -> Self:
        thrown = pair(seat, two, self.thrown[seat.other])
        hand = self._replace(held=self._without(seat, two), thrown=thrown, to_move=(seat.other,))
        hand = hand._after(Event(seat, "crib", tuple(in_order(two))))
        if not all(thrown):
            return hand
        hand = hand._replace(phase="play", to_move=(self.dealer.other,))._after(Event(None, "starter", (self.starter,)))
        if self.starter & RANK_OF_CARD == JACK:
            return hand._after(Event(self.dealer, "heels"), Scoring("heels", 2, (self.starter,)))
        return hand

    def _lay(self, seat: Seat, card: Card) -> Self:
        held, run, other = self._without(seat, 1 << card), (*self.run, card), seat.other
        if (count := count_of(run)) > MOST_COUNT:
            before = count - card_value(card)
            raise IllegalError(
                why(
                    "over-31",
                    "The count may not pass 31, and %(card)s would take it from %(before)s to %(count)s.",
                    card=NAMES[card],
                    before=before,
                    count=count,
                )
            )
        hand = self._replace(held=held, run=run)._after(Event(seat, "play", (card,), count), *pegged(run))
        if hand.phase == "over":
            return hand
        if playable(held[other], run):
            return hand._replace(to_move=(other,))
        if count < MOST_COUNT:
            if held[other] and not hand.go_was_said:
                hand = hand._replace(go_was_said=True)._after(Event(other, "go", at=count))
            if playable(held[seat], run):
                return hand
            hand = hand._after(Event(seat, "last", at=count), Scoring("go" if any(held) else "last-card", 1, (card,)))
            if hand.phase == "over":
                return hand
        hand = hand._replace(run=(), go_was_said=False, to_move=(other if held[other] else seat,))
        return hand if any(held) else hand._replace(phase="show")._next_show()

    def _due(self) -> tuple[Seat, wire.Counted, Cards]:
        """Whose count is next, and of what."""
        if self.shows == _SHOWS - 1:
            return self.dealer, "crib", self.crib
        seat = self.dealer if self.shows else self.dealer.other
        return seat, "hand", self.kept(seat)

    def _next_show(self) -> Self:
        if self.phase == "over" or self.shows == _SHOWS:
            return self._ended()
        if not self.rules.count_own:
            return self._show(None)._next_show()
        seat, of, four = self._due()
        return self._replace(to_move=(seat,))._after(Event(seat, "lay", tuple(in_order(four)), of=of))

    def _show(self, claimed: int | None) -> Self:
        seat, of, four = self._due()
        cards, true = tuple(in_order(four)), points_of(four, self.starter, is_crib=of == "crib")
        hand, said = self._replace(shows=self.shows + 1), true if claimed is None else claimed
        if claimed is not None:
            hand = hand._after(Event(seat, "claim", of=of, claimed=claimed))
        hand = hand._after(Event(seat, "show", cards, of=of, claimed=claimed), Scoring(of, min(said, true), cards))
        if said > true:
            return hand._after(Event(seat.other, "excess", of=of), Scoring("excess", said - true, cards))
        if said < true and self.rules.muggins:
            return hand._after(Event(seat.other, "muggins", of=of), Scoring("muggins", true - said, cards))
        return hand

    @property
    def went_out(self) -> Seat | None:
        return leader(self.scores) if self.rules.target in self.scores else None

    def score(self) -> HandScore:
        """Whoever scored more won the hand, but a skunk is the skunker's whatever its last hand gave."""
        added = self.scores[0] - self.before[0], self.scores[1] - self.before[1]
        skunk = 0 if self.went_out is None else self.rules.skunk(min(self.scores))
        winner = self.went_out if skunk else leader(added)
        if winner is None:
            return HandScore(tallies.EVEN, None, 0, added)
        shows = [event for event in self.events if event.move == "show" and event.by is winner]
        best = max((peg.worth for event in shows for peg in event.pegs), default=0)
        return HandScore(tallies.outcome(best, skunk), winner.value, max(added[winner] - added[winner.other], 0), added)

    def _show_json(self, by: Seat, of: wire.Counted, event: Event) -> wire.CribbageShow:
        count = count_json(mask(event.cards), self.starter, of)
        return {"by": by.label, **count, "claimed": event.claimed}

    def finished(self) -> FinishedHand:
        score, events = self.score(), self.events
        in_play = [event for event in events if event.move in ("heels", "play", "last")]
        result: wire.CribbageScoredHand = {
            **hand_fields(self.dealer, score),
            "starter": NAMES[self.starter],
            "crib": names(self.crib),
            "cards": labelled([names(self.kept(seat)) for seat in Seat]),
            "thrown": labelled([names(two) for two in self.thrown]),
            "scored": [peg for event in events for peg in pegs_json(event)],
            "shows": [
                self._show_json(event.by, event.of, event)
                for event in events
                if event.move == "show" and event.by is not None and event.of
            ],
            "pegging": labelled(
                [sum(peg.points for event in in_play if event.by is seat for peg in event.pegs) for seat in Seat]
            ),
            "went_out": side_of(self.went_out, Seat.YOU),
        }
        dealt = tallies.summed_up(self.dealt[0], self.starter), tallies.summed_up(self.dealt[1], self.starter)
        return FinishedHand(score, result, dealt, 2 * DEALT + 1)
