"""What finished hands add up to: a mark for each, averages, and how good the cards were."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from ginrummy.games.canasta import wire
from ginrummy.games.canasta.pack import JOKER, PACK, RED_THREES, Held, wilds_in
from ginrummy.games.game import Measure
from ginrummy.games.wire import Side

FIRSTS = {"concealed": ("concealed",), "out": ("out", "concealed")}
TALLIED = {"outs": FIRSTS["out"], "concealed": FIRSTS["concealed"]}


def mark(result: wire.CanastaScoredHand) -> str:
    if result["winner"] == "you":
        return "⭐" if result["outcome"] == "concealed" else "✅"
    return "❌" if result["winner"] else "➖"


def _mean(values: list[int]) -> float | None:
    return round(fmean(values), 2) if values else None


def _means(side: Side, results: Sequence[wire.CanastaScoredHand]) -> wire.CanastaMeans:
    kinds = [list(hand["kinds"][side].values()) for hand in results]
    return {
        "outs": sum(hand["out"] == side for hand in results),
        "points": _mean([hand["points"][side] for hand in results]),
        "natural_canastas": _mean([each.count("natural") for each in kinds]),
        "mixed_canastas": _mean([each.count("mixed") for each in kinds]),
        "from_the_pile": _mean([sum(hand["piles"][side]) for hand in results]),
    }


def averages(results: Sequence[wire.CanastaScoredHand]) -> wire.CanastaAverages:
    return {"hands": len(results), "you": _means("you", results), "opponent": _means("opponent", results)}


def summed_up(dealt: Held) -> int:
    """Four bits for each of the `MEASURES`, and one more so that no hand is 0."""
    return 1 << 12 | sum(card in RED_THREES for card in dealt) << 8 | dealt.count(JOKER) << 4 | wilds_in(dealt)


def _among_fifteen(shift: int, in_pack: int) -> Measure:
    """The count is hypergeometric."""
    share = in_pack / len(PACK)
    spread = sqrt(15 * share * (1 - share) * (len(PACK) - 15) / (len(PACK) - 1))
    return Measure(lambda dealt: dealt >> shift & 15, 15 * share, spread)


MEASURES = {"wild_cards": _among_fifteen(0, 12), "jokers": _among_fifteen(4, 4), "red_threes": _among_fifteen(8, 4)}
