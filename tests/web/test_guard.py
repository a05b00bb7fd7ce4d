"""Limits, cross-site requests, headers and the cookie."""

import pytest
from sqlalchemy import text

from ginrummy.play.runtime import limits
from ginrummy.web import assets
from ginrummy.web.visitors import COOKIE
from tests.clients import DAY

SQLITE_ONLY = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def test_hostile_bodies_get_a_4xx_that_names_the_cause(site):
    player = site.player()
    for body, status, cause in [
        (b"[" * 100_000 + b"]" * 100_000, 413, "16 KB"),
        (b"[" * 5000, 422, "nest 8 deep"),
        (b"[" + b"0," * 5000 + b"0]", 422, "200 commas"),
        (b'{"name": "a\\u0000b"}', 422, "U+0000"),
        (b'{"name": "a\\ud800"}', 422, "U+D800"),
        (b'{"name": "a", "\\ud800": 1}', 422, "unicode"),
        (b'{"name": ' + b"9" * 9000 + b"}", 422, "JSON"),
        (b'{"name": "\xff"}', 422, "JSON"),
        (b'{"name": ', 422, "not JSON"),
        (b"", 422, "JSON object"),
    ]:
        response = player.http.patch("/api/me", content=body)
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), response.text


def test_a_hostile_address_gets_a_4xx(site):
    player = site.player()
    player.start()
    for path in ("/api/matches/%00", "/api/challenges/%ed%a0%80", "/api/replays/a'--", "/static/x/..%2fapp.py"):
        assert player.http.get(path).status_code == 404
    assert player.http.get(f"/api/matches?page={10**30}").status_code == 422
    assert player.http.get("/api/matches?" + "a&" * 2000).status_code == 414


@SQLITE_ONLY
def test_a_body_is_read_with_a_byte_order_mark_brackets_in_text_and_any_content_type(site):
    body = '\ufeff{"name": "[[[[[[[[[[\\"{{{{"}\r\n'.encode()
    response = site.player().http.patch("/api/me", content=body, headers={"content-type": "text/plain"})
    assert response.json()["name"] == '[[[[[[[[[["{{{{'


@SQLITE_ONLY
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"sec-fetch-site": "cross-site"}, 403),
        ({"sec-fetch-site": "same-site", "origin": "http://site.test"}, 403),
        ({"origin": "http://other.test"}, 403),
        ({"origin": "null"}, 403),
        ({"origin": "http://["}, 403),
        ({"origin": "http://site.test"}, 201),
        ({"origin": "http://site.test:8443"}, 201),  # a proxy has dropped the port
        ({"origin": "http://site.test:8443", "host": "site.test:8000"}, 403),
        ({"sec-fetch-site": "same-origin"}, 201),
    ],
)
def test_a_cross_site_request_changes_nothing(site, headers, status):
    player = site.player()
    assert player.http.post("/api/daily", headers=headers).status_code == status
    assert len(player.get("/api/matches")["matches"]) == (status == 201)


@SQLITE_ONLY
@pytest.mark.parametrize("link", [{"sec-fetch-site": "cross-site"}, {"referer": "http://other.test/page"}])
def test_a_link_on_another_site_opens_pages_and_public_things_but_does_not_act_as_the_player(site, link):
    player = site.player()
    match = player.move(player.start(), "deal")
    for path in ("/api/matches/{id}/hint", "/api/matches/{id}/review", "/api/me/export", "/api/me"):
        assert player.http.get(path.format(**match), headers=link).status_code == 403
    assert player.reload(match) == match
    for path in ("/", "/play/{id}", f"/api/daily/{DAY}/leaderboard"):
        assert player.http.get(path.format(**match), headers=link).status_code == 200
    assert player.get(f"/api/matches/{match['id']}", headers={"referer": "http://site.test/"}) == match


@SQLITE_ONLY
def test_a_health_check_can_use_head(site):
    assert site.player().http.head("/healthz").status_code == 200


@SQLITE_ONLY
def test_every_response_has_the_security_headers(site):
    http = site.player().http
    answers = [http.get(path) for path in ("/", "/nowhere", "/healthz", assets.address("pack.svg"))]
    for answer in [*answers, http.post("/api/daily", content=b" " * 20_000)]:
        assert answer.headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in answer.headers["content-security-policy"]
        assert answer.headers["x-content-type-options"] == "nosniff"


@SQLITE_ONLY
def test_only_the_current_releases_files_may_be_kept(site):
    http = site.player().http
    page = http.get("/")
    assert assets.address("js/pages/home.js") in page.text
    assert (
        page.headers["cache-control"] == http.get("/static/old/js/pages/home.js").headers["cache-control"] == "no-store"
    )
    assert "immutable" in http.get(assets.address("js/pages/home.js")).headers["cache-control"]


def test_the_release_changes_with_any_file(monkeypatch):
    before, files = assets.release(), assets.files()
    monkeypatch.setattr(assets, "files", lambda: {**files, "js/ui/dom.js": files["js/ui/dom.js"] + b" "})
    assert assets.release.__wrapped__() != before


def test_the_cookie_is_private_stored_hashed_and_renewed(site):
    player = site.player()
    cookie = player.http.post("/api/matches", json={"level": "easy"}).headers["set-cookie"]
    assert all(part in cookie for part in ("HttpOnly", "SameSite=Lax", "Max-Age=34560000"))
    assert "Secure" not in cookie
    assert player.http.get("/").headers["set-cookie"] == cookie
    with site.database.reading() as connection:
        assert player.http.cookies[COOKIE] not in str(connection.execute(text("SELECT * FROM devices")).one())


@SQLITE_ONLY
def test_a_cookie_that_we_did_not_make_is_replaced_and_looking_around_makes_none(site):
    player, planted = site.player(base_url="https://site.test"), "x" * 43
    assert "set-cookie" not in player.http.get("/").headers
    cookie = player.http.get("/api/me", headers={"cookie": f"{COOKIE}={planted}"}).headers.get_list("set-cookie")[0]
    assert planted not in cookie
    assert cookie.endswith("; Secure")


@SQLITE_ONLY
@pytest.mark.parametrize(
    ("name", "method", "route"),
    [
        ("NEW_MATCHES", "POST", "/api/lesson"),
        ("MOVES", "POST", "/api/matches/{id}/moves"),
        ("HINTS", "GET", "/api/matches/{id}/hint"),
        ("DOWNLOADS", "GET", "/api/me/export"),
    ],
)
def test_past_a_rate_limit_requests_are_refused_until_its_window_ends(site, monkeypatch, name, method, route):
    player = site.player()
    match = player.move(player.start(), "deal")
    limit = getattr(limits, name)._replace(most=2)
    monkeypatch.setattr(limits, name, limit)

    def ask():
        return player.http.request(method, route.format(**match), json={"move": "draw", "seq": 0})

    assert [ask().status_code == 429 for _ in range(3)] == [False, False, True]
    assert (limit.what in ask().json()["detail"], ask().headers["retry-after"]) == (True, str(limit.minutes * 60))
    site.now += limit.minutes * 60
    assert ask().status_code != 429


@SQLITE_ONLY
def test_new_players_are_counted_by_network(site, monkeypatch):
    monkeypatch.setattr(limits, "NEW_PLAYERS", limits.NEW_PLAYERS._replace(most=1))
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1"]
    assert [site.player(address).http.get("/api/me").status_code for address in addresses] == [200, 429, 200, 200, 429]
