"""A match is neutral: nothing depends on which seat its player has."""

from itertools import count

import pytest
from sqlalchemy import select, update

from ginrummy.games.gin import coach
from ginrummy.play import identity
from ginrummy.play.challenges import links
from ginrummy.play.match import history, starting
from ginrummy.store.tables import matches, players, reviews, seats
from tests.clients import DAY, SiteUnderTest
from tests.play.test_daily import VOID_FIRST_HAND, fix_the_day


def all_that_a_player_sees(url, monkeypatch):
    ids = (f"{number:020}" for number in count())
    for module in (starting, links, history, identity):
        monkeypatch.setattr(module, "new_id", ids.__next__)
    with SiteUnderTest(url) as site:
        fix_the_day(site, VOID_FIRST_HAND)
        player, friend = site.player(), site.player()
        player.http.patch("/api/me", json={"name": "Ann"})
        friend.http.patch("/api/me", json={"name": "Bo"})
        states = list(player.states(player.daily()))
        path = f"/api/matches/{states[0]['id']}"
        site.set_clock("2027-02-02T12:00")
        challenge = f"/api/challenges/{player.post(f'{path}/challenge')['id']}"
        states.append(friend.resign(friend.finish_hand(friend.post(f"{challenge}/matches"))))
        paths = [path, f"{path}/replay", "/api/me/export", f"/api/daily/{DAY}/leaderboard", challenge]
        return [*states, *map(player.get, paths)]


@pytest.mark.slow
def test_the_replies_are_the_same_from_either_seat(database_url, tmp_path, monkeypatch):
    usual = all_that_a_player_sees(f"sqlite:///{tmp_path}/usual.db", monkeypatch)
    monkeypatch.setattr(starting, "PLAYER_SEAT", 1)
    monkeypatch.setattr(starting, "BOT_SEAT", 0)
    assert all_that_a_player_sees(database_url, monkeypatch) == usual


def test_a_match_lasts_until_the_last_of_its_players_is_deleted(site):
    first, second = site.player(), site.player()
    match = first.start()
    second.http.patch("/api/me", json={"name": "Bo"})
    second_id = select(players.c.id).where(players.c.name == "Bo").scalar_subquery()
    with site.database.writing() as connection:
        connection.execute(update(seats).where(seats.c.level.is_not(None)).values(player_id=second_id, level=None))
    left = []
    for player in (first, second):
        player.http.delete("/api/me").raise_for_status()
        with site.database.reading() as connection:
            left.append(list(connection.scalars(select(matches.c.id))))
    assert left == [[match["id"]], []]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_stored_review_names_its_seat_and_its_engine(site, monkeypatch):
    monkeypatch.setattr(starting, "PLAYER_SEAT", 1)
    monkeypatch.setattr(starting, "BOT_SEAT", 0)
    player = site.player()
    match = player.finish(player.start(target=1))
    review = player.review(f"/api/matches/{match['id']}/review")
    assert review["graph"][-1]["win_chance"] == (match["result"]["winner"] == "you")
    with site.database.reading() as connection:
        assert connection.execute(select(reviews.c.seat, reviews.c.engine)).all() == [(1, coach.ENGINE)]
