"""Clearing out a site that has more players than go in one batch."""

import threading

from sqlalchemy import event, func, select

from ginrummy.play import upkeep
from ginrummy.store.tables import players, start_keys
from harness.records import add_players, copy_match
from tests.clients import SiteUnderTest

MONTH_LATER = "2027-03-05T12:10"


def test_every_batch_is_cleared_out(site, monkeypatch):
    monkeypatch.setattr(upkeep, "_BATCH", 2)
    for number in range(9):
        player = site.player()
        match = player.http.post("/api/lesson", headers={"idempotency-key": str(number)}).json()
        if number % 2:
            player.move(match, "deal")
    site.set_clock(MONTH_LATER)
    assert upkeep.clear_out(site.database, site.now) == 5
    with site.database.reading() as connection:
        assert [connection.scalar(select(func.count()).select_from(rows)) for rows in (players, start_keys)] == [4, 0]


def test_ten_times_the_players_take_sqlite_ten_times_the_steps(tmp_path):
    def steps_for(size):
        steps = []
        with SiteUnderTest(f"sqlite:///{tmp_path}/{size}.db") as site:
            player = site.player()
            for match in (player.start(), player.move(player.start(), "deal")):
                copy_match(site.database, match["id"], size, add_players(site.database, size))

            @event.listens_for(site.database.engine, "checkout")
            def count_steps(connection, *_):
                connection.set_progress_handler(lambda: steps.append(1), 100)

            site.set_clock(MONTH_LATER)
            assert upkeep.clear_out(site.database, site.now) == size
        return len(steps)

    assert steps_for(2000) < 11 * steps_for(200)


def test_a_server_that_is_stopping_leaves_the_visitors_for_its_next_start(site):
    add_players(site.database, 3)
    (stopping := threading.Event()).set()
    assert [upkeep.clear_out(site.database, site.now, each) for each in (stopping, None)] == [0, 3]


def test_one_worker_clears_out_each_hour(site):
    site.player().start()
    site.set_clock(MONTH_LATER)
    with SiteUnderTest(site.url) as other:
        asks = [(site, 0), (other, 60), (site, 120), (other, 3600), (site, 3660)]
        cleared = [upkeep.clear_out_if_due(worker.database, site.now + later) for worker, later in asks]
    assert cleared == [1, None, None, 0, None]
