"""The commands for whoever runs a site."""

from sqlalchemy import insert

from ginrummy.store.migrate import open_database
from ginrummy.store.tables import players
from tests.cli.running import ginrummy, refusal
from tests.clients import SiteUnderTest

PAST_DAY = "2026-03-01"


def test_an_offensive_name_is_reset_and_locked(site):
    player, database = site.player(), ("--database", site.url)
    player.http.patch("/api/me", json={"name": "Rude 100%"})
    player_id, _, name = ginrummy("players", "rude 100%", *database).out.strip().partition("  ")
    assert name == "Rude 100%"
    assert ginrummy("lock-name", "RUDE 100%", *database).status == 0
    assert "Rude" not in player.get("/api/me")["name"]
    assert player.http.patch("/api/me", json={"name": "Rude again"}).status_code == 403
    ginrummy("lock-name", player_id, "--unlock", *database)
    assert player.http.patch("/api/me", json={"name": "Polite"}).json()["name"] == "Polite"
    assert "No player" in refusal(ginrummy("lock-name", "Nobody", *database))


def test_a_struck_entry_leaves_the_leaderboard_and_gets_no_second_try(site):
    site.set_clock(f"{PAST_DAY}T12:00")
    cheat, honest = site.player(), site.player()
    match = cheat.finish(cheat.daily())
    honest.resign(honest.daily())
    strike = ("strike", PAST_DAY, cheat.get("/api/me")["name"], "--database", site.url)
    assert ginrummy(*strike).status == 0
    assert [(entry["rank"], entry["is_you"]) for entry in honest.leaderboard(PAST_DAY)["entries"]] == [(1, True)]
    assert (cheat.daily()["id"], cheat.daily()["ranked"]) == (match["id"], False)
    assert "no ranked try" in refusal(ginrummy(*strike))


def test_only_visitors_who_never_played_are_cleared_out(site):
    site.set_clock(f"{PAST_DAY}T12:00")
    looked, started, played, has_code = (site.player() for _ in range(4))
    looked.get("/api/me")
    started.start()
    match = played.move(played.start(), "deal")
    has_code.post("/api/me/recovery-code")
    site.set_clock("2100-01-01T12:00")
    site.player().get("/api/me")
    assert "2 visitors" in ginrummy("clear-out", "--database", site.url).out
    assert (played.reload(match), has_code.get("/api/me")["has_recovery_code"]) == (match, True)
    assert started.get("/api/matches")["matches"] == []


def test_a_backup_of_a_live_site_and_a_copy_to_postgresql_open_whole(sqlite_url, cluster, tmp_path):
    postgresql, backup = cluster.new_database(), tmp_path / "backup.db"
    with SiteUnderTest(sqlite_url) as site:
        player = site.player()
        player.finish(player.daily())
        match = player.move(player.start("hard"), "deal")
        assert ginrummy("backup", str(backup), "--database", site.url).status == 0
        kept = player.get("/api/me/export"), player.leaderboard()
    assert "2 matches" in ginrummy("copy", postgresql, "--database", site.url).out
    for url in (f"sqlite:///{backup}", postgresql):
        with SiteUnderTest(url) as moved:
            there = moved.player()
            there.http.cookies = player.http.cookies
            assert (there.get("/api/me/export"), there.leaderboard()) == kept
            assert there.finish(match)["result"]
    assert "exists already" in refusal(ginrummy("backup", str(backup), "--database", site.url))
    assert "has data already" in refusal(ginrummy("copy", postgresql, "--database", site.url))
    assert "pg_dump" in refusal(ginrummy("backup", str(tmp_path / "other"), "--database", postgresql))


def test_a_mistyped_database_is_not_created(tmp_path):
    assert "no such file" in refusal(ginrummy("players", "ann", "--database", f"sqlite:///{tmp_path}/typo.db"))
    assert not list(tmp_path.iterdir())


def add_players(site, names):
    with site.database.writing() as connection:
        rows = [{"id": f"p{number:05}", "name": name, "created_at": 0} for number, name in enumerate(names)]
        connection.execute(insert(players), [{**row, "name_locked": False} for row in rows])


def test_a_name_is_found_among_ten_thousand_like_it_and_all_are_listed(site):
    add_players(site, [*(f"Able Robin {number}" for number in range(10_000)), "Robin"])
    listed = ginrummy("players", "robin", "--database", site.url).out.splitlines()
    assert (len(listed), listed[0]) == (10_001, "p10000  Robin")
    assert ginrummy("lock-name", "Robin", "--database", site.url).out.startswith("p10000 is")


def test_a_search_ignores_case_and_composition_in_any_alphabet(site):
    add_players(site, ["Иван", "Zoë", "Straße", "ZOË"])
    for typed, found in (("иван", ["Иван"]), ("zoe\u0308", ["Zoë", "ZOË"]), ("STRASS", ["Straße"])):
        assert ginrummy("players", typed, "--database", site.url).out.split()[1::2] == found
    assert "p00001, p00003" in refusal(ginrummy("lock-name", "zoë", "--database", site.url))


def test_a_bare_path_is_a_file_from_the_current_folder(tmp_path, sqlite_url, monkeypatch):
    open_database(sqlite_url).close()
    monkeypatch.chdir(tmp_path)
    assert ginrummy("backup", "b.db", "--database", "site.db").out == f"Backed up {tmp_path}/site.db to b.db.\n"
