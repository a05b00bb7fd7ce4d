"""What a player had done before one of their matches ended."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from ginrummy.store.database import Connection
from ginrummy.store.matches import BOTH_SEATS, NOT_CALLED_OFF, OTHER, OWN, SeatedMatch
from ginrummy.store.modes import mode_has
from ginrummy.store.tables import hands, matches


class EarlierWins(NamedTuple):
    """Against the same level, or against any friend."""

    in_all: int
    without_help: int
    since_a_loss: int


def _others(match: SeatedMatch) -> ColumnElement[bool]:
    theirs = (OWN.c.player_id == match.own.player_id) & mode_has("rated") & NOT_CALLED_OFF
    return theirs & (matches.c.id != match.row.id)


def earlier_wins(connection: Connection, match: SeatedMatch) -> EarlierWins:
    earlier = _others(match) & (OTHER.c.level == match.other.level) & (matches.c.finished_at <= match.row.finished_at)
    last_loss = select(func.max(matches.c.finished_at)).select_from(BOTH_SEATS)
    lost_at = connection.scalar(last_loss.where(earlier, matches.c.winner != OWN.c.seat))
    counts = select(
        func.count(), func.count().filter(~OWN.c.helped), func.count().filter(matches.c.finished_at > (lost_at or 0))
    )
    return EarlierWins._make(
        connection.execute(counts.select_from(BOTH_SEATS).where(earlier, matches.c.winner == OWN.c.seat)).one()
    )


def outcomes_won(connection: Connection, match: SeatedMatch) -> set[str]:
    query = select(hands.c.outcome).where(hands.c.match_id == match.row.id, hands.c.winner == match.own.seat)
    return set(connection.scalars(query.distinct()))


def may_have_won_before(connection: Connection, match: SeatedMatch, outcomes: Collection[str]) -> bool:
    """A hand has no time of its own, so any match begun before this one ended may hold an earlier one."""
    query = (
        select(hands.c.number)
        .select_from(OWN.join(matches, matches.c.id == OWN.c.match_id).join(hands))
        .where(_others(match), matches.c.started_at <= match.row.finished_at)
        .where(hands.c.winner == OWN.c.seat, hands.c.outcome.in_(outcomes))
    )
    return connection.scalar(query.limit(1)) is not None
