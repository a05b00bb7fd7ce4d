"""Records named on the command line: files, folders of them, or standard input."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TypeVar

from ginrummy.cli.errors import CommandError
from ginrummy.cli.progress import progress_bar
from ginrummy.lab.arena import available_cores, unwinding_on_termination
from ginrummy.records.record import MOST_BYTES, AnyRecord, RecordError, read_record

T = TypeVar("T")

STANDARD_INPUT = "-"
_SECONDS_WORTH_SHARING = 4.0  # a process takes a second or two to load the coach


def is_one_file(named: Sequence[str]) -> bool:
    return len(named) == 1 and (named[0] == STANDARD_INPUT or not Path(named[0]).is_dir())


def _files_in(name: str) -> list[str]:
    try:
        if name == STANDARD_INPUT or not Path(name).is_dir():
            return [name]
        paths = [path for path in Path(name).iterdir() if path.suffix.lower() == ".json" and path.name[0] != "."]
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    if not paths:
        raise CommandError(f"The folder {name} has no .json file.")
    return sorted(map(str, paths))


def with_record(work: Callable[[str, AnyRecord], T], file: str) -> T | CommandError:
    """What `work` makes of the file's record, or the fault in it."""
    try:
        with sys.stdin.buffer if file == STANDARD_INPUT else Path(file).open("rb") as source:
            data = source.read(MOST_BYTES + 1)
    except OSError as error:
        return CommandError(f"Cannot read {file}: {error.strerror}.")
    try:
        return work(file, read_record(data))
    except RecordError as error:
        return CommandError(str(error))


def _shared_out(work: Callable[[str], T], files: Sequence[str], jobs: int) -> Iterator[T]:
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        with unwinding_on_termination():
            yield from pool.map(work, files)
    except BrokenExecutor:
        raise CommandError("One of the command's processes stopped before it had read its records.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _answers(work: Callable[[str], T], files: Sequence[str], jobs: int) -> Iterator[T]:
    """In order. The rest go to other processes once it is clear that they are worth starting."""
    began = 0.0
    for done, file in enumerate(files):
        left = len(files) - done
        is_slow = done > 1 and (monotonic() - began) / (done - 1) * left > _SECONDS_WORTH_SHARING
        if is_slow and min(jobs, left) > 1 and STANDARD_INPUT not in files:
            yield from _shared_out(work, files[done:], min(jobs, left))
            return
        yield work(file)
        began = began or monotonic()  # the first has paid for start-up


def with_each_record(
    work: Callable[[str, AnyRecord], T], named: Sequence[str], jobs: int | None
) -> Iterator[tuple[str, T | CommandError]]:
    """Each file once, with what `work` makes of it. A bad one is named on standard error, and the rest go on."""
    files: dict[Path, str] = {}
    for name in named:
        try:
            for file in _files_in(name):
                files.setdefault(Path(file).absolute(), file)
        except CommandError as error:
            print(f"ginrummy: {error}", file=sys.stderr, flush=True)
            yield name, error
    names = list(files.values())
    answers = _answers(partial(with_record, work), names, jobs or available_cores())
    with progress_bar(len(names)) as show:
        for done, (file, answer) in enumerate(zip(names, answers, strict=True), 1):
            show(done)
            if isinstance(answer, CommandError):
                print(f"ginrummy: {file}: {answer}", file=sys.stderr, flush=True)
            yield file, answer
