"""Who may read the metrics, and what they say."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from harness.server import Server
from tests.clients import Player
from tests.waiting import eventually

MOVES = "/api/matches/{id}/moves"


def moves_counted(server):
    """By the counter, and by the histogram's last bucket."""
    text = Player.of(server).http.get("/metrics", headers={"authorization": "Bearer sesame"}).raise_for_status().text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    wanted = [{"method": "POST", "route": MOVES, "status": "200"}, {"route": MOVES, "le": "+Inf"}]
    return [(sample.name, sample.value) for sample in samples if sample.labels in wanted]


def counts(number):
    return [("ginrummy_requests_total", number), ("ginrummy_request_seconds_bucket", number)]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_without_a_token_there_are_none_even_for_loopback(site):
    assert site.player("127.0.0.1").http.get("/metrics", headers={"authorization": "Bearer "}).status_code == 404


@pytest.mark.slow
def test_only_the_token_opens_them(sqlite_url):
    with Server(sqlite_url, metrics_token="sesame") as server:
        player = Player.of(server)
        player.move(player.start(), "deal")
        for wrong in (b"", b"Bearer", b"Bearer sesam", b"Basic sesame", "Bearer sésame".encode()):
            assert player.http.get("/metrics", headers={"authorization": wrong}).status_code == 401
        assert moves_counted(server) == counts(1)
        assert "sesame" not in server.log


@pytest.mark.slow
def test_workers_counts_are_summed_and_outlast_a_sweep_of_the_temporary_folder(sqlite_url, tmp_path, monkeypatch):
    def play():
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda player: player.move(player.start(), "deal"), map(Player.of, [server] * 12)))

    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    with Server(sqlite_url, workers=2, metrics_token="sesame") as server:
        eventually(lambda: len(server.logged("started")) == 2)
        play()
        eventually(lambda: moves_counted(server) == counts(12))
        shutil.rmtree(temporary.rename(tmp_path / "swept"))
        play()
        eventually(lambda: moves_counted(server) == counts(24))
    assert list(temporary.iterdir()) == []
