"""What a player's matches add up to, and how good their cards were beside what chance gives."""

from math import sqrt
from statistics import fmean
from typing import cast

import orjson
from typing_extensions import TypedDict

from ginrummy.games.game import Game, Json, Measure
from ginrummy.games.registry import AnyAverages, BesideChance, Measured, Tallied
from ginrummy.games.seats import Seat
from ginrummy.play.daily.standing import DailyRecord, daily_totals
from ginrummy.play.friends.listing import FriendTotals, totals_with_friends
from ginrummy.play.match.stored import stored_rules
from ginrummy.store import statistics
from ginrummy.store.database import Connection, Database
from ginrummy.store.statistics import HandCount, MatchCount

_NORMAL_95 = 1.96
RECENT_DEALS = 2000


class Dealt(Measured):
    hands: int


def _compare(measure: Measure, deals: list[tuple[int, int]]) -> BesideChance:
    """`usual` is how far from chance a fair average over this many hands stays, 19 times in 20."""
    return {
        "you": fmean(measure.of(yours) for yours, _ in deals),
        "opponent": fmean(measure.of(theirs) for _, theirs in deals),
        "chance": measure.mean,
        "usual": _NORMAL_95 * measure.spread / sqrt(len(deals)),
    }


def beside_chance(game: Game, deals: list[tuple[int, int]]) -> Dealt | None:
    if not (deals := list(filter(any, deals))):
        return None
    return cast(Dealt, {"hands": len(deals)} | {name: _compare(each, deals) for name, each in game.measures.items()})


class LevelRecord(TypedDict):
    matches: int
    wins: int
    helped: int


class Totals(Tallied):
    levels: dict[str, LevelRecord]
    hands: int
    hands_won: int


class Statistics(TypedDict):
    classic: Totals
    house_rules: Totals
    daily: DailyRecord
    friends: FriendTotals
    dealt: Dealt | None
    averages: AnyAverages


def _against(counts: list[MatchCount]) -> LevelRecord:
    return {
        "matches": sum(count.matches for count in counts),
        "wins": sum(count.matches for count in counts if count.won),
        "helped": sum(count.matches for count in counts if count.helped),
    }


def _totals(game: Game, match_counts: list[MatchCount], hand_counts: list[HandCount], *, classic: bool) -> Totals:
    counts = [count for count in match_counts if (stored_rules(game.id, count.rules) == game.rules()) == classic]
    hands = [count for count in hand_counts if (stored_rules(game.id, count.rules) == game.rules()) == classic]
    won = [count for count in hands if count.won]
    tallied = {name: sum(each.hands for each in won if each.outcome in kinds) for name, kinds in game.tallied.items()}
    return {
        "levels": {level: _against([count for count in counts if count.level == level]) for level in game.levels},
        "hands": sum(count.hands for count in hands),
        "hands_won": sum(count.hands for count in won),
        **cast(Tallied, tallied),
    }


def _averages(connection: Connection, player_id: str, game: Game) -> Json:
    if game.averages is None:
        return None
    latest = statistics.latest_results(connection, player_id, game.id, RECENT_DEALS)
    results = [game.hand_result(orjson.loads(result), Seat(seat)) for seat, result in latest]
    return game.averages(results) if results else None


def nothing_yet(game: Game) -> Statistics:
    """Of a game that the player has never begun."""
    totals = _totals(game, [], [], classic=True)
    return {
        "classic": totals,
        "house_rules": totals,
        "daily": {"played": 0, "wins": 0, "best": None, "current_streak": 0, "longest_streak": 0},
        "friends": {"matches": 0, "wins": 0, "head_to_head": []},
        "dealt": None,
        "averages": None,
    }


def statistics_of(database: Database, now: float, player_id: str, game: Game) -> Statistics:
    daily = daily_totals(database, now, player_id, game.id)
    with database.reading() as connection:
        of_theirs = connection, player_id, game.id
        counts = statistics.count_matches(*of_theirs), statistics.count_hands(*of_theirs)
        return {
            "classic": _totals(game, *counts, classic=True),
            "house_rules": _totals(game, *counts, classic=False),
            "daily": daily,
            "friends": totals_with_friends(*of_theirs),
            "dealt": beside_chance(game, statistics.latest_deals(*of_theirs, RECENT_DEALS)),
            "averages": _averages(connection, player_id, game),
        }
