import re

from harness.strategy import simple_move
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
    assert not re.search(rf"\b[A2-9TJQK][CDHS]\b|{match['id']}", before.text + friend.http.get(link).text)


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
