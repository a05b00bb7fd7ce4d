"""What finished hands add up to: averages, and how good the tiles were."""

from collections.abc import Sequence

from ginrummy.games.remi import wire
from ginrummy.games.remi.tiles import JOKER, NUMBER, PACK, Tiles
from ginrummy.games.tallying import counted, mean
from ginrummy.games.wire import Side

FIRSTS = {"joker": ("joker",), "out": ("out", "joker")}
TALLIED = {"outs": FIRSTS["out"], "doubled": FIRSTS["joker"]}
MEASURED = 14  # the non-dealer's fifteenth is left out, so that both seats have the same chances


def _means(side: Side, results: Sequence[wire.RemiScoredHand]) -> wire.RemiMeans:
    return {
        "outs": sum(hand["out"] == side for hand in results),
        "opened": sum(hand["opened"][side] for hand in results),
        "points": mean(hand["points"][side] for hand in results),
        "laid": mean(hand["laid"][side] for hand in results),
        "from_the_row": mean(hand["taken"][side] for hand in results),
    }


def averages(results: Sequence[wire.RemiScoredHand]) -> wire.RemiAverages:
    return {"hands": len(results), "you": _means("you", results), "opponent": _means("opponent", results)}


def summed_up(dealt: Tiles) -> int:
    """Four bits for each of the `MEASURES`, and one more so that no rack is 0."""
    numbers = [NUMBER[tile] for tile in dealt[:MEASURED]]
    return 1 << 12 | sum(number >= 10 for number in numbers) << 8 | numbers.count(1) << 4 | numbers.count(NUMBER[JOKER])


MEASURES = {
    name: counted(shift, such=such, dealt=MEASURED, pack=len(PACK))
    for name, shift, such in (("jokers", 0, 2), ("ones", 4, 8), ("high_tiles", 8, 32))
}
