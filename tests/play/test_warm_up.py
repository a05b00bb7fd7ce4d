"""A bot that is still warming up holds up nobody but its own players."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from ginrummy.games.gin.bots import LEVELS


class Gate(threading.Event):
    """Counts those who have come to wait."""

    def __init__(self):
        super().__init__()
        self.waiting = threading.Semaphore(0)

    def wait(self, timeout):
        if timeout:
            self.waiting.release()
        return super().wait(timeout)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_other_moves_go_on_while_a_bot_warms_up(site, monkeypatch):
    hard, gate = LEVELS["hard"], Gate()
    monkeypatch.setitem(hard.versions, hard.version, replace(hard.versions[hard.version], warm_up="slow"))
    monkeypatch.setattr(site.site.warm_ups, "start", lambda _game, _warm_up: gate)
    player = site.player()
    matches = [player.start("hard") for _ in range(site.database.useful_threads + 1)]
    path, deal = f"/api/matches/{matches[0]['id']}/moves", {"move": "deal", "seq": 0}
    refused = player.http.post(path, json=deal, headers={"prefer": "wait=0"})
    assert (refused.status_code, "Hard is still warming up" in refused.text) == (503, True)
    with ThreadPoolExecutor(len(matches)) as pool:
        dealt = [pool.submit(player.move, match, "deal") for match in matches]
        assert all(gate.waiting.acquire(timeout=60) for _ in matches)
        assert player.move(player.start("easy"), "deal")["seq"] == 1
        gate.set()
    assert [each.result()["seq"] for each in dealt] == [1] * len(matches)
