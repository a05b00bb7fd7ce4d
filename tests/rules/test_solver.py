import random

import pyspiel
from hypothesis import given
from hypothesis import strategies as st

from ginrummy.rules import best_layout, cards, deadwood, names
from ginrummy.rules.solver import deadwood_after_best_throw
from tests.rules import oracle


@st.composite
def hands(draw, size):
    """Hands from a window of ranks: the narrower it is, the more the melds overlap."""
    width = draw(st.sampled_from([3, 4, 5, 7, 13]))
    start = draw(st.integers(0, 13 - width))
    pool = [card for card in oracle.PACK if card[0] in oracle.RANKS[start : start + width]]
    return draw(st.permutations(pool))[:size]


@given(hands(10) | hands(11))
def test_deadwood_agrees_with_the_oracle(hand):
    assert deadwood(cards(hand)) == oracle.deadwood(hand)


@given(hands(11))
def test_the_best_throw_is_the_best_of_all_eleven(hand):
    assert deadwood_after_best_throw(cards(hand)) == min(deadwood(cards(set(hand) - {card})) for card in hand)


@given(hands(10) | hands(11))
def test_the_best_layout_is_made_of_melds_and_leaves_the_least_deadwood(hand):
    melds = [names(meld) for meld in best_layout(cards(hand))]
    melded = [card for meld in melds for card in meld]
    assert all(oracle.is_meld(meld) for meld in melds)
    assert len(melded) == len(set(melded))
    assert oracle.value(set(hand) - set(melded)) == oracle.deadwood(hand)


def test_ten_card_deadwood_agrees_with_openspiel():
    utils, rng = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10), random.Random(1)
    for _ in range(5000):
        width = rng.choice([4, 6, 13])
        start = rng.randrange(14 - width)
        hand = rng.sample([card for card in oracle.PACK if card[0] in oracle.RANKS[start : start + width]], 10)
        theirs = [utils.card_int(card[0] + card[1].lower()) for card in hand]
        assert deadwood(cards(hand)) == utils.min_deadwood(theirs), hand


def test_the_ace_is_low_only():
    assert [deadwood(cards(run)) for run in ("AS 2S 3S", "QS KS AS", "KS AS 2S")] == [0, 21, 13]


def test_a_run_does_not_wrap_into_the_next_suit():
    assert deadwood(cards("QC KC AD 2D")) == 23


def test_the_best_throw_may_break_a_set():
    assert deadwood_after_best_throw(cards("2S 3S 4C 5C 6C 5D 6D 3H 4H 5H 6H")) == 10


def test_a_players_long_run_is_shown_whole():
    assert best_layout(cards("3H 4H 5H 6H 7H 8H")) == (cards("3H 4H 5H 6H 7H 8H"),)
