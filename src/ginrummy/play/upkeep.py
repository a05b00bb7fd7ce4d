"""What a site's operator does: finding players by name, moderation, and clearing out."""

import threading
import unicodedata
from collections.abc import Iterator
from datetime import timedelta

from ginrummy.games.errors import quoted
from ginrummy.play import calendar
from ginrummy.play.errors import InvalidError, NotFoundError
from ginrummy.play.identity.home_screen import TOKEN_MINUTES
from ginrummy.play.identity.names import generated_name, is_chosen
from ginrummy.play.runtime.tokens import as_id
from ginrummy.store import daily, friends, home_screen, matches, players, push, start_keys, workers
from ginrummy.store.daily import Daily
from ginrummy.store.database import Connection, Database
from ginrummy.store.players import NamedPlayer, PlayerRow

_NAMES_AT_ONCE = 5000
_MOST_IDS_IN_AN_ERROR = 5
IDLE_VISITOR_DAYS = 30
UNUSED_INVITATION_DAYS = 14
_NOTICE_DAYS = 31
CLEAR_OUT_SECONDS = 3600
_BATCH = 50  # rows deleted in one transaction, so that moves can get in between


def _folded(name: str) -> str:
    """Compared here, since SQLite ignores case only in ASCII and PostgreSQL only as far as its locale does."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


def _everyone(database: Database) -> Iterator[NamedPlayer]:
    after = ""
    while True:
        with database.reading() as connection:
            batch = players.names_after(connection, after, _NAMES_AT_ONCE)
        if not batch:
            return
        yield from batch
        after = batch[-1].id


def search(database: Database, part_of_name: str) -> list[NamedPlayer]:
    """All whose name has that in it, and first those for whom it is the whole name."""
    wanted = _folded(part_of_name)
    found = (player for player in _everyone(database) if wanted in _folded(player.name))
    return sorted(found, key=lambda player: (_folded(player.name) != wanted, _folded(player.name)))


def identify(database: Database, id_or_name: str) -> str:
    """The id of the one player who is meant."""
    with database.reading() as connection:
        if player := players.by_id(connection, as_id(id_or_name.strip())):
            return player.id
    wanted = _folded(id_or_name)
    ids = [player.id for player in _everyone(database) if _folded(player.name) == wanted]
    if not ids:
        raise NotFoundError(f"No player has the id or the name {quoted(id_or_name.strip(), 40)}.")
    if len(ids) > 1:
        listed = ", ".join(ids) if len(ids) <= _MOST_IDS_IN_AN_ERROR else "`ginrummy players` lists them"
        raise InvalidError(f"{len(ids):,} players have that name. Give an id: {listed}.")
    return ids[0]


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


def strike(database: Database, day: Daily, id_or_name: str) -> PlayerRow:
    """Take a try off a leaderboard. The player keeps the match, unranked, and gets no second try."""
    player_id = identify(database, id_or_name)
    with database.writing() as connection:
        player = _locked(connection, player_id)
        entry = daily.remove_entry(connection, day, player.id)
        if entry is None:
            raise NotFoundError(f"{player.name} has no ranked try on {day.day}.")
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
    """Delete visitors who never played, and old invitations, keys, notices and address hashes. Counts the visitors."""
    with database.writing() as connection:
        daily.forget_starts(connection, calendar.day_at(now))
        home_screen.forget(connection, now - TOKEN_MINUTES * 60)
    with database.writing(one_statement=True) as connection:
        push.forget_notices(connection, now - timedelta(days=_NOTICE_DAYS).total_seconds())
    _withdraw_unused(database, now - timedelta(days=UNUSED_INVITATION_DAYS).total_seconds())
    _forget_start_keys(database, now - start_keys.KEPT_SECONDS)
    visitors = _remove_idle_visitors(database, now - timedelta(days=IDLE_VISITOR_DAYS).total_seconds(), stopping)
    database.checkpoint()
    return visitors


def clear_out_if_due(database: Database, now: float, stopping: threading.Event | None = None) -> int | None:
    """None if a server has taken on this hour's already."""
    with database.writing(one_statement=True) as connection:
        is_ours = workers.claim_chore(connection, "clear-out", now - now % CLEAR_OUT_SECONDS)
    return clear_out(database, now, stopping) if is_ours else None
