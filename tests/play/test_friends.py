"""A match between two people: taking turns, the races between them, and what comes after."""

import json
from functools import partial

import pytest

from ginrummy.games.card import NAMES
from ginrummy.rules import shuffled_deck
from tests.cli.running import ginrummy
from tests.clients import never_knock
from tests.play.friends import Pair, at_once, named, seated, second_device

sqlite_only = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
TURNED = {"you": "opponent", "opponent": "you"}


def verify(player, pair):
    return ginrummy("verify", "-", given=player.http.get(f"{pair.path}/record").text)


def test_a_hand_is_dealt_when_both_have_cut_and_neither_sees_the_others_cut_before(site):
    pair = Pair(site.player(), site.player(), target=500)
    host, guest = pair.both
    host_cut, guest_cut = "H" * 64, "G" * 64
    waiting = host.move(pair.invited["match"], "deal", cut=host_cut)
    assert (waiting["view"]["legal"], waiting["view"]["cards"]) == ([], [])
    assert [host.send(match, "deal").status_code for match in (pair.invited["match"], waiting)] == [409, 422]
    joined = guest.post(f"{pair.link}/accept")
    assert (joined["view"]["legal"], host_cut in str(joined), joined["seal"]) == (["deal"], False, waiting["seal"])

    dealt = guest.move(joined, "deal", cut=guest_cut)
    hosts = host.get(pair.path)
    assert (dealt["view"]["legal"], hosts["view"]["legal"], hosts["view"]["dealer"]) == (["draw", "take"], [], "you")
    refused = host.send(hosts, "draw")
    assert (refused.status_code, refused.json()["detail"]) == (422, "It is not your turn.")
    assert [player.http.get(f"{pair.path}/hint").status_code for player in pair.both] == [403, 403]
    assert guest.http.get(f"{pair.path}/review").status_code == 422

    (hand,) = pair.finish_hand().guest.get(pair.path)["hands"]
    assert hand["cut"] == host_cut + guest_cut
    assert set(dealt["view"]["cards"]) == {
        NAMES[card] for card in shuffled_deck(hand["secret"], hand["cut"], cutters=2)[:10]
    }
    assert [verify(player, pair).status for player in pair.both] == [0, 0]


def test_two_deals_at_once_on_one_seq_are_both_accepted(site):
    pair = seated(site, target=500)
    for number in (1, 2, 3):
        before = pair.host.get(pair.path)
        answers = at_once(*(partial(player.send, before, "deal", cut="X") for player in pair.both))
        assert [answer.status_code for answer in answers] == [200, 200]
        assert sorted(answer.json()["view"]["hand_number"] for answer in answers) == [number - 1, number]
        pair.finish_hand()
    assert pair.guest.send(before, "deal").status_code == 409


@pytest.mark.slow
def test_each_sees_the_result_from_their_own_side_with_their_own_record_review_and_replay(site):
    pair = seated(site, target=30).deal()
    for _ in range(4):  # a turn each, so that both have decisions to review
        pair.step(never_knock)
    pair.finish()
    hosts, guests = (player.get(pair.path) for player in pair.both)
    assert guests["result"]["winner"] == TURNED[hosts["result"]["winner"]]
    assert guests["hands"][-1]["cards"] == {TURNED[side]: cards for side, cards in hosts["hands"][-1]["cards"].items()}
    for player, match, friend in zip(pair.both, (hosts, guests), ("Bob", "Ann"), strict=True):
        won = int(match["result"]["winner"] == "you")
        assert match["head_to_head"] == {"you": won, "opponent": 1 - won}
        statistics = player.get("/api/me")["statistics"]
        rivals = [{"name": friend, "wins": won, "losses": 1 - won}]
        assert statistics["friends"] == {"matches": 1, "wins": won, "head_to_head": rivals}
        assert statistics["house_rules"]["hands"] == 0
        assert (verify(player, pair).status, "against a friend" in verify(player, pair).out) == (0, True)
        assert player.get("/api/me/export")["matches"][0]["record"] == player.get(f"{pair.path}/record")
        assert player.http.post(f"{pair.path}/challenge").status_code == 422
    if site.database.file:
        for player in pair.both:
            review, replay = player.review(f"{pair.path}/review"), player.get(f"{pair.path}/replay")
            frames = [
                replay["hands"][each["hand_number"] - 1]["frames"][each["step"] + 1] for each in review["decisions"]
            ]
            assert ({frame["event"]["by"] for frame in frames}, "the computer" in str(review)) == ({"you"}, False)


@sqlite_only
def test_a_friends_record_that_has_been_altered_does_not_verify(site):
    pair = seated(site, target=1).finish()
    record = pair.guest.get(f"{pair.path}/record")
    assert (record["version"], record["first_dealer"], record["level"]) == (2, "opponent", None)
    for change in ({"first_dealer": "you"}, {"version": 1}, {"level": "easy"}, {"result": None}):
        assert ginrummy("verify", "-", given=json.dumps(record | change)).status == 1, change


def test_a_shared_replay_names_nobody(site):
    pair, stranger = seated(site, target=1).finish(), site.player()
    path = pair.host.post(f"{pair.path}/replay")["path"]
    rematch = [player.post(f"{pair.path}/rematch") for player in pair.both][-1]
    replay, page = stranger.get(path.replace("/replay/", "/api/replays/")), stranger.page(path)
    assert (replay["opponent"]["name"], "a friend" in page) == ("a friend", True)
    assert not any(private in f"{replay}{page}" for private in ("Bob", pair.id, pair.invited["id"], rematch["id"]))


def test_a_resignation_against_a_move_always_stands(site):
    for _ in range(5):
        pair = seated(site).deal()
        match = pair.guest.get(pair.path)
        move, resigned = at_once(partial(pair.guest.send, match, "draw"), partial(pair.host.resign, match))
        after = pair.guest.get(pair.path)
        assert (resigned["result"]["winner"], after["result"]["winner"]) == ("opponent", "you")
        assert (move.status_code, len(after["view"]["cards"])) in [(200, 11), (409, 10)]
    assert [verify(player, pair).status for player in pair.both] == [0, 0]


def test_each_player_on_two_devices_moves_once(site):
    pair = seated(site)
    devices = [(player, second_device(site, player)) for player in pair.both]
    match = pair.host.get(pair.path)
    answers = at_once(*(partial(device.send, match, "deal") for both in devices for device in both))
    statuses = [answer.status_code for answer in answers]
    assert (sorted(statuses[:2]), sorted(statuses[2:])) == ([200, 409], [200, 409])
    for phone, tablet in (devices[1], devices[1], devices[0], devices[0]):
        match = phone.get(pair.path)
        answers = at_once(
            partial(phone.send, match, match["view"]["legal"][0]),
            partial(tablet.send, match, match["view"]["legal"][1]),
        )
        assert sorted(answer.status_code for answer in answers) == [200, 409]
        assert phone.get(pair.path) == tablet.get(pair.path)
    assert len(phone.get(pair.path)["view"]["events"]) == 4


def test_two_rematch_offers_at_once_make_one_match_in_which_the_other_deals_first(site):
    pair = seated(site, 60, target=7).deal()
    assert pair.host.http.post(f"{pair.path}/rematch").status_code == 422
    for number, first_dealer in enumerate(["opponent", "you", "opponent"], 2):
        pair.host.resign({"id": pair.id})
        offers = at_once(*(partial(player.http.post, f"{pair.path}/rematch") for player in pair.both))
        assert sorted(offer.status_code for offer in offers) == [200, 201]
        (pair.id,) = {player.post(f"{pair.path}/rematch")["id"] for player in pair.both}
        match = pair.deal().host.get(pair.path)
        assert (match["view"]["dealer"], match["view"]["rules"]) == (first_dealer, {"target": 7})
        assert (match["friend"]["move_seconds"], len(pair.guest.get("/api/matches")["matches"])) == (60, number)
    assert pair.host.resign(match)["head_to_head"] == {"you": 0, "opponent": 4}


def test_an_offer_made_twice_is_not_an_acceptance(site):
    pair = seated(site)
    ended = pair.host.resign({"id": pair.id})
    offers = [pair.host.post(f"{pair.path}/rematch") for _ in range(2)]
    assert [(offer["id"], offer["result"]) for offer in offers] == [(pair.id, ended["result"])] * 2
    assert pair.guest.get(pair.path)["friend"]["rematch_offered_by"] == "opponent"
    assert "Offers a rematch" in pair.guest.page("/")


def test_an_offer_can_be_withdrawn_or_declined_until_it_is_accepted(site):
    pair = seated(site).deal()
    pair.host.resign({"id": pair.id})
    route = f"{pair.path}/rematch"
    for dropper, declined_by in [(pair.host, None), (pair.guest, "opponent")]:
        pair.host.post(route)
        assert [dropper.http.delete(route).status_code for _ in range(2)] == [200, 200]
        friend = pair.host.get(pair.path)["friend"]
        assert (friend["rematch_offered_by"], friend["rematch_declined_by"]) == (None, declined_by)
    assert "Declined a rematch" in pair.host.page("/")
    assert pair.guest.post(route)["friend"]["rematch_declined_by"] is None  # an offer, and no acceptance
    assert (pair.host.http.post(route).status_code, pair.guest.http.delete(route).status_code) == (201, 409)


def pressing(player):
    """What Home shows above its buttons."""
    return player.page("/").partition('class="opponents"')[0]


@pytest.mark.parametrize("way", ["call-off", "resign", "deletion"])
def test_until_both_have_had_their_cards_a_match_ends_in_nobodys_record(site, way):
    pair = seated(site, 30)
    for player in pair.both:
        match = player.move(player.get(pair.path), "deal")
    pair.guest.move(match, "draw")
    ending = pair.guest.http.delete("/api/me") if way == "deletion" else pair.guest.http.post(f"{pair.path}/{way}")
    assert (ending.is_success, "Called off" in pressing(pair.host)) == (True, True)
    assert pair.host.get(pair.path)["friend"]["called_off"]
    assert pair.host.get(f"{pair.path}/ending")["firsts"] == []
    for player in pair.both:
        me, home = player.get("/api/me"), player.page("/")
        assert (me["statistics"]["friends"]["matches"], me["recent"], pair.id in home) == (0, [], False)
        assert (player.get("/api/matches")["matches"], player.get("/api/me/rating")["pending"]) == ([], 0)


def test_once_both_have_had_their_cards_a_match_cannot_be_called_off(site):
    pair = seated(site).deal()
    assert [player.http.post(f"{pair.path}/call-off").status_code for player in pair.both] == [409, 409]
    assert pair.host.get(pair.path)["result"] is None


@sqlite_only
def test_home_puts_first_a_match_to_claim_and_an_ending_until_it_has_been_seen(site):
    pair = seated(site, 30).deal()
    assert pair.id not in pressing(pair.host)
    site.now += 30
    assert ">Claim<" in pressing(pair.host)
    pair.claim(pair.host)
    pair.host.http.post(f"{pair.path}/reactions", json={"phrase": "good-game"})
    site.now += 90 * 24 * 3600
    assert (pair.id in pressing(pair.host), pair.id in pressing(pair.guest)) == (False, True)
    assert "“Good game”" in pressing(pair.guest)
    pair.guest.get(pair.path)
    assert pair.id not in pressing(pair.guest)


@sqlite_only
def test_every_list_says_how_a_match_was_cut_short(site):
    late = seated(site, 30).deal()
    site.now += 30
    late.claim(late.host)
    late.guest.resign({"id": Pair(*late.both).seat().deal().id})
    for page in ("/", "/matches", "/me"):
        winners, losers = (player.page(page) for player in late.both)
        assert all(f"0–0 <span>{how}</span>" in winners for how in ("on time", "given up")), page
        assert ("0–0 <span>on time</span>" in losers, ">Gave up<" in losers) == (True, True), page


@sqlite_only
def test_a_match_in_another_browser_says_what_to_do_and_not_whether_it_exists(site):
    pair, stranger, nothing = seated(site), site.player(), "0" * 20
    for page in ("play", "review"):
        real, made_up = (stranger.http.get(f"/{page}/{id}") for id in (pair.id, nothing))
        assert (real.status_code, real.text.replace(pair.id, nothing)) == (404, made_up.text)
        assert f"/me?then=/{page}/{pair.id}" in real.text


def test_deleting_a_player_gives_up_their_matches_and_leaves_the_others_record_whole(site):
    finished = seated(site, target=1).finish()
    ann, bob = finished.both
    playing, unaccepted = Pair(ann, bob, target=500).seat().finish_hand().deal(), Pair(ann, bob)
    ann.post(f"{finished.path}/rematch")
    record = bob.get(f"{finished.path}/record")
    ann.http.delete("/api/me").raise_for_status()

    left = bob.get(playing.path)
    assert (left["result"]["winner"], left["result"]["resigned"], len(left["hands"])) == ("you", True, 1)
    assert (left["opponent"], bob.get(f"{finished.path}/record")) == (
        {"name": None, "present": False, "portrait": None},
        record,
    )
    assert (bob.http.post(f"{finished.path}/rematch").status_code, bob.http.get(unaccepted.link).status_code) == (
        409,
        404,
    )
    pages = ["/", "/me", "/matches", "/api/me/export", f"/play/{playing.id}", f"/review/{finished.id}", playing.link]
    assert [page for page in pages if "Ann" in bob.http.get(page).raise_for_status().text] == []
    assert verify(bob, playing).status == 0


def test_both_deleting_themselves_against_a_move_and_a_rematch_leaves_nothing(site):
    for _ in range(3):
        over = seated(site)
        playing = Pair(*over.both).seat().deal()
        over.host.resign({"id": over.id})
        over.host.post(f"{over.path}/rematch")
        tablet = second_device(site, over.guest)
        answers = at_once(
            partial(tablet.send, tablet.get(playing.path), "draw"),
            partial(tablet.http.post, f"{over.path}/rematch"),
            *(partial(player.http.delete, "/api/me") for player in over.both),
        )
        assert ([answer.status_code for answer in answers[2:]], max(each.status_code for each in answers) < 500) == (
            [204] * 2,
            True,
        )
    with site.database.reading() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM matches").scalar() == 0


@sqlite_only
def test_home_lists_first_the_matches_where_it_is_your_turn(site):
    ann = named(site, "Ann")
    for name in ("Yours", "Theirs"):
        pair = Pair(named(site, name), ann) if name == "Yours" else Pair(ann, named(site, name))
        pair.seat().deal()
        site.now += 60
    page = ann.page("/")
    assert page.index("<bdi>Yours") < page.index('class="play"') < page.index("<bdi>Theirs")


@sqlite_only
def test_reactions_are_fixed_limited_and_change_no_seq(site):
    pair = seated(site).deal()
    before, route = pair.guest.get(pair.path), f"{pair.path}/reactions"
    assert pair.host.http.post(route, json={"phrase": "You are rubbish"}).status_code == 422
    statuses = [pair.host.http.post(route, json={"phrase": "good-luck"}).status_code for _ in range(11)]
    assert statuses == [204] * 10 + [429]
    assert pair.guest.move(before, "draw")["friend"]["reaction"] == {"phrase": "good-luck", "at": site.now}
    assert pair.host.get(pair.path)["friend"]["reaction"] is None
    assert pair.host.http.post(f"/api/matches/{pair.host.start()['id']}/claim").status_code == 422
