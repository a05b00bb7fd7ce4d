"""Hard's tables, by counting every deal by rank. Nothing is sampled, so they come out the same everywhere."""

from itertools import combinations, combinations_with_replacement
from pathlib import Path

import numpy as np

from ginrummy.games.compiler.jit import Structs, kernel
from ginrummy.games.cribbage.engine import pegging
from ginrummy.games.cribbage.engine.board import JACK, RANKS, SPAN, SURE, Ints, weigh_throws
from ginrummy.games.cribbage.engine.tables import (
    CHOOSE,
    COUNTS,
    DEALER,
    FOURS,
    NIBBLES,
    PEGS,
    PLACES,
    PONE,
    SHIPPED,
    TWOS,
    Tables,
    crib_spreads,
    points,
    spreads,
    ways_to_keep,
    ways_to_throw,
)
from ginrummy.games.cribbage.hand import DEALT
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.errors import MalformedError

_WHOLE = 4096  # what a stored spread adds up to, or nearly
_PACK = np.full(RANKS, 4, np.int64)
_RANKS = np.arange(RANKS)
_STARTERS = _PACK - np.eye(RANKS, dtype=np.int64)  # the pack without each
_POINT = 46 * 16  # the unit of a throw's worth
_ROUNDS = 3


def _scaled(weights: Ints) -> Ints:
    total: Ints = weights.sum(axis=-1, keepdims=True).clip(1)
    return (2 * _WHOLE * weights + total) // (2 * total)


def _likings(chosen: Ints, ways: Ints, size: int, possible: Ints) -> Ints:
    """About 256 on average. None is 0, since a person may choose anything."""
    times = np.zeros(size, np.int64)
    np.add.at(times, chosen, ways)
    likings: Ints = times * 256 * possible.sum() // (times.sum() * possible) + 6
    return likings


def _cribs(throw_likings: Ints) -> Ints:
    """By a two and the starter, given how the other player throws."""
    jacks = np.array([two.count(JACK) for two in TWOS])[:, None] * (_RANKS != JACK)
    return crib_spreads(np.arange(len(TWOS)), _RANKS, throw_likings * ways_to_throw(_STARTERS), 300 * jacks + 12)


def _habits() -> tuple[Ints, Ints]:
    """What each role keeps and throws. Three players in four allow for the crib, and the fourth ignores it."""
    sixes = [six for six in combinations_with_replacement(range(RANKS), DEALT) if six[0] != six[4] and six[1] != six[5]]
    splits = [(two, [at for at in range(DEALT) if at not in two]) for two in combinations(range(DEALT), 2)]
    thrown = np.array([[PLACES[six[low], six[high]] for (low, high), _ in splits] for six in sixes])
    kept = np.array([[PLACES[six[a], six[b], six[c], six[d]] for _, (a, b, c, d) in splits] for six in sixes])
    counts = (np.array(sixes)[:, :, None] == _RANKS).sum(axis=1)
    ways, rows = CHOOSE[4, counts].prod(axis=1), np.arange(len(sixes))
    in_hand = 16 * (points()[kept] * (4 - counts)[:, None, :]).sum(axis=2) + COUNTS[kept, JACK] * _POINT // 4
    keeps, throws = np.ones((2, len(FOURS)), np.int64), np.ones((2, len(TWOS)), np.int64)
    for _ in range(_ROUNDS):
        for role, sign in ((PONE, -1), (DEALER, 1)):
            cribs = _scaled(_cribs(throws[1 - role])).sum(axis=1)
            in_crib = (cribs * np.arange(cribs.shape[1])).sum(axis=1) * _POINT // cribs.sum(axis=1)
            picks = np.stack([(in_hand + sign * in_crib[thrown]).argmax(axis=1), in_hand.argmax(axis=1)])
            shares = np.stack([3 * ways, ways])
            keeps[role] = _likings(kept[rows, picks], shares, len(FOURS), ways_to_keep(_PACK, 0 * _PACK))
            throws[role] = _likings(thrown[rows, picks], shares, len(TWOS), ways_to_throw(_PACK))
    return keeps, throws


def _hands(keep_likings: Ints) -> Ints:
    """By the starter. A jack is his nobs one time in four, and about one hand in 32 is a flush."""
    weights = np.stack([keep_likings * ways_to_keep(left, 0 * left) for left in _STARTERS])
    jacks = COUNTS[:, JACK] * (_RANKS != JACK)[:, None]
    plain = spreads(points().T, weights * (4 - jacks)) + spreads(points().T + 1, weights * jacks)
    return _scaled(31 * plain + np.roll(plain, 4, axis=-1))


@kernel
def _play_out(pone: int, dealers: Ints, nodes: Structs, likings: Ints, pegged: Ints) -> None:
    """What the pone and the dealer peg, if both are careful, for each of the dealer's hands."""
    node = nodes[0]
    for index in range(len(dealers)):
        theirs = dealers[index]
        node.hand, node.they_hold, node.ours = pone, 4, 1
        node.run = node.count = node.passed = node.we_pegged = node.they_pegged = 0
        while node.hand or node.they_hold:
            hand = node.hand if node.ours else theirs
            pegging.forget(likings)
            place = pegging.choice(hand, pegging.CAREFUL, node.run, node.count, likings)
            face = pegging.GO if place < 0 else hand >> place & 15
            if face and not node.ours:
                theirs ^= face << place
            pegging.step(node, face, node)
        pegged[PONE, index], pegged[DEALER, index] = node.we_pegged, node.they_pegged


def _pegs(keep_likings: Ints) -> Ints:
    made = np.zeros((2, len(FOURS), 2, PEGS), np.int64)
    nodes, likings = np.zeros(1, pegging.NODE), np.zeros(2 * pegging.FACES, np.int64)
    pegged, fours, own_ways = np.empty((2, len(FOURS)), np.int64), np.arange(len(FOURS)), ways_to_keep(_PACK, 0 * _PACK)
    for pone in fours:
        _play_out(int(NIBBLES[pone]), NIBBLES, nodes, likings, pegged)
        ways = ways_to_keep(_PACK - COUNTS[pone], 0 * _PACK)
        for role, its_pegs in enumerate(pegged.clip(max=PEGS - 1)):
            np.add.at(made[PONE, pone, role], its_pegs, ways * keep_likings[DEALER])
            made[DEALER, fours, role, its_pegs] += ways * own_ways[pone] * keep_likings[PONE, pone]
    return _scaled(made)


def _dealer_wins(pegs: Ints, hands: Ints, cribs: Ints) -> Ints:
    """The dealer always pegs a point, so each chance rests only on those of smaller needs."""
    most = Rules().target
    wins, chance, room = np.zeros((most + 1, most + 1), np.int64), np.empty(1, np.int64), np.empty((4, SPAN), np.int64)
    for both in range(2, 2 * most + 1):
        for dealer in range(max(1, both - most), min(most, both - 1) + 1):
            weigh_throws(wins, np.array([both - dealer, dealer, 0], np.int64), _PACK, pegs, hands, cribs, chance, room)
            wins[dealer, both - dealer] = SURE - chance[0]
    return wins


def make_tables() -> Tables:
    keeps, throws = _habits()
    hands, pegs = np.stack([_hands(likings) for likings in keeps]), _pegs(keeps)
    kept = keeps[PONE] * ways_to_keep(_PACK, 0 * _PACK)
    usual_pegs = _scaled((pegs[PONE] * kept[:, None, None]).sum(axis=0))
    thrown = (throws[DEALER] * ways_to_throw(_STARTERS)).T
    cribs = _scaled((_scaled(_cribs(throws[PONE])) * thrown[:, :, None]).sum(axis=0))
    by_starter = np.ascontiguousarray(hands.transpose(1, 0, 2))
    return Tables(keeps, throws, hands, pegs, _dealer_wins(usual_pegs[None], by_starter[None], cribs[None]))


def save(tables: Tables, path: Path) -> None:
    smallest = {name: table.astype(np.min_scalar_type(table.max())) for name, table in tables._asdict().items()}
    with path.open("wb") as file:
        np.savez_compressed(file, **smallest)


def make(folder: Path, seed: int | None, steps: int | None) -> Path:
    if (seed, steps) != (None, None):
        raise MalformedError("Cribbage's tables are counted and not trained: leave out the seed and the steps.")
    save(make_tables(), path := folder / SHIPPED.name)
    return path
