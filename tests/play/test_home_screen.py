"""A home-screen copy that starts with no cookies."""

from uuid import uuid4

from ginrummy.play.identity.home_screen import SURE_MINUTES, TOKEN_MINUTES
from tests.play.friends import at_once, named

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/16.5 Safari/605.1.15"


def start_of(player, browser=IPAD):
    return player.get("/manifest.webmanifest", headers={"user-agent": browser})["start_url"]


def carry(copy, start, key=None):
    """Whom the copy then plays as."""
    headers = {"idempotency-key": key} if key else {}
    copy.http.post("/api/me/home-screen", json={"token": start.partition("=")[2]}, headers=headers)
    return (copy.get("/api/me/identity")["player"] or {}).get("name")


def test_only_a_player_on_apples_engine_is_given_a_token(site):
    ann = named(site, "Ann")
    assert start_of(site.player()) == start_of(ann, IPAD.replace("Version", "Chrome")) == "/"
    assert start_of(ann) == start_of(ann) != start_of(named(site, "Bob"))


def test_a_token_works_once_and_looking_at_its_page_does_not_spend_it(site):
    start = start_of(ann := named(site, "Ann"))
    assert "Ann" not in site.player().page(start)
    copies = [site.player() for _ in range(3)]
    assert sorted(at_once(*[lambda copy=copy: carry(copy, start) or "" for copy in copies])) == ["", "", "Ann"]
    assert carry(site.player(), start_of(ann)) == "Ann"


def test_a_token_lasts_as_long_as_the_page_says_and_not_much_longer(site):
    ann = named(site, "Ann")
    for _ in range(3):
        start_of(ann)
        site.now += 299
        start = start_of(ann)
        site.now += (5 + SURE_MINUTES) * 60
        assert carry(site.player(), start) == "Ann"
    start = start_of(ann)
    site.now += TOKEN_MINUTES * 60
    assert carry(site.player(), start) is None


def test_a_lost_answer_can_be_asked_for_again_until_the_copy_is_signed_out(site):
    start, key = start_of(ann := named(site, "Ann")), str(uuid4())
    assert [carry(site.player(), start, each) for each in (key, str(uuid4()), key)] == ["Ann", None, "Ann"]
    ann.http.delete("/api/me/other-devices").raise_for_status()
    assert carry(site.player(), start, key) is None


def test_a_copy_that_has_a_player_keeps_them_goes_home_and_ends_the_token(site):
    ann, bob = named(site, "Ann"), named(site, "Bob")
    assert carry(bob, start_of(ann)) == "Bob"
    start = start_of(ann)
    assert ann.http.get(start, follow_redirects=False).headers["location"] == "/"
    assert carry(site.player(), start) is None
