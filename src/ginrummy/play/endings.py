"""What a finished match means to its player: firsts, a run of wins, how a Daily stands, and the review in brief."""

from collections import Counter
from functools import partial
from typing import Literal, TypeAlias, cast

from typing_extensions import TypedDict

from ginrummy.games.gin.coach.types import Overview
from ginrummy.play.coaching import reviews
from ginrummy.play.coaching.reviews import StoredReview
from ginrummy.play.daily.leaderboard import leaderboard
from ginrummy.play.daily.standing import ended_in_time, streak_to
from ginrummy.play.errors import InvalidError
from ginrummy.play.match.pov import Pov
from ginrummy.play.offloading import computed, matches_of
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Outcome
from ginrummy.store import milestones
from ginrummy.store.database import Connection, Database
from ginrummy.store.matches import SeatedMatch
from ginrummy.store.milestones import EarlierWins

First: TypeAlias = Literal["win", "win-without-help", "big-gin", "gin", "undercut"]

FIRST_HANDS: dict[First, set[str]] = {
    "big-gin": {Outcome.BIG_GIN},
    "gin": {Outcome.GIN, Outcome.BIG_GIN},
    "undercut": {Outcome.UNDERCUT},
}


def first_win(earlier: EarlierWins, *, helped: bool) -> list[First]:
    if not earlier.in_all:
        return ["win"]
    return [] if helped or earlier.without_help else ["win-without-help"]


def first_hands(connection: Connection, match: SeatedMatch) -> list[First]:
    """A first that cannot be proved is not claimed."""
    won = milestones.outcomes_won(connection, match)
    return [
        first
        for first, outcomes in FIRST_HANDS.items()
        if first in won and not milestones.may_have_won_before(connection, match, outcomes)
    ]


class DailyPlace(TypedDict):
    rank: int | None
    players: int
    closed: bool
    in_time: bool
    streak: int


class _Milestones(TypedDict):
    firsts: list[First]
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


def _daily_place(site: Site, visitor: Visitor, pov: Pov, day: str) -> DailyPlace:
    """With the streak that ends with its day, so that an old ending says what it said then."""
    board, streak = leaderboard(site, visitor, day), partial(streak_to, site.database, pov.now, pov.player_id, day)
    return {
        "rank": board["you"]["rank"] if board["you"] else None,
        "players": board["players"],
        "closed": board["closed"],
        "in_time": ended_in_time(pov),
        "streak": computed(site, visitor, streak, matches_of(pov.player_id)),
    }


def ending_of(site: Site, visitor: Visitor, pov: Pov) -> Ending:
    if not pov.is_over:
        raise InvalidError("This match is not over, so it has no ending yet.")
    day = pov.mode["on_leaderboard"] and pov.row.day
    return {
        **computed(site, visitor, partial(_milestones, site.database, pov), matches_of(pov.player_id)),
        "daily": _daily_place(site, visitor, pov, day) if day else None,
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


def _digest(review: StoredReview) -> ReviewDigest:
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
