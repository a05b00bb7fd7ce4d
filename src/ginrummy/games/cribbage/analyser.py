"""Exact means for any throw, and the count of any hand. It needs no compiled code."""

from collections.abc import Iterable, Sequence
from math import perm

from ginrummy.games.card import ACES, LANE, LANE_WIDTH, NAMES, PACK, SUITS, Cards, each, names, parse_card
from ginrummy.games.card import cards as read_cards
from ginrummy.games.cribbage import wire
from ginrummy.games.cribbage.events import count_json
from ginrummy.games.cribbage.hand import DEALT
from ginrummy.games.cribbage.moves import THROWS, throws_from
from ginrummy.games.cribbage.scoring import JACK, KEPT, PATTERNS, Pattern, pattern_of, points_of, rank_points
from ginrummy.games.errors import MalformedError
from ginrummy.language.marks import why

STARTERS = PACK.bit_count() - DEALT
CRIBS = perm(STARTERS, 3)  # the starter, and then each of the other player's two
_SUITS = [LANE << suit * LANE_WIDTH for suit in range(len(SUITS))]
_JACKS = ACES << JACK


def ranks_left(unseen: Cards) -> list[int]:
    return [(unseen >> rank & ACES).bit_count() for rank in range(len(PATTERNS))]


def hand_total(four: Cards, unseen: Cards, left: Sequence[int]) -> int:
    """Its points with each unseen card as the starter, summed. `left` is `ranks_left(unseen)`."""
    pattern = pattern_of(four)
    total = sum(count * rank_points(pattern + one) for count, one in zip(left, PATTERNS, strict=True) if count)
    for suit in _SUITS:
        if not four & ~suit:
            total += KEPT * unseen.bit_count() + (unseen & suit).bit_count()
        if four & suit & _JACKS:
            total += (unseen & suit).bit_count()
    return total


def crib_rank_total(two: Pattern, left: Sequence[int]) -> int:
    """Fifteens, pairs and runs, summed over every three more cards in every order."""
    total = 0
    for low, lows in enumerate(left):
        for middle in range(low, len(left)):
            four, middles = two + PATTERNS[low] + PATTERNS[middle], left[middle] - (middle == low)
            for high in range(middle, len(left)):
                ways = lows * middles * (left[high] - (high == middle) - (high == low))
                if ways > 0:
                    orders = 1 if low == high else 3 if middle in (low, high) else 6
                    total += orders * ways * rank_points(four + PATTERNS[high])
    return total


def _crib_suit_total(two: Cards, unseen: Cards) -> int:
    total = 0
    for suit in _SUITS:
        count = (unseen & suit).bit_count()
        if not two & ~suit:
            total += (KEPT + 1) * perm(count, 3)
        if two & suit & _JACKS:
            total += count * perm(STARTERS - 1, 2)
        elif unseen & suit & _JACKS:
            total += (count - 1) * 2 * (STARTERS - 2)
    return total


def analysed(six: Cards, own_crib: bool) -> list[wire.CribbageThrow]:
    """The best first. The crib's mean takes every throw by the other player to be as likely as any other."""
    unseen, found = PACK ^ six, []
    left = ranks_left(unseen)
    for two in throws_from(six):
        points = {starter: points_of(six ^ two, starter) for starter in each(unseen)}
        hand, best = sum(points.values()) * (CRIBS // STARTERS), max(points.values())
        crib = crib_rank_total(pattern_of(two), left) + _crib_suit_total(two, unseen)
        both = hand + crib if own_crib else hand - crib
        throw: wire.CribbageThrow = {
            "move": THROWS[two],
            "thrown": names(two),
            "kept": names(six ^ two),
            "hand_mean": round(hand / CRIBS, 2),
            "crib_mean": round(crib / CRIBS, 2),
            "mean": round(both / CRIBS, 2),
            "best": best,
            "worst": min(points.values()),
            "best_starters": names(sum(1 << starter for starter in points if points[starter] == best)),
        }
        found.append((both, throw))
    return [throw for _, throw in sorted(found, key=lambda each: -each[0])]


def six_cards(cards: str | Iterable[str]) -> Cards:
    """As people type them."""
    if (six := read_cards(cards)).bit_count() != DEALT:
        raise MalformedError(
            why("not-six-cards", "A throw is made from six cards, not %(count)s.", count=six.bit_count())
        )
    return six


def counted(cards: str | Iterable[str], starter: str, is_crib: bool) -> wire.CribbageCount:
    """Four cards and a starter, as people type them."""
    four, turned_up = read_cards(cards), parse_card(starter)
    if four.bit_count() != KEPT:
        raise MalformedError(
            why(
                "not-four-cards",
                "A hand or a crib is four cards besides the starter, not %(count)s.",
                count=four.bit_count(),
            )
        )
    if four >> turned_up & 1:
        raise MalformedError(
            why(
                "starter-in-hand",
                "%(card)s is the starter, so it cannot also be one of the four cards.",
                card=NAMES[turned_up],
            )
        )
    return count_json(four, turned_up, "crib" if is_crib else "hand")
