"""Writing a step of a match. Nothing is acknowledged until it is on disk."""

from contextlib import nullcontext

import orjson

from ginrummy.play.errors import OvertakenError
from ginrummy.play.match import finishing, replies
from ginrummy.play.match.cache import LoadedMatch
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.referee import STALE
from ginrummy.play.match.stored import finished_hand, next_row
from ginrummy.play.runtime.documents import pre_encoded
from ginrummy.rules.match import MatchState
from ginrummy.store import hands, matches, moves
from ginrummy.store.database import Connection, Database
from ginrummy.store.hands import HandRow
from ginrummy.store.moves import Step


def write(
    within: Database | Connection, before: Pov, state: MatchState, cut: str | None, cached_for: str | None = None
) -> tuple[Pov, HandRow | None]:
    """One step on from `before`, and the hand that it ended. Given the database, it commits by itself."""
    pov = before._replace(row=next_row(before.row, state, cut, before.now))
    has_ended = pov.row.hands_played > before.row.hands_played
    ended = finished_hand(pov.row, state.hand) if state.hand and has_ended else None
    step = Step(before.row, pov.row, (cached_for, before.own) if cached_for else None)
    if not (ended or pov.is_over):  # one statement, as most moves are
        _advance(within, step)
        return pov, None
    with within.writing() if isinstance(within, Database) else nullcontext(within) as connection:
        _advance(connection, step)
        if ended:
            hands.add(connection, ended)
        if pov.is_over:
            finishing.after_finish(connection, pov)
    return pov, ended


def _advance(within: Database | Connection, step: Step) -> None:
    if not moves.advance(within, step):
        raise OvertakenError(STALE)


def save_as_helped(database: Database, before: Pov, state: MatchState) -> Pov:
    """A step within the hand. It and its mark are one transaction, so neither is ever seen without the other."""
    with database.writing() as connection:
        pov, _ = write(connection, before, state, before.row.cut)
        matches.mark_helped(connection, pov.row.id, pov.player_id)
    return pov._replace(own=pov.own._replace(helped=True))


def save(database: Database, before: LoadedMatch, state: MatchState, cut: str | None) -> LoadedMatch:
    """What a read would then give."""
    (pov, ended), results = write(database, before.pov, state, cut, before.cached_for), before.hands
    if ended:
        result = replies.hand_result(pov, (ended.number, ended.cut, orjson.loads(ended.showdown)))
        results = [*results, pre_encoded(result)]
    return LoadedMatch(pov, state, results)
