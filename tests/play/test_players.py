import random
from statistics import fmean, pstdev

import pytest

from ginrummy.play.errors import InvalidError
from ginrummy.play.players.dealt import MEASURES
from ginrummy.play.players.names import clean_name, generated_name
from ginrummy.play.runtime import limits
from ginrummy.rules import cards, deadwood
from ginrummy.rules.card import NAMES
from ginrummy.store.tables import metadata


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Zoe\u0308 李", "Zoë 李"),
        ("\ufeff  Ann \u00a0 Lee\n", "Ann Lee"),
        ("Ａｎｎ", "Ann"),
        ("سارة", "سارة"),
        ("Ann ❤\ufe0f", "Ann ❤"),
        ("e\u0301" * 24, "é" * 24),
    ],
)
def test_a_name_is_normalised(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a" * 25, "has 25"),
        (" ", "empty"),
        ("\u2800", "empty"),
        ("a\nb", "000A"),
        ("\u202eabc", "202E"),
        ("a\u200bb", "200B"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(typed, cause):
    with pytest.raises(InvalidError, match=cause):
        clean_name(typed)


def test_generated_names_are_valid():
    assert all(clean_name(name) == name for name in (generated_name() for _ in range(300)))


def test_the_statistics_keep_classic_matches_apart(site):
    player = site.player()
    classic, house = player.finish(player.start("easy")), player.finish(player.start("hard", target=1))
    player.resign(player.start("medium"))
    player.start("easy")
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
