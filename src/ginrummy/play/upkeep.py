"""What a site's operator does: moderation, and clearing out."""

import threading
from datetime import timedelta

from ginrummy.play import calendar
from ginrummy.play.errors import NotFoundError
from ginrummy.play.players.names import generated_name, is_chosen
from ginrummy.play.players.search import identify
from ginrummy.store import chores, daily, friends, matches, players, start_keys
from ginrummy.store.database import Connection, Database
from ginrummy.store.players import PlayerRow

IDLE_VISITOR_DAYS = 30
UNUSED_INVITATION_DAYS = 14
CLEAR_OUT_SECONDS = 3600
_BATCH = 50  # rows deleted in one transaction, so that moves can get in between


def _locked(connection: Connection, player_id: str) -> PlayerRow:
    if players.lock(connection, player_id) and (player := players.by_id(connection, player_id)):
        return player
    raise NotFoundError("That player has just been deleted.")


def set_name_lock(database: Database, id_or_name: str, *, locked: bool) -> PlayerRow:
    """Locking also replaces the name with a generated one."""
    player_id = identify(database, id_or_name)
    with database.writing() as connection:
        player = _locked(connection, player_id)
        player = player._replace(name=generated_name() if locked else player.name)
        players.set_name_and_lock(connection, player.id, player.name, locked=locked)
    return player


def strike(database: Database, day: str, id_or_name: str) -> PlayerRow:
    """Take a try off a leaderboard. The player keeps the match, unranked, and gets no second try."""
    player_id = identify(database, id_or_name)
    with database.writing() as connection:
        player = _locked(connection, player_id)
        entry = daily.remove_entry(connection, day, player.id)
        if entry is None:
            raise NotFoundError(f"{player.name} has no ranked try on {day}.")
        matches.unrank(connection, entry.match_id, player.id)
    return player


def _withdraw_unused(database: Database, before: float) -> None:
    with database.reading() as connection:
        unused = friends.unused_invitations(connection, before)
    for match_id, seq in unused:  # at the `seq` that was read, so that one accepted meanwhile stays
        with database.writing(one_statement=True) as connection:
            friends.withdraw(connection, match_id, seq)


def _forget_start_keys(database: Database, before: float) -> None:
    after = ""
    while True:
        with database.reading() as connection:
            stale = start_keys.stale(connection, before, after, _BATCH)
        if not stale:
            return
        with database.writing(one_statement=True) as connection:
            start_keys.forget(connection, stale, before)
        after = stale[-1]


def _remove_idle_visitors(database: Database, since: float, stopping: threading.Event | None) -> int:
    removed, after = 0, ""
    while not (stopping and stopping.is_set()):
        with database.reading() as connection:
            batch = players.ids_after(connection, after, _BATCH)
            idle = players.idle_among(connection, batch, since, is_chosen)
        if not batch:
            break
        if idle:
            with database.writing() as connection:
                removed += players.remove_if_still_idle(connection, idle, since, is_chosen)
        after = batch[-1]
    return removed


def clear_out(database: Database, now: float, stopping: threading.Event | None = None) -> int:
    """Delete visitors who never played, and old invitations, keys and address hashes. Counts the visitors."""
    with database.writing() as connection:
        daily.forget_starts(connection, calendar.day_at(now))
    _withdraw_unused(database, now - timedelta(days=UNUSED_INVITATION_DAYS).total_seconds())
    _forget_start_keys(database, now - start_keys.KEPT_SECONDS)
    visitors = _remove_idle_visitors(database, now - timedelta(days=IDLE_VISITOR_DAYS).total_seconds(), stopping)
    database.checkpoint()
    return visitors


def clear_out_if_due(database: Database, now: float, stopping: threading.Event | None = None) -> int | None:
    """None if a server has taken on this hour's already."""
    with database.writing(one_statement=True) as connection:
        is_ours = chores.claim(connection, "clear-out", now - now % CLEAR_OUT_SECONDS)
    return clear_out(database, now, stopping) if is_ours else None
