"""Filling a bank. The file is its own checkpoint: it is only ever added to, a match at a time."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from ginrummy.lab.mining.miner import Miner
from ginrummy.puzzles.puzzle import Puzzle
from ginrummy.rules.errors import MalformedError


def _resumed(path: Path) -> tuple[list[Puzzle], int]:
    """The puzzles that the file holds whole, and their length in bytes. A last line may have been cut short."""
    *lines, rest = path.read_bytes().split(b"\n") if path.exists() else [b""]
    puzzles = []
    for number, line in enumerate(lines, 1):
        try:
            puzzles.append(Puzzle.from_line(line))
        except (ValueError, KeyError, TypeError, AttributeError, MalformedError):
            raise MalformedError(f"{path} is not a bank: its line {number} is not a puzzle.") from None
    if not b'{"id":'.startswith(rest[:6]):
        raise MalformedError(f"{path} is not a bank: its last line is not a puzzle.")
    return puzzles, sum(len(line) + 1 for line in lines)


def fill(path: Path, wanted: int) -> Iterator[int]:
    """Mine until the file has at least so many puzzles. Yields how many it has, at the start and after each match."""
    found, length = _resumed(path)
    miner = Miner(found)
    with path.open("ab") as file:
        file.truncate(length)
        yield miner.count
        for match_number in count(found[-1].match_number + 1 if found else 0):
            if miner.count >= wanted:
                return
            file.write(b"".join(puzzle.to_line() for puzzle in miner.mine(match_number)))
            file.flush()
            yield miner.count
