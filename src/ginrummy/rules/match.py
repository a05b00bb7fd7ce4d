"""A match: hands one after another, the running score, and the bonuses at the end."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ginrummy.rules.card import Card
from ginrummy.rules.errors import IllegalError
from ginrummy.rules.hand import FULL_STOCK, Hand
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import DEAL, Move
from ginrummy.rules.seats import Seat, labelled, pair
from ginrummy.rules.view import View, events_seen_by

if TYPE_CHECKING:
    from ginrummy.rules import wire

MOST_HANDS = 200


class Scoresheet(NamedTuple):
    """What the finished hands add up to. Pairs are indexed by `Seat`."""

    hands_played: int = 0
    scores: tuple[int, int] = (0, 0)
    hands_won: tuple[int, int] = (0, 0)

    def after(self, winner: Seat | None, points: int) -> "Scoresheet":
        if winner is None:
            return self._replace(hands_played=self.hands_played + 1)
        scores = pair(winner, self.scores[winner] + points, self.scores[winner.other])
        hands_won = pair(winner, self.hands_won[winner] + 1, self.hands_won[winner.other])
        return Scoresheet(self.hands_played + 1, scores, hands_won)


class Ending(StrEnum):
    TARGET = "target"
    HAND_LIMIT = "hand-limit"
    RESIGNATION = "resignation"
    TIME = "time"  # claimed by the other seat


FORFEITS = frozenset({Ending.RESIGNATION, Ending.TIME})


class Forfeit(NamedTuple):
    """A loss whatever the score."""

    loser: Seat
    ending: Ending


class MatchResult(NamedTuple):
    winner: Seat
    ending: Ending
    game_bonus: int
    hand_bonuses: tuple[int, int]
    totals: tuple[int, int]

    @property
    def resigned(self) -> bool:
        return self.ending is Ending.RESIGNATION

    def margin_for(self, seat: Seat) -> int:
        return self.totals[seat] - self.totals[seat.other]

    def to_json(self, viewer: Seat = Seat.YOU) -> "wire.MatchResult":
        shown: wire.MatchResult = {
            "winner": self.winner.seen_by(viewer).label,
            "resigned": self.resigned,
            "totals": labelled(self.totals, viewer),
            "game_bonus": self.game_bonus,
            "hand_bonuses": labelled(self.hand_bonuses, viewer),
        }
        return {**shown, "claimed": True} if self.ending is Ending.TIME else shown


def dealer_of(hand_number: int, first_dealer: Seat) -> Seat:
    """The deal alternates whatever happens."""
    return first_dealer if hand_number % 2 else first_dealer.other


class Match(NamedTuple):
    """`hand` is the one in play, or the one just ended; `scoresheet` counts it as soon as it ends."""

    rules: Rules = CLASSIC
    scoresheet: Scoresheet = Scoresheet()
    hand: Hand | None = None
    first_dealer: Seat = Seat(1)
    forfeit: Forfeit | None = None

    @property
    def turn(self) -> Seat | None:
        """Who must move in the hand. None between hands and after the match."""
        hand = self.hand
        return None if hand is None or hand.result is not None or self.forfeit else hand.turn

    @property
    def hand_number(self) -> int:
        return self.scoresheet.hands_played + (self.hand is not None and self.hand.result is None)

    @property
    def ending(self) -> Ending | None:
        """Why the match is over, if it is."""
        played, scores, _ = self.scoresheet
        if self.forfeit:
            return self.forfeit.ending
        if played >= MOST_HANDS:
            return Ending.HAND_LIMIT
        return Ending.TARGET if max(scores) >= self.rules.target else None

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def result(self) -> MatchResult | None:
        if (ending := self.ending) is None:
            return None
        rules, (_, scores, hands_won), dealer = self.rules, self.scoresheet, self.first_dealer
        ahead = dealer.other if scores[dealer.other] > scores[dealer] else dealer  # a tie goes to the first dealer
        loser = self.forfeit.loser if self.forfeit else ahead.other
        winner = loser.other
        game_bonus = rules.game_bonus * (2 if rules.shutout_doubles and hands_won[loser] == 0 else 1)
        bonuses = hands_won[0] * rules.hand_bonus, hands_won[1] * rules.hand_bonus
        totals = pair(winner, scores[winner] + bonuses[winner] + game_bonus, scores[loser] + bonuses[loser])
        return MatchResult(winner, ending, game_bonus, bonuses, totals)

    def deal(self, deck: Sequence[Card]) -> "Match":
        self._refuse_if_over()
        if self.turn is not None:
            raise IllegalError("Finish this hand before dealing the next.")
        return self._replace(hand=Hand.deal(deck, dealer_of(self.hand_number + 1, self.first_dealer), self.rules))

    def play(self, seat: Seat, move: Move) -> "Match":
        if self.hand is None or self.turn is not seat:
            self._refuse_if_over()
            raise IllegalError("No hand is in play: deal first." if self.turn is None else "It is not your turn.")
        hand = self.hand.play(move)
        result = hand.result
        scoresheet = self.scoresheet if result is None else self.scoresheet.after(result.winner, result.points)
        return Match(self.rules, scoresheet, hand, self.first_dealer)

    def resign(self, seat: Seat) -> "Match":
        self._refuse_if_over()
        return self._replace(forfeit=Forfeit(seat, Ending.RESIGNATION))

    def time_out(self, seat: Seat) -> "Match":
        self._refuse_if_over()
        return self._replace(forfeit=Forfeit(seat, Ending.TIME))

    def view(self, seat: Seat) -> View:
        """All that one seat may know."""
        hand, turn, (_, scores, hands_won) = self.hand, self.turn, self.scoresheet
        legal: tuple[Move, ...] = ()
        if hand is not None and turn is seat:
            legal = hand.legal_moves()
        elif turn is None and not self.is_over:
            legal = (DEAL,)
        return View(
            rules=self.rules,
            hand_number=self.hand_number,
            dealer=(hand.dealer if hand else self.first_dealer).seen_by(seat),
            scores=pair(seat, *scores),
            cards=hand.held[seat] if hand else 0,
            upcard=hand.upcard if hand else None,
            events=events_seen_by(hand.events, seat) if hand else (),
            stock=hand.stock if hand else FULL_STOCK,
            legal=legal,
            hands_won=pair(seat, *hands_won),
        )

    def _refuse_if_over(self) -> None:
        if self.is_over:
            raise IllegalError("This match is over.")
