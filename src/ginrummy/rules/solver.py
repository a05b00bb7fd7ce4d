"""Least deadwood by bit arithmetic, for hands of up to eleven cards.

Runs need no search: shifts find them all at once. Only the sets do, and only when one shares a card with a run.
These functions use nothing but integers and `bytes`, so that Numba can compile them as they stand.
"""

from ginrummy.games.card import ACES, LANE, LANE_WIDTH, RANKS, Cards, card_value

_DIAMONDS, _HEARTS, _SPADES = LANE_WIDTH, 2 * LANE_WIDTH, 3 * LANE_WIDTH


def _lane_points() -> bytes:
    table = [0]
    for rank in range(len(RANKS)):
        table += [total + card_value(rank) for total in table]
    return bytes(table)


LANE_POINTS = _lane_points()
LANE_HIGHEST = bytes(min(lane.bit_length(), 10) for lane in range(LANE + 1))
MORE_THAN_ANY_DEADWOOD = 255

# What a layout may do with the cards of one rank: no set, a set of them all, or (of four) a set without one suit.
_NO_SET, _WHOLE_SET, _FIRST_TRIPLE, _CHOICES_OF_FOUR = 0, 1, 2, 6


def points(some: Cards) -> int:
    """What the cards count as deadwood."""
    return (
        LANE_POINTS[some & LANE]
        + LANE_POINTS[some >> _DIAMONDS & LANE]
        + LANE_POINTS[some >> _HEARTS & LANE]
        + LANE_POINTS[some >> _SPADES & LANE]
    )


def highest_value(some: Cards) -> int:
    """The value of the highest card, or 0 of none."""
    return LANE_HIGHEST[(some | some >> _DIAMONDS | some >> _HEARTS | some >> _SPADES) & LANE]


def run_cards(hand: Cards) -> Cards:
    """Every card that lies in some run."""
    starts = hand & hand >> 1 & hand >> 2
    return starts | starts << 1 | starts << 2


def set_ranks(hand: Cards) -> int:
    """A lane with a bit for each rank that the hand has three or four of."""
    diamonds, hearts, spades = hand >> _DIAMONDS, hand >> _HEARTS, hand >> _SPADES
    return (hand & diamonds & (hearts | spades) | hearts & spades & (hand | diamonds)) & LANE


def set_cards(hand: Cards) -> Cards:
    """Every card that lies in some set."""
    return hand & set_ranks(hand) * ACES


def _choice_count(hand: Cards, rank_bit: int) -> int:
    if rank_bit == 0:
        return 1
    return _CHOICES_OF_FOUR if hand & rank_bit * ACES == rank_bit * ACES else _FIRST_TRIPLE


def _chosen_set(hand: Cards, rank_bit: int, choice: int) -> Cards:
    if choice == _NO_SET:
        return 0
    if choice == _WHOLE_SET:
        return hand & rank_bit * ACES
    return rank_bit * ACES ^ rank_bit << (choice - _FIRST_TRIPLE) * LANE_WIDTH


def _search_sets(hand: Cards, throw_one: bool) -> Cards:
    """The loose cards of the best layout, over every choice of sets. Eleven cards hold three sets at most."""
    ranks = set_ranks(hand)
    first = ranks & -ranks
    second = (ranks ^ first) & -(ranks ^ first)
    third = ranks ^ first ^ second
    least, best = MORE_THAN_ANY_DEADWOOD, hand
    for first_choice in range(_choice_count(hand, first)):
        after_first = hand ^ _chosen_set(hand, first, first_choice)
        for second_choice in range(_choice_count(hand, second)):
            after_second = after_first ^ _chosen_set(hand, second, second_choice)
            for third_choice in range(_choice_count(hand, third)):
                rest = after_second ^ _chosen_set(hand, third, third_choice)
                loose = rest ^ run_cards(rest)
                total = points(loose) - highest_value(loose) if throw_one else points(loose)
                if total < least:
                    least, best = total, loose
    return best


def _best_loose(hand: Cards, throw_one: bool) -> Cards:
    runs, sets = run_cards(hand), set_cards(hand)
    if not runs & sets:
        return hand ^ runs ^ sets
    rest = sets & sets - 1
    rest &= rest - 1
    if rest & rest - 1:
        return _search_sets(hand, throw_one)
    # The usual clash, a single set of three, has two layouts to compare.
    without, with_set = hand ^ runs, hand ^ sets ^ run_cards(hand ^ sets)
    thrown = highest_value(with_set) - highest_value(without) if throw_one else 0
    return with_set if points(with_set) - thrown < points(without) else without


def loose_cards(hand: Cards) -> Cards:
    """The cards outside melds in a layout with the least deadwood."""
    return _best_loose(hand, False)


def deadwood(hand: Cards) -> int:
    """The least deadwood of a hand of up to eleven cards.

    >>> from ginrummy.rules import cards
    >>> deadwood(cards("AS 2S 3S 9H 9D 9C JD QD KD 6C"))
    6
    """
    return points(loose_cards(hand))


def loose_before_throw(eleven: Cards) -> Cards:
    """The loose cards of the layout that has the least deadwood once the highest of them is thrown."""
    return _best_loose(eleven, True)


def deadwood_after_best_throw(eleven: Cards) -> int:
    """The least deadwood that throwing any one of eleven cards can leave, for the price of one solve."""
    loose = loose_before_throw(eleven)
    return points(loose) - highest_value(loose)
