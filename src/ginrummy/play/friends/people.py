"""One friend on a player's list: finding, muting and removing them."""

from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import NotFoundError
from ginrummy.play.runtime.heartbeat import announce_update
from ginrummy.play.runtime.tokens import as_id, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import friends, friendships, matches, players
from ginrummy.store.database import Connection
from ginrummy.store.friendships import Friendship

_MOST_TABLES = 200


def friendship_with(connection: Connection, player_id: str, friendship_id: str) -> Friendship:
    if found := friendships.by_id(connection, player_id, as_id(friendship_id)):
        return found
    raise NotFoundError(why("not-a-friend", "That player is not on your list of friends. To play them, send a link."))


def friend_of(site: Site, visitor: Visitor, friendship_id: str) -> tuple[str, Friendship]:
    """After the visitor's own id."""
    player = identity.find(site, visitor)
    player_id = player.id if player else ""
    with site.database.reading() as connection:
        return player_id, friendship_with(connection, player_id, friendship_id)


def mute(site: Site, visitor: Visitor, friendship_id: str, *, muted: bool) -> None:
    """Their notes and phrases are not shown. They are not told."""
    player_id, friend = friend_of(site, visitor, friendship_id)
    with site.database.writing(one_statement=True) as connection:
        friendships.mute(connection, player_id, friend.friend_id, muted=muted)


def remove(site: Site, visitor: Visitor, friendship_id: str) -> None:
    """Each leaves the other's list, with any invitation between them. Matches under way go on, in silence."""
    player_id, friend = friend_of(site, visitor, friendship_id)
    with site.database.writing() as connection:
        players.lock_each(connection, both := (player_id, friend.friend_id))
        withdrawn = friends.withdraw_all_to(connection, *both) + friends.withdraw_all_to(connection, *reversed(both))
        tables = friends.unfinished(connection, player_id, _MOST_TABLES)
        stamps = announce_update(connection, [each.row.id for each in tables if each.other.player_id in both])
        friendships.remove(connection, *both)
    site.watchers.close(withdrawn)
    for stamp in stamps:
        site.watchers.tell(stamp)


def bring_tables(connection: Connection, from_id: str, to_id: str, now: float) -> None:
    """One player's unfinished matches with friends become another's, and so do those friends."""
    matches.lock_all_of(connection, from_id)
    announce_update(connection, moved := friends.move_seats(connection, from_id, to_id))
    theirs = {each.other.player_id for each in matches.among(connection, to_id, moved)}
    friendships.meet(
        connection, [(new_id(), to_id, friend_id) for friend_id in theirs if friend_id], now, by_choice=False
    )
