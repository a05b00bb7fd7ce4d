"""What each release stored must open whole in this one. A release's folder is never rewritten."""

import json
import shutil
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

import pytest

from ginrummy.games.registry import GAMES
from ginrummy.play.match.stored import scored
from ginrummy.store import matches
from ginrummy.store.migrate import open_database
from ginrummy.web.visitors import COOKIE
from harness.old_schema import released_database
from tests.cli.running import ginrummy
from tests.clients import SiteUnderTest, moment

RELEASES = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda folder: folder.name
)
SCORE_COLUMNS = {
    "1.0.0": "your_score, their_score, your_hands, their_hands, CASE WHEN finished_at THEN 1 - won END",
    "1.1.0": "score_0, score_1, hands_won_0, hands_won_1, winner",
}


def fields_in(old, new):
    """The new answer without the fields that later releases have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: fields_in(old[key], new[key]) for key in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(fields_in, old, new))
    return new


def opened(release, database_url, tmp_path):
    """Puts its database there, and gives its answers."""
    shutil.copy(release / "site.sqlite3", tmp_path / "site.db")
    if database_url.startswith("postgresql"):
        assert ginrummy("copy", database_url, "--database", f"sqlite:///{tmp_path}/site.db").status == 0
    return json.loads((release / "answers.json").read_text())


@RELEASES
def test_a_released_database_gives_the_same_answers_and_its_matches_can_be_finished(release, database_url, tmp_path):
    kept = opened(release, database_url, tmp_path)
    with SiteUnderTest(database_url) as site:
        site.set_clock(kept["now"])
        player = site.player()
        for path, answer in kept["answers"].items():
            assert fields_in(answer, player.get(path, headers={"cookie": f"{COOKIE}={kept['cookie']}"})) == answer, path
        player.post("/api/me/recover", {"code": kept["recovery_code"]})
        for summary in player.get("/api/matches")["matches"]:
            match = player.finish(player.reload(summary))
            assert ginrummy("verify", "-", given=player.http.get(f"/api/matches/{match['id']}/record").text).status == 0


@pytest.mark.parametrize("release", SCORE_COLUMNS)
def test_every_match_has_the_score_and_the_winner_that_its_release_kept_in_columns(release, database_url):
    folder = Path(__file__).with_name(release)
    with closing(sqlite3.connect(f"file:{folder}/site.sqlite3?immutable=1", uri=True)) as file:
        kept = {match_id: rest for match_id, *rest in file.execute(f"SELECT id, {SCORE_COLUMNS[release]} FROM matches")}
    released_database(database_url, folder).close()
    with closing(open_database(database_url)) as database, database.reading() as connection:
        rows = [matches.seated_from(found).row for found in connection.execute(matches.SEATED)]
    states = {row.id: scored(row).match for row in rows}
    assert kept == {
        match_id: [*state.scoresheet.scores, *state.scoresheet.hands_won, state.result and state.result.winner]
        for match_id, state in states.items()
    }


@RELEASES
def test_a_releases_other_players_get_the_same_answers_and_play_on_against_the_computer(
    release, database_url, tmp_path
):
    kept = opened(release, database_url, tmp_path)
    with SiteUnderTest(database_url, moment(kept["now"])) as site:
        players = [(site.player(), other) for other in kept.get("others", [kept])]
        for player, other in players:
            player.http.cookies.set(COOKIE, other["cookie"], "site.test")
            for path, given in other["answers"].items():
                assert fields_in(given, player.get(path)) == given, path
        for player, _ in players:
            for match in player.get("/api/matches")["matches"]:
                if match["level"] and not match["result"]:
                    assert len(player.finish_hand(player.reload(match))["hands"]) == match["hands_played"] + 1


@RELEASES
def test_every_released_record_verifies_and_its_computer_still_plays_the_same_moves(release):
    for record in release.glob("record*.json"):
        ran, has_level = ginrummy("verify", str(record)), bool(json.loads(record.read_text())["level"])
        assert (ran.status, "from its own view alone" in ran.out) == (0, has_level), record.name


def test_this_version_has_a_database_and_records_of_every_game():
    records = (Path(__file__).with_name(version("ginrummy"))).glob("record*.json")
    assert {json.loads(record.read_text()).get("game", "gin") for record in records} == GAMES.keys()
