import random

from ginrummy.games.card import NAMES, RANK_OF_CARD, cards, each, mask, names, parse_card
from ginrummy.games.gin.bots.heuristics.outs import PARTNERS, outs
from ginrummy.games.gin.bots.heuristics.throws import loose_in, throws_of
from ginrummy.rules.solver import deadwood, loose_cards, run_cards, set_cards


def tangled_hands(size, count=400):
    """Hands from a few ranks, so that runs and sets overlap."""
    rng = random.Random(size)
    for _ in range(count):
        width = rng.choice([4, 6, 13])
        lowest = rng.randrange(14 - width)
        yield mask(rng.sample([card for card in NAMES if 0 <= (card & RANK_OF_CARD) - lowest < width], size))


def test_outs_are_the_cards_that_would_lie_in_some_meld():
    for hand in tangled_hands(10):
        with_each = {card: hand | 1 << card for card in NAMES if not hand >> card & 1}
        melding = [card for card, eleven in with_each.items() if (run_cards(eleven) | set_cards(eleven)) >> card & 1]
        assert outs(hand) == mask(melding)


def test_no_out_turns_the_corner():
    assert names(outs(cards("QH KH AS 2S"))) == ["3S", "JH"]


def test_a_cards_partners_are_the_pairs_that_meld_with_it():
    assert [len(PARTNERS[parse_card(name)]) for name in ("AS", "2D", "7H", "QC", "KS")] == [4, 5, 6, 5, 4]
    assert all(deadwood(mask((card, *pair))) == 0 for card, pairs in PARTNERS.items() for pair in pairs)


def test_the_quick_solver_agrees_with_the_rules():
    assert all(loose_in(hand) == loose_cards(hand) for hand in tangled_hands(11))


def test_the_throws_worth_a_look_are_counted_exactly_and_include_every_best_one():
    for eleven in tangled_hands(11):
        allowed = eleven & eleven - 1
        every = {(deadwood(eleven ^ 1 << card), card) for card in each(allowed)}
        assert {throw for throw in every if throw[0] == min(every)[0]} <= set(throws_of(eleven, allowed)) <= every
        assert set(throws_of(eleven, allowed, from_melds=True)) == every
