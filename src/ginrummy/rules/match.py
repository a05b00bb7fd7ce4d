"""A match: hands one after another, the running score, and the bonuses at the end."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ginrummy.rules.card import Card
from ginrummy.rules.errors import IllegalError
from ginrummy.rules.hand import FULL_STOCK, Hand
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import DEAL, Move
from ginrummy.rules.seats import Seat, labelled, pair
from ginrummy.rules.view import View, events_seen_by

MOST_HANDS = 200


class Standing(NamedTuple):
    """What the finished hands add up to. Pairs are indexed by `Seat`."""

    hands_played: int = 0
    scores: tuple[int, int] = (0, 0)
    hands_won: tuple[int, int] = (0, 0)

    def after(self, winner: Seat | None, points: int) -> "Standing":
        if winner is None:
            return self._replace(hands_played=self.hands_played + 1)
        scores = pair(winner, self.scores[winner] + points, self.scores[winner.other])
        hands_won = pair(winner, self.hands_won[winner] + 1, self.hands_won[winner.other])
        return Standing(self.hands_played + 1, scores, hands_won)


class MatchResult(NamedTuple):
    winner: Seat
    resigned: bool
    game_bonus: int
    hand_bonuses: tuple[int, int]
    totals: tuple[int, int]

    def to_json(self) -> dict[str, Any]:
        return {
            "winner": self.winner.label,
            "resigned": self.resigned,
            "totals": labelled(self.totals),
            "game_bonus": self.game_bonus,
            "hand_bonuses": labelled(self.hand_bonuses),
        }


def dealer_of(hand_number: int) -> Seat:
    """The computer deals the first hand, and the deal alternates whatever happens."""
    return Seat.OPPONENT if hand_number % 2 else Seat.YOU


class Match(NamedTuple):
    """`hand` is the one in play, or the one just ended; `standing` counts it as soon as it ends."""

    rules: Rules = CLASSIC
    standing: Standing = Standing()
    hand: Hand | None = None
    resigned: bool = False

    @property
    def turn(self) -> Seat | None:
        """Who must move in the hand. None between hands and after the match."""
        hand = self.hand
        return None if hand is None or hand.result is not None or self.resigned else hand.turn

    @property
    def hand_number(self) -> int:
        return self.standing.hands_played + (self.hand is not None and self.hand.result is None)

    @property
    def is_over(self) -> bool:
        played, scores, _ = self.standing
        return self.resigned or max(scores) >= self.rules.target or played >= MOST_HANDS

    @property
    def result(self) -> MatchResult | None:
        if not self.is_over:
            return None
        rules, (_, scores, hands_won) = self.rules, self.standing
        winner = Seat.YOU if scores[Seat.YOU] > scores[Seat.OPPONENT] and not self.resigned else Seat.OPPONENT
        loser = winner.other
        game_bonus = rules.game_bonus * (2 if rules.shutout_doubles and hands_won[loser] == 0 else 1)
        bonuses = hands_won[Seat.YOU] * rules.hand_bonus, hands_won[Seat.OPPONENT] * rules.hand_bonus
        totals = pair(winner, scores[winner] + bonuses[winner] + game_bonus, scores[loser] + bonuses[loser])
        return MatchResult(winner, self.resigned, game_bonus, bonuses, totals)

    def deal(self, deck: Sequence[Card]) -> "Match":
        self._refuse_if_over()
        if self.turn is not None:
            raise IllegalError("Finish this hand before dealing the next.")
        return Match(self.rules, self.standing, Hand.deal(deck, dealer_of(self.hand_number + 1), self.rules))

    def play(self, seat: Seat, move: Move) -> "Match":
        if self.hand is None or self.turn is not seat:
            self._refuse_if_over()
            raise IllegalError("No hand is in play: deal first." if self.turn is None else "It is not your turn.")
        hand = self.hand.play(move)
        result = hand.result
        standing = self.standing if result is None else self.standing.after(result.winner, result.points)
        return Match(self.rules, standing, hand)

    def resign(self) -> "Match":
        """The player gives up, and so loses."""
        self._refuse_if_over()
        return self._replace(resigned=True)

    def view(self, seat: Seat) -> View:
        """All that one seat may know."""
        hand, turn, (_, scores, hands_won) = self.hand, self.turn, self.standing
        legal: tuple[Move, ...] = ()
        if hand is not None and turn is seat:
            legal = hand.legal_moves()
        elif turn is None and not self.is_over:
            legal = (DEAL,)
        return View(
            rules=self.rules,
            hand_number=self.hand_number,
            dealer=(hand.dealer if hand else dealer_of(1)).seen_by(seat),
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
