"""Standard input as numbered lines of text, however it was saved, and standard output that may be closed early."""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ginrummy.cli.errors import CommandError
from ginrummy.rules.errors import MalformedError

LONGEST_LINE = 1_000_000  # characters
_CHUNK = 65_536
_BROKEN_PIPE_STATUS = 141  # as if ended by SIGPIPE
_LINE_END = re.compile(r"\r\n|\r|\n")
_BYTE_ORDER_MARK, _UNDECODABLE = "\ufeff", "\ufffd"
_SNIFFED = 2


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


def _encoding_of(start: bytes) -> str:
    """PowerShell and Notepad write UTF-16. Without its mark, the zero half of an ASCII character gives it away."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if len(start) >= _SNIFFED and start[:_SNIFFED].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"


def _decoded(read: Callable[[], bytes]) -> Iterator[str]:
    chunk = read()
    if 0 < len(chunk) < _SNIFFED:
        chunk += read()
    decoder = codecs.getincrementaldecoder(_encoding_of(chunk))(errors="replace")
    while chunk:
        yield decoder.decode(chunk)
        chunk = read()
    yield decoder.decode(b"", final=True) + "\n"


def lines_of(read: Callable[[], bytes]) -> Iterator[Line]:
    """Each line that is not blank, as soon as it ends. A line that is too long is cut short, so memory is bounded."""
    number, unfinished, after_return = 0, "", False
    for text in filter(None, _decoded(read)):
        *ended, unfinished = _LINE_END.split(unfinished + (text.removeprefix("\n") if after_return else text))
        unfinished, after_return = unfinished[: LONGEST_LINE + 1], text.endswith("\r")
        for raw in ended:
            number += 1
            if len(raw) > LONGEST_LINE or _trimmed(raw):
                yield Line(number, raw)


def input_lines() -> Iterator[Line]:
    def read() -> bytes:
        try:
            return b"" if sys.stdin is None else os.read(sys.stdin.fileno(), _CHUNK)
        except OSError as error:
            raise CommandError(f"Cannot read standard input: {str(error.strerror).lower()}.") from None

    return lines_of(read)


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
