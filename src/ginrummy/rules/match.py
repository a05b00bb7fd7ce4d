"""A match: hands one after another, until the score sheet or a forfeit ends it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ginrummy.games.card import Card
from ginrummy.games.endings import MOST_HANDS, Ending, Forfeit
from ginrummy.games.errors import IllegalError
from ginrummy.games.seats import Seat, labelled, pair
from ginrummy.language.marks import why
from ginrummy.rules.game import Game, GameResult, added_up
from ginrummy.rules.hand import FULL_STOCK, Hand
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import DEAL, Move
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.rules.view import View, events_seen_by

if TYPE_CHECKING:
    from ginrummy.rules import wire


class MatchResult(NamedTuple):
    """`sums` are those of its one game, or of Hollywood's three together."""

    ending: Ending
    sums: GameResult
    games: tuple[GameResult, ...]

    @property
    def winner(self) -> Seat:
        return self.sums.winner

    @property
    def totals(self) -> tuple[int, int]:
        return self.sums.totals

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
            "game_bonus": self.sums.game_bonus,
            "hand_bonuses": labelled(self.sums.hand_bonuses, viewer),
        }
        self.sums.add_extras(shown, viewer)
        if self.ending is Ending.TIME:
            shown["claimed"] = True
        if len(self.games) > 1:
            shown["games_won"] = labelled([_games_won(seat, self.games) for seat in Seat], viewer)
        return shown


def _games_won(seat: Seat, games: Sequence[GameResult]) -> int:
    return sum(game.winner is seat for game in games)


class MatchState(NamedTuple):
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
        if self.forfeit:
            return self.forfeit.ending
        if self.scoresheet.hands_played >= MOST_HANDS:
            return Ending.HAND_LIMIT
        return Ending.TARGET if max(self.scoresheet.scores) >= self.rules.target else None

    @property
    def is_over(self) -> bool:
        return self.ending is not None

    @property
    def games(self) -> list[tuple[Game, GameResult | None]]:
        """Each game, and its result if it has one. A match that is cut short settles those that were still open."""
        return [(game, self._result_of(game)) for game in self.scoresheet.games(self.rules)]

    def _result_of(self, game: Game) -> GameResult | None:
        is_open = not game.is_closed(self.rules)
        if is_open and not self.is_over:
            return None
        winner = self.forfeit.loser.other if is_open and self.forfeit else game.leader(on_a_tie=self.first_dealer)
        return game.won_by(winner, self.rules)

    @property
    def result(self) -> MatchResult | None:
        if (ending := self.ending) is None:
            return None
        games = [result for _, result in self.games if result]
        winner = self.forfeit.loser.other if self.forfeit else max(Seat, key=lambda seat: _games_won(seat, games))
        return MatchResult(ending, added_up(winner, games), tuple(games))

    @property
    def next_dealer(self) -> Seat:
        """Who deals the hand after those that are finished."""
        return self.scoresheet.next_dealer(self.rules, self.first_dealer)

    def deal(self, deck: Sequence[Card]) -> "MatchState":
        self._refuse_if_over()
        if self.turn is not None:
            raise IllegalError(why("hand-in-play", "Finish this hand before dealing the next."))
        return self._replace(hand=Hand.deal(deck, self.next_dealer, self.rules))

    def play(self, seat: Seat, move: Move) -> "MatchState":
        if self.hand is None or self.turn is not seat:
            self._refuse_if_over()
            if self.turn is None:
                raise IllegalError(why("no-hand-in-play", "No hand is in play: deal first."))
            raise IllegalError(why("not-your-turn", "It is not your turn."))
        return self.with_hand(self.hand.play(move))

    def with_hand(self, hand: Hand) -> "MatchState":
        """With another position of the hand in play, which is entered on the sheet if it has ended."""
        scoresheet = self.scoresheet if hand.result is None else self.scoresheet.after(hand.result.score, self.rules)
        return MatchState(self.rules, scoresheet, hand, self.first_dealer)

    def resign(self, seat: Seat) -> "MatchState":
        self._refuse_if_over()
        return self._replace(forfeit=Forfeit(seat, Ending.RESIGNATION))

    def time_out(self, seat: Seat) -> "MatchState":
        self._refuse_if_over()
        return self._replace(forfeit=Forfeit(seat, Ending.TIME))

    def view(self, seat: Seat) -> View:
        """All that one seat may know."""
        hand, turn, sheet = self.hand, self.turn, self.scoresheet
        legal: tuple[Move, ...] = ()
        if hand is not None and turn is seat:
            legal = hand.legal_moves()
        elif turn is None and not self.is_over:
            legal = (DEAL,)
        return View(
            rules=self.rules,
            hand_number=self.hand_number,
            dealer=(hand.dealer if hand else self.first_dealer).seen_by(seat),
            scores=pair(seat, *sheet.scores),
            cards=hand.held[seat] if hand else 0,
            upcard=hand.upcard if hand else None,
            events=events_seen_by(hand.events, seat) if hand else (),
            stock=hand.stock if hand else FULL_STOCK,
            legal=legal,
            hands_won=pair(seat, *sheet.hands_won),
        )

    def _refuse_if_over(self) -> None:
        if self.is_over:
            raise IllegalError(why("match-over", "This match is over."))
