"""A point of view: a stored match, seen from one seat at one moment. Every reply about a match is made from one."""

from functools import cache
from typing import NamedTuple

from ginrummy.games.endings import Ending
from ginrummy.games.game import Game
from ginrummy.games.registry import GAMES
from ginrummy.games.seats import Seat
from ginrummy.play.match.stored import scored
from ginrummy.store.changes import Stamp
from ginrummy.store.daily import Daily
from ginrummy.store.friends import Pairing
from ginrummy.store.matches import MatchRow, SeatRow
from ginrummy.store.modes import MODES, Mode


@cache
def _mode_in(game: Game, kind: str) -> Mode:
    return {**MODES[kind], "take_backs": MODES[kind]["take_backs"] and game.take_back is not None}


class BotVersion(NamedTuple):
    level: str
    number: int


class Pov(NamedTuple):
    """`own` is `you` in all that is made from it, and `other` the `opponent`."""

    row: MatchRow
    own: SeatRow
    other: SeatRow
    now: float
    pairing: Pairing | None = None  # for a match between friends

    @property
    def game(self) -> Game:
        return GAMES[self.row.game]

    @property
    def mode(self) -> Mode:
        """Less what the game does not have."""
        return _mode_in(self.game, self.row.kind)

    @property
    def daily(self) -> Daily | None:
        """Whose deals these are."""
        return Daily(self.row.game, self.row.day) if self.row.day else None

    @property
    def seat(self) -> Seat:
        return Seat(self.own.seat)

    @property
    def player_id(self) -> str:
        assert self.own.player_id is not None  # a match is only ever found through a player's seat
        return self.own.player_id

    @property
    def bot(self) -> BotVersion:
        """Who has the other seat, where that is a bot."""
        assert self.other.level is not None
        assert self.other.bot_version is not None
        return BotVersion(self.other.level, self.other.bot_version)

    @property
    def friends(self) -> Pairing:
        assert self.pairing is not None
        return self.pairing

    @property
    def may_call_off(self) -> bool:
        """Never in a round robin, where that would cost the other player a win."""
        return self.friends.terms.may_be_called_off and not self.is_over and self.row.event_id is None

    @property
    def hears_friend(self) -> bool:
        """Not once they are muted or removed."""
        friend = self.friends.people[self.other.seat]
        return friend.friendship is not None and not friend.is_muted

    @property
    def stamp(self) -> Stamp:
        """What those who watch the match are told."""
        return Stamp(self.row.id, self.row.seq)

    @property
    def is_over(self) -> bool:
        return self.row.ending is not None

    @property
    def won(self) -> bool:
        return self.row.winner == self.own.seat and not (self.pairing and self.pairing.terms.called_off)

    @property
    def gave_up(self) -> bool:
        return self.row.ending == Ending.RESIGNATION and not self.won

    @property
    def margin(self) -> int:
        """How much better this seat's total is than the other's, once the match is over."""
        result = scored(self.row).result
        assert result is not None
        return result.margin_for(self.seat)
