from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from sqlalchemy import func, select

from benchmarks.puzzles import rating_after_solving, simulated_solvers
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.puzzles.themes import KINDS, THEMES
from ginrummy.play import upkeep
from ginrummy.play.gin.puzzles import daily
from ginrummy.store import tables
from tests.games.gin.puzzles.solving import answer, next_puzzle, right, send, todays, wrong

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def rows_in(site, table):
    with site.database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


@on_sqlite
def test_a_question_gives_nothing_away_and_makes_no_player(site):
    player = site.player()
    puzzle, days = next_puzzle(player), todays(player)
    assert set(puzzle) == {"id", "view", "rating"}
    assert (days["move"], days["correct"], days["share"]) == (None, None, None)
    assert set(days) - set(puzzle) == {
        "day",
        "move",
        "correct",
        "streak",
        "answers",
        "solved",
        "share",
        "seconds_to_next",
    }
    assert rows_in(site, tables.players) == 0


def test_only_the_first_answer_counts(site):
    player = site.player()
    puzzle = next_puzzle(player)
    first = answer(player, puzzle, wrong(puzzle))
    assert (first["correct"], first["best"], first["rating"]) == (False, right(puzzle), 1500 + first["rating_change"])
    assert first["rating_change"] < 0
    assert answer(player, puzzle, wrong(puzzle)) == answer(player, puzzle, right(puzzle)) == first
    assert sorted(move["move"] for move in first["moves"]) == sorted(puzzle["view"]["legal"])
    assert (first["moves"][0]["move"], first["moves"][0]["grade"]) == (first["best"], "best")
    assert all(move["reason"] for move in first["moves"])


def test_answers_that_race_count_once(site):
    player = site.player()
    player.get("/api/me")
    puzzle = todays(player)
    with ThreadPoolExecutor(4) as threads:
        replies = list(threads.map(lambda move: answer(player, puzzle, move), [right(puzzle), wrong(puzzle)] * 2))
    assert replies == replies[:1] * 4
    assert (todays(player)["answers"], rows_in(site, tables.puzzle_answers)) == (1, 1)


def test_a_newcomers_lost_reply_is_made_good_by_their_key(site):
    puzzle, key = todays(site.player()), {"Idempotency-Key": "0k3x9qa1b7zt4m0p2w8ce1f5r6hd"}
    first = send(site.player(), puzzle, right(puzzle), headers=key).json()
    again = site.player()
    assert send(again, puzzle, right(puzzle), headers=key).json() == first
    assert (todays(again)["correct"], todays(again)["answers"]) == (True, 1)
    other = next_puzzle(again)
    assert send(site.player(), other, right(other), headers=key).status_code == 422
    answer(again, other, right(other))
    assert send(site.player(), puzzle, right(puzzle), headers=key).status_code == 409


@on_sqlite
def test_a_move_that_is_as_good_is_right(site):
    stored = next(puzzle for puzzle in map(shipped().__getitem__, shipped().ids()) if len(puzzle.right) > 1)
    reply = answer(site.player(), {"id": stored.id.upper()}, f" {stored.right[1]} ".title())
    assert (reply["correct"], reply["best"], reply["rating"] > 1500) == (True, str(stored.right[0]), True)


@on_sqlite
def test_a_bad_answer_is_refused_and_not_counted(site):
    player = site.player()
    puzzle = next_puzzle(player)
    assert "not legal" in send(player, puzzle, "deal").json()["detail"]
    assert [send(player, puzzle, move).status_code for move in ("deal", "jump", 7)] == [422] * 3
    assert send(player, {"id": "nothing"}, "draw").status_code == 404
    assert player.http.post("/api/puzzles/next", json={"theme": "luck"}).status_code == 422
    assert rows_in(site, tables.players) == 0


@on_sqlite
def test_the_next_puzzle_is_new_and_follows_the_rating(site):
    def after_twelve(choose):
        player, met = site.player(), []
        for _ in range(12):
            met.append(puzzle := next_puzzle(player))
            answer(player, puzzle, choose(puzzle))
        assert len({puzzle["id"] for puzzle in met}) == 12
        return next_puzzle(player)["rating"]

    assert after_twelve(wrong) < 1300 < 1600 < after_twelve(right)


@on_sqlite
def test_simulated_solvers_are_put_in_order_within_thirty_puzzles(site):
    field = simulated_solvers((1000, 1450, 1900), Random(1))
    weak, middling, strong = (rating_after_solving(site.site, name, solves) for name, solves in field.items())
    assert weak < middling < strong


@on_sqlite
def test_an_answer_moves_the_puzzles_rating_the_other_way(site):
    puzzle = todays(site.player())
    answer(site.player(), puzzle, right(puzzle))
    assert todays(site.player())["rating"] < puzzle["rating"]


@on_sqlite
def test_one_theme_or_kind_can_be_practised_until_none_is_left(site):
    player, bank = site.player(), shipped()
    assert all(theme in bank[next_puzzle(player, theme=theme)["id"]].themes for theme in THEMES)
    assert all(bank.entries[next_puzzle(player, kind=kind)["id"]].kind == kind for kind in KINDS)
    wanted, met = {"theme": "end-of-the-stock", "kind": "taking"}, set()
    while (response := player.http.post("/api/puzzles/next", json=wanted)).is_success:
        answer(player, puzzle := response.json(), right(puzzle))
        met.add(puzzle["id"])
    assert (response.status_code, met) == (404, set(bank.ids(**wanted)) - daily.kept_back(site.now))


def test_a_key_gives_the_same_next_puzzle(site):
    player = site.player()

    def with_key(key, **wanted):
        return player.http.post("/api/puzzles/next", json=wanted, headers={"Idempotency-Key": key})

    puzzle = with_key("no player yet").json()
    assert puzzle == with_key("no player yet").json()
    answer(player, puzzle, right(puzzle))
    answer(player, puzzle := with_key("one").json(), right(puzzle))
    assert with_key("one").json()["id"] == puzzle["id"] != with_key("two").json()["id"]
    assert with_key("one", kind="taking").status_code == 422


def test_answers_are_exported_and_deleted(site):
    player = site.player()
    puzzle = todays(player)
    reply = answer(player, puzzle, right(puzzle))
    exported = player.get("/api/me/export")["puzzles"]
    assert [(each["id"], each["move"]) for each in exported["answers"]] == [(puzzle["id"], right(puzzle))]
    assert (round(exported["rating"]), exported["days"][0]["day"]) == (reply["rating"], puzzle["day"])
    player.http.delete("/api/me").raise_for_status()
    assert [rows_in(site, table) for table in (tables.solvers, tables.puzzle_answers, tables.puzzle_days)] == [0] * 3


def test_a_player_who_only_solves_puzzles_has_a_record_to_keep(site):
    player, other = site.player(), site.player()
    answer(player, puzzle := next_puzzle(player), right(puzzle))
    code = other.post("/api/me/recovery-code")
    assert player.http.post("/api/me/recover", json=code).status_code == 409
    assert upkeep.clear_out(site.database, site.now + 400 * 24 * 3600) == 0
