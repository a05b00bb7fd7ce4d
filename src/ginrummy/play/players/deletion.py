"""Deleting a player."""

from ginrummy.play.players import identity
from ginrummy.play.site import Site, Visitor
from ginrummy.store import daily, players


def delete(site: Site, visitor: Visitor) -> None:
    """The count of ranked starts from their address stays, so this frees none."""
    if player := identity.find(site, visitor):
        with site.database.writing() as connection:
            players.lock(connection, player.id)
            for entry in daily.entries_of(connection, player.id):
                daily.remove_entry(connection, entry.day, player.id)
            players.remove(connection, [player.id])
    visitor.token = None
