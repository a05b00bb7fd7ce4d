"""What a player's matches add up to."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, select

from ginrummy.store.database import Connection
from ginrummy.store.matches import BOTH_SEATS, NOT_CALLED_OFF, OTHER, OWN, SEATED, SeatedMatch, seated_from
from ginrummy.store.modes import mode_has
from ginrummy.store.tables import hands, matches

_COUNTED = mode_has("in_statistics")
_FINISHED = matches.c.finished_at.is_not(None)
_HANDS = OWN.join(matches, matches.c.id == OWN.c.match_id).join(hands)


def _of(player_id: str, game: str) -> ColumnElement[bool]:
    return (OWN.c.player_id == player_id) & (matches.c.game == game)


class MatchCount(NamedTuple):
    level: str
    rules: str
    won: bool
    helped: bool
    matches: int


class HandCount(NamedTuple):
    rules: str
    outcome: str
    won: bool | None  # None in a void hand
    hands: int


def size_up_to(connection: Connection, player_id: str, most: int) -> int:
    """Their matches and hands together. It reads no further than it must to reach `most`."""
    query = select(matches.c.hands_played).where(OWN.c.player_id == player_id, OWN.c.match_id == matches.c.id)
    return sum(1 + hands_played for hands_played in connection.scalars(query.limit(most)))


def games_played(connection: Connection, player_id: str) -> set[str]:
    query = select(matches.c.game).where(OWN.c.player_id == player_id, OWN.c.match_id == matches.c.id)
    return set(connection.scalars(query.distinct()))


def count_matches(connection: Connection, player_id: str, game: str) -> list[MatchCount]:
    groups = (OTHER.c.level, matches.c.rules, matches.c.winner == OWN.c.seat, OWN.c.helped)
    query = select(*groups, func.count()).select_from(BOTH_SEATS).where(_of(player_id, game), _COUNTED, _FINISHED)
    return [MatchCount._make(row) for row in connection.execute(query.group_by(*groups))]


def count_hands(connection: Connection, player_id: str, game: str) -> list[HandCount]:
    groups = (matches.c.rules, hands.c.outcome, hands.c.winner == OWN.c.seat)
    query = select(*groups, func.count()).select_from(_HANDS).where(_of(player_id, game), _COUNTED, _FINISHED)
    return [HandCount._make(row) for row in connection.execute(query.group_by(*groups))]


def _latest_hands(player_id: str, game: str, most: int, *columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    query = select(OWN.c.seat, *columns).select_from(_HANDS).where(_of(player_id, game), _COUNTED)
    return query.order_by(matches.c.started_at.desc(), hands.c.number.desc()).limit(most)


def latest_deals(connection: Connection, player_id: str, game: str, most: int) -> list[tuple[int, int]]:
    """What was dealt to the player, and to their opponent."""
    rows = connection.execute(_latest_hands(player_id, game, most, hands.c.dealt_0, hands.c.dealt_1))
    return [(dealt[seat], dealt[not seat]) for seat, *dealt in rows]


def latest_results(connection: Connection, player_id: str, game: str, most: int) -> list[tuple[int, str]]:
    """Each after the player's seat."""
    return [(seat, text) for seat, text in connection.execute(_latest_hands(player_id, game, most, hands.c.showdown))]


def dailies(connection: Connection, player_id: str, game: str) -> list[SeatedMatch]:
    query = SEATED.where(_of(player_id, game), mode_has("on_leaderboard"))
    return [seated_from(row) for row in connection.execute(query.order_by(matches.c.day))]


def latest_finished(
    connection: Connection, player_id: str, most: int, *, counted_in: str | None = None
) -> list[SeatedMatch]:
    """Of any kind and game, or only those in one game's statistics."""
    query = SEATED.where(OWN.c.player_id == player_id, _FINISHED).order_by(matches.c.finished_at.desc(), matches.c.id)
    query = query.where(_COUNTED, matches.c.game == counted_in) if counted_in else query.where(NOT_CALLED_OFF)
    return [seated_from(row) for row in connection.execute(query.limit(most))]


def last_level(connection: Connection, player_id: str, game: str) -> str | None:
    """That of the latest match in which the player chose one."""
    query = select(OTHER.c.level).select_from(BOTH_SEATS).where(_of(player_id, game))
    latest = query.where(mode_has("level_chosen")).order_by(matches.c.started_at.desc(), matches.c.id).limit(1)
    level: str | None = connection.scalar(latest)
    return level
