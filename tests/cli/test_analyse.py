import json

import pytest

from ginrummy.games.gin.coach.hints import hint
from tests.cli.running import ginrummy
from tests.games.gin.bots.tables import ordinary_views

PICKUP, THROW = ordinary_views()[4:6]


def lines(*views):
    return "".join(f"{json.dumps(view.to_json())}\n" for view in views)


def test_each_view_gets_a_line_of_json_that_is_its_hint():
    ran = ginrummy("analyse", "--json", given=f"\ufeff{lines(PICKUP)}\r\n{lines(THROW)}")
    assert (ran.status, ran.err) == (0, "")
    assert list(map(json.loads, ran.out.splitlines())) == [{"moves": hint(PICKUP)}, {"moves": hint(THROW)}]


def test_as_text_each_move_has_a_line_with_its_chance_and_reason():
    printed = ginrummy("analyse", given=lines(THROW)).out.strip().splitlines()
    for line, rated in zip(printed, hint(THROW), strict=True):
        assert line.startswith(rated["move"])
        assert f"{rated['win_chance']:.1%}" in line
        assert line.endswith(rated["reason"])


def test_a_bad_line_is_named_and_the_rest_keep_their_places():
    ran = ginrummy("analyse", "--json", given=f"{lines(THROW._replace(stock=9))}rubbish\n{lines(PICKUP)}")
    first, second, third = map(json.loads, ran.out.splitlines())
    assert (ran.status, first["line"], second["line"], list(third)) == (1, 1, 2, ["moves"])
    assert ran.err.startswith(f"ginrummy: line 1: The view's 'stock' is 9, and its draws leave {THROW.stock}.")


@pytest.mark.slow
def test_a_deep_analysis_gives_errors_and_is_the_same_each_time():
    first, second = ginrummy("analyse", "--deep", "--json", given=lines(THROW, THROW)).out.splitlines()
    assert first == second
    moves = json.loads(first)["moves"]
    assert all(0 < rated["error"] < 0.015 and 0 < rated["chance_error"] < 0.03 for rated in moves[:2])
    assert "error" not in moves[-1]
    assert "±" in ginrummy("analyse", "--deep", given=lines(THROW)).out
