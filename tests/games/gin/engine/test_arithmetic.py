"""Master must make the same move on every machine, so its arithmetic is pinned to plain IEEE operations."""

import random
from itertools import combinations

import numba
import numpy as np
import pytest

from ginrummy.games.card import NAMES, each, mask
from ginrummy.games.gin.bots import MASTER_WEIGHTS
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.games.gin.engine.bitboards import melding_cards
from ginrummy.games.gin.engine.match_equity import BY_GIN, ENDINGS_SHAPE, solve_match_equities
from ginrummy.games.gin.engine.network import RELU, aligned_zeros, dense
from ginrummy.rules.house import CLASSIC, PRESETS, Rules
from ginrummy.rules.solver import deadwood

compiled_dense = numba.njit(dense)


@pytest.mark.parametrize("rows", [5, 7])
def test_a_layer_is_bit_for_bit_the_whole_sum_taken_in_order_without_fused_operations(rows):
    rng = np.random.default_rng(1)
    inputs, layer = aligned_zeros(8, 50), rng.normal(size=(41, 64)).astype(np.float32)
    inputs[:] = rng.normal(size=(8, 50)) * (rng.random((8, 50)) < 0.3)
    outputs, expected = np.zeros((8, 64), np.float32), np.tile(layer[-1], (8, 1))
    compiled_dense(inputs, rows, layer, outputs, RELU)
    for source in range(40):
        expected += inputs[:, source, None] * layer[source]
    assert np.array_equal(outputs[:rows], np.maximum(expected[:rows], 0))


def test_melding_cards_are_those_that_make_a_meld_with_two_in_the_hand():
    rng = random.Random(1)
    for _ in range(60):
        hand = mask(rng.sample(sorted(NAMES), 10))
        pairs = [mask(two) for two in combinations(each(hand), 2)]
        others = (card for card in NAMES if not hand >> card & 1)
        assert melding_cards(hand) == mask(
            card for card in others if any(not deadwood(two | 1 << card) for two in pairs)
        )


def test_the_match_equity_table_is_exact_when_every_hand_is_worth_the_same():
    endings = np.zeros(ENDINGS_SHAPE, np.float32)
    endings[..., BY_GIN, 0] = 1
    equities = solve_match_equities(endings, CLASSIC)
    assert (equities[25, 50], equities[25, 100], equities[50, 75]) == (3 / 4, 15 / 16, 11 / 16)


@pytest.mark.parametrize(
    "rules", [*(preset.rules for preset in PRESETS.values()), Rules(target=500, gin_bonus=0, undercut_bonus=0)]
)
def test_the_table_is_fair_and_a_point_never_hurts(rules):
    equities = shipped_engine(MASTER_WEIGHTS).match_equities(rules)[1:, 1:]
    assert np.allclose(equities + equities.T, 1)
    assert (np.diff(equities, axis=0) <= 1e-12).all()
    assert ((equities >= 0) & (equities <= 1)).all()
