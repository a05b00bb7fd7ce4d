"""A move rests on what the database holds just then, whoever changed it."""

from ginrummy.play.runtime.tokens import hashed
from ginrummy.store import matches, players
from ginrummy.web.visitors import COOKIE
from tests.clients import SiteUnderTest
from tests.play.test_daily import VOID_FIRST_HAND, fix_the_day


def test_a_move_made_on_another_server_is_seen(site):
    here = site.player()
    dealt = here.move(here.start(), "deal")
    with SiteUnderTest(site.url) as other:
        there = other.player()
        there.http.cookies = here.http.cookies
        drawn = there.move(dealt, "draw")
        assert here.send(dealt, "take").status_code == 409
        here.move(drawn, f"discard {drawn['view']['cards'][0]}")
        assert there.send(drawn, f"discard {drawn['view']['cards'][1]}").status_code == 409


def test_a_change_that_leaves_seq_alone_is_seen(site):
    player = site.player()
    match = player.move(player.daily(), "deal")
    with site.database.writing() as connection:
        player_id = players.by_device(connection, hashed(player.http.cookies[COOKIE])).id
        matches.mark_helped(connection, match["id"], player_id)
        matches.unrank(connection, match["id"], player_id)
    match = player.move(match, "draw")
    assert (match["helped"], match["ranked"]) == (True, False)


def test_a_cookie_that_has_been_replaced_plays_no_more(site):
    player, code = site.player(), site.player().post("/api/me/recovery-code")["code"]
    match, old_cookie = player.move(player.start(), "deal"), player.http.cookies[COOKIE]
    player.post("/api/me/recover", {"code": code, "replace": True})
    stale = site.player()
    stale.http.cookies.set(COOKIE, old_cookie)
    assert stale.send(match, "draw").status_code == 404


def test_a_day_that_closes_during_a_match_shows_its_secrets_at_the_next_move(site):
    fix_the_day(site, VOID_FIRST_HAND)
    player = site.player()
    match = player.finish_hand(player.daily())
    site.set_clock("2027-02-01T02:00")
    assert (match["hands"][0]["secret"], len(player.move(match, "deal")["hands"][0]["secret"])) == (None, 64)
