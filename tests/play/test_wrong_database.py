"""A site that is started on the wrong database costs nobody their record."""

import pytest

from ginrummy.play.site import MOST_SPARE_TOKENS, Visitor
from ginrummy.web.visitors import COOKIE
from tests.clients import SiteUnderTest


def browser_on(site, player):
    """The same cookies, at the same address."""
    moved = site.player()
    moved.http.cookies = player.http.cookies
    return moved


def delete(player):
    player.http.delete("/api/me").raise_for_status()


ERRANDS = {
    "looks": lambda player, _: [player.http.get(path) for path in ("/", "/me", "/api/me")],
    "plays": lambda player, _: player.move(player.start(), "deal"),
    "deletes": lambda player, _: delete(player),
    "plays and deletes": lambda player, _: (player.daily(), delete(player), player.start()),
    "recovers": lambda player, site: player.post("/api/me/recover", site.player().post("/api/me/recovery-code")),
}


def test_whatever_a_player_does_there_they_are_themselves_again_afterwards(site, tmp_path):
    player = site.player()
    with SiteUnderTest(f"sqlite:///{tmp_path}/mistyped.db") as wrong:
        for name, errand in ERRANDS.items():
            match, astray = player.start(), browser_on(wrong, player)
            errand(astray, wrong)
            player = browser_on(site, astray)
            assert player.send(match, "deal").status_code == 200, name
            delete(browser_on(wrong, player))  # so that the next errand finds a stranger again


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_each_database_keeps_its_own_player_and_neither_learns_the_others_token(site, tmp_path):
    player = site.player()
    here, token = player.start(), player.http.cookies[COOKIE]
    with SiteUnderTest(f"sqlite:///{tmp_path}/other.db") as other:
        astray = browser_on(other, player)
        there = astray.start()
        player = browser_on(site, astray)
        assert (player.reload(here), browser_on(other, player).reload(there)) == (here, there)
        assert other.player().get("/api/me/identity", headers={"cookie": f"{COOKIE}={token}"}) == {"player": None}


def test_the_oldest_and_the_latest_tokens_outlast_any_number_of_wrong_starts():
    visitor = Visitor("0", "")
    for number in range(1, 50):
        visitor.take_token(str(number))
    assert (len(visitor.spare_tokens), visitor.spare_tokens[0], visitor.spare_tokens[-1]) == (
        MOST_SPARE_TOKENS,
        "48",
        "0",
    )
