"""Whom clearing out keeps."""

import pytest
from sqlalchemy import event

from ginrummy.play import upkeep
from tests.clients import SiteUnderTest
from tests.play.friends import named
from tests.play.test_board import play_on

DAY = 24 * 3600


def test_clearing_out_counts_from_the_last_visit_to_any_page(site):
    pages = ["/", "/how-to-play", "/api/me"]
    gone, *back = players = [site.player() for _ in range(1 + len(pages))]
    for player in players:
        player.start()
    site.now += 31 * DAY
    for player, page in zip(back, pages, strict=True):
        player.http.get(page)
    assert upkeep.clear_out(site.database, site.now + 29 * DAY) == 1
    assert gone.get("/api/me/identity") == {"player": None}
    assert upkeep.clear_out(site.database, site.now + 31 * DAY) == len(back)


@pytest.mark.slow
def test_clearing_out_keeps_whoever_has_made_anything(site):
    named(site, "Ann")
    play_on(site.player()).raise_for_status()
    for settings in ({"felt": "blue"}, {}):
        (player := site.player()).get("/api/me")
        if settings:
            player.http.patch("/api/me/settings", json=settings).raise_for_status()
    assert upkeep.clear_out(site.database, site.now + 400 * DAY) == 1
    assert player.get("/api/me/identity") == {"player": None}


def test_a_visit_that_cannot_be_recorded_fails_no_page(sqlite_url):
    with SiteUnderTest(sqlite_url) as site:
        player = named(site, "Ann")
        site.now += DAY

        @event.listens_for(site.database.engine, "checkout")
        def refuse_writes(connection, *_):
            connection.execute("PRAGMA query_only = ON")

        assert player.http.patch("/api/me", json={"name": "Anne"}).status_code == 503
        assert [player.http.get(page).status_code for page in ("/", "/me", "/api/me")] == [200] * 3
