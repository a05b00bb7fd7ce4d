"""What Chinchón asks of the site that no earlier game did: a reshuffle, and a score on which low is good."""

import json

import pytest

from ginrummy.games.chinchon.bots import simple
from ginrummy.games.levels import Level
from ginrummy.records.record import RecordError, read_record
from ginrummy.records.verify import replay
from tests.cli.running import ginrummy
from tests.clients import DAY
from tests.play.friends import named


def throw_the_draw(view):
    return f"discard {view['events'][-1]['card']}" if view["loose_after"] else view["legal"][0]


def test_a_record_with_reshuffles_verifies_while_its_day_is_open_and_after(site, monkeypatch):
    def never_close(view):
        return simple.easy(view._replace(standing=view.standing._replace(legal=view.legal[:7])))

    monkeypatch.setattr(Level, "bot", lambda *_: never_close)
    player = site.player()
    match = player.finish_hand(player.post("/api/daily?game=chinchon"), throw_the_draw)
    player.resign(match)
    record = player.get(path := f"/api/matches/{match['id']}/record")
    [hand] = record["hands"]
    assert (hand["secret"], hand["result"]["outcome"], len(hand["reshuffles"])) == (None, "void", 3)
    assert ginrummy("verify", "-", given=json.dumps(record)).status == 0
    for fault in (hand["reshuffles"][:2], [["12O"] * 2]):
        with pytest.raises(RecordError, match="Hand 1"):
            replay(read_record(json.dumps(record | {"hands": [hand | {"reshuffles": fault}]}).encode()))
    site.now += 3 * 86_400
    record = player.get(path)
    assert "reshuffles" not in record["hands"][0]
    assert "Every secret matches" in ginrummy("verify", "-", given=json.dumps(record)).out


def test_the_daily_ranks_the_lower_score_higher(site):
    careful, careless = named(site, "Careful"), named(site, "Careless")
    careless.finish(careless.post("/api/daily?game=chinchon"), throw_the_draw)
    totals = careful.finish(careful.post("/api/daily?game=chinchon"))["result"]["totals"]
    entries = careful.get(f"/api/daily/{DAY}/leaderboard?game=chinchon")["entries"]
    assert [entry["name"] for entry in entries] == ["Careful", "Careless"]
    assert entries[0]["margin"] == totals["opponent"] - totals["you"] > entries[1]["margin"]
