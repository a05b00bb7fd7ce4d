import pytest

from tests.clients import DAY

ENDINGS = [
    ".",
    ",",
    ").",
    "!",
    "%3F",
    ";",
    "%20",
    "%20see%20you%20there",
    "%E2%80%9D",
    "%E2%80%A6",
    "%3E",
    "_",
    ".Thanks",
]


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def test_every_link_that_we_hand_out_survives_the_sentence_around_it(site):
    maker, stranger = site.player(), site.player()
    match = maker.resign(maker.move(maker.start(), "deal"))
    made = [maker.post(f"/api/matches/{match['id']}/{kind}")["path"] for kind in ("challenge", "replay")]
    for link in [*made, maker.post("/api/invitations")["path"], f"/daily/{DAY}", "/daily", "/puzzles/today"]:
        for ending in ENDINGS:
            page = stranger.http.get(link + ending)
            assert (page.status_code, page.url.path) == (200, link), ending


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/,", "/"),
        ("/puzzles?kind=knock).", "/puzzles?kind=knock"),
        ("/analysis?hand=AS.2S%20", "/analysis?hand=AS.2S"),
    ],
)
def test_so_does_a_query(site, typed, meant):
    assert site.player().http.get(typed, follow_redirects=False).headers["location"] == meant


@pytest.mark.parametrize("path", ["/.env", "/index.php", "/api/presets.", "/%2Fexample.org/daily.", "/daily-x."])
def test_what_is_no_page_stays_not_found(site, path):
    assert site.player().http.get(path, follow_redirects=False).status_code == 404


def test_a_links_preview_leads_to_the_same_position(site):
    page = site.player().http.get("/analysis?hand=AS.2S&pile=3S").text
    assert '<meta property="og:url" content="http://site.test/analysis?hand=AS.2S&amp;pile=3S">' in page
