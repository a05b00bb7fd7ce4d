"""No answer names a card, a secret or a key that the player may not know."""

import re

import pytest
from sqlalchemy import text

from ginrummy.games.card import NAMES
from ginrummy.games.seals import hand_secret
from ginrummy.rules import shuffled_deck
from tests.clients import DAY
from tests.endings import THEIR_KNOCK, YOUR_KNOCK
from tests.play.friends import named
from tests.play.test_endings import start

CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")


def key_of(site, match):
    with site.database.reading() as connection:
        return connection.scalar(text("SELECT key FROM matches WHERE id = :id"), {"id": match["id"]})


def deck_of(key, hand_number):
    return [NAMES[card] for card in shuffled_deck(hand_secret(bytes.fromhex(key), hand_number))]


def dealer_after(hands, rule):
    """Worked out from the results, since it decides which ten cards of a deck are the player's."""
    dealer, other = "opponent", {"you": "opponent", "opponent": "you"}
    for winner in (hand["winner"] for hand in hands):
        dealer = {"alternate": other[dealer], "winner": winner, "loser": other.get(winner)}[rule] or dealer
    return dealer


def may_know(deck, view, dealer):
    """Worked out from the deck: the player's own cards, and whatever has lain face up."""
    known = {*(deck[:10] if dealer == "opponent" else deck[10:20]), deck[20]}
    stock = iter(deck[21:])
    for event in view["events"]:
        drawn = next(stock) if event["move"] == "draw" else None
        if drawn and event["by"] == "you":
            known.add(drawn)
        elif event["move"] in ("discard", "knock"):
            known.add(event["card"])
    return known


# Under either rule the computer deals the first two hands, so the second is not dealt as it would be by turns.
STARTS = {
    "casual": lambda _site, player: player.start("hard"),
    "daily": lambda _site, player: player.daily(),
    "the winner deals": lambda site, player: start(site, player, THEIR_KNOCK, target=70, next_dealer="winner"),
    "the loser deals": lambda site, player: start(site, player, YOUR_KNOCK, target=70, next_dealer="loser"),
}


@pytest.mark.parametrize("kind", STARTS)
def test_during_a_hand_no_route_names_a_hidden_card(site, kind):
    player = named(site, "Ann")
    match = STARTS[kind](site, player)
    rule, dealers = match["view"]["rules"].get("next_dealer", "alternate"), {}
    key, path = key_of(site, match), f"/api/matches/{match['id']}"
    others = [f"{path}/record", f"{path}/replay", f"/play/{match['id']}", "/api/matches", "/api/me", "/api/daily"]
    others += [f"/api/daily/{DAY}/leaderboard", "/api/me/export"]
    for state in player.states(match):
        number = state["view"]["hand_number"]
        if len(state["hands"]) == number:
            continue
        dealers[number] = dealer_after(state["hands"], rule)
        known = may_know(deck_of(key, number), state["view"], dealers[number])
        assert set(CARD.findall(str({**state, "hands": state["hands"][number - 1 :]}))) <= known
        texts = [str(state), *(player.http.get(other).raise_for_status().text for other in others if state["seq"] <= 2)]
        for answer in texts:
            assert key not in answer
            assert hand_secret(bytes.fromhex(key), number) not in answer
        assert set(CARD.findall(" ".join(texts[1:]))) <= known
    assert dealers.get(2, "you") == ("you" if rule == "alternate" else "opponent")


def test_an_open_day_shows_no_secret_and_no_undrawn_card_until_it_closes(site):
    player = site.player()
    match = player.finish(player.daily())
    key, path = key_of(site, match), f"/api/matches/{match['id']}"
    secrets = [hand_secret(bytes.fromhex(key), number + 1) for number in range(len(match["hands"]))]
    record, replay, review = player.get(f"{path}/record"), player.get(f"{path}/replay"), player.review(f"{path}/review")
    everything = str([match, record, replay, review, player.get("/api/me/export"), player.leaderboard()])
    assert not any(secret in everything for secret in [key, *secrets])
    for recorded, replayed in zip(record["hands"], replay["hands"], strict=True):
        number = recorded["number"]
        used = deck_of(key, number)[: 21 + recorded["moves"].count("draw")]
        decisions = [decision for decision in review["decisions"] if decision["hand_number"] == number]
        assert set(CARD.findall(str([recorded, replayed]))) == set(used)
        for decision in decisions:  # its live cards are all that the player had not seen, wherever they were
            frame = replayed["frames"][decision["step"]]
            assert {*decision["expected"], *frame["you"]["cards"], *frame["pile"]} == set(deck_of(key, number))

    site.set_clock("2027-02-01T02:00")
    assert [hand["secret"] for hand in player.reload(match)["hands"]] == secrets
    assert player.get(f"{path}/record")["hands"][0]["deck"] == deck_of(key, 1)


def test_an_open_day_has_no_hint_challenge_early_review_or_public_replay(site):
    player, stranger = site.player(), site.player()
    match = player.move(player.daily(), "deal")
    path = f"/api/matches/{match['id']}"
    assert player.http.get(f"{path}/hint").status_code == 403
    assert player.http.get(f"{path}/review").status_code == 422
    player.finish(match)
    assert player.post(f"{path}/challenge") == {"id": None, "path": "/daily"}
    replay = player.post(f"{path}/replay")["path"]
    public = [
        replay,
        replay.replace("/replay/", "/api/replays/"),
        replay.replace("/replay/", "/api/replays/") + "/review",
    ]
    assert [stranger.http.get(address).status_code for address in public] == [403] * 3

    site.set_clock("2027-02-01T02:00")
    assert [stranger.http.get(address).status_code for address in public[:2]] == [200] * 2
    assert match["id"] not in "".join(stranger.http.get(address).text for address in public[:2])
    assert player.post(f"{path}/challenge")["id"]
