import json
import os
import pty
import signal
import time
from contextlib import suppress

import pytest

from tests.cli.running import PATIENCE, ginrummy, refusal, started
from tests.lab.test_outside import has_ended, shell


def test_json_has_the_win_rate_its_interval_and_how_the_hands_ended():
    ran = ginrummy("arena", "Medium", "EASY", "--matches", "9", "--seed", "4", "--preset", "single", "--json")
    report = json.loads(ran.out)
    assert (ran.status, ran.err, report["matches"], report["rules"]) == (0, "", 9, {"target": 1})
    assert report["interval"][0] < report["win_rate"] == report["wins"] / 9 < report["interval"][1]
    assert [sum(report["hands_won"][player].values()) for player in "ab"] == [report["wins"], 9 - report["wins"]]
    assert report["ms_per_decision"]["a"] > 0


def test_text_gives_the_same_facts():
    ran = ginrummy("arena", "easy", "random", "--matches", "4", "--rules", "target=30", "--jobs", "1")
    assert "A won 4 of 4 matches: 100.0% (95% interval 34.2% to 100.0%)" in ran.out
    assert all(words in ran.out for words in ("by undercut", "Time a decision", "void; seed 0; target=30"))


@pytest.mark.parametrize(
    ("player", "cause"), [("expert", "no player 'expert'"), ("cmd:no-such-program-at-all", "cannot be started")]
)
def test_a_player_that_cannot_play_gets_one_line(player, cause):
    assert cause in refusal(ginrummy("arena", player, "easy", "--jobs", "2"))


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    terminal = {"stderr": theirs, "env": os.environ | {"TERM": "xterm"}}
    with started("arena", "easy", "easy", "--matches", "2", "--json", **terminal) as arena:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # Linux reports the far end's closing as an error.
            while chunk := os.read(ours, 4096):
                shown += chunk
        os.close(ours)
        assert json.loads(arena.stdout.read())["matches"] == 2
    assert b"2/2" in shown


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, 1), (signal.SIGINT, 2), (signal.SIGTERM, 2)])
def test_stopping_it_is_quiet_and_leaves_no_process(tmp_path, stop, jobs):
    pids = tmp_path / "pids"
    pids.touch()
    program = "cmd:" + shell(f"read view; echo $$ $PPID >> {pids}; exec sleep 60")
    # A shell that runs the tests in the background has them ignore Ctrl-C, and children would inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with started("arena", program, "easy", "--jobs", str(jobs), start_new_session=True) as arena:
        signal.signal(signal.SIGINT, previous)
        while len(pids.read_text().splitlines()) < jobs and arena.poll() is None:
            time.sleep(0.05)
        os.killpg(arena.pid, stop)
        assert arena.wait(PATIENCE) == 128 + stop
        assert has_ended(pids)
        assert arena.communicate() == (b"", b"")
