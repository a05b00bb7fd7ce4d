"""Compiled: what the network is told of seven cards, after every card that could be drawn to them has been tried.

Each feature is a whole number, with 32 as about one unit. A test holds `_best` to the referee's own solver.
"""

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import jitable, kernel

Ints = NDArray[np.int64]

UNIT = 32
OF_THE_HAND, OF_THE_THROW, OF_THE_TABLE = 28, 10, 14
CLOSING = OF_THE_HAND + OF_THE_THROW + OF_THE_TABLE  # the last feature, which is left to the caller
FEATURES = CLOSING + 1
NO_THROW, WILD_THROW = 0, -1  # in place of a card's bit
MOST_GROUPS = 256
# The places in `known`. Sets of cards are naturals.
WHOLE, ONE_LOOSE, MOST_TO_CLOSE, LIVE, LIVE_WILDS, THEIRS, THEIR_WILDS, REFUSED, TURNS, STOCK, LAST_THROW = range(11)

_COLUMN, _LANE, _WILD_POINTS, _SEVEN, _NEVER = 0x0001_0001_0001_0001, 0xFFFF, 25, 7, 999
_NEEDS_WILD = 1 << 62


@jitable
def _count(some: int) -> int:
    count = 0
    while some:
        some &= some - 1
        count += 1
    return count


@jitable
def _points(some: int, lanes: Ints) -> int:
    total: int = lanes[some & _LANE] + lanes[some >> 16 & _LANE] + lanes[some >> 32 & _LANE] + lanes[some >> 48]
    return total


@jitable
def _numbers(some: int) -> int:
    return (some | some >> 16 | some >> 32 | some >> 48) & _LANE


@jitable
def _highest(some: int, lanes: Ints) -> int:
    """The most points of one card. Under `rank` a 9 counts more than a sota, so each is looked at."""
    numbers, most = _numbers(some), 0
    while numbers:
        most = max(most, lanes[numbers & -numbers])
        numbers &= numbers - 1
    return most


@jitable
def _paired(some: int) -> int:
    """The numbers of which there are two or more."""
    one, two, three, four = some & _LANE, some >> 16 & _LANE, some >> 32 & _LANE, some >> 48
    return one & two | three & four | (one | two) & (three | four)


@jitable
def _completing(some: int) -> int:
    return (some << 1 & (some << 2 | some >> 1) | some >> 1 & some >> 2 | _COLUMN * _paired(some)) & ~some


@jitable
def _near(some: int) -> int:
    return some << 1 | some >> 1 | some << 2 | some >> 2 | _COLUMN * _numbers(some)


@jitable
def _add_runs(groups: Ints, count: int, starts: int, shape: int, wild: int) -> int:
    while starts:
        groups[count] = (starts & -starts) * shape | wild
        starts &= starts - 1
        count += 1
    return count


@jitable
def _groups(naturals: int, wilds: int, whole: int, groups: Ints) -> int:
    count, starts, within = 0, naturals & naturals >> 1, whole & whole >> 1
    for length in range(3, _SEVEN + 1):
        window, before = (1 << length) - 1, count
        starts, within = starts & naturals >> length - 1, within & whole >> length - 1
        count = _add_runs(groups, count, starts, window, 0)
        for gap in range(length if wilds else 0):
            gapped = within
            for place in range(length):
                gapped &= -1 if place == gap else naturals >> place
            count = _add_runs(groups, count, gapped, window ^ 1 << gap, _NEEDS_WILD)
        if count == before:
            break
    paired = _paired(naturals)
    while paired:
        column = some = naturals & _COLUMN * (paired & -paired)
        while some:
            size = _count(some)
            if size >= 3:
                groups[count] = some
                count += 1
            if wilds and 2 <= size <= 3:
                groups[count] = some | _NEEDS_WILD
                count += 1
            some = some - 1 & column
        paired &= paired - 1
    return count


@jitable
def _best(naturals: int, wilds: int, known: Ints, lanes: Ints, groups: Ints) -> tuple[int, int, int, int]:
    """The least loose, the most cards melded, the least loose for a close, and the naturals that the first leaves.

    Of eight cards, one is thrown.
    """
    count, size = _groups(naturals, wilds, known[WHOLE], groups), _count(naturals) + wilds
    groups[count] = 0
    least, most_melded, closing, least_left = _NEVER, 0, _NEVER, 0
    for first in range(count + 1):
        for second in range(min(first + 1, count), count + 1):
            one, other = groups[first], groups[second]
            spare, left = wilds - (one >> 62) - (other >> 62), naturals & ~(one | other)
            if one & other & naturals or spare < 0:
                continue
            loose_cards, loose = _count(left) + spare, _points(left, lanes) + _WILD_POINTS * spare
            most_melded = max(most_melded, min(size - loose_cards, _SEVEN))
            if size > _SEVEN:
                if not loose_cards:
                    continue
                loose_cards, loose = loose_cards - 1, loose - (_WILD_POINTS if spare else _highest(left, lanes))
            if loose < least:
                least, least_left = loose, left
            if loose_cards <= 1 or not known[ONE_LOOSE]:
                closing = min(closing, loose)
    return least, most_melded, closing, least_left


@jitable
def _longest_run(naturals: int) -> int:
    length = 0
    while naturals:
        naturals &= naturals >> 1
        length += 1
    return length


@jitable
def _try_draws(row: Ints, naturals: int, wilds: int, melded: int, known: Ints, lanes: Ints, groups: Ints) -> None:
    untried, wilds_left = known[LIVE], known[LIVE_WILDS]
    draws = _count(untried) + wilds_left
    while untried or wilds_left:
        card = untried & -untried
        loose, after, closing, _ = _best(naturals | card, wilds + (card == 0), known, lanes, groups)
        may_close = closing <= known[MOST_TO_CLOSE]
        row[0] += loose
        row[1] += 6 * UNIT * may_close
        row[2] += 6 * UNIT * (closing == 0)
        row[3] += 2 * UNIT * closing * may_close
        row[4] += 6 * UNIT * (after > melded)
        row[5] += 6 * UNIT * (after > melded + 1)
        row[6] += 6 * UNIT * (after > melded + 2)
        row[7] += 6 * UNIT * (after > 5)
        row[8] += 12 * UNIT * (_longest_run(naturals | card) >= _SEVEN)
        untried, wilds_left = untried ^ card, wilds_left - (card == 0)
    for place in range(9):
        row[place] //= draws


@jitable
def _describe_hand(row: Ints, naturals: int, wilds: int, known: Ints, lanes: Ints, groups: Ints) -> None:
    loose, melded, closing, left = _best(naturals, wilds, known, lanes, groups)
    _try_draws(row, naturals, wilds, melded, known, lanes, groups)
    live, low = known[LIVE], _COLUMN * ((1 << known[MOST_TO_CLOSE]) - 1)
    partnered = left & (left << 1 | left >> 1 | left << 2 | left >> 2 | _COLUMN * _paired(left))
    numbers = _numbers(left)
    row[9] = loose
    for more in range(5):
        row[10 + more] = UNIT * (melded >= 3 + more)
    row[15] = UNIT * wilds
    row[16] = UNIT * (closing <= known[MOST_TO_CLOSE])
    row[17] = 8 * closing * (closing <= known[MOST_TO_CLOSE])
    row[18] = 8 * _count(_completing(left) & live)
    row[19] = 8 * _count(_completing(naturals) & live)
    row[20] = 8 * _count(_completing(naturals ^ left) & (live | known[THEIRS]))
    row[21] = 12 * _count(left ^ partnered)
    row[22] = 2 * _count(_near(left) & live)
    row[23] = 4 * lanes[numbers & -numbers]
    row[24] = 4 * _highest(left, lanes)
    row[25] = 12 * _count(left & low)
    row[26] = 12 * _count(_completing(left) & live & _near(known[REFUSED]))
    row[27] = 16 * max(_longest_run(naturals) - 3, 0)


@jitable
def _pairs_for(card: int, one: int, other: int) -> int:
    """How many ordered pairs, of a card from each, would meld with it."""
    column = _COLUMN * _numbers(card) ^ card
    count = _count(one & column) * _count(other & column) - _count(one & other & column)
    for first, second in ((card << 1, card << 2), (card >> 1, card >> 2), (card << 1, card >> 1)):
        count += (one & first != 0 and other & second != 0) + (one & second != 0 and other & first != 0)
    return count


@jitable
def _describe_throw(row: Ints, card: int, known: Ints, lanes: Ints, groups: Ints) -> None:
    row[0], row[1] = UNIT * (card == NO_THROW), UNIT * (card == WILD_THROW)
    if card <= 0:
        return
    theirs, wilds, live = known[THEIRS], known[THEIR_WILDS], known[LIVE]
    unknown = _SEVEN - _count(theirs) - wilds
    likely = UNIT * unknown // max(_count(live), unknown, 1)  # that a live card is in their hand
    before, after = _best(theirs, wilds, known, lanes, groups), _best(theirs | card, wilds, known, lanes, groups)
    row[2] = 16 * (after[1] - before[1])
    row[3] = UNIT * (after[2] <= known[MOST_TO_CLOSE] and unknown <= 1 and after[1] > 5)
    row[4] = likely * _pairs_for(card, theirs, live)
    row[5] = likely * likely * _pairs_for(card, live, live) // UNIT
    row[6] = 4 * _points(card, lanes)
    row[7] = UNIT * (_COLUMN * _numbers(card) & known[REFUSED] != 0)
    row[8] = 16 * _count((card << 1 | card >> 1) & known[REFUSED])
    row[9] = UNIT * (_points(card, lanes) <= _SEVEN - 2)


@jitable
def _describe_table(row: Ints, known: Ints, lanes: Ints, groups: Ints) -> None:
    theirs, wilds, live, turns = known[THEIRS], known[THEIR_WILDS], known[LIVE], known[TURNS]
    loose, melded, _, _ = _best(theirs, wilds, known, lanes, groups)
    row[0], row[1], row[2] = 2 * min(turns, 30), 6 * min(turns, 6), UNIT * (turns == 0)
    row[3], row[4], row[5], row[6] = 10 * _count(theirs), UNIT * wilds, 10 * melded, loose
    row[7], row[8], row[9] = known[STOCK], 4 * min(known[LAST_THROW], 12), 6 * known[MOST_TO_CLOSE]
    row[10], row[11] = UNIT * known[ONE_LOOSE], 16 * known[LIVE_WILDS]
    row[12] = (_points(known[WHOLE], lanes) - 200) // 4
    row[13] = 4 * _points(live, lanes) // max(_count(live), 1)


@kernel
def describe(rows: Ints, throws: Ints, naturals: int, wilds: int, known: Ints, lanes: Ints, groups: Ints) -> None:
    """Fill a row of zeros for each throw. `lanes` has the points of every lane, and `groups` is room to work in."""
    for place in range(len(throws)):
        row, card = rows[place], throws[place]
        _describe_hand(row, naturals & ~max(card, 0), wilds - (card == WILD_THROW), known, lanes, groups)
        _describe_throw(row[OF_THE_HAND:], card, known, lanes, groups)
        _describe_table(row[OF_THE_HAND + OF_THE_THROW :], known, lanes, groups)
