"""Who has sat down with whom."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, select, update

from ginrummy.store.database import Connection, upsert
from ginrummy.store.players import portrait_of
from ginrummy.store.tables import friendships, players


class Friendship(NamedTuple):
    """From one of the two's side."""

    id: str
    friend_id: str
    name: str
    portrait: str | None  # as JSON
    muted: bool


_FRIENDS = (
    select(friendships.c.id, players.c.id, players.c.name, portrait_of(players.c.id), friendships.c.muted)
    .join_from(friendships, players, players.c.id == friendships.c.friend_id)
    .where(~friendships.c.removed)
)


def meet(connection: Connection, pairs: list[tuple[str, str, str]], now: float, *, by_choice: bool = True) -> None:
    """Each pair comes with the id that it gets if it is new. Only sitting down by choice undoes a removal."""
    both_ways = sorted(each for id, one, other in pairs for each in ((one, other, id), (other, one, id)))
    rows = [
        {"player_id": player_id, "friend_id": friend_id, "id": id, "met_at": now, "removed": False, "muted": False}
        for player_id, friend_id, id in both_ways
    ]
    query = upsert(connection.dialect.name, friendships)
    again = query.on_conflict_do_update(index_elements=friendships.primary_key, set_={"met_at": now, "removed": False})
    if rows:
        connection.execute(again if by_choice else query.on_conflict_do_nothing(), rows)


def of_player(connection: Connection, player_id: str, most: int | None = None) -> list[Friendship]:
    """The one met last first."""
    query = _FRIENDS.where(friendships.c.player_id == player_id).order_by(friendships.c.met_at.desc(), friendships.c.id)
    return [Friendship._make(row) for row in connection.execute(query.limit(most))]


def by_id(connection: Connection, player_id: str, friendship_id: str) -> Friendship | None:
    row = connection.execute(
        _FRIENDS.where(friendships.c.player_id == player_id, friendships.c.id == friendship_id)
    ).first()
    return None if row is None else Friendship._make(row)


def _between(player_id: str, friend_id: str) -> ColumnElement[bool]:
    return (friendships.c.player_id == player_id) & (friendships.c.friend_id == friend_id)


def mute(connection: Connection, player_id: str, friend_id: str, *, muted: bool) -> None:
    connection.execute(update(friendships).where(_between(player_id, friend_id)).values(muted=muted))


def remove(connection: Connection, player_id: str, friend_id: str) -> None:
    either = _between(player_id, friend_id) | _between(friend_id, player_id)
    connection.execute(update(friendships).where(either).values(removed=True))
