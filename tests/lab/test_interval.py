from collections import Counter
from math import comb, sqrt

import pytest

from ginrummy.lab.tally import Tally, paired_interval


def coverage(pairs, lost_share, won_share):
    """The exact chance that the interval holds the true rate."""
    truth, split_share = (1 + won_share - lost_share) / 2, 1 - lost_share - won_share
    covered = 0
    for lost in range(pairs + 1):
        for won in range(pairs + 1 - lost):
            split = pairs - lost - won
            low, high = paired_interval(lost, split, won)
            ways = comb(pairs, lost) * comb(pairs - lost, won)
            covered += (low <= truth <= high) * ways * lost_share**lost * won_share**won * split_share**split
    return covered


@pytest.mark.parametrize(("lost_share", "won_share"), [(0.25, 0.25), (0.1, 0.4), (0.02, 0.8), (0.05, 0.1)])
def test_it_holds_the_true_rate_95_times_in_100(lost_share, won_share):
    assert 0.93 < coverage(30, lost_share, won_share) < 0.98


def test_with_many_pairs_it_is_the_usual_interval_of_the_pairs_mean():
    error = sqrt((0.5 + 0.4 / 4 - 0.7**2) / 10_000)
    assert paired_interval(1000, 4000, 5000) == pytest.approx((0.7 - 1.96 * error, 0.7 + 1.96 * error), abs=2e-4)


def test_luck_that_cancels_within_pairs_makes_it_narrower():
    mostly_split, never_split = paired_interval(5, 90, 5), paired_interval(50, 0, 50)
    assert never_split[0] < mostly_split[0] < 0.5 < mostly_split[1] < never_split[1]


def test_a_clean_sweep_still_leaves_doubt():
    wilson = 10 / (10 + 1.96**2)
    assert paired_interval(0, 0, 10) == pytest.approx((wilson, 1), abs=1e-4)
    assert paired_interval(10, 0, 0) == pytest.approx((0, 1 - wilson), abs=1e-4)


def test_pairs_that_all_split_still_leave_doubt():
    assert paired_interval(0, 10, 0) == pytest.approx((0.3612, 0.6388), abs=1e-4)


@pytest.mark.parametrize("won", [0, 1])
def test_one_match_says_next_to_nothing(won):
    tally = Tally(unpaired=Counter([won]))
    low, high = tally.interval
    assert low <= tally.win_rate == won <= high
    assert high - low > 0.85
