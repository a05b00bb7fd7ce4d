"""What games' tallies are made of."""

from collections.abc import Collection, Iterable
from math import sqrt
from statistics import fmean

from ginrummy.games import shapes
from ginrummy.games.game import Measure


def mean(values: Iterable[int]) -> float | None:
    listed = list(values)
    return round(fmean(listed), 2) if listed else None


def mark(starred: Collection[str], result: shapes.HandFields) -> str:
    """A `Game.mark`, once it is given the outcomes that earn a star."""
    if result["winner"] == "you":
        return "⭐" if result["outcome"] in starred else "✅"
    return "❌" if result["winner"] else "➖"


def counted(shift: int, *, such: int, dealt: int, pack: int) -> Measure:
    """How many such cards were dealt, as four bits of `FinishedHand.dealt` say. The count is hypergeometric."""
    share = such / pack
    spread = sqrt(dealt * share * (1 - share) * (pack - dealt) / (pack - 1))
    return Measure(lambda summed_up: summed_up >> shift & 15, dealt * share, spread)
