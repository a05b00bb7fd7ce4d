"""What a process remembers of a match never overrules the database."""

from ginrummy.play import recent
from ginrummy.store import matches
from ginrummy.web.visitors import COOKIE
from tests.clients import SiteUnderTest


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
        matches.mark_helped(connection, match["id"])
        matches.unrank(connection, match["id"])
    match = player.move(match, "draw")
    assert (match["helped"], match["ranked"]) == (True, False)


def test_a_cookie_that_has_been_replaced_plays_no_more(site):
    player, code = site.player(), site.player().post("/api/me/recovery-code")["code"]
    match, old_cookie = player.move(player.start(), "deal"), player.http.cookies[COOKIE]
    player.post("/api/me/recover", {"code": code, "replace": True})
    stale = site.player()
    stale.http.cookies.set(COOKIE, old_cookie)
    assert stale.send(match, "draw").status_code == 404


def test_the_oldest_matches_are_forgotten_first(monkeypatch):
    kept = recent.RecentMatches()
    loaded = [recent.Loaded(matches.MatchRow(name, *[""] * 7), "", None, "device") for name in "abc"]
    monkeypatch.setattr(recent, "_MOST_BYTES", 2 * loaded[0].size)
    for each in loaded:
        kept.keep(each)
    assert [kept.take(name, "device") for name in "abc"] == [None, *loaded[1:]]
