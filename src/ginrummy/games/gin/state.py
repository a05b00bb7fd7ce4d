"""A match of Gin Rummy as every game's is known to the site: with moves as text."""

from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.games.card import BY_NAME
from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.errors import IllegalError
from ginrummy.games.game import FinishedHand, HandScore, State
from ginrummy.games.gin.position import Position
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat, pair
from ginrummy.language.marks import why
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchResult, MatchState
from ginrummy.rules.moves import MOVE_NAMES, POSSIBLE_EVENTS, Action, parse_move
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.rules.view import View

PACK = tuple(BY_NAME)
_MOVE_OF_EVENT = {event: MOVE_NAMES[event.move] for event in POSSIBLE_EVENTS if event.move in MOVE_NAMES}


class BoardStart(TypedDict):
    """What a match that is played on from the analysis board began with. Pairs are by seat."""

    deck: list[str]  # of the first hand
    moves: int  # how many of that hand's came before the position
    scores: list[int]
    hands_won: list[int]
    position: Position


class GinState(NamedTuple):
    match: MatchState
    board_start: BoardStart | None = None

    @classmethod
    def begin(
        cls, rules: Rules, first_dealer: Seat, hands: Sequence[HandScore], start: BoardStart | None
    ) -> "GinState":
        opening = start and Scoresheet(0, pair(Seat(0), *start["scores"]), pair(Seat(0), *start["hands_won"]))
        sheet = Scoresheet.of((hand[:3] for hand in hands), rules, opening)
        return cls(MatchState(rules, sheet, None, first_dealer), start)

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def first_dealer(self) -> Seat:
        return self.match.first_dealer

    @property
    def hands_played(self) -> int:
        return self.match.scoresheet.hands_played

    @property
    def scores(self) -> tuple[int, int]:
        return self.match.scoresheet.scores

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return () if (turn := self.match.turn) is None else (turn,)

    @property
    def log(self) -> list[str]:
        return list(map(_MOVE_OF_EVENT.__getitem__, self.match.hand.events)) if self.match.hand else []

    @property
    def result(self) -> MatchResult | None:
        return self.match.result

    @property
    def hand(self) -> Hand:
        assert self.match.hand is not None
        return self.match.hand

    def deal(self, shuffle: Shuffle) -> "GinState":
        deck = self.board_start["deck"] if self.board_start and not self.hands_played else shuffle(PACK)
        return GinState(self.match.deal(list(map(BY_NAME.__getitem__, deck))), self.board_start)

    def play(self, seat: Seat, move: str) -> "GinState":
        return GinState(self.match.play(seat, parse_move(move)), self.board_start)

    def replay(self, log: Sequence[str]) -> "GinState":
        return GinState(self.match.with_hand(self.hand.replay(list(map(parse_move, log)))), self.board_start)

    def forfeited(self, forfeit: Forfeit) -> "GinState":
        lose = self.match.time_out if forfeit.ending is Ending.TIME else self.match.resign
        return GinState(lose(forfeit.loser), self.board_start)

    def view(self, seat: Seat) -> View:
        return self.match.view(seat)

    def legal(self, _seat: Seat) -> list[str]:
        return list(map(MOVE_NAMES.__getitem__, self.hand.legal_moves()))

    def finished_hand(self) -> FinishedHand | None:
        if (hand := self.match.hand) is None or hand.result is None:
            return None
        result, dealt = hand.result.by_seat(), Hand.deal(hand.deck, hand.dealer).held
        score = HandScore(
            result["outcome"], None if result["winner"] is None else int(result["winner"]), result["points"]
        )
        return FinishedHand(score, result, dealt, len(hand.deck) - hand.stock)

    def _latest_throw(self, seat: Seat) -> int | None:
        """Its place among the hand's events. Those before a position from the board were not played here."""
        events, start = self.hand.events, self.board_start
        for place in reversed(range(start["moves"] if start and not self.hands_played else 0, len(events))):
            if events[place].action is Action.DISCARD and events[place].by == seat:
                return place
        return None

    def can_take_back(self, seat: Seat) -> bool:
        return self.match.turn is not None and self._latest_throw(seat) is not None

    def take_back(self, seat: Seat) -> "GinState":
        """All that followed the throw is undone with it. The stock keeps its order, so the seal still holds."""
        if self.match.turn is None:
            raise IllegalError(why("hand-over", "A throw can be taken back only while its hand goes on."))
        if (place := self._latest_throw(seat)) is None:
            raise IllegalError(why("no-throw-to-take-back", "You have no throw to take back in this hand."))
        dealt = self.match.with_hand(Hand.deal(self.hand.deck, self.hand.dealer, self.rules))
        return GinState(dealt, self.board_start).replay(self.log[:place])


def hand_in(state: State) -> Hand:
    """For what only Gin Rummy has, and is given one of its matches."""
    assert isinstance(state, GinState)
    return state.hand
