"""Filling a bank. The file is its own checkpoint: it is only ever added to, a match at a time."""

from collections.abc import Iterator
from itertools import count, groupby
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


def _finds(miner: Miner, found: list[Puzzle], older: list[Puzzle]) -> Iterator[list[Puzzle]]:
    done = found[-1].match_number if found else -1
    for _, of_a_match in groupby((old for old in older if old.match_number > done), lambda old: old.match_number):
        yield list(filter(None, map(miner.prove_again, of_a_match)))
    yield from map(miner.mine, count(max([done, *(old.match_number for old in older)]) + 1))


def fill(path: Path, wanted: int, older: Path | None = None) -> Iterator[int]:
    """Mine until the file has at least so many puzzles. Yields how many it has, at the start and after each match.

    The positions of an `older` bank are tried first, which is much quicker than finding new ones.
    """
    found, length = _resumed(path)
    miner = Miner(wanted, found)
    finds = _finds(miner, found, _resumed(older)[0] if older else [])
    with path.open("ab") as file:
        file.truncate(length)
        yield miner.count
        while miner.count < wanted:
            file.write(b"".join(puzzle.to_line() for puzzle in next(finds)))
            file.flush()
            yield miner.count
