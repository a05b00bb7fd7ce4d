"""The `ginrummy` command, run as a person runs it."""

import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO, TextIOWrapper
from tempfile import TemporaryFile
from typing import NamedTuple

import pytest

from ginrummy.cli import main

COMMAND = [sys.executable, "-m", "ginrummy"]
PATIENCE = 120  # seconds, only so that a fault cannot hang the tests


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def ginrummy(*arguments, given=b""):
    """Run it in this process, which saves starting Python for every case."""
    with TemporaryFile() as source, pytest.MonkeyPatch.context() as patch:
        source.write(given.encode() if isinstance(given, str) else given)
        source.seek(0)
        patch.setattr(sys, "argv", ["ginrummy", *arguments])
        patch.setattr(sys, "stdin", TextIOWrapper(source))
        with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err, pytest.raises(SystemExit) as end:
            main()
    return Ran(end.value.code or 0, out.getvalue(), err.getvalue())


def started(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, *arguments], **pipes | options)


def refusal(ran):
    """The one line of a command that failed."""
    assert ran.status == 1
    (line,) = ran.err.splitlines()
    return line
