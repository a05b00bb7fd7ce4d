"""What finished hands add up to: averages, and how good the cards were."""

from collections.abc import Sequence

from ginrummy.games.canasta import wire
from ginrummy.games.canasta.pack import JOKER, PACK, RED_THREES, Held, wilds_in
from ginrummy.games.tallying import counted, mean
from ginrummy.games.wire import Side

FIRSTS = {"concealed": ("concealed",), "out": ("out", "concealed")}
TALLIED = {"outs": FIRSTS["out"], "concealed": FIRSTS["concealed"]}


def _means(side: Side, results: Sequence[wire.CanastaScoredHand]) -> wire.CanastaMeans:
    kinds = [list(hand["kinds"][side].values()) for hand in results]
    return {
        "outs": sum(hand["out"] == side for hand in results),
        "points": mean([hand["points"][side] for hand in results]),
        "natural_canastas": mean([each.count("natural") for each in kinds]),
        "mixed_canastas": mean([each.count("mixed") for each in kinds]),
        "from_the_pile": mean([sum(hand["piles"][side]) for hand in results]),
    }


def averages(results: Sequence[wire.CanastaScoredHand]) -> wire.CanastaAverages:
    return {"hands": len(results), "you": _means("you", results), "opponent": _means("opponent", results)}


def summed_up(dealt: Held) -> int:
    """Four bits for each of the `MEASURES`, and one more so that no hand is 0."""
    return 1 << 12 | sum(card in RED_THREES for card in dealt) << 8 | dealt.count(JOKER) << 4 | wilds_in(dealt)


MEASURES = {
    name: counted(shift, such=such, dealt=15, pack=len(PACK))
    for name, shift, such in (("wild_cards", 0, 12), ("jokers", 4, 4), ("red_threes", 8, 4))
}
