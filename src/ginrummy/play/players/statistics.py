"""What a player's matches add up to, and how good their cards were beside what chance gives."""

from collections.abc import Callable
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from typing_extensions import TypedDict

from ginrummy.games.card import ACES, Cards
from ginrummy.games.gin.bots import LEVELS
from ginrummy.play.daily.standing import DailyRecord, daily_totals
from ginrummy.play.friends.listing import FriendTotals, totals_with_friends
from ginrummy.play.match.stored import stored_rules
from ginrummy.rules import Outcome
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.solver import deadwood, run_cards, set_cards
from ginrummy.store import statistics
from ginrummy.store.database import Database
from ginrummy.store.statistics import HandCount, MatchCount

_ACES_TO_THREES = ACES * 0b111
_NORMAL_95 = 1.96
RECENT_DEALS = 2000


class BesideChance(TypedDict):
    you: float
    opponent: float
    chance: float
    usual: float


class Dealt(TypedDict):
    hands: int
    deadwood: BesideChance
    has_meld: BesideChance
    low_cards: BesideChance


class Measure(NamedTuple):
    of: Callable[[Cards], float]
    mean: float  # over all ten-card hands, like the spread; a test checks both against a large sample
    spread: float


MEASURES = {
    "deadwood": Measure(deadwood, 56.57, 13.77),
    "has_meld": Measure(lambda hand: bool(run_cards(hand) | set_cards(hand)), 0.398, 0.49),
    "low_cards": Measure(lambda hand: (hand & _ACES_TO_THREES).bit_count(), 2.308, 1.209),
}


def _compare(measure: Measure, deals: list[tuple[Cards, Cards]]) -> BesideChance:
    """`usual` is how far from chance a fair average over this many hands stays, 19 times in 20."""
    return {
        "you": fmean(measure.of(yours) for yours, _ in deals),
        "opponent": fmean(measure.of(theirs) for _, theirs in deals),
        "chance": measure.mean,
        "usual": _NORMAL_95 * measure.spread / sqrt(len(deals)),
    }


def beside_chance(deals: list[tuple[Cards, Cards]]) -> Dealt | None:
    if not deals:
        return None
    return {
        "hands": len(deals),
        "deadwood": _compare(MEASURES["deadwood"], deals),
        "has_meld": _compare(MEASURES["has_meld"], deals),
        "low_cards": _compare(MEASURES["low_cards"], deals),
    }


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


def statistics_of(database: Database, now: float, player_id: str) -> Statistics:
    daily = daily_totals(database, now, player_id)
    with database.reading() as connection:
        counts = statistics.count_matches(connection, player_id), statistics.count_hands(connection, player_id)
        return {
            "classic": _totals(*counts, classic=True),
            "house_rules": _totals(*counts, classic=False),
            "daily": daily,
            "friends": totals_with_friends(connection, player_id),
            "dealt": beside_chance(statistics.latest_deals(connection, player_id, RECENT_DEALS)),
        }
