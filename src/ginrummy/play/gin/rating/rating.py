"""A player's rating from their decisions, now and over time."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import orjson
from typing_extensions import TypedDict

from ginrummy.games.gin.coach.rating.estimate import (
    MASTER,
    HandLosses,
    estimate,
    in_words,
    level_to_play,
    shipped_scale,
)
from ginrummy.games.gin.game import GIN
from ginrummy.play import calendar, identity
from ginrummy.play.gin.rating.grading import grade_some, is_due, ratable
from ginrummy.play.offloading import Effort, computed, matches_of
from ginrummy.play.site import Site, Visitor
from ginrummy.store import gradings, statistics
from ginrummy.store.database import Database
from ginrummy.store.gradings import Ratable

RECENT_DECISIONS = 2000  # about 25 classic matches. Not a count of matches, which short ones could fill.
SETTLED_DECISIONS = 200
CHARTED_MATCHES = 50


class PointsLost(TypedDict):
    taking: int
    throwing: int
    knocking: int


class RatingAfter(TypedDict):
    id: str
    played_at: str
    value: int
    low: int
    high: int


class PlayingRating(TypedDict):
    value: int | None
    low: int | None
    high: int | None
    words: str | None
    provisional: bool
    matches: int
    decisions: int
    pending: int
    levels: dict[str, int]
    suggested_level: str
    points_lost: PointsLost | None
    history: list[RatingAfter]


class GradedMatch(TypedDict):
    id: str
    grader: str
    hands: list[list[float]]


class _Graded(NamedTuple):
    id: str
    played_at: float
    hands: list[HandLosses]
    decisions: int


def _recent(latest_first: Sequence[_Graded]) -> Sequence[_Graded]:
    decisions = 0
    for count, match in enumerate(latest_first, 1):
        decisions += match.decisions
        if decisions >= RECENT_DECISIONS:
            return latest_first[:count]
    return latest_first


def _hands_in(graded: Sequence[_Graded]) -> list[HandLosses]:
    return [hand for match in graded for hand in match.hands]


def _after(latest_first: Sequence[_Graded]) -> RatingAfter:
    match, (value, low, high) = latest_first[0], estimate(_hands_in(_recent(latest_first)), shipped_scale())
    return {"id": match.id, "played_at": calendar.timestamp(match.played_at), "value": value, "low": low, "high": high}


def _points_lost(total: HandLosses, value: int) -> PointsLost:
    """The gap to Master, shared out as the costs are."""
    per_cost = (MASTER - value) / (total.taking + total.throwing + total.knocking or 1)
    taking, throwing, knocking = (round(cost * per_cost) for cost in (total.taking, total.throwing, total.knocking))
    return {"taking": taking, "throwing": throwing, "knocking": knocking}


def _rating_from(latest_first: Sequence[_Graded], pending: int, charted: int) -> PlayingRating:
    scale, recent = shipped_scale(), _recent(latest_first)
    hands, decisions = _hands_in(recent), sum(match.decisions for match in recent)
    value, low, high = estimate(hands, scale) if hands else (None, None, None)
    return {
        "value": value,
        "low": low,
        "high": high,
        "words": None if value is None else in_words(value, scale),
        "provisional": decisions < SETTLED_DECISIONS,
        "matches": len(recent),
        "decisions": decisions,
        "pending": pending,
        "levels": scale.levels,
        "suggested_level": level_to_play(value, scale),
        "points_lost": None if value is None else _points_lost(HandLosses.total(hands), value),
        "history": [_after(latest_first[place:]) for place in reversed(range(min(charted, len(latest_first))))],
    }


def _as_graded(match: Ratable) -> _Graded:
    hands = [HandLosses._make(hand) for hand in orjson.loads(match.losses or "[]")]
    return _Graded(match.match_id, match.played_at, hands, sum(hand.decisions for hand in hands))


def _graded(database: Database, now: float, player_id: str) -> tuple[list[_Graded], int]:
    """The matches with a graded decision in them, latest first, and how many are still to be graded."""
    found = ratable(database, player_id)
    graded = [match for match in map(_as_graded, found) if match.decisions]
    return graded, sum(is_due(match, now) for match in found)


def read_rating(database: Database, now: float, player_id: str, charted: int = CHARTED_MATCHES) -> PlayingRating:
    found = _rating_from(*_graded(database, now, player_id), charted)
    if found["value"] is None:  # as for someone who always has help
        with database.reading() as connection:
            found["suggested_level"] = statistics.last_level(connection, player_id, GIN.id) or found["suggested_level"]
    return found


def graded_matches(database: Database, player_id: str) -> list[GradedMatch]:
    """All that is stored for the rating, for the player's download."""
    with database.reading() as connection:
        rows = gradings.of_player(connection, player_id)
    return [{"id": row.match_id, "grader": row.grader, "hands": orjson.loads(row.losses)} for row in rows]


def stored_rating(site: Site, visitor: Visitor, player_id: str | None, *, with_history: bool = False) -> PlayingRating:
    """From the matches that have been graded. It starts nothing, so a page can call it."""
    if player_id is None:
        return _rating_from([], 0, 0)
    charted, effort = (CHARTED_MATCHES, Effort.REPLAYING) if with_history else (0, Effort.LISTING)
    work = partial(read_rating, site.database, site.clock(), player_id, charted)
    return computed(site, visitor, work, matches_of(player_id, effort))


def rating(site: Site, visitor: Visitor) -> PlayingRating:
    """Grades first what is due, so that as a rule the match just finished is in it."""
    player = identity.find(site, visitor)
    if player and (pending := stored_rating(site, visitor, player.id)["pending"]):
        grade_some(site, visitor, player.id, pending)
    return stored_rating(site, visitor, player.id if player else None, with_history=True)
