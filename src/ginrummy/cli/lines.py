"""Standard input as numbered lines of text, however it was saved, and standard output that may be closed early."""

import io
import json
import os
import sys
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ginrummy.cli.errors import CommandError
from ginrummy.games.errors import MalformedError

LONGEST_LINE = 1_000_000  # characters
_BROKEN_PIPE_STATUS = 141  # as if ended by SIGPIPE
_BYTE_ORDER_MARK, _UNDECODABLE = "\ufeff", "\ufffd"


class Line(NamedTuple):
    number: int
    raw: str

    @property
    def text(self) -> str:
        """The line's text, or a `MalformedError` that says why it has none."""
        if len(self.raw) > LONGEST_LINE:
            raise MalformedError(f"The line is longer than {LONGEST_LINE:,} characters.")
        if _UNDECODABLE in self.raw:
            raise MalformedError("The line has bytes that are not text. Save the input as UTF-8.")
        return _trimmed(self.raw)


def _trimmed(raw: str) -> str:
    return raw.replace(_BYTE_ORDER_MARK, "").strip()


def lines_of(stream: io.BufferedReader) -> Iterator[Line]:
    """Each line that is not blank, as soon as it ends. A line that is too long is cut short, so memory is bounded."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")
    read = partial(text.readline, LONGEST_LINE + 1)
    for number, raw in enumerate(iter(read, ""), 1):
        rest = raw
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = read()
        if len(raw) > LONGEST_LINE or _trimmed(raw):
            yield Line(number, raw.removesuffix("\n"))


def input_lines() -> Iterator[Line]:
    try:
        if sys.stdin is not None:
            with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
                yield from lines_of(stream)
    except OSError as error:
        raise CommandError(f"Cannot read standard input: {str(error.strerror).lower()}.") from None


def write_line(text: str) -> None:
    """Print and flush. When the reader has gone, as `head` does, stop without a word."""
    try:
        print(text, flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would complain of the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(_BROKEN_PIPE_STATUS)
        raise CommandError(f"Cannot write to standard output: {str(error.strerror).lower()}.") from None


def complain(line: Line, error: Exception) -> None:
    print(f"ginrummy: line {line.number}: {error}", file=sys.stderr, flush=True)
