"""Compiled: from points to winning chances. A *need* is how far a player is from the target.

A *spread* is an array of weights by points. `dealer_wins[dealer's need, pone's need]` is the chance before a deal.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import jitable, kernel

Ints: TypeAlias = NDArray[np.int64]

SURE = 1 << 24
# Points order moves that are as likely to win, so that Hard plays on sensibly in a game that is as good as over.
PER_POINT = 8
PEGGED_OUT = 200  # more points than any lead
RANKS = 13
JACK = 10
SPAN = 96  # of a spread: pegging, a hand and a crib together
_WHOLE = 1 << 18  # what a spread is scaled to, so that two and a chance fit in 63 bits


@jitable
def after_show(dealer_wins: Ints, pone: int, dealer: int, per_point: int) -> int:
    """The pone's chance, from the needs that the show leaves. The pone counts first, and deals next."""
    chance = SURE if pone <= 0 else 0 if dealer <= 0 else dealer_wins[pone, dealer]
    return chance + per_point * (dealer - pone)


@jitable
def total_of(spread: Ints, below: int) -> int:
    total = 0
    for points in range(min(below, len(spread))):
        total += spread[points]
    return total


@jitable
def add_up(first: Ints, below: int, second: Ints, both: Ints) -> None:
    """The spread of a sum, given that the first part is `below` something."""
    for points in range(SPAN):
        both[points] = 0
    for one in range(min(below, len(first))):
        if first[one]:
            for other in range(min(len(second), SPAN - one)):
                both[one + other] += first[one] * second[other]
    unit = total_of(both, SPAN) // _WHOLE + 1
    for points in range(SPAN):
        if both[points]:
            both[points] //= unit


@jitable
def pones_chance(dealer_wins: Ints, pone: int, dealer: int, pegs: Ints, shows: Ints, per_point: int, room: Ints) -> int:
    """Before the play. `pegs` and `shows` are the pone's spread and the dealer's, whose show has the crib too."""
    lost, won = -per_point * PEGGED_OUT, SURE + per_point * PEGGED_OUT
    if dealer <= 0:
        return lost
    add_up(pegs[0], pone, shows[0], room[0])
    add_up(pegs[1], dealer, shows[1], room[1])
    total, most = 0, SPAN
    while most and not room[1, most - 1]:
        most -= 1
    for own in range(SPAN):
        if room[0, own]:
            row = 0
            for theirs in range(most):
                row += room[1, theirs] * after_show(dealer_wins, pone - own, dealer - theirs, per_point)
            total += room[0, own] * row
    shown = total // max(total_of(room[0], SPAN) * total_of(room[1], SPAN), 1)
    pone_all, dealer_all = total_of(pegs[0], SPAN), total_of(pegs[1], SPAN)
    pone_in, dealer_in = total_of(pegs[0], pone), total_of(pegs[1], dealer)
    pone_out, dealer_out = pone_all - pone_in, dealer_all - dealer_in
    race = (won * dealer + lost * 2 * pone) // (dealer + 2 * pone)  # the dealer plays second, and usually pegs first
    total = pone_in * (dealer_in * shown + dealer_out * lost) + pone_out * (dealer_in * won + dealer_out * race)
    return total // (pone_all * dealer_all)


@kernel
def weigh_throws(
    dealer_wins: Ints, needs: Ints, starters: Ints, pegs: Ints, hands: Ints, cribs: Ints, chances: Ints, room: Ints
) -> None:
    """The pone's chance after each throw. `hands[throw, starter]` are the pone's spread and the dealer's."""
    for throw in range(len(chances)):
        total = 0
        for rank in range(RANKS):
            if starters[rank]:
                for points in range(SPAN):
                    room[2, points] = hands[throw, rank, 0, points] if points < hands.shape[3] else 0
                add_up(hands[throw, rank, 1], len(room[3]), cribs[throw, rank], room[3])
                dealer = needs[1] - 2 * (rank == JACK)
                total += starters[rank] * pones_chance(
                    dealer_wins, needs[0], dealer, pegs[throw], room[2:], needs[2], room
                )
        chances[throw] = total // total_of(starters, len(starters))
