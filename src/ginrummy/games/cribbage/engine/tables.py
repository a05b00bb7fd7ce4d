"""Every two and four cards by rank alone, and the tables of them that `ginrummy train --game cribbage` makes."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ginrummy.games.cribbage.engine.board import JACK, RANKS, Ints
from ginrummy.games.cribbage.scoring import KEPT, PATTERNS, rank_points

SHIPPED = Path(__file__).with_name("hard-1.npz")
PONE, DEALER = 0, 1
SHOWS = 36  # the length of a hand's spread, with room for what suits add
PEGS = 16

TWOS = list(combinations_with_replacement(range(RANKS), 2))
FOURS = list(combinations_with_replacement(range(RANKS), KEPT))
PLACES = {ranks: place for groups in (TWOS, FOURS) for place, ranks in enumerate(groups)}
_LOW, _HIGH = np.array(TWOS, np.int64).T
_FOURS = np.array(FOURS, np.int64)
COUNTS: Ints = (_FOURS[:, :, None] == np.arange(RANKS)).sum(axis=1, dtype=np.int64)
NIBBLES: Ints = ((_FOURS + 1) << np.arange(0, 16, 4)).sum(axis=1)
JOINED: Ints = np.array([[PLACES[tuple(sorted(one + other))] for other in TWOS] for one in TWOS], np.int64)
CHOOSE: Ints = np.array([[comb(many, few) for few in range(9)] for many in range(5)], np.int64)


class Tables(NamedTuple):
    """Each but the last is by role first. A *liking* is how often some very cards are chosen, beside others."""

    keep_likings: Ints  # by four
    throw_likings: Ints  # by two
    hands: Ints  # by the starter's rank: the spread of the show
    pegs: Ints  # by four, and then by role again: the spread of what each side pegs
    dealer_wins: Ints


@cache
def shipped() -> Tables:
    with np.load(SHIPPED) as stored:
        return Tables(*(np.ascontiguousarray(stored[name], np.int64) for name in Tables._fields))


@cache
def points() -> Ints:
    """For fifteens, pairs and runs, by four and the starter's rank."""
    patterns = [sum(PATTERNS[rank] for rank in four) for four in FOURS]
    return np.array([[rank_points(four + one) for one in PATTERNS] for four in patterns], np.int64).clip(max=28)


def ways_to_keep(left: Ints, played: Ints) -> Ints:
    """How many ways the unseen cards can complete each four, of which some are `played`."""
    # A four without a played rank needs a negative number of it, which wraps round to the zeros in `CHOOSE`.
    ways: Ints = CHOOSE[left[:, None], np.arange(KEPT + 1) - played[:, None]]
    product: Ints = ways[np.arange(RANKS)[:, None], COUNTS.T].prod(axis=0)
    return product


def ways_to_throw(left: Ints) -> Ints:
    """The last axis is by rank in `left`, and by two in the answer."""
    low, high = left[..., _LOW], left[..., _HIGH]
    return np.where(_LOW == _HIGH, low * (low - 1) // 2, low * high)


def spreads(values: Ints, weights: Ints) -> Ints:
    """The last axis lists points and their weights, and becomes a spread."""
    values, weights = np.broadcast_arrays(values, weights)
    rows = np.arange(values.size // values.shape[-1]).reshape(*values.shape[:-1], 1)
    made = np.zeros(rows.size * SHOWS, np.int64)
    np.add.at(made, (rows * SHOWS + values).ravel(), weights.ravel())
    return made.reshape(*values.shape[:-1], SHOWS)


def crib_spreads(twos: Ints, starters: Ints, weights: Ints, extra: Ints) -> Ints:
    """By our throw and the starter. `weights` are of the other's throws, by starter.

    Suits add one point, `extra` times in 1,200 for our two cards and a quarter of the time for each jack of theirs.
    """
    values = points()[JOINED[twos][:, None, :], starters[:, None]]
    with_jacks = weights * 300 * ((_LOW == JACK).astype(np.int64) + (_HIGH == JACK)) * (starters != JACK)[:, None]
    plain = spreads(values, weights)
    raised = np.minimum(plain * extra[..., None] + spreads(values, with_jacks), plain * 1200)
    return plain * 1200 - raised + np.roll(raised, 1, axis=-1)
