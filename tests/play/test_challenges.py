import re

import pytest

from ginrummy.play.challenges import results
from ginrummy.play.match import starting
from harness.strategy import simple_move
from tests.browser.tables import EARLY_KNOCK
from tests.clients import never_knock
from tests.play.test_daily import deals_seen


def challenge_from(player, match):
    return "/api/challenges/" + player.post(f"/api/matches/{match['id']}/challenge")["id"]


def test_a_friend_gets_the_same_deals_level_and_rules_and_then_sees_both_results(site):
    maker, friend = site.player(), site.player()
    match = maker.start("medium", target=60, gin_bonus=20)
    while not match["result"]:
        match = maker.move(match, simple_move(match["view"]), cut=f"cut{match['seq']}")
    link = challenge_from(maker, match)
    assert link == challenge_from(maker, match)

    before = friend.http.get(link)
    assert (before.json()["results"], before.json()["maker"]["hands"]) == (None, None)
    taken = friend.post(f"{link}/matches")
    assert (taken["level"], taken["view"]["rules"], taken["cut"]) == ("medium", match["view"]["rules"], "cut0")
    assert friend.post(f"{link}/matches")["id"] == taken["id"]
    assert friend.finish(taken)["hands"] == match["hands"]
    for player, own_place in ((maker, 0), (friend, 1)):
        results = player.get(link)["results"]
        assert [line["is_you"] for line in results] == [place == own_place for place in range(2)]
        assert results[0]["hands"] == results[1]["hands"]
    assert friend.get("/api/me")["statistics"]["house_rules"]["hands"] == 0
    page = friend.http.get(link.replace("/api/challenges", "/challenge")).text
    assert ">{you}–{opponent}</small>".format(**match["result"]["totals"]) in page
    assert not re.search(rf"\b[A2-9TJQK][CDHS]\b|{match['id']}", before.text + friend.page(link))


@pytest.mark.slow
def test_hands_beyond_the_challengers_last_are_the_same_for_all(site):
    maker, first, second = site.player(), site.player(), site.player()
    abandoned = maker.move(maker.start(target=200), "deal", cut="abc")
    link = challenge_from(maker, maker.resign(abandoned))
    ours = deals_seen(first, first.post(f"{link}/matches"))
    theirs = deals_seen(second, second.post(f"{link}/matches"), never_knock)
    assert ours[0][0] == abandoned["view"]["cards"]
    assert ours[:2] == theirs[:2]


def test_a_challenge_needs_a_finished_match_and_someone_else_to_take_it(site):
    maker = site.player()
    match = maker.start()
    assert maker.http.post(f"/api/matches/{match['id']}/challenge").status_code == 422
    assert maker.http.post(f"{challenge_from(maker, maker.resign(match))}/matches").status_code == 403


def page_of(link):
    return link.replace("/api/challenges", "/challenge")


def take(site, link, name, choose=None):
    """A friend who plays it out a minute later, or with no way to choose gives up."""
    friend = site.player()
    site.now += 60
    friend.http.patch("/api/me", json={"name": name})
    match = friend.post(f"{link}/matches")
    friend.finish(match, choose) if choose else friend.resign(match)
    return friend


def test_results_are_ranked_with_ties_shared_and_a_give_up_last(site, monkeypatch):
    monkeypatch.setattr(starting, "new_key", lambda: EARLY_KNOCK)
    maker = site.player()
    link = challenge_from(maker, maker.finish(maker.start(target=1)))
    loser = take(site, link, "Loser", never_knock)
    take(site, link, "Quitter")
    take(site, link, "Twin", simple_move)
    assert {line["name"]: line["rank"] for line in maker.get(link)["results"][1:]} == {
        "Twin": 1,
        "Loser": 3,
        "Quitter": 4,
    }
    page = loser.page(page_of(link))
    rows = re.findall(r"</th>\s+<td>(Won|Lost|Gave up).*?</td>\s+<td>(.)", page)
    assert rows == [("Won", "+"), ("Won", "+"), ("Lost", "−"), ("Gave up", "–")]
    assert re.search(r"</b>\s+won this match", page)
    assert "only the latest" not in page
    monkeypatch.setattr(results, "MOST_RANKED", 1)
    assert [line["name"] for line in loser.get(link)["results"][1:]] == ["Loser", "Twin"]
    assert "Of the 3 who took it" in loser.page(page_of(link))


def test_both_sides_are_told_what_is_new_until_they_have_looked(site):
    def news(player):
        listed = player.get("/api/challenges")["challenges"]
        return [(each["role"], each["others_finished"], each["latest_name"], each["new_results"]) for each in listed]

    maker, slow = site.player(), site.player()
    link = challenge_from(maker, maker.resign(maker.start()))
    slow.post(f"{link}/matches")
    slow.daily()
    assert news(maker) == [("maker", 0, None, 0)]
    ann, bo = take(site, link, "Ann"), take(site, link, "Bo")
    site.now += 60
    later = challenge_from(maker, maker.resign(maker.start()))
    assert news(maker) == [("maker", 2, "Bo", 2), ("maker", 0, None, 0)]
    assert [*news(ann), *news(bo), *news(slow)] == [
        ("finished", 1, "Bo", 1),
        ("finished", 1, "Ann", 0),
        ("playing", 2, "Bo", 0),
    ]
    for player, new in ((maker, 2), (ann, 1)):
        for path in ("/", "/me"):
            assert re.search(rf'href="{page_of(link)}".*?>See {new} new<', player.page(path), re.DOTALL)
        assert [player.page(page_of(link)).count(">New<") for _ in range(2)] == [new, 0]
    assert news(maker) == [("maker", 0, None, 0), ("maker", 2, "Bo", 0)]

    take(site, link, "Cy")
    site.now += 30 * 86400
    home = maker.page("/")
    assert (">See 1 new<" in home, page_of(later) in home, page_of(later) in maker.page("/me")) == (
        True,
        False,
        True,
    )
    maker.http.delete("/api/me").raise_for_status()
    assert "A challenge</b>" in ann.page("/")
