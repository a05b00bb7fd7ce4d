"""The puzzles that the site serves: where each one's rating starts, whose turn it is today, and which comes next."""

from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from hashlib import sha256
from heapq import nsmallest
from math import log2
from pathlib import Path
from typing import NamedTuple

from ginrummy.games.card import Cards
from ginrummy.games.gin.puzzles.glicko import Rating
from ginrummy.games.gin.puzzles.puzzle import Puzzle
from ginrummy.games.gin.puzzles.themes import Kind, Theme, kind_of
from ginrummy.rules.view import View

SHIPPED = Path(__file__).with_name("bank.jsonl")
# Today's puzzle comes from these first lines alone, so that adding to the bank changes no day's.
ROTA_LINES = 1000
_HARDEST = 1900
_EASIER_IF_SOLVED_BY = {"easy": 350, "medium": 250, "hard": 200}
_USUAL_LEAD, _FOR_TWICE_THE_LEAD, _MOST_FOR_THE_LEAD = 0.05, 100, 150
_FOR_TWO_CHOICES = 150
_STARTING_DEVIATION = 200
_NEAREST = 12


class Entry(NamedTuple):
    """What choosing needs to know of a puzzle. The rest stays as text, which is far smaller."""

    start: Rating
    kind: Kind
    themes: tuple[Theme, ...]
    cards: Cards
    line: bytes


def starting_rating(puzzle: Puzzle) -> Rating:
    """A guess, which answers then correct."""
    value = _HARDEST - sum(_EASIER_IF_SOLVED_BY.get(level, 0) for level in puzzle.solved_by)
    value -= round(min(_FOR_TWICE_THE_LEAD * log2(puzzle.lead / _USUAL_LEAD), _MOST_FOR_THE_LEAD))
    return Rating(value - _FOR_TWO_CHOICES * (len(puzzle.view.legal) == 2), _STARTING_DEVIATION)


def _shuffled_by(seed: str, puzzle_id: str) -> bytes:
    return sha256(f"{seed} {puzzle_id}".encode()).digest()


class Bank:
    def __init__(self, lines: Iterable[bytes]) -> None:
        self.entries: dict[str, Entry] = {}
        for line in lines:
            puzzle = Puzzle.from_line(line)
            start, view = starting_rating(puzzle), puzzle.view
            self.entries[puzzle.id] = Entry(start, kind_of(view), puzzle.themes, view.cards, line)
        self._rota = sorted(list(self.entries)[:ROTA_LINES], key=lambda puzzle_id: _shuffled_by("rota", puzzle_id))

    def __getitem__(self, puzzle_id: str) -> Puzzle:
        return Puzzle.from_line(self.entries[puzzle_id].line)

    def at(self, view: View) -> Puzzle | None:
        """The puzzle with this position. The count of hands won is no part of a board's."""
        alike = (self[puzzle_id] for puzzle_id, entry in self.entries.items() if entry.cards == view.cards)
        return next((puzzle for puzzle in alike if puzzle.view._replace(hands_won=view.hands_won) == view), None)

    def id_on(self, day: date) -> str:
        return self._rota[day.toordinal() % len(self._rota)]

    def ids(self, theme: Theme | None = None, kind: Kind | None = None) -> list[str]:
        return [
            puzzle_id
            for puzzle_id, entry in self.entries.items()
            if (theme is None or theme in entry.themes) and kind in (None, entry.kind)
        ]

    def nearest(self, among: Iterable[str], wanted: float, ratings: Mapping[str, float], seed: str) -> str | None:
        """One of the few whose rating is nearest, picked by the seed. `ratings` are those that answers have moved."""

        def distance(puzzle_id: str) -> float:
            return abs(ratings.get(puzzle_id, self.entries[puzzle_id].start.value) - wanted)

        few = nsmallest(_NEAREST, among, key=distance)
        return min(few, key=lambda puzzle_id: _shuffled_by(seed, puzzle_id), default=None)


@cache
def shipped() -> Bank:
    return Bank(SHIPPED.read_bytes().splitlines())
