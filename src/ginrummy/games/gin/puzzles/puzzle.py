"""One puzzle, and the line of JSON in which a bank holds it."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

import orjson

from ginrummy.games.gin.coach.facts import Endings
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.games.gin.puzzles.themes import Theme
from ginrummy.rules.moves import Move, parse_move
from ginrummy.rules.view import View
from ginrummy.rules.view_reader import read_view

ID_LENGTH = 10
# In match-winning chance: a move is right if it costs no more than the first, and wrong only from the second.
AS_GOOD, CLEARLY_WORSE = 0.007, 0.02


class Figures(NamedTuple):
    """What rollouts made of one move, as in a deep analysis."""

    cost: float
    error: float
    chance_error: float


class Puzzle(NamedTuple):
    id: str
    match_number: int  # of the simulated match that it came from
    themes: tuple[Theme, ...]
    solved_by: tuple[str, ...]  # levels
    win_chance: float  # after the best move
    right: tuple[Move, ...]  # the best first
    figures: dict[Move, Figures]  # for every legal move, the best first
    deals: tuple[int, ...]  # how many each of those moves was played out in
    view: View
    endings: Mapping[Move, Endings] = {}  # of the moves that nothing else explains, and the best

    @property
    def lead(self) -> float:
        """What the best of the wrong moves costs."""
        return min(figures.cost for move, figures in self.figures.items() if move not in self.right)

    def verdict(self, played: Move | None = None) -> list[RatedMove]:
        """In the coach's words. The best move is set against `played` if that is wrong, or else the best wrong one.

        Where the question is whether to knock, that is the best on the other side of it.
        """
        from ginrummy.games.gin.coach.analysis import as_measured  # which needs Numba

        wrong = [move for move in self.figures if move not in self.right]
        usual = next((move for move in wrong if move.action is not self.right[0].action), wrong[0])
        rival = played if played and played in wrong else usual
        return as_measured(self.view, self.win_chance, self.figures, self.endings, rival)

    def to_line(self) -> bytes:
        fields = self._asdict() | {
            "right": list(map(str, self.right)),
            "figures": {str(move): list(figures) for move, figures in self.figures.items()},
            "view": self.view.to_json(),
            "endings": {str(move): shares for move, shares in self.endings.items()},
        }
        if not self.endings:
            del fields["endings"]
        return orjson.dumps(fields, option=orjson.OPT_APPEND_NEWLINE)

    @classmethod
    def from_line(cls, line: bytes) -> "Puzzle":
        fields = orjson.loads(line)
        return cls(
            id=fields["id"],
            match_number=fields["match_number"],
            themes=tuple(fields["themes"]),
            solved_by=tuple(fields["solved_by"]),
            win_chance=fields["win_chance"],
            right=tuple(map(parse_move, fields["right"])),
            figures={parse_move(move): Figures(*figures) for move, figures in fields["figures"].items()},
            deals=tuple(fields["deals"]),
            view=read_view(fields["view"]),
            endings={parse_move(move): shares for move, shares in fields.get("endings", {}).items()},
        )


def id_of(view: View) -> str:
    """A hash of what the solver sees anyway, so that it never changes and tells nothing."""
    return sha256(orjson.dumps(view.to_json(), option=orjson.OPT_SORT_KEYS)).hexdigest()[:ID_LENGTH]
