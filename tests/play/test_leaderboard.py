import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from ginrummy.play.daily.standing import standing_of
from ginrummy.play.match.ranking import won_and_margin
from ginrummy.store import daily, players
from ginrummy.store.daily import Daily
from ginrummy.store.players import PlayerRow
from harness.rows import finished_daily
from tests.clients import DAY, never_knock
from tests.play.test_daily import VOID_FIRST_HAND, fix_the_day

DAILY = Daily("gin", DAY)


def test_a_winner_with_the_lower_total_ranks_above_a_loser_with_the_higher():
    narrow_win, narrow_loss = finished_daily((104, 90), (2, 8)), finished_daily((90, 104), (8, 2))
    assert [won_and_margin(standing_of(row)) for row in (narrow_win, narrow_loss)] == [(True, -36), (False, 36)]
    rout, quit_when_ahead = finished_daily((0, 190), (0, 9)), finished_daily((99, 0), (9, 0), resigned=True)
    assert standing_of(narrow_win) > standing_of(narrow_loss) > standing_of(rout) > standing_of(quit_when_ahead)


@pytest.mark.slow
def test_equal_results_share_a_rank_and_each_hand_is_set_beside_the_field(site):
    fix_the_day(site, VOID_FIRST_HAND)
    keen, twin, stubborn, playing = (site.player() for _ in range(4))
    match = keen.finish(keen.daily())
    twin.finish(twin.daily())
    stubborn.finish(stubborn.daily(), never_knock)
    playing.daily()
    board, totals = keen.leaderboard(), match["result"]["totals"]
    assert [entry["rank"] for entry in board["entries"]] == [1, 1, 3]
    assert (board["players"], board["you"]["margin"]) == (3, totals["you"] - totals["opponent"])
    assert (board["you"]["percentile"], sum(band["players"] for band in board["bands"])) == (50, 3)
    first = board["match"]["hands"][0]
    assert (first["field_players"], first["field_points"]) == (3, first["points"] * 2 / 3)
    assert (first["others"]["players"], first["others"]["points"]) == (2, first["points"] / 2)
    assert playing.leaderboard()["match"]["hands"] is None

    twin.http.delete("/api/me")
    board = keen.leaderboard()
    assert (board["players"], board["match"]["hands"][0]["field_players"]) == (2, 2)


def test_the_page_speaks_of_players_behind_you_only_once_there_are_others(site):
    first, second = site.player(), site.player()
    first.finish(first.daily())
    alone = first.page("/daily")
    assert ("Your result" in alone, "Players behind you" in alone) == (True, False)
    assert ("no other ranked player’s hand" in alone, "%</td>" in alone) == (True, False)
    second.resign(second.daily())
    assert "Players behind you</dt><dd>100%" in first.page("/daily")


def test_tries_that_start_end_and_are_deleted_at_once_are_each_counted_once(site):
    fix_the_day(site, VOID_FIRST_HAND)
    crowd = [site.player() for _ in range(12)]
    under_way = {player: player.finish_hand(player.daily()) for player in crowd}
    leavers, finishers = crowd[:4], crowd[4:]
    for player in leavers[:2]:
        player.resign(under_way[player])
    acts = [lambda player=player: player.resign(under_way[player]) for player in finishers]
    acts += [lambda player=player: player.http.delete("/api/me").raise_for_status() for player in leavers]
    acts += [site.player().daily for _ in range(4)]
    with ThreadPoolExecutor(len(acts)) as pool:
        list(pool.map(lambda act: act(), acts))
    with site.database.reading() as connection:
        counts, field = daily.standings(connection, DAILY), daily.field_by_hand(connection, DAILY)
    assert (counts.pop(daily.UNFINISHED), list(counts.values()), [hand.players for hand in field]) == (4, [8], [8])


def test_your_own_row_is_shown_below_the_top_fifty(site):
    player = site.player()
    player.finish(player.daily(), never_knock)
    with site.database.writing() as connection:
        for number in range(60):
            players.add(connection, PlayerRow(f"p{number}", f"Player {number}", 0))
            daily.add_entry(connection, DAILY, f"p{number}", "none")
            daily.finish_entry(connection, DAILY, f"p{number}", standing_of(finished_daily((100 + number, 0), (3, 0))))
    board = player.leaderboard()
    assert [entry["rank"] for entry in board["entries"]] == list(range(1, 51))
    assert (board["entries"][0]["name"], board["you"]["rank"], board["you"]["percentile"]) == ("Player 59", 61, 0)
    assert '<td class="rank">61</td>' in player.page("/daily")


def test_the_share_text_has_a_mark_for_each_hand_and_no_card(site):
    player = site.player()
    match = player.finish(player.daily())
    title, marks, ending = player.leaderboard()["match"]["share"].splitlines()
    assert (title, len(marks)) == (f"Gin Rummy Daily {DAY}", len(match["hands"]))
    assert re.fullmatch(r"(Won|Lost), [+-]\d+", ending)
