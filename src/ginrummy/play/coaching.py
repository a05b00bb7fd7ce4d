"""Hints and reviews: who may have them, and when."""

from ginrummy.play import calendar, limits, players
from ginrummy.play.errors import ForbiddenError, InvalidError
from ginrummy.play.history import record_of
from ginrummy.play.matches import own
from ginrummy.play.replaying import restore
from ginrummy.play.shapes import Json
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Seat
from ginrummy.store import matches, reviews, statistics
from ginrummy.store.matches import MatchRow

HINTED_MOVES = 3
PROGRESS_MATCHES = 30


def hint(site: Site, visitor: Visitor, match_id: str, *, every_move: bool) -> Json:
    row, _ = own(site, visitor, match_id)
    if row.day and calendar.is_open(row.day, site.clock()):
        closes = calendar.in_words(calendar.closes_at(row.day))
        raise ForbiddenError(f"There are no hints on the Daily's deals until it closes, at {closes}.")
    match = restore(row)
    if match.turn is not Seat.YOU:
        raise InvalidError("There is no choice to make just now, so there is no hint.")
    site.limiter.spend(limits.HINTS, row.player_id)
    site.opponents.wait_for_master(visitor.patience)
    from ginrummy.coach.hints import hint as rank_moves

    moves = rank_moves(match.view(Seat.YOU))
    if not row.helped:
        with site.database.writing(one_statement=True) as connection:
            matches.mark_helped(connection, row.id)
    return {"seq": row.seq, "moves": moves if every_move else moves[:HINTED_MOVES]}


def review(site: Site, row: MatchRow) -> str | None:
    """The review as JSON text, or None while it is being worked out."""
    if row.finished_at is None:
        raise InvalidError("The review comes when the match is over.")
    # Asked first: a review leaves the queue only once it is in the database.
    if site.reviewer.is_working_on(row.id):
        return None
    with site.database.reading() as connection:
        body = reviews.body_of(connection, row.id)
    if body is None:
        _queue(site, row)
    return body


def _queue(site: Site, row: MatchRow) -> None:
    site.limiter.spend(limits.REVIEWS, row.player_id)
    site.reviewer.queue(record_of(site, row))


def progress(site: Site, visitor: Visitor) -> Json:
    """Cost per decision in the latest matches, oldest first. Those without a review are queued for one."""
    player = players.find(site, visitor)
    with site.database.reading() as connection:
        latest = (
            statistics.latest_finished(connection, player.id, PROGRESS_MATCHES, counted_only=True) if player else []
        )
        rows = [row for row in reversed(latest) if row.hands_played]
        queued = {row.id for row in rows if site.reviewer.is_working_on(row.id)}
        totals = reviews.totals_of(connection, [row.id for row in rows])
    for row in rows:
        if row.id not in totals and row.id not in queued:
            _queue(site, row)
    points = [
        {
            "id": row.id,
            "level": row.level,
            "helped": row.helped,
            "started_at": calendar.timestamp(row.started_at),
            "cost_per_decision": cost / decisions,
        }
        for row in rows
        for decisions, cost in [totals.get(row.id, (0, 0.0))]
        if decisions
    ]
    return {"matches": points, "pending": len(rows) - len(totals)}
