from datetime import date, timedelta

import pytest

from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.play.gin.puzzles import daily
from ginrummy.play.gin.puzzles.standing import standing
from tests.games.gin.puzzles.solving import answer, right, todays, wrong
from tests.play.test_analysis import ask
from tests.play.test_board import look, play_on
from tests.play.test_setting_up import as_played

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def solve_on(site, player, moment, choose=right):
    site.set_clock(moment)
    return answer(player, puzzle := todays(player), choose(puzzle))


def test_everyone_has_the_same_puzzle_and_sees_how_many_solved_it(site):
    players = [site.player() for _ in range(3)]
    (puzzle_id,) = {todays(player)["id"] for player in players}
    replies = [
        answer(player, {"id": puzzle_id}, choose({"id": puzzle_id}))
        for player, choose in zip(players, (right, wrong, right), strict=True)
    ]
    assert [(reply["daily"]["solved"], reply["daily"]["answers"]) for reply in replies] == [(1, 1), (1, 2), (2, 3)]
    assert [reply["daily"]["share"] for reply in replies[:2]] == [
        "Gin Rummy puzzle, 31 January 2027: 🟩 solved.",
        "Gin Rummy puzzle, 31 January 2027: 🟥 missed.",
    ]
    site.set_clock("2027-02-01T00:00")
    assert todays(players[0])["id"] != puzzle_id


def test_a_streak_is_days_in_a_row_answered(site):
    player = site.player()
    solve_on(site, player, "2027-02-01T23:59")
    assert solve_on(site, player, "2027-02-02T00:01", wrong)["daily"]["share"].endswith("missed. 2 days in a row.")
    player_id = player.get("/api/me")["id"]
    for moment, today, streak in (
        ("02T12:00", False, 2),
        ("03T23:00", None, 2),
        ("04T01:59", None, 2),
        ("04T02:00", None, 0),
    ):
        site.set_clock(f"2027-02-{moment}")
        brief = standing(site.site.database, site.site.clock(), player_id)
        assert (brief["today"], brief["streak"], todays(player)["streak"]) == (today, streak, streak)
    assert solve_on(site, player, "2027-02-04T09:00")["daily"]["streak"] == 1


def test_a_tab_left_open_over_midnight_still_counts_for_its_day(site):
    player, late = site.player(), site.player()
    solve_on(site, player, "2027-02-01T12:00")
    site.set_clock("2027-02-02T23:58")
    yesterdays = todays(player)
    assert solve_on(site, player, "2027-02-03T00:10")["daily"]["streak"] == 1
    counted = answer(player, yesterdays, right(yesterdays))["daily"]
    assert (counted["day"], counted["streak"]) == ("2027-02-02", 3)
    site.set_clock("2027-02-03T02:00")
    assert "daily" not in answer(late, yesterdays, right(yesterdays))


@on_sqlite
def test_a_puzzle_met_before_counts_for_its_day_but_not_for_the_rating(site):
    player, puzzle = site.player(), {"id": daily.id_on("2027-06-01")}
    before = answer(player, puzzle, wrong(puzzle))
    again = solve_on(site, player, "2027-06-01T12:00")
    assert (again["correct"], again["rating"], again["rating_change"]) == (True, before["rating"], None)


@on_sqlite
def test_the_coming_days_puzzles_are_kept_out_of_practice(site):
    coming = {shipped().id_on(date(2027, 1, 31) + timedelta(days)) for days in range(31)}
    assert daily.kept_back(site.now) == coming


@on_sqlite
@pytest.mark.slow
def test_todays_position_is_not_analysed_until_it_is_answered(site):
    player = site.player()
    puzzle = todays(player)
    position = as_played(shipped()[puzzle["id"]].view._replace(scores=(1, 2)))
    view = shipped()[puzzle["id"]].view
    for refused in (look(player, position), play_on(player, position), ask(player, view), ask(player, view, deep=True)):
        assert (refused.status_code, "today’s puzzle" in refused.json()["detail"]) == (403, True)
    assert look(player, as_played(shipped()[daily.id_on("2027-03-01")].view)).is_success
    answer(player, puzzle, wrong(puzzle))
    assert [look(asker, position).status_code for asker in (player, site.player())] == [200, 403]
    assert [ask(asker, view).status_code for asker in (player, site.player())] == [200, 403]


@on_sqlite
def test_a_puzzle_has_an_address_and_one_met_before_is_asked_afresh_on_its_day(site):
    player, address = site.player(), f"/api/puzzles/{daily.id_on('2027-03-15')}"
    puzzle = player.get(address)
    assert (puzzle["move"], player.http.get(address.removeprefix("/api")).status_code) == (None, 200)
    assert not player.http.cookies
    answer(player, puzzle, wrong(puzzle))
    assert player.get(address)["move"] == wrong(puzzle)
    site.set_clock("2027-03-15T12:00")
    assert player.get(address)["move"] is None
    assert [player.http.get(path).status_code for path in ("/puzzles/0123456789", "/api/puzzles/nothing")] == [404, 404]
