"""What a finished match means to its player: firsts, a run of wins, how a Daily stands, and the review in brief."""

from collections import Counter
from functools import partial
from typing import cast

from typing_extensions import TypedDict

from ginrummy.games.registry import GAMES, AnyReview, Overview
from ginrummy.language.marks import why
from ginrummy.play.coaching import reviews
from ginrummy.play.daily.leaderboard import leaderboard
from ginrummy.play.daily.standing import ended_in_time, streak_to
from ginrummy.play.errors import InvalidError
from ginrummy.play.match.pov import Pov
from ginrummy.play.offloading import computed, matches_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import milestones
from ginrummy.store.daily import Daily
from ginrummy.store.database import Connection, Database
from ginrummy.store.matches import SeatedMatch
from ginrummy.store.milestones import EarlierWins


def first_win(earlier: EarlierWins, *, helped: bool) -> list[str]:
    if not earlier.in_all:
        return ["win"]
    return [] if helped or earlier.without_help else ["win-without-help"]


def first_hands(connection: Connection, match: SeatedMatch) -> list[str]:
    """A first that cannot be proved is not claimed."""
    firsts, won = GAMES[match.row.game].firsts, milestones.outcomes_won(connection, match)
    # A first that is an outcome itself is named only by that one, so a Big Gin is not also announced as a gin.
    earned = [first for first, outcomes in firsts.items() if first in won or (won - firsts.keys()) & set(outcomes)]
    return [first for first in earned if not milestones.may_have_won_before(connection, match, firsts[first])]


class DailyPlace(TypedDict):
    rank: int | None
    players: int
    closed: bool
    in_time: bool
    streak: int


class _Milestones(TypedDict):
    firsts: list[str]
    wins_in_a_row: int


class Ending(_Milestones):
    daily: DailyPlace | None


def _milestones(database: Database, pov: Pov) -> _Milestones:
    if not pov.mode["rated"]:
        return {"firsts": [], "wins_in_a_row": 0}
    match = SeatedMatch(pov.row, pov.own, pov.other)
    with database.snapshot() as connection:
        firsts = first_hands(connection, match)
        if not pov.won:
            return {"firsts": firsts, "wins_in_a_row": 0}
        earlier = milestones.earlier_wins(connection, match)
    return {"firsts": first_win(earlier, helped=pov.own.helped) + firsts, "wins_in_a_row": earlier.since_a_loss + 1}


def _daily_place(site: Site, visitor: Visitor, pov: Pov, daily: Daily) -> DailyPlace:
    """With the streak that ends with its day, so that an old ending says what it said then."""
    board = leaderboard(site, visitor, pov.game, daily.day)
    streak = partial(streak_to, site.database, pov.now, pov.player_id, daily)
    return {
        "rank": board["you"]["rank"] if board["you"] else None,
        "players": board["players"],
        "closed": board["closed"],
        "in_time": ended_in_time(pov),
        "streak": computed(site, visitor, streak, matches_of(pov.player_id)),
    }


def ending_of(site: Site, visitor: Visitor, pov: Pov) -> Ending:
    if not pov.is_over:
        raise InvalidError(why("match-not-over", "This match is not over, so it has no ending yet."))
    daily = pov.daily if pov.mode["on_leaderboard"] else None
    return {
        **computed(site, visitor, partial(_milestones, site.database, pov), matches_of(pov.player_id)),
        "daily": _daily_place(site, visitor, pov, daily) if daily else None,
    }


class GradeCounts(TypedDict):
    best: int
    good: int
    inaccuracy: int
    mistake: int
    blunder: int


class ReviewDigest(TypedDict):
    grades: GradeCounts
    overview: Overview | None  # an early review has none


def _digest(review: AnyReview) -> ReviewDigest:
    counts = Counter(decision["grade"] for decision in review["decisions"])
    grades = GradeCounts(
        best=counts["best"],
        good=counts["good"],
        inaccuracy=counts["inaccuracy"],
        mistake=counts["mistake"],
        blunder=counts["blunder"],
    )
    return {"grades": grades, "overview": cast("Overview | None", review.get("overview"))}


def digest_of(site: Site, visitor: Visitor, pov: Pov) -> ReviewDigest | None:
    """None while the review is being worked out."""
    return reviews.part_of_review(site, visitor, pov, _digest)
