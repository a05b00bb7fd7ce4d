"""Which language a request is answered in, and what is then said in it."""

import re
from pathlib import Path

import pytest

from ginrummy.games.registry import GAMES
from ginrummy.web import assets
from ginrummy.web.languages import COOKIE
from harness.old_schema import released_database
from harness.strategy import SHORT
from tests.play.friends import seated
from tests.released.test_everything_stored import FIRST, kept_by, opened, player_of, second  # noqa: F401 (a fixture)

ENGLISH = re.compile(r"\b(the|you|your|and|with|leaves|of|is)\b", re.IGNORECASE)


def language_of(player, path="/", **headers):
    page = player.http.get(path, headers=headers)
    language = re.search(r'<html lang="(\w+)"', page.text)[1]
    assert page.headers["content-language"] == language
    assert {"accept-language", "cookie"} <= set(page.headers["vary"].lower().split(", "))
    return language


def sentences_of(review):
    return [review["summary"], *(move["reason"] for decision in review["decisions"] for move in decision["moves"])]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("es-AR,es;q=0.9,en;q=0.8", "es"),
        ("de, RO-md;q=0.7, en;q=0.5", "ro"),
        ("es;q=0.2, ro ; q=0.9", "ro"),
        ("es;q=0", "en"),
        ("fr, *", "en"),
        ("est, ;;q=x,,", "en"),
        ("", "en"),
    ],
)
def test_a_visitor_gets_the_best_language_that_their_browser_accepts(site, accepted, language):
    assert language_of(site.player(), **{"accept-language": accepted}) == language


def test_a_link_overrides_the_setting_which_overrides_the_browser(site):
    player, spanish = site.player(), {"accept-language": "es"}
    player.http.cookies.set(COOKIE, "en", "site.test")
    assert language_of(player, **spanish) == "en"
    player.get("/api/me")
    player.http.patch("/api/me/settings", json={"language": " RO"}).raise_for_status()
    assert [language_of(player, path, **spanish) for path in ("/", "/?lang=en", "/?lang=xx")] == ["ro", "en", "ro"]
    refused = player.http.patch("/api/me/settings", json={"language": "xx"})
    assert (refused.status_code, refused.json()["code"]) == (422, "no-such-language")


def test_a_page_names_itself_in_every_language(site):
    page = site.player().page("/how-to-play?lang=es&x=1")
    links = dict(
        re.findall(r'<link rel="alternate" hreflang="([\w-]+)" href="http://site.test/how-to-play(.*?)"', page)
    )
    assert links == {"x-default": "?x=1", **{code: f"?x=1&amp;lang={code}" for code in ("en", "es", "ro")}}


def test_a_refusal_has_one_code_in_every_language(site):
    match = (player := site.player()).move(player.start(), "deal")
    path, body = f"/api/matches/{match['id']}/moves", {"move": "discard AS", "seq": match["seq"]}
    refusals = [player.http.post(f"{path}?lang={code}", json=body).json() for code in ("en", "es", "ro")]
    assert [len({each[field] for each in refusals}) for field in ("code", "status", "detail")] == [1, 1, 3]


def test_two_friends_are_each_answered_in_their_own(site):
    pair = seated(site).deal()
    for player, language in zip(pair.both, ("es", "ro"), strict=True):
        player.http.patch("/api/me/settings", json={"language": language})
    assert [language_of(player, f"/play/{pair.id}") for player in pair.both] == ["es", "ro"]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_hints_and_one_stored_review_read_in_every_language(site, game):
    match = (player := site.player()).post("/api/matches", {"game": game, "level": "easy", "rules": SHORT[game]})
    path, match = f"/api/matches/{match['id']}", player.move(match, "deal")
    for code in ("es", "ro"):
        reasons = [move["reason"] for move in player.get(f"{path}/hint?lang={code}")["moves"]]
        assert all(reasons)
        assert not any(map(ENGLISH.search, reasons))
    player.finish(match)
    english, *others = (sentences_of(player.review(f"{path}/review?lang={code}")) for code in ("en", "es", "ro"))
    assert any(map(ENGLISH.search, english))
    assert [len(each) for each in others] == [len(english)] * 2
    assert [said for each in others for said in each if ENGLISH.search(said) or not said] == []


def reviews_in_romanian(url, kept):
    with opened(url, kept) as site:
        paths = [path for path in kept["answers"] if path.endswith("/review")]
        return [said for path in paths for said in sentences_of(player_of(site, kept).review(f"{path}?lang=ro"))]


@pytest.mark.slow
def test_the_first_releases_reviews_read_in_another_language(sqlite_url):
    released_database(sqlite_url).close()
    said = reviews_in_romanian(sqlite_url, kept_by(FIRST))
    assert said
    assert list(filter(ENGLISH.search, said)) == []


def test_the_second_releases_reviews_read_in_another_language(second):  # noqa: F811
    said = reviews_in_romanian(second, kept_by(Path(FIRST).with_name("1.1.0")))
    assert said
    assert list(filter(ENGLISH.search, said)) == []


def test_a_page_fetches_only_its_own_messages_and_none_in_english(site):
    player = site.player()
    assert "/messages/" not in player.page("/")
    [address] = re.findall(r'src="(/messages/[^"]+)"', player.page("/?lang=es"))
    home = player.http.get(address)
    assert "immutable" in home.headers["cache-control"]
    assert "You are offline." in home.text
    assert len(home.content) < len(assets.messages("es", "js/games/gin/table.js")) / 3
    assert player.http.get(address.replace("/es/", "/xx/")).status_code == 404
