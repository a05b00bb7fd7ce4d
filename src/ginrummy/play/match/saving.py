"""Writing a step of a match. Nothing is acknowledged until it is on disk."""

import orjson

from ginrummy.play.errors import ConflictError
from ginrummy.play.match import finishing, replies
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.referee import STALE
from ginrummy.play.match.stored import finished_hand, next_row
from ginrummy.rules.match import Match
from ginrummy.store import hands, moves
from ginrummy.store.database import Database
from ginrummy.store.hands import HandRow
from ginrummy.store.moves import Step


def _write(database: Database, step: Step, pov: Pov, ended: HandRow | None) -> bool:
    """One statement, unless a hand or the match has ended."""
    if not (ended or pov.is_over):
        return moves.advance(database, step)
    with database.writing() as connection:
        if not moves.advance(connection, step):
            return False
        if ended:
            hands.add(connection, ended)
        if pov.is_over:
            finishing.after_finish(connection, pov)
    return True


def save(database: Database, before: LoadedMatch, position: Match, cut: str | None) -> LoadedMatch:
    """A `ConflictError` if `before` is out of date."""
    old, results = before.pov, before.hands
    pov = old._replace(row=next_row(old.row, position, cut, old.now))
    has_ended = pov.row.hands_played > old.row.hands_played
    ended = finished_hand(pov.row, position.hand) if position.hand and has_ended else None
    step = Step(old.row, pov.row, (before.cached_for, old.own) if before.cached_for else None)
    if not _write(database, step, pov, ended):
        raise ConflictError(STALE)
    if ended:
        results = [*results, replies.hand_result(pov, (ended.number, ended.cut, orjson.loads(ended.showdown)))]
    return LoadedMatch(pov, position, results)
