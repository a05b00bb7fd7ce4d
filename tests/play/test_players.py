import random
from statistics import fmean, pstdev

import pytest

from ginrummy.games.card import NAMES
from ginrummy.games.gin.game import MEASURES
from ginrummy.play.runtime import limits
from ginrummy.rules import cards, deadwood
from ginrummy.store.tables import metadata


def test_the_statistics_keep_classic_matches_apart(site):
    player = site.player()
    classic, house = player.finish(player.start("easy")), player.finish(player.start("hard", target=1))
    player.resign(player.start("medium"))
    player.finish_hand(player.start("easy", target=500))
    me = player.get("/api/me")
    counts, won = me["statistics"]["classic"], [hand for hand in classic["hands"] if hand["winner"] == "you"]
    assert [level["matches"] for level in counts["levels"].values()] == [1, 1, 0, 0]
    assert counts["levels"]["easy"]["wins"] == (classic["result"]["winner"] == "you")
    assert (counts["hands"], counts["hands_won"]) == (len(classic["hands"]), len(won))
    assert [counts["gins"], counts["undercuts"]] == [
        sum(h["outcome"] == kind for h in won) for kind in ("gin", "undercut")
    ]
    assert me["statistics"]["house_rules"]["hands"] == len(house["hands"])
    assert len(me["recent"]) == 3


def test_the_cards_dealt_are_set_beside_the_computers(site):
    player = site.player()
    match = player.finish_hand(player.start())
    deck = player.get(f"/api/matches/{match['id']}/record")["hands"][0]["deck"]
    dealt = player.get("/api/me")["statistics"]["dealt"]["deadwood"]
    assert (dealt["you"], dealt["opponent"]) == (deadwood(cards(deck[:10])), deadwood(cards(deck[10:20])))


def test_the_figures_for_chance_are_those_of_random_hands():
    rng, bits = random.Random(5), [1 << card for card in NAMES]
    hands = [sum(rng.sample(bits, 10)) for _ in range(30_000)]
    for measure in MEASURES.values():
        values = [float(measure.of(hand)) for hand in hands]
        assert (fmean(values), pstdev(values)) == pytest.approx((measure.mean, measure.spread), abs=measure.spread / 50)


def test_a_recovery_code_carries_the_player_however_it_is_typed(site):
    player, phone = site.player(), site.player()
    match, old = player.start(), player.post("/api/me/recovery-code")["code"]
    code = player.post("/api/me/recovery-code")["code"]
    assert phone.http.post("/api/me/recover", json={"code": old}).status_code == 404
    phone.post("/api/me/recover", {"code": f" {code.lower().replace('-', ' ').replace('0', 'O').replace('1', 'l')}\n"})
    assert phone.reload(match) == player.reload(match)


def test_a_device_with_a_record_of_its_own_is_warned_first(site):
    player, phone = site.player(), site.player()
    code, own = player.post("/api/me/recovery-code")["code"], phone.start()
    warning = phone.http.post("/api/me/recover", json={"code": code})
    assert (warning.status_code, phone.reload(own)) == (409, own)
    assert phone.post("/api/me/recover", {"code": code, "replace": True})["name"] == player.get("/api/me")["name"]


def test_right_codes_do_not_use_up_the_limit_on_guesses(site):
    codes = [site.player().post("/api/me/recovery-code")["code"] for _ in range(2 * limits.RECOVERIES.most)]
    tries = [site.player().http.post("/api/me/recover", json={"code": code}) for code in (*codes, "A" * 20)]
    assert [answer.status_code for answer in tries] == [200] * len(codes) + [404]


def test_guessing_at_codes_is_limited(site):
    guesses = [
        site.player().http.post("/api/me/recover", json={"code": "A" * 20}) for _ in range(limits.RECOVERIES.most + 1)
    ]
    assert [guess.status_code for guess in guesses[-2:]] == [404, 429]


def test_a_player_can_download_their_data_and_delete_it(site):
    player = site.player()
    match = player.finish(player.daily())
    assert len(player.get("/api/me/export")["matches"][0]["record"]["hands"]) == len(match["hands"])
    assert player.http.delete("/api/me").status_code == 204
    assert not player.http.cookies
    with site.database.reading() as connection:
        left = {table.name for table in metadata.sorted_tables if connection.execute(table.select()).first()}
    assert left == {"days", "daily_starts", "standing_tallies", "hand_tallies"}


def test_looking_at_the_you_page_makes_no_player_and_a_name_is_known_to_be_chosen(site):
    player = site.player()
    assert "No matches yet" in player.page("/me")
    assert (player.get("/api/me/identity"), dict(player.http.cookies)) == ({"player": None}, {})
    player.start()
    assert player.get("/api/me/identity")["player"]["name_chosen"] is False
    player.http.patch("/api/me", json={"name": "Ann"})
    assert player.get("/api/me/identity")["player"]["name_chosen"] is True


def test_a_recovery_code_of_absurd_length_is_refused_unread(site):
    player = site.player()
    code = player.post("/api/me/recovery-code")["code"]
    assert player.http.post("/api/me/recover", json={"code": code + " " * 8000}).status_code == 422
