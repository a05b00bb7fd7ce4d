from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from random import Random
from statistics import fmean

import pytest

from ginrummy.games.card import BY_NAME, PACK, cards, each, mask
from ginrummy.games.cribbage import analyser, tallies
from ginrummy.games.cribbage.scoring import PATTERNS, pattern_of, points_of, rank_points, suit_points
from ginrummy.games.errors import MalformedError
from tests.games.cribbage import naive


@pytest.mark.slow
def test_all_hands_and_cribs_have_the_known_totals():
    """Fours whose ranks are the same, and whose suits give the same with each suit of starter, count alike."""
    alike, lanes = Counter(), [BY_NAME["A" + suit] for suit in "CDHS"]
    examples = {}
    for four in map(mask, combinations(each(PACK), 4)):
        suits = sorted((four >> lane & 0x1FFF) for lane in lanes)
        alike[key := tuple(suits)] += 1
        examples[key] = four
    hands, cribs = Counter(), Counter()
    for key, four in examples.items():
        pattern = pattern_of(four)
        for starter in each(PACK ^ four):
            by_rank = rank_points(pattern + PATTERNS[starter & 15])
            hands[by_rank + suit_points(four, starter)] += alike[key]
            cribs[by_rank + suit_points(four, starter, is_crib=True)] += alike[key]
    assert hands.total() == cribs.total() == 12_994_800
    assert [sum(points * count for points, count in each.items()) for each in (hands, cribs)] == [
        61_974_180,
        61_528_020,
    ]
    assert (hands[0], cribs[0], hands[28], hands[29]) == (1_009_008, 1_022_208, 76, 4)
    assert set(range(30)) - set(hands) == {19, 25, 26, 27}


def test_a_count_and_its_combinations_agree_with_the_plain_rules():
    rng = Random(1)
    for number in range(1500):
        *four, starter = rng.sample([naive.PACK, naive.PACK[::4], naive.PACK[12:28] + naive.PACK[40:44]][number % 3], 5)
        is_crib = number % 2 == 0
        count = analyser.counted(four, starter, is_crib)
        assert count["total"] == points_of(cards(four), BY_NAME[starter], is_crib=is_crib)
        assert count["total"] == naive.show(four, starter, is_crib)
        assert all(naive.total(made["cards"]) == 15 for made in count["combinations"] if made["for"] == "fifteen")
        assert all(naive.is_run(made["cards"]) for made in count["combinations"] if made["for"] == "run")


@pytest.mark.parametrize(
    ("four", "starter", "is_crib", "called"),
    [
        ("2H 4C 6D 8S", "JH", False, []),  # a jack turned up is not his nobs
        ("2H 4C 6D JS", "8S", False, [("nobs", 1)]),
        ("2H 4H 6H 8S", "QH", False, []),  # three and the starter are no flush
        ("2H 4H 6H 8H", "QS", False, [("flush", 4)]),
        ("2H 4H 6H 8H", "QS", True, []),
        ("2H 4H 6H 8H", "QH", True, [("flush", 5)]),
        ("QH KC AD 2S", "8H", False, []),  # no run of two, and none round the corner
        ("9H TC JD JS", "QH", False, [("pair", 2), ("run", 4), ("run", 4)]),
        ("5H 5C 5D JS", "5S", False, [("fifteen", 2)] * 8 + [("pair", 2)] * 6 + [("nobs", 1)]),
    ],
)
def test_what_is_called(four, starter, is_crib, called):
    assert [
        (each["for"], each["points"]) for each in analyser.counted(four, starter, is_crib)["combinations"]
    ] == called


@pytest.mark.slow
@pytest.mark.parametrize(("six", "two"), [("5H 5C JH 6H 4D KS", "5H JH"), ("2S 7S 9S QS JD JC", "JC JD")])
def test_the_analysers_means_are_exact(six, two):
    unseen, throws = (
        [card for card in naive.PACK if card not in six],
        analyser.analysed(analyser.six_cards(six), own_crib=False),
    )
    for throw in throws:
        points = {starter: naive.show(throw["kept"], starter) for starter in unseen}
        assert throw["hand_mean"] == round(fmean(points.values()), 2)
        assert (throw["best"], throw["worst"]) == (max(points.values()), min(points.values()))
        assert throw["best_starters"] == [starter for starter in unseen if points[starter] == throw["best"]]
    cribs = [
        points_of(cards([*two.split(), *theirs]), BY_NAME[starter], is_crib=True)
        for theirs in combinations(unseen, 2)
        for starter in unseen
        if starter not in theirs
    ]
    assert next(throw for throw in throws if throw["move"] == f"crib {two}")["crib_mean"] == round(fmean(cribs), 2)


def test_the_analyser_ranks_all_fifteen_throws_by_whose_crib_it_is():
    own, theirs = (analyser.analysed(analyser.six_cards("5♥, 5c 10d J♠ qs KH"), own_crib) for own_crib in (True, False))
    assert len(own) == len({throw["move"] for throw in theirs}) == 15
    for throws, sign in ((own, 1), (theirs, -1)):
        means = [throw["mean"] for throw in throws]
        assert means == sorted(means, reverse=True)
        assert means == pytest.approx([each["hand_mean"] + sign * each["crib_mean"] for each in throws], abs=0.011)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: analyser.six_cards("5H 6H"), "six cards, not 2"),
        (lambda: analyser.six_cards("5H 6H 7H 8H 9H 5h"), "5H is there twice"),
        (lambda: analyser.counted("5H 6H 7H", "8H", False), "not 3"),
        (lambda: analyser.counted("5H 6H 7H 8H", "8h", False), "8H is the starter"),
    ],
)
def test_the_analyser_names_what_is_wrong(ask, cause):
    with pytest.raises(MalformedError, match=cause):
        ask()


@pytest.mark.slow
def test_each_measures_mean_and_spread_are_those_of_all_deals():
    found = {name: Counter() for name in tallies.MEASURES}
    for ranks in combinations_with_replacement(range(13), 6):
        if ways := prod(comb(4, ranks.count(rank)) for rank in set(ranks)):
            six = mask(rank + 16 * ranks[:place].count(rank) for place, rank in enumerate(ranks))
            for name, measure in tallies.MEASURES.items():
                for starter in range(13) if name == "with_starter" else [0]:
                    left = 4 - ranks.count(starter) if name == "with_starter" else 1
                    found[name][measure.of(tallies.summed_up(six, starter))] += ways * left
    for name, counts in found.items():
        mean = fmean(counts, counts.values())
        spread = fmean([(value - mean) ** 2 for value in counts], counts.values()) ** 0.5
        assert tallies.MEASURES[name][1:] == (round(mean, 4), round(spread, 4))
