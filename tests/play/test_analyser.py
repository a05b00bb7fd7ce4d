"""Cribbage's analyser, and its guard."""

import pytest

from ginrummy.games.card import SUITS
from tests.play.friends import Pair

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def throws(player, cards, **more):
    return player.http.post("/api/cribbage/throws", json={"cards": cards, **more})


def count(player, hand, starter, **more):
    return player.http.post("/api/cribbage/count", json={"hand": hand, "starter": starter, **more})


def dealt(player, **rules):
    return player.move(player.post("/api/matches", {"game": "cribbage", "level": "easy", "rules": rules}), "deal")


def in_other_suits(cards):
    return [rank + SUITS[SUITS.index(suit) - 1] for rank, suit in cards]


def others_than(cards):
    """Of ranks that are not among them."""
    return [f"{rank}S" for rank in "A23456789TJQK" if rank not in "".join(card[0] for card in cards)]


def test_a_visitor_gets_every_throw_and_any_count_and_is_told_what_is_wrong(site):
    visitor = site.player()
    own, theirs = (throws(visitor, "5♥, 5d 6c 7s jd kh", own_crib=whose).json() for whose in (True, False))
    assert (len(own["throws"]), own["throws"][0]["thrown"], own["counts_as_hint"]) == (15, ["6C", "7S"], False)
    assert own["throws"][0]["mean"] > own["throws"][0]["hand_mean"] > theirs["throws"][0]["mean"]
    assert [count(visitor, "2 4 8 Q♥", "KS", is_crib=is_crib).json()["total"] for is_crib in (False, True)] == [4, 0]
    assert "six cards, not 2" in throws(visitor, "5H 6H").json()["detail"]
    assert count(visitor, "5H 5D 5C JS", "5H").json()["code"] == "starter-in-hand"
    assert not visitor.http.cookies


def test_the_hand_in_play_of_a_daily_or_a_friends_match_is_refused_however_it_is_disguised(site):
    player = site.player()
    pair = Pair(player, site.player(), game="cribbage").seat().deal()
    for match in (player.get(pair.path), player.move(player.post("/api/daily?game=cribbage"), "deal")):
        six = match["view"]["cards"]
        other = others_than(six)
        asked = [throws(player, cards) for cards in (six, in_other_suits(six), [*six[:5], other[0]])]
        assert [reply.status_code for reply in (*asked, count(player, six[:4], other[0]))] == [403] * 4
        assert throws(site.player(), six).is_success, "a refusal would confirm a stranger's guess"
        player.resign(match)
        assert throws(player, six).json()["counts_as_hint"] is False


def test_a_casual_match_is_marked_as_helped_only_while_the_answer_can_help(site):
    player = site.player()
    match = dealt(player)
    six = match["view"]["cards"]
    assert throws(player, others_than(six)[:6]).json()["counts_as_hint"] is False
    match = player.move(match, match["view"]["legal"][0])
    assert (throws(player, six).json()["counts_as_hint"], player.reload(match)["helped"]) == (False, False)

    match = dealt(player)
    assert throws(player, match["view"]["cards"]).json()["counts_as_hint"] is True
    assert player.reload(match)["helped"]


@pytest.mark.parametrize("of", ["hand", "crib"])
def test_counting_what_one_must_count_oneself_is_help(site, of):
    player = site.player()
    states = player.states(dealt(player, count_own=True))
    match = next(state for state in states if (state["view"]["counting"] or {}).get("of") == of)
    *hand, starter = in_other_suits([match["view"]["starter"], *match["view"]["counting"]["cards"]])
    assert (match["helped"], count(player, hand, starter).json()["counts_as_hint"]) == (False, True)
    assert player.reload(match)["helped"]
