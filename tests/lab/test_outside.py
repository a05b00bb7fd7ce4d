import shlex
import sys
import time

import psutil
import pytest

from ginrummy.games.gin.game import GIN
from ginrummy.lab.arena import Contest, run
from ginrummy.lab.errors import PlayerError
from ginrummy.lab.outside import SECONDS_A_MOVE, OutsideProgram
from tests.games.gin.bots.tables import view_of

VIEW = view_of("7H 8H 2C 2D 5S 9C JD QS KH 4D")


def outside(command, seconds_a_move=SECONDS_A_MOVE):
    return OutsideProgram(command, seconds_a_move, GIN)


def shell(script):
    return f"sh -c {shlex.quote(script)}"


def has_ended(pid_file):
    """Whether the processes named in a file are gone. One that was orphaned as it was killed may linger as a zombie."""

    def running(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    pids = [int(word) for word in pid_file.read_text().split()]
    assert pids
    for _ in range(200):
        if not any(map(running, pids)):
            return True
        time.sleep(0.05)
    return False


def test_a_level_behind_the_protocol_plays_just_as_it_does_inside():
    program = f"cmd:{shlex.quote(sys.executable)} -m ginrummy bot hard"
    inside, behind = (run(Contest(name, "easy", 4), jobs=1) for name in ("hard", program))
    assert (behind.pairs, behind.endings, behind.points) == (inside.pairs, inside.endings, inside.points)


@pytest.mark.parametrize("answer", [r"take\n", r"TAKE\r\n", r"\357\273\277take\n", r"\n  take \n"])
def test_an_answer_is_read_however_it_is_spelled(answer):
    with outside(shell(f"read view; printf '{answer}'")) as program:
        assert str(program(VIEW)) == "take"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-program-at-all", "cannot be started: no such file"),
        ("/", "cannot be started"),
        ("", "Name a program"),
        ("echo 'open", "no closing quotation"),
        (shell("exit 3"), "exited with status 3 before it gave a move"),
        (shell("kill -9 $$"), "killed by signal 9"),
        (shell("echo hello"), "bad answer: 'hello' is not a move"),
        (shell(r"printf '\377\376\n'"), "bad answer"),
        (shell("tr '\\0' x < /dev/zero"), "bad answer: 'xxx"),
        (shell("echo discard 7H"), "'discard 7H', which is not legal. The legal moves were: draw, take"),
    ],
)
def test_a_program_that_fails_gets_one_line_that_says_how(command, cause):
    with pytest.raises(PlayerError, match=cause) as raised, outside(command) as program:
        program(VIEW)
    assert "\n" not in str(raised.value)


def test_a_program_that_hangs_is_stopped_with_its_children(tmp_path):
    pids = tmp_path / "pids"
    with outside(shell(f"sleep 60 & echo $$ $! > {pids}; echo draw; wait"), seconds_a_move=10) as program:
        program(VIEW)
    assert has_ended(pids)
    with pytest.raises(PlayerError, match=r"no move in 0\.1 s"), outside("sleep 60", 0.1) as program:
        program(VIEW)


def test_a_failure_in_one_job_stops_the_programs_of_every_job(tmp_path):
    pids, first = tmp_path / "pids", tmp_path / "first"
    script = f"echo $$ >> {pids}; mkdir {first} 2> /dev/null || echo nonsense; exec sleep 60"
    with pytest.raises(PlayerError, match="'nonsense' is not a move"):
        run(Contest("cmd:" + shell(script), "easy", 100), jobs=2)
    assert has_ended(pids)
