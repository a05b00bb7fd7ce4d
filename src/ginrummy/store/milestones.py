"""What a player has done for the first time, and what they had done before one of their matches ended."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, exists, func, select

from ginrummy.store.database import Connection
from ginrummy.store.matches import BOTH_SEATS, NOT_CALLED_OFF, OTHER, OWN, SeatedMatch
from ginrummy.store.modes import mode_has
from ginrummy.store.tables import devices, hands, matches, mistake_searches, reviews, solvers

_PLAYED_AT = func.coalesce(matches.c.finished_at, matches.c.played_at, matches.c.started_at)
# Releases 1.0 and 1.1 made reviews unasked, for the chart and the ending. Only a review's own page had one rolled out.
_SOUGHT_THE_COACH = select(
    exists().where(solvers.c.player_id == devices.c.player_id)
    | exists().where(mistake_searches.c.player_id == devices.c.player_id)
    | exists().where(
        OWN.c.player_id == devices.c.player_id,
        reviews.c.match_id == OWN.c.match_id,
        reviews.c.seat == OWN.c.seat,
        reviews.c.engine.contains("+rollouts"),
    )
).where(devices.c.token_hash == bindparam("token_hash"))


class EarlierWins(NamedTuple):
    """Against the same level, or against any friend."""

    in_all: int
    without_help: int
    since_a_loss: int


def _counting(player_id: str | None, game: str) -> ColumnElement[bool]:
    return (OWN.c.player_id == player_id) & (matches.c.game == game) & mode_has("rated") & NOT_CALLED_OFF


def _others(match: SeatedMatch) -> ColumnElement[bool]:
    return _counting(match.own.player_id, match.row.game) & (matches.c.id != match.row.id)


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


def first_wins(connection: Connection, player_id: str, game: str) -> dict[tuple[str | None, bool], float]:
    """When, by the opponent's level, which is None for a friend, and by whether the player had help."""
    groups = (OTHER.c.level, OWN.c.helped)
    query = select(*groups, func.min(_PLAYED_AT)).select_from(BOTH_SEATS).group_by(*groups)
    rows = connection.execute(query.where(_counting(player_id, game), matches.c.winner == OWN.c.seat))
    return {(level, helped): at for level, helped, at in rows}


def first_outcomes(connection: Connection, player_id: str, game: str) -> dict[str, float]:
    """When the player first won a hand in each way. A hand has no time of its own, so it is its match's."""
    query = (
        select(hands.c.outcome, func.min(_PLAYED_AT))
        .select_from(OWN.join(matches, matches.c.id == OWN.c.match_id).join(hands))
        .where(_counting(player_id, game), hands.c.winner == OWN.c.seat)
    )
    return dict(connection.execute(query.group_by(hands.c.outcome)).all())


def has_sought_the_coach(connection: Connection, token_hash: str) -> bool:
    """Whether a device's player has answered a puzzle or read a review."""
    return bool(connection.scalar(_SOUGHT_THE_COACH, {"token_hash": token_hash}))
