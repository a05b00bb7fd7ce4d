"""Compiled: what one player knows, as counts by kind of card, and the changes that a turn makes to it.

A kind is a natural rank from the ace down, and then a black three, a two and a joker.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import jitable

Table: TypeAlias = NDArray[np.int64]

NATURALS, THREE, TWO, JOKER, KINDS = 11, 11, 12, 13, 14
VALUES = (20, 10, 10, 10, 10, 10, 10, 5, 5, 5, 5, 5, 20, 50)
# Rows by kind. `KNOWN` are certainly the opponent's. `PASSED` and `THROWN` say how many of their turns ago, or are 0.
HAND, SIZE, WILDS, THEIR_SIZE, THEIR_WILDS, KNOWN, PILE, UNSEEN, PASSED, THROWN = range(10)
# In thousandths, that they hold one natural or two; what this turn has laid; and the row of single numbers.
HAS_ONE, HAS_PAIR, LAID, LAID_WILDS, NOW = range(10, 15)
SHAPE = (NOW + 1, KINDS)
# The places in `NOW`. A minimum is 0 once opened, and `POINTS` are those of the melded cards.
TOP, PILE_REDS, THEY_HOLD, STOCK, MINIMUM, THEIR_MINIMUM, POINTS, THEIR_POINTS, REDS, THEIR_REDS = range(10)
NEEDED, DRAWS, CONCEALED = range(10, 13)


@jitable
def copy(source: Table, target: Table) -> None:
    for row in range(NOW + 1):
        for kind in range(KINDS):
            target[row, kind] = source[row, kind]


@jitable
def count(table: Table, row: int) -> int:
    total = 0
    for kind in range(KINDS):
        total += table[row, kind]
    return total


@jitable
def worth(table: Table, row: int) -> int:
    total = 0
    for kind in range(KINDS):
        total += table[row, kind] * VALUES[kind]
    return total


@jitable
def wilds_in(table: Table, row: int) -> int:
    wilds: int = table[row, TWO] + table[row, JOKER]
    return wilds


@jitable
def is_frozen(table: Table) -> bool:
    """For both players."""
    return bool(wilds_in(table, PILE) + table[NOW, PILE_REDS] > 0)


@jitable
def canastas(table: Table, row: int) -> int:
    total = 0
    for rank in range(NATURALS):
        total += table[row, rank] >= 7
    return total


@jitable
def on_table(table: Table, side: int, is_final: bool) -> int:
    """Side 0 is the player's own. Until the hand ends, red threes count as for one who will open."""
    reds: int = table[NOW, REDS + side]
    total = 800 if reds == 4 else 100 * reds
    if is_final and table[NOW, MINIMUM + side]:
        return -total
    for rank in range(NATURALS):
        if table[SIZE + 2 * side, rank] >= 7:
            total += 300 if table[WILDS + 2 * side, rank] else 500
    return total + int(table[NOW, POINTS + side])


@jitable
def lay(table: Table, rank: int, naturals: int, wilds: int) -> None:
    """Jokers go before twos."""
    jokers = min(wilds, table[HAND, JOKER])
    table[HAND, rank] -= naturals
    table[HAND, JOKER] -= jokers
    table[HAND, TWO] -= wilds - jokers
    table[SIZE, rank] += naturals + wilds
    table[WILDS, rank] += wilds
    table[LAID, rank] += naturals
    table[LAID_WILDS, rank] += wilds
    table[NOW, POINTS] += naturals * VALUES[rank] + jokers * VALUES[JOKER] + (wilds - jokers) * VALUES[TWO]
    table[NOW, MINIMUM] = 0


@jitable
def take_pile(table: Table) -> None:
    top = table[NOW, TOP]
    table[PILE, top] -= 1
    table[SIZE, top] += 1
    table[NOW, POINTS] += VALUES[top]
    for kind in range(KINDS):
        table[HAND, kind] += table[PILE, kind]
        table[PILE, kind] = 0
    table[NOW, REDS] += table[NOW, PILE_REDS]
    table[NOW, PILE_REDS] = 0


@jitable
def read_opponent(table: Table) -> None:
    """Fill in `HAS_ONE` and `HAS_PAIR`, as if their unknown cards were any of those unseen."""
    unseen, unknown = count(table, UNSEEN), table[NOW, THEY_HOLD] - count(table, KNOWN)
    for rank in range(NATURALS):
        none, one = 1.0, 0.0
        for placed in range(table[UNSEEN, rank]):
            left = unseen - placed
            none, one = none * max(left - unknown, 0) / left, (one * max(left - unknown + 1, 0) + none * unknown) / left
        known = table[KNOWN, rank]
        table[HAS_ONE, rank] = 1000 if known else int(1000 * (1 - none))
        table[HAS_PAIR, rank] = 1000 if known > 1 else int(1000 * (1 - none - (0.0 if known else one)))
