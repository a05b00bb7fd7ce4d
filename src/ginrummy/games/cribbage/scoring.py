"""What cards are worth: in the show, and as they are played."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from ginrummy.games.card import LANE, LANE_WIDTH, RANK_OF_CARD, RANKS, Card, Cards, card_value, each
from ginrummy.games.cribbage.wire import Kind, PeggedFor

JACK = RANKS.index("J")
MOST_COUNT = 31
BEST_HAND = 29
KEPT = 4

# Some cards' ranks without their suits, as a sum of `PATTERNS`. Three bits count each rank.
Pattern: TypeAlias = int
PATTERNS = [1 << 3 * rank for rank in range(len(RANKS))]

K = TypeVar("K", Kind, PeggedFor)


class Scoring(NamedTuple, Generic[K]):
    kind: K
    points: int
    cards: tuple[Card, ...]


def in_order(some: Cards) -> list[Card]:
    """By rank, and then by suit."""
    return sorted(each(some), key=RANK_OF_CARD.__and__)


def count_of(run: Sequence[Card]) -> int:
    return sum(map(card_value, run))


def suit_of(card: Card) -> Cards:
    return LANE << card - card % LANE_WIDTH


def pattern_of(some: Cards) -> Pattern:
    return sum(PATTERNS[card & RANK_OF_CARD] for card in each(some))


def _is_run(some: Sequence[Card]) -> bool:
    ranks = {card & RANK_OF_CARD for card in some}
    return len(ranks) == len(some) == max(ranks) - min(ranks) + 1


def _by_rank(some: Sequence[Card]) -> Iterator[Scoring[Kind]]:
    values = [card_value(card) for card in some]
    for size in range(2, len(some) + 1):
        for group, their_values in zip(combinations(some, size), combinations(values, size), strict=True):
            if sum(their_values) == 15:
                yield Scoring("fifteen", 2, group)
    for two in combinations(some, 2):
        if two[0] & RANK_OF_CARD == two[1] & RANK_OF_CARD:
            yield Scoring("pair", 2, two)
    for size in range(len(some), 2, -1):
        if runs := list(filter(_is_run, combinations(some, size))):
            yield from (Scoring("run", size, run) for run in runs)
            break


def _by_suit(four: Cards, starter: Card, is_crib: bool) -> Iterator[Scoring[Kind]]:
    if not four & ~suit_of(starter):
        yield Scoring("flush", KEPT + 1, tuple(in_order(four | 1 << starter)))
    elif not is_crib and not four & ~suit_of(four.bit_length() - 1):
        yield Scoring("flush", KEPT, tuple(in_order(four)))
    if four >> (nobs := starter - starter % LANE_WIDTH + JACK) & 1:
        yield Scoring("nobs", 1, (nobs,))


def shown(four: Cards, starter: Card, *, is_crib: bool = False) -> list[Scoring[Kind]]:
    """Every combination, in the order in which they are called."""
    return [*_by_rank(in_order(four | 1 << starter)), *_by_suit(four, starter, is_crib)]


@cache
def rank_points(pattern: Pattern) -> int:
    """For fifteens, pairs and runs."""
    ranks = [rank for rank in range(len(RANKS)) for _ in range(pattern >> 3 * rank & 7)]
    return sum(scoring.points for scoring in _by_rank(ranks))


def suit_points(four: Cards, starter: Card, *, is_crib: bool = False) -> int:
    """For a flush, and his nobs."""
    return sum(scoring.points for scoring in _by_suit(four, starter, is_crib))


def points_of(four: Cards, starter: Card, *, is_crib: bool = False) -> int:
    return rank_points(pattern_of(four | 1 << starter)) + suit_points(four, starter, is_crib=is_crib)


def pegged(run: tuple[Card, ...]) -> list[Scoring[PeggedFor]]:
    """What the last card of a count makes, but for the go."""
    found: list[Scoring[PeggedFor]] = []
    if (count := count_of(run)) in (15, MOST_COUNT):
        found.append(Scoring("fifteen" if count == 15 else "thirty-one", 2, run))
    alike = 1
    while alike < len(run) and run[-1 - alike] & RANK_OF_CARD == run[-1] & RANK_OF_CARD:
        alike += 1
    if alike > 1:
        found.append(Scoring("pair", alike * (alike - 1), run[-alike:]))
    for size in range(len(run), 2, -1):
        if _is_run(run[-size:]):
            found.append(Scoring("run", size, run[-size:]))
            break
    return found


def pegged_points(run: tuple[Card, ...]) -> int:
    return sum(scoring.points for scoring in pegged(run))


def playable(held: Cards, run: Sequence[Card]) -> list[Card]:
    room = MOST_COUNT - count_of(run)
    return [card for card in in_order(held) if card_value(card) <= room]
