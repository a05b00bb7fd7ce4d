"""Writing a step of a match. Nothing is acknowledged until it is on disk."""

import orjson

from ginrummy.play.errors import ConflictError
from ginrummy.play.match import finishing, replies
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.referee import STALE
from ginrummy.play.match.stored import finished_hand, next_row
from ginrummy.rules.match import Match
from ginrummy.store import hands, matches
from ginrummy.store.database import Database


def save(database: Database, before: LoadedMatch, position: Match, cut: str | None) -> LoadedMatch:
    """One statement, unless a hand or the match has ended. A `ConflictError` if `before` is out of date."""
    old, results = before.pov, before.hands
    pov = old._replace(row=next_row(old.row, position, cut, old.now))
    has_ended = pov.row.hands_played > old.row.hands_played
    ended = finished_hand(pov.row, position.hand) if position.hand and has_ended else None
    unread = (before.cached_for, old.own) if before.cached_for else None
    with database.writing(one_statement=not (ended or pov.is_over)) as connection:
        if not matches.advance(connection, old.row, pov.row, unread):
            raise ConflictError(STALE)
        if ended:
            hands.add(connection, ended)
        if pov.is_over:
            finishing.after_finish(connection, pov)
    if ended:
        results = [*results, replies.hand_result(pov, (ended.number, ended.cut, orjson.loads(ended.showdown)))]
    return LoadedMatch(pov, position, results)
