"""What finished hands add up to: averages, and how good the cards were."""

from collections.abc import Sequence

from ginrummy.games.chinchon import wire
from ginrummy.games.chinchon.house import Rules
from ginrummy.games.chinchon.melds import layouts
from ginrummy.games.chinchon.pack import COLUMN, Held
from ginrummy.games.game import Measure
from ginrummy.games.tallying import mean
from ginrummy.games.wire import Side

_CLASSIC = Rules().pack
_ONES_TO_THREES = COLUMN * 0b111

FIRSTS = {
    "chinchon": ("chinchon",),
    "all-melded": ("all-melded", "chinchon"),
    "close": ("close", "all-melded", "chinchon"),
}
TALLIED = {"all_melded": FIRSTS["all-melded"], "chinchons": FIRSTS["chinchon"]}


def _means(side: Side, results: Sequence[wire.ChinchonScoredHand]) -> wire.ChinchonMeans:
    return {
        "closes": sum(hand["closer"] == side for hand in results),
        "added": mean([hand["points"][side] for hand in results]),
        "caught": mean([hand["loose"][side] for hand in results if hand["closer"] not in (side, None)]),
    }


def averages(results: Sequence[wire.ChinchonScoredHand]) -> wire.ChinchonAverages:
    return {"hands": len(results), "you": _means("you", results), "opponent": _means("opponent", results)}


def summed_up(rules: Rules, dealt: Held) -> int:
    """Another pack has other chances, so its deals are left out."""
    return 0 if len(rules.pack.cards) > len(_CLASSIC.cards) else _CLASSIC.split(dealt)[0]


# Over all hands of seven from the pack of 40. A test checks each mean and spread against a large sample.
MEASURES = {
    "loose": Measure(lambda dealt: layouts(_CLASSIC, dealt, 0)[0].loose, 36.59, 10.3),
    "has_meld": Measure(lambda dealt: len(layouts(_CLASSIC, dealt, 0)) > 1, 0.221, 0.415),
    "low_cards": Measure(lambda dealt: (dealt & _ONES_TO_THREES).bit_count(), 2.1, 1.115),
}
