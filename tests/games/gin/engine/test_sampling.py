"""The hands that the opponent may hold, and what a knock would do against them."""

import random
from statistics import fmean

import numpy as np

from ginrummy.games.card import PACK, each, mask
from ginrummy.games.gin.bots import MASTER_WEIGHTS, master
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.rules.house import Rules
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import Outcome, settle
from ginrummy.rules.solver import deadwood
from tests.games.gin.bots.tables import view_of
from tests.positions import odd_views, positions_of_a_match

ENGINE = shipped_engine(MASTER_WEIGHTS)


def still_held(view):
    held = 0
    for by, action, card in view.events:
        if by and action in (Action.TAKE, Action.DISCARD):
            held = held | 1 << card if action is Action.TAKE else held & ~(1 << card)
    return held


def test_every_hand_is_possible_and_they_differ_however_odd_the_play():
    for view in list(odd_views(random.Random(2), hands=40))[::7]:
        known, hands = still_held(view), ENGINE.hand_sampler(view, 1)(40).tolist()
        assert {hand.bit_count() for hand in hands} == {10}
        assert all(hand & known == known and not hand & (~PACK | view.cards | mask(view.pile)) for hand in hands)
        assert len(set(hands)) > 1 or known.bit_count() > 6


def test_the_hands_are_as_good_as_the_real_ones_and_nearer_than_chance():
    real, sampled, misses, blind_misses = [], [], [], []
    for seed in range(8):
        for match in list(positions_of_a_match([master.choose] * 2, seed))[::3]:
            if match.turn is not None:
                view, theirs = match.view(match.turn), match.hand.held[match.turn.other]
                hands = ENGINE.hand_sampler(view, seed)(32)
                real.append(deadwood(theirs))
                sampled.append(fmean(map(deadwood, hands.tolist())))
                hidden = each(PACK & ~view.cards & ~mask(view.pile) & ~still_held(view))
                truth = np.array([theirs >> card & 1 for card in hidden])
                misses += list(([(hands >> card & 1).mean() for card in hidden] - truth) ** 2)
                blind_misses += list((truth.mean() - truth) ** 2)
    assert abs(fmean(sampled) - fmean(real)) < 3  # random hands would be some 30 worse
    assert fmean(misses) < 0.93 * fmean(blind_misses)


def test_a_knocks_chances_are_those_of_the_real_showdown_against_the_sampled_hands():
    history = "I draw 8C, I discard 8C, they draw, they discard 4D, I draw 7D, I discard 7D, they draw, they discard 3C"
    undercut_chances = []
    for rules in (Rules(spades_double=True), Rules(tie_is_undercut=False)):
        view = view_of("AS 2S 3S 9H 9D 9C JD QD KD TC KH", f"{history}, I draw KH", upcard="KS", rules=rules)
        options = ENGINE.analyse(view, with_equity=True).options
        knock = next(option for option in options if str(option.move) == "knock KH")
        hands = ENGINE.hand_sampler(view, 0)(384).tolist()
        results = [settle(knock.kept, theirs, rules, upcard=view.upcard) for theirs in hands]
        points = [result.points for result in results if result.outcome is Outcome.KNOCK]
        assert (knock.undercut_chance, knock.likely_points) == ((384 - len(points)) / 384, fmean(points))
        assert all(option.undercut_chance is None for option in options if option.move.action is Action.DISCARD)
        undercut_chances.append(knock.undercut_chance)
    assert undercut_chances[0] > undercut_chances[1] > 0
