import json

import pytest

from ginrummy.games.gin.bots import bot_for
from ginrummy.games.seats import Seat
from ginrummy.rules.match import MatchState
from tests.cli.running import PATIENCE, ginrummy, refusal, started
from tests.games.gin.bots.tables import ordinary_views, view_of

TAKES_THE_NINE = view_of("7H 8H 2C 2D 5S 9C JD QS KH 4D", upcard="9H").to_json()
LINE = json.dumps(TAKES_THE_NINE) + "\n"


def test_it_answers_each_view_with_the_levels_move():
    views = [MatchState().view(Seat.YOU), *ordinary_views()[:200]]
    ran = ginrummy("bot", "Hard", given="".join(json.dumps(view.to_json()) + "\n" for view in views))
    assert ran == (0, "".join(f"{bot_for('hard')(view)}\n" for view in views), "")


def test_it_answers_before_its_input_ends_and_is_quiet_when_its_reader_goes():
    with started("bot", "easy", bufsize=0) as bot:
        bot.stdin.write(LINE.encode())
        assert bot.stdout.readline() == b"take\n"
        bot.stdout.close()
        bot.stdin.write(LINE.encode())
        assert (bot.wait(PATIENCE), bot.stderr.read()) == (141, b"")


def test_a_file_from_windows_reads_like_the_clean_form():
    assert ginrummy("bot", "medium", given=f"\ufeff{LINE}\n{LINE}".replace("\n", "\r\n")) == (0, "take\ntake\n", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("draw", "not JSON"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "number too long"),
        (" " * 1_000_001, "longer than 1,000,000"),
        ("{}", "has no 'hand_number'"),
        (json.dumps(TAKES_THE_NINE | {"legal": []}), "no legal move"),
        (json.dumps(TAKES_THE_NINE | {"legal": ["draw", "big-gin"]}), "not a mixture"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named_and_ends_the_run(line, cause):
    ran = ginrummy("bot", "medium", given=f"{LINE}\n{line}\n{LINE}")
    assert ran.out == "take\n"
    assert refusal(ran).startswith("ginrummy: line 3: ")
    assert cause in ran.err


def test_an_unknown_level_is_named():
    assert "no level 'expert'" in refusal(ginrummy("bot", "expert"))
