"""What finished hands add up to: their outcomes, a mark for each, averages, and how good the cards were."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from ginrummy.games.card import RANK_OF_CARD, RANKS, Card, Cards
from ginrummy.games.cribbage import wire
from ginrummy.games.cribbage.scoring import BEST_HAND, KEPT, PATTERNS, Pattern, pattern_of, rank_points
from ginrummy.games.game import Measure
from ginrummy.games.tallying import mean
from ginrummy.games.wire import Side

EVEN = "even"
_GREAT_HAND = 20
_DEALERS_PAR = 6  # how many more than the pone a good dealer makes
_ABOUT_PAR = 3
_STARTER_AT = 39  # above a `Pattern`
_FIVE = RANKS.index("5")


def outcome(best_show: int, skunk: int) -> str:
    """Of a hand, for its winner."""
    show = "twenty-nine" if best_show == BEST_HAND else "twenty" if best_show >= _GREAT_HAND else ""
    return "-".join(filter(None, (show, ("", "skunk", "double-skunk")[skunk]))) or "points"


def _outcomes(least_show: int = 0, least_skunk: int = 0) -> frozenset[str]:
    return frozenset(
        outcome(show, skunk) for show in range(least_show, BEST_HAND + 1) for skunk in range(least_skunk, 3)
    )


FIRSTS = {
    "twenty": _outcomes(_GREAT_HAND),
    "skunk": _outcomes(least_skunk=1),
    "double-skunk": _outcomes(least_skunk=2),
    "twenty-nine": _outcomes(BEST_HAND),
}
TALLIED = {"twenties": FIRSTS["twenty"], "skunks": FIRSTS["skunk"]}


def mark(result: wire.CribbageScoredHand) -> str:
    """Against par for the dealer or the pone. The last hand is cut short, and has no par."""
    if result["winner"] == "you" and result["outcome"] in FIRSTS["twenty"]:
        return "⭐"
    if result["went_out"]:
        return "🏁"
    par = _DEALERS_PAR if result["dealer"] == "you" else -_DEALERS_PAR
    over_par = result["points"]["you"] - result["points"]["opponent"] - par
    return "➖" if abs(over_par) <= _ABOUT_PAR else "✅" if over_par > 0 else "❌"


def _means(side: Side, whole: list[wire.CribbageScoredHand]) -> wire.CribbageMeans:
    dealt, pone = ([hand for hand in whole if (hand["dealer"] == side) == deals] for deals in (True, False))
    return {
        "dealer_hand": mean([hand["shows"][1]["total"] for hand in dealt]),
        "dealer_pegging": mean([hand["pegging"][side] for hand in dealt]),
        "crib": mean([hand["shows"][2]["total"] for hand in dealt]),
        "pone_hand": mean([hand["shows"][0]["total"] for hand in pone]),
        "pone_pegging": mean([hand["pegging"][side] for hand in pone]),
    }


def averages(results: Sequence[wire.CribbageScoredHand]) -> wire.CribbageAverages:
    whole = [hand for hand in results if len(hand["shows"]) == 3]
    own: list[wire.CribbageBestHand] = [
        {
            "of": show["of"],
            "cards": show["cards"],
            "combinations": show["combinations"],
            "total": show["total"],
            "starter": hand["starter"],
        }
        for hand in results
        for show in hand["shows"]
        if show["by"] == "you"
    ]
    return {
        "hands": len(whole),
        "you": _means("you", whole),
        "opponent": _means("opponent", whole),
        "best_hand": max(own, key=lambda show: show["total"], default=None),
    }


def summed_up(six: Cards, starter: Card) -> int:
    """Their ranks and the starter's, which is all that the measures need."""
    return (starter & RANK_OF_CARD) << _STARTER_AT | pattern_of(six)


@lru_cache(maxsize=1024)
def _fours(six: Pattern) -> tuple[Pattern, ...]:
    ranks = [one for rank, one in enumerate(PATTERNS) for _ in range(six >> 3 * rank & 7)]
    return tuple(set(map(sum, combinations(ranks, KEPT))))


def _best_four(dealt: int, starter: Pattern = 0) -> int:
    return max(rank_points(four + starter) for four in _fours(dealt % (1 << _STARTER_AT)))


MEASURES = {
    "fives": Measure(lambda dealt: dealt >> 3 * _FIVE & 7, 0.4615, 0.6199),
    "best_four": Measure(_best_four, 5.5383, 2.5549),
    "with_starter": Measure(lambda dealt: _best_four(dealt, PATTERNS[dealt >> _STARTER_AT]), 8.7764, 3.5664),
}
