"""What a player's matches add up to."""

from typing_extensions import TypedDict

from ginrummy.bots import LEVELS
from ginrummy.play.daily.streaks import DailyRecord, daily_record
from ginrummy.play.friends.listing import FriendTotals, record_with_friends
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import stored_rules
from ginrummy.play.players.dealt import Dealt, beside_chance
from ginrummy.rules import Outcome
from ginrummy.rules.house import CLASSIC
from ginrummy.store import statistics
from ginrummy.store.database import Connection
from ginrummy.store.statistics import HandCount, MatchCount

RECENT_DEALS = 2000


class LevelRecord(TypedDict):
    matches: int
    wins: int
    helped: int


class Totals(TypedDict):
    levels: dict[str, LevelRecord]
    hands: int
    hands_won: int
    gins: int
    undercuts: int


class Statistics(TypedDict):
    classic: Totals
    house_rules: Totals
    daily: DailyRecord
    friends: FriendTotals
    dealt: Dealt | None


def _against(counts: list[MatchCount]) -> LevelRecord:
    return {
        "matches": sum(count.matches for count in counts),
        "wins": sum(count.matches for count in counts if count.won),
        "helped": sum(count.matches for count in counts if count.helped),
    }


def _totals(match_counts: list[MatchCount], hand_counts: list[HandCount], *, classic: bool) -> Totals:
    counts = [count for count in match_counts if (stored_rules(count.rules) == CLASSIC) == classic]
    hands = [count for count in hand_counts if (stored_rules(count.rules) == CLASSIC) == classic]
    won = [count for count in hands if count.won]
    return {
        "levels": {level: _against([count for count in counts if count.level == level]) for level in LEVELS},
        "hands": sum(count.hands for count in hands),
        "hands_won": sum(count.hands for count in won),
        "gins": sum(count.hands for count in won if count.outcome in (Outcome.GIN, Outcome.BIG_GIN)),
        "undercuts": sum(count.hands for count in won if count.outcome == Outcome.UNDERCUT),
    }


def statistics_of(connection: Connection, player_id: str, now: float) -> Statistics:
    counts = statistics.count_matches(connection, player_id), statistics.count_hands(connection, player_id)
    return {
        "classic": _totals(*counts, classic=True),
        "house_rules": _totals(*counts, classic=False),
        "daily": daily_record([Pov(*found, now) for found in statistics.dailies(connection, player_id)], now),
        "friends": record_with_friends(connection, player_id),
        "dealt": beside_chance(statistics.latest_deals(connection, player_id, RECENT_DEALS)),
    }
