"""The page that opens a record file."""

import json
import re
from base64 import b64encode
from html import unescape
from pathlib import Path

import pytest

from ginrummy.play.runtime import limits
from tests.cli.running import ginrummy, refusal
from tests.play.friends import Pair


def sent(player, record):
    data = record if isinstance(record, bytes) else json.dumps(record).encode()
    return player.http.post("/record", content=b"base64=" + b64encode(data) + b"\r\n")


def cause_in(page):
    return unescape(re.search(r'id="cause"[^>]*>(.*?)</span>', page.text)[1])


def replay_in(page):
    assert page.status_code == 200, cause_in(page)
    return json.loads(re.search(r'id="from-file">(.*?)</script>', page.text)[1])


def played(player, **rules):
    match = player.finish(player.start("medium", target=1, **rules))
    return f"/api/matches/{match['id']}", player.get(f"/api/matches/{match['id']}/record")


@pytest.mark.slow
def test_a_record_gives_its_matchs_own_replay_in_any_encoding_and_makes_no_player(site):
    (path, record), stranger = played(owner := site.player()), site.player()
    due = owner.get(f"{path}/replay")
    for encoding in ("utf-8-sig", "utf-16"):
        shown = replay_in(sent(stranger, json.dumps(record).encode(encoding)))
        assert [hand["frames"] for hand in shown["hands"]] == [hand["frames"] for hand in due["hands"]]
        assert (shown["result"], shown["scores"]) == (due["result"], due["scores"])
    assert stranger.get("/api/me/identity")["player"] is None
    for released in sorted((Path(__file__).parents[1] / "released").glob("*/record.json")):
        assert replay_in(sent(stranger, released.read_bytes()))["hands"]


@pytest.mark.slow
def test_every_kind_of_record_opens(site):
    player, friend = site.player(), site.player()
    matches = [player.finish(player.daily()), player.finish(player.start(hollywood=True, target=20))]
    paths = [*(f"/api/matches/{match['id']}" for match in matches), Pair(player, friend, target=1).seat().finish().path]
    daily, hollywood, friendly = (sent(friend, player.get(f"{path}/record")) for path in paths)
    assert all(replay_in(page)["result"] for page in (daily, hollywood, friendly))
    assert ("still sealed" in daily.text, "in games" in hollywood.text) == (True, True)
    assert replay_in(friendly)["mode"]["between_people"]
    unplayed = player.get(f"/api/matches/{player.start()['id']}/record")
    assert "nothing to show" in cause_in(sent(player, unplayed))


def test_a_bad_file_gets_the_words_of_verify(site):
    _, record = played(player := site.player())
    wrong = [record | {"version": 9}, record | {"level": "easy", "result": {"winner": "<b>"}}, {"a": 1}]
    for data in (
        b"",
        b"\xff\xd8\xff",
        b"[" * 99,
        json.dumps(record).encode()[:-9],
        *(json.dumps(each).encode() for each in wrong),
    ):
        page = sent(player, data)
        assert (page.status_code, f"ginrummy: {cause_in(page)}") == (422, refusal(ginrummy("verify", "-", given=data)))


def test_a_file_with_no_secrets_cannot_ask_what_a_level_would_play(site, tmp_path):
    ginrummy("arena", "easy", "random", "--matches=1", "--rules=target=1", f"--records={tmp_path}")
    record = json.loads((tmp_path / "match-0001.json").read_text()) | {"level": "hard", "bot_version": 1}
    assert "from its view it plays" in cause_in(sent(site.player(), record))
    invented = record | {"version": 1, "first_dealer": None, "arena": None, "sealed_until": "later"}
    page = sent(site.player(), invented)
    assert "from its view it plays" in refusal(ginrummy("verify", "-", given=json.dumps(invented)))
    assert (page.status_code, "choices are not checked" in page.text) == (200, True)


@pytest.mark.slow
def test_the_limits_are_stated_and_kept(site):
    _, record = played(player := site.player())
    assert "1 MB and 10,000 moves. You can open 60 files in 10 minutes" in player.page("/record")
    text = json.dumps(record).encode()
    assert [sent(player, text.ljust(size)).status_code for size in (2**20, 2**20 + 1, 2**21)] == [200, 413, 413]
    long = record | {"hands": [record["hands"][0] | {"moves": ["draw"] * 2000}] * 6}
    assert "moves at most" in cause_in(sent(player, long))
    site.site.limiter.enabled = True
    statuses = [sent(player, b"").status_code for _ in range(limits.RECORDS.most + 1)]
    assert statuses[-1] == 429


@pytest.mark.parametrize("path", ["/fair-play", "/matches", "/sitemap.txt"])
def test_it_can_be_found(site, path):
    assert re.search(r'/record["\n]', site.player().http.get(path).text)


def test_every_page_in_the_sitemap_is_there(site):
    http = site.player().http
    assert {http.head(address).status_code for address in http.get("/sitemap.txt").text.split()} == {200}
