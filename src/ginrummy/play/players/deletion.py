"""Deleting a player."""

import threading
import time

from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.clubs.membership import leave_every_club
from ginrummy.play.errors import BusyError
from ginrummy.play.friends.table import leave_every_table
from ginrummy.play.runtime.tokens import as_id
from ginrummy.play.site import Hooks, Site, Visitor
from ginrummy.store import challenges, daily, gradings, matches, players, reviews, statistics
from ginrummy.store.database import Connection, Database

_AT_ONE_GO = 500  # matches and hands
_BATCH = 10  # matches
ONE_LONG_DELETION = threading.Lock()  # or their rests would overlap
_REST = 2  # times as long as the batch took, for the moves that waited


def erase(connection: Connection, hooks: Hooks, player_id: str, now: float) -> None:
    """The count of ranked starts from their address stays, so this frees none.

    Every transaction takes its locks in this order: players, clubs and matches, each by id, then events and tallies.
    """
    players.lock(connection, player_id)
    leave_every_club(connection, player_id, now)
    matches.lock_all_of(connection, player_id)
    gradings.forget(connection, player_id)
    reviews.forget(connection, player_id)
    leave_every_table(connection, hooks, player_id, now)
    challenges.forget_maker(connection, player_id)
    for entry in daily.entries_of(connection, player_id):
        daily.remove_entry(connection, entry.daily, player_id)
    players.remove(connection, [player_id])


def check_deletable(connection: Connection, player: players.PlayerRow | None, named: str | None) -> None:
    """A request that is sent again finds its player gone already, which is no error."""
    if player or players.by_id(connection, as_id(named or "")):
        identity.check_named(player, named)


def _remove_in_batches(database: Database, player_id: str) -> None:
    while True:
        began = time.perf_counter()
        with database.writing() as connection:
            players.lock(connection, player_id)
            if not matches.remove_some_against_bots(connection, player_id, _BATCH):
                return
        time.sleep(_REST * (time.perf_counter() - began))


def delete_most_matches(site: Site, visitor: Visitor, named: str | None, sparing: str | None = None) -> None:
    """Before `erase`, delete most of a long record in short transactions: on SQLite, every move waits for each."""
    with site.database.reading() as connection:
        player = players.by_device(connection, visitor.token_hash)
        check_deletable(connection, player, named)
        if (
            player is None
            or player.id == sparing
            or statistics.size_up_to(connection, player.id, _AT_ONE_GO) < _AT_ONE_GO
        ):
            return
    if not ONE_LONG_DELETION.acquire(blocking=False):
        raise BusyError(
            why("busy", "A long record is being deleted just now, which takes a while. Try again in a minute.")
        )
    try:
        _remove_in_batches(site.database, player.id)
    finally:
        ONE_LONG_DELETION.release()


def delete(site: Site, visitor: Visitor, named: str | None) -> None:
    delete_most_matches(site, visitor, named)
    with site.database.writing() as connection:
        player = players.by_device(connection, visitor.token_hash)
        check_deletable(connection, player, named)
        if player is None:
            return  # a token that is unknown here may be good on another database, so it stays
        erase(connection, site.hooks, player.id, site.clock())
    site.database.checkpoint()  # or the name could still be read in SQLite's log
    visitor.token = None
