"""Reading a match record for a command."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.cli.errors import CommandError

if TYPE_CHECKING:
    from ginrummy.records.record import Record

RecordArgument = Annotated[str, typer.Argument(help="A downloaded match record, or - for standard input.")]


@contextmanager
def record_in(file: str) -> Iterator["Record"]:
    """The record, with any fault that is found in it turned into a one-line error."""
    from ginrummy.records.record import MOST_BYTES, RecordError, read_record

    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            data = source.read(MOST_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    try:
        yield read_record(data)
    except RecordError as error:
        raise CommandError(str(error)) from None
