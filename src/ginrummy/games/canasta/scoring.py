"""What one side's cards come to, item by item."""

from ginrummy.games.canasta import wire
from ginrummy.games.canasta.pack import Held, Melds, cards_in, kind_of, value_of

NATURAL_BONUS, MIXED_BONUS, RED_THREE, ALL_RED_THREES, GOING_OUT, CONCEALED = 500, 300, 100, 800, 100, 200


def red_three_points(count: int) -> int:
    return ALL_RED_THREES if count == 4 else RED_THREE * count


def itemised(melds: Melds, red_threes: int, cards: Held = (), going_out: int = 0) -> wire.CanastaItems:
    kinds = list(map(kind_of, melds.values()))
    return {
        "natural_canastas": NATURAL_BONUS * kinds.count("natural"),
        "mixed_canastas": MIXED_BONUS * kinds.count("mixed"),
        "red_threes": red_three_points(red_threes) * (1 if melds else -1),
        "going_out": going_out,
        "melded": value_of(cards_in(melds)),
        "in_hand": -value_of(cards),
    }


def total(items: wire.CanastaItems) -> int:
    bonuses = items["natural_canastas"] + items["mixed_canastas"] + items["red_threes"] + items["going_out"]
    return bonuses + items["melded"] + items["in_hand"]
