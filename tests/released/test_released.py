"""What each release stored must open whole in this one. A release's folder is never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

from ginrummy.web.visitors import COOKIE
from tests.cli.running import ginrummy
from tests.clients import SiteUnderTest

RELEASES = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda folder: folder.name
)


def fields_in(old, new):
    """The new answer without the fields that later releases have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: fields_in(old[key], new[key]) for key in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(fields_in, old, new))
    return new


@RELEASES
def test_a_released_database_gives_the_same_answers_and_its_matches_can_be_finished(release, database_url, tmp_path):
    kept = json.loads((release / "answers.json").read_text())
    shutil.copy(release / "site.sqlite3", tmp_path / "site.db")
    if database_url.startswith("postgresql"):
        assert ginrummy("copy", database_url, "--database", f"sqlite:///{tmp_path}/site.db").status == 0
    with SiteUnderTest(database_url) as site:
        site.set_clock(kept["now"])
        player = site.player()
        for path, answer in kept["answers"].items():
            assert fields_in(answer, player.get(path, headers={"cookie": f"{COOKIE}={kept['cookie']}"})) == answer, path
        player.post("/api/me/recover", {"code": kept["recovery_code"]})
        for summary in player.get("/api/matches")["matches"]:
            match = player.finish(player.reload(summary))
            assert ginrummy("verify", "-", given=player.http.get(f"/api/matches/{match['id']}/record").text).status == 0


@RELEASES
def test_a_released_record_verifies_in_full(release):
    ran = ginrummy("verify", str(release / "record.json"))
    assert (ran.status, "from its own view alone" in ran.out) == (0, True)
