"""Each release's data through what was added after it, and the second's through every tool that handles a database."""

import json
import shutil
from pathlib import Path

import pytest

from ginrummy.play.players.deletion import erase
from ginrummy.play.upkeep import clear_out, identify
from ginrummy.store.database import Database
from ginrummy.store.migrate import open_database
from ginrummy.store.tables import metadata
from ginrummy.web.visitors import COOKIE
from harness.old_schema import released_database
from harness.push import Inbox
from tests.cli.running import ginrummy
from tests.clients import SiteUnderTest, moment
from tests.games.gin.puzzles.solving import MISTAKES, answer, right, todays
from tests.games.gin.puzzles.test_mistakes import quick_searches, searched  # noqa: F401 (a fixture)
from tests.play.friends import Pair
from tests.store.test_upgrading import contents

FIRST, SECOND = (Path(__file__).with_name(name) for name in ("1.0.0", "1.1.0"))
OF_RUNNING_SERVERS = {"workers", "presences", "chores"}
# What stays when every player has gone. None of it names one.
TALLIES = {"daily_starts", "standing_tallies", "hand_tallies", "puzzle_ratings", "puzzle_tallies"}
IMPERSONAL = {"alembic_version", "days", "challenges", *TALLIES}
# Where the export has each table that belongs to a player. The others hold hashes, and marks of what has been read.
EXPORTED_AS = {
    "settings": ("settings",),
    "challenges": ("challenges",),
    "seats": ("matches",),
    "daily_entries": ("matches",),
    "solvers": ("puzzles", "rating"),
    "puzzle_answers": ("puzzles", "answers"),
    "puzzle_days": ("puzzles", "days"),
    "mistakes": ("puzzles", "mistakes"),
    "gradings": ("graded",),
    "friendships": ("friends",),
    "notes": ("notes",),
    "club_members": ("clubs",),
}
NOT_EXPORTED = {"devices", "start_keys", "challenges_seen", "mistake_searches"}


def kept_by(release):
    return json.loads((release / "answers.json").read_text())


def opened(url, kept):
    return SiteUnderTest(url, moment(kept["now"]))


def player_of(site, kept):
    player = site.player()
    player.http.cookies.set(COOKIE, kept["cookie"], "site.test")
    return player


def rows_at(url):
    database = Database(url)
    found = {name: rows for name, rows in contents(database).items() if name not in OF_RUNNING_SERVERS}
    database.close()
    return found


def use_what_came_later(url):
    """So that the tables which the release did not have hold something too."""
    with opened(url, kept := kept_by(SECOND)) as site:
        ann, bob = player_of(site, kept), player_of(site, kept["others"][0])
        bob.post("/api/me/push-subscriptions", Inbox("https://fcm.googleapis.com/wp/1").subscription)  # never sent to
        bob.get("/manifest.webmanifest", headers={"user-agent": "iPad"})
        ann.post("/api/invitations", {"friend": Pair(ann, bob).seat().host.get("/api/friends")["friends"][0]["id"]})
        ann.post(f"{Pair(ann, bob).seat().path}/notes", {"text": "Hello"})
        club = ann.post("/api/clubs", {"name": "Tuesdays"})["id"]
        event = ann.post(f"/api/clubs/{club}/events", {"kind": "duplicate", "rules": {"target": 1}})
        ann.finish(ann.post(f"/api{event['path']}/matches"))
        site.now += 30 * 86_400
        ann.get(f"/api{event['path']}")
        ann.get(f"/api/clubs/{club}")


LIVED_IN = pytest.mark.parametrize("second", [use_what_came_later], indirect=True)


@pytest.fixture
def second(request, database_url, sqlite_url, tmp_path):
    shutil.copy(SECOND / "site.sqlite3", tmp_path / "site.db")
    if hasattr(request, "param"):
        request.param(sqlite_url)
    if database_url != sqlite_url:
        assert ginrummy("copy", database_url, "--database", sqlite_url).status == 0
    return database_url


def test_the_first_releases_player_has_a_rating_puzzles_and_endings(database_url):
    released_database(database_url).close()
    with opened(database_url, kept := kept_by(FIRST)) as site:
        player = player_of(site, kept)
        listed = player.get("/api/matches")["matches"]
        over = [match for match in listed if match["result"]]
        rating = player.get("/api/me/rating")
        assert (rating["matches"] > 0, rating["pending"], rating["low"] < rating["high"]) == (True, 0, True)
        assert all("firsts" in player.get(f"/api/matches/{match['id']}/ending") for match in over)
        assert (player.get(MISTAKES)["unsearched"], searched(player)["unsearched"]) == (1, 0)
        assert answer(player, puzzle := todays(player), right(puzzle))["daily"]["streak"] == 1
        pages = ["/", "/me", "/matches", "/daily", "/puzzles", "/puzzles/today", "/puzzles/mistakes"]
        pages += [f"/play/{match['id']}" for match in listed] + [f"/review/{match['id']}" for match in over]
        assert [page for page in pages if player.http.get(page).status_code != 200] == []
        exported = player.get("/api/me/export")
        assert (len(exported["matches"]), len(exported["graded"])) == (len(listed), rating["matches"])


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
@LIVED_IN
def test_a_backup_and_a_copy_have_every_row_of_every_table(second, sqlite_url, tmp_path):
    open_database(sqlite_url).close()  # a copy is upgraded, and its source is left as it was
    rows = rows_at(sqlite_url)
    assert [table for table in rows if not rows[table]] == []
    assert ginrummy("backup", str(tmp_path / "backup.db"), "--database", sqlite_url).status == 0
    assert rows_at(f"sqlite:///{tmp_path}/backup.db") == rows
    copied = rows_at(second)
    assert [table for table in rows if copied[table] != rows[table]] == []


@LIVED_IN
def test_every_table_that_names_a_player_is_exported_or_known_not_to_be(second):
    owned = {
        table.name
        for table in metadata.sorted_tables
        if any(key.column.table.name == "players" for key in table.foreign_keys)
    }
    assert owned <= EXPORTED_AS.keys() | NOT_EXPORTED
    with opened(second, kept := kept_by(SECOND)) as site:
        exported = player_of(site, kept).get("/api/me/export")
    for table, (section, *part) in EXPORTED_AS.items():
        assert exported[section][part[0]] if part else exported[section], table


def test_clearing_out_takes_only_the_idle_visitor_and_deletion_leaves_nothing_of_anyone(second):
    with opened(second, kept := kept_by(SECOND)) as site:
        site.player().get("/api/me")
        before = rows_at(second)
        assert clear_out(site.database, moment("2027-06-01T00:00")) == 1
        after = rows_at(second)
        assert "Idle" in {row.name for row in after["players"]}  # who made nothing but that name
        shrunk = {table for table in before if after[table] != before[table]}
        assert shrunk == {"players", "devices", "start_keys", "daily_starts", "matches", "seats", "friend_matches"}
        assert len(before["matches"] - after["matches"]) == 1  # the invitation
        for each in (kept, *kept["others"]):
            player_of(site, each).http.delete("/api/me").raise_for_status()
        with site.database.writing() as connection:
            erase(connection, site.site.hooks, identify(site.database, "Idle"), site.now)
        left = rows_at(second)
    assert {table for table in left if left[table]} <= IMPERSONAL
    assert [row.id for row in before["players"] if row.id in str(left)] == []
