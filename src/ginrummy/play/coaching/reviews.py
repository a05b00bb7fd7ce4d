"""A seat's review of a finished match, and a player's progress over their reviews."""

from typing import Literal

import orjson
from typing_extensions import TypedDict

from ginrummy.coach.types import Review
from ginrummy.play import calendar
from ginrummy.play.match import disclosure
from ginrummy.play.match.history import record_of
from ginrummy.play.match.pov import Pov
from ginrummy.play.players import identity
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.store import reviews, statistics
from ginrummy.store.reviews import ReviewKey

PROGRESS_MATCHES = 30


class Working(TypedDict):
    status: Literal["working"]


class ReviewedMatch(TypedDict):
    id: str
    level: str
    helped: bool
    started_at: str
    cost_per_decision: float


class Progress(TypedDict):
    matches: list[ReviewedMatch]
    pending: int


def _key(pov: Pov) -> ReviewKey:
    return ReviewKey(pov.row.id, pov.own.seat)


def _queue(site: Site, pov: Pov) -> None:
    site.limiter.spend(limits.REVIEWS, pov.player_id)
    site.reviewer.queue(_key(pov), record_of(site, pov))


def review(site: Site, pov: Pov) -> Review | None:
    """None while it is being worked out."""
    disclosure.check_review(pov)
    # Asked first: a review leaves the queue only once it is in the database.
    if site.reviewer.is_working_on(_key(pov)):
        return None
    with site.database.reading() as connection:
        body = reviews.body_of(connection, _key(pov))
    if body is None:
        _queue(site, pov)
        return None
    stored: Review = orjson.loads(body)
    return stored


def _reviewed(pov: Pov, decisions: int, cost: float) -> ReviewedMatch:
    return {
        "id": pov.row.id,
        "level": pov.bot.level,
        "helped": pov.own.helped,
        "started_at": calendar.timestamp(pov.row.started_at),
        "cost_per_decision": cost / decisions,
    }


def progress(site: Site, visitor: Visitor) -> Progress:
    """Cost per decision in the latest matches, oldest first. Those without a review are queued for one."""
    player = identity.find(site, visitor)
    if player is None:
        return {"matches": [], "pending": 0}
    with site.database.reading() as connection:
        latest = statistics.latest_finished(connection, player.id, PROGRESS_MATCHES, counted_only=True)
        povs = {_key(pov): pov for found in reversed(latest) if (pov := Pov(*found, site.clock())).row.hands_played}
        queued = set(filter(site.reviewer.is_working_on, povs))
        totals = reviews.totals_of(connection, list(povs))
    for key, pov in povs.items():
        if key not in totals and key not in queued:
            _queue(site, pov)
    points = [_reviewed(povs[key], decisions, cost) for key, (decisions, cost) in totals.items() if decisions]
    return {"matches": points, "pending": len(povs) - len(totals)}
