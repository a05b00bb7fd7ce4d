"""Grading a player's matches for their rating. It is quick beside a review, and shares the reviews' child process."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import cast

import orjson

from ginrummy.games.gin.coach.rating import GRADER
from ginrummy.games.gin.game import GIN
from ginrummy.games.gin.state import GinState, hand_in
from ginrummy.play.errors import BusyError
from ginrummy.play.match.history import finished_hands
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import after_hands, replayed, restore
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.hand import Hand
from ginrummy.store import gradings, matches
from ginrummy.store.database import Database
from ginrummy.store.gradings import GradingRow, Ratable

MOST_MATCHES = 200
ABANDONED_AFTER_SECONDS = 3600  # until then a match is in play, and its costs would be help
_HANDS_AT_ONE_GO = 120
_PATIENCE_SECONDS = 5


def ratable(database: Database, player_id: str) -> list[Ratable]:
    with database.reading() as connection:
        return gradings.latest_ratable(connection, player_id, GIN.id, GRADER, MOST_MATCHES)


def is_due(match: Ratable, now: float) -> bool:
    has_stopped = match.finished_at is not None or match.played_at <= now - ABANDONED_AFTER_SECONDS
    return has_stopped and match.graded_seq != match.seq


def _hands_of(database: Database, pov: Pov) -> Iterator[Hand]:
    """With the one that was given up or left, so that walking out on a bad hand does not erase it."""
    yield from (hand_in(end) for _, _, end in replayed(pov.row, finished_hands(database, pov)))
    if pov.row.in_hand:
        yield hand_in(restore(pov.row))


def _grading_of(database: Database, pov: Pov) -> GradingRow:
    from ginrummy.games.gin.coach.rating.losses import losses_by_hand

    start = cast(GinState, after_hands(pov.row, 0)).match
    losses = [tuple(hand) for hand in losses_by_hand(start, _hands_of(database, pov), pov.seat)]
    return GradingRow(pov.row.id, pov.own.seat, GRADER, pov.row.seq, orjson.dumps(losses).decode())


def _grade_some(database: Database, now: float, player_id: str) -> list[GradingRow]:
    """The latest that are due. The job finds them itself, so a second one behind it repeats nothing."""
    made, hands = [], 0
    due = [match.match_id for match in ratable(database, player_id) if is_due(match, now)]
    with database.reading() as connection:
        found = matches.among(connection, player_id, due)
    for seated in found:
        if hands < _HANDS_AT_ONE_GO:
            made.append(_grading_of(database, Pov(*seated, now)))
            hands += seated.row.hands_played + 1
    return made


def _keep(database: Database, made: list[GradingRow]) -> None:
    for grading in made:
        with database.writing(one_statement=True) as connection:
            gradings.put(connection, grading)


def grade_some(site: Site, visitor: Visitor, player_id: str, pending: int) -> None:
    """Waits a few seconds at most. What is finished after that is kept all the same."""
    work, keep = partial(_grade_some, site.database, site.clock(), player_id), partial(_keep, site.database)
    with suppress(BusyError, TimeoutError):  # the matches stay pending, and the next request tries again
        outcome = site.queues.reviews.once(("grading", player_id, pending), visitor.network, work, keep)
        with visitor.while_waiting():
            outcome.result(_PATIENCE_SECONDS)
