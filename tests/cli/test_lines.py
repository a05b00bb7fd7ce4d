import io
import os

import pytest

from ginrummy.cli.lines import LONGEST_LINE, lines_of
from ginrummy.games.errors import MalformedError

TEXT = "one ♦\n\n  two\nthree"


def lines(data, chunk=65_536):
    return list(lines_of(io.BufferedReader(io.BytesIO(data), chunk)))


@pytest.mark.parametrize("chunk", [4, 5, 1000])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_lines_are_the_same_however_they_were_saved_or_arrive(encoding, ending, chunk):
    read = lines(TEXT.replace("\n", ending).encode(encoding), chunk)
    assert [(line.number, line.text) for line in read] == [(1, "one ♦"), (3, "two"), (4, "three")]


def test_bad_bytes_spoil_only_their_own_line():
    bad, good = lines(b"caf\xe9\nfine\n")
    assert good.text == "fine"
    with pytest.raises(MalformedError, match="UTF-8"):
        _ = bad.text


def test_a_line_past_the_limit_is_not_kept_and_the_next_is_read():
    long, good = lines(b"x" * 3 * LONGEST_LINE + b"\nfine")
    assert len(long.raw) < 2 * LONGEST_LINE
    assert (good.number, good.text) == (2, "fine")
    with pytest.raises(MalformedError, match="longer than 1,000,000"):
        _ = long.text


def test_a_line_is_given_before_more_input_is_asked_for():
    out, into = os.pipe()
    with os.fdopen(out, "rb") as stream, os.fdopen(into, "wb", buffering=0) as writer:
        writer.write(b"one\r\n")
        assert next(lines_of(stream)).text == "one"
