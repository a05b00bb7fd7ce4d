"""The rating's arithmetic, on a scale of the test's own, and what a decision is charged."""

from random import Random

import pytest

from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.rating.estimate import (
    LOWEST,
    MASTER,
    HandLosses,
    Scale,
    estimate,
    in_words,
    level_to_play,
)
from ginrummy.games.gin.coach.rating.losses import decision_losses
from ginrummy.games.seats import Seat
from ginrummy.lab.pairs import decks
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DRAW, Action

SCALE = Scale(250, 2000, 2000, {"easy": 1700, "medium": 1800, "hard": 1900, "master": MASTER})


def hand(ordinary=0.0, gross=0.0):
    return HandLosses(10, ordinary, 0.2, gross, 1.5, 0, ordinary + gross, 0)


def test_faultless_play_nears_master_and_its_interval_narrows_but_never_closes():
    few, many = (estimate([hand()] * count, SCALE) for count in (1, 200))
    assert few.low < few.value < many.low < many.value <= many.high == few.high == MASTER


def test_the_worst_play_stops_at_the_foot_of_the_scale():
    assert estimate([hand(0.6, 15)] * 50, SCALE) == (LOWEST,) * 3


def test_decisions_in_which_nothing_can_be_lost_still_give_a_rating():
    value, low, high = estimate([HandLosses(1, *[0.0] * 7)], SCALE)
    assert LOWEST <= low < value < high


def test_the_interval_holds_the_truth_about_19_times_in_20_when_mistakes_are_rare_and_large():
    chance, truth = Random(1), MASTER - 2000 * 0.3 * 0.4 / 1.5
    careers = [[hand(gross=chance.expovariate(2.5) * (chance.random() < 0.3)) for _ in range(40)] for _ in range(500)]
    held = sum(low <= truth <= high for _, low, high in (estimate(hands, SCALE) for hands in careers))
    assert 0.91 < held / len(careers) < 0.99


@pytest.mark.parametrize(
    ("rating", "words", "level"),
    [
        (LOWEST, "on the way to Easy", "easy"),
        (1720, "level with Easy", "easy"),
        (1721, "between Easy and Medium", "medium"),
        (1850, "between Medium and Hard", "hard"),
        (1880, "level with Hard", "hard"),
        (MASTER, "level with Master", "master"),
    ],
)
def test_words_and_the_level_to_play(rating, words, level):
    assert (in_words(rating, SCALE), level_to_play(rating, SCALE)) == (words, level)


def test_a_bad_throw_is_charged_within_a_factor_of_two_at_any_score():
    views = [MatchState().deal(next(decks(5, number))).play(Seat.YOU, DRAW).view(Seat.YOU) for number in range(20)]

    def charged(scores):
        return sum(decision_losses(view._replace(scores=scores), view.legal[0]).throwing for view in views)

    for scores in ((0, 90), (90, 0), (85, 85)):
        assert 1 / 2 < charged(scores) / charged((0, 0)) < 2, scores


def test_each_cost_has_one_kind_and_masters_move_has_none():
    match, kinds = MatchState().deal(next(decks(5, 0))), set()
    while (seat := match.turn) is not None:
        view = match.view(seat)
        best = engine.analyse(view, second_look=False).best.move
        assert decision_losses(view, best).rates == decision_losses(view, engine.best_move(view)).rates == (0, 0)
        for move in view.legal:
            losses = decision_losses(view, move)
            (kind, *others) = [name for name in ("taking", "throwing", "knocking") if getattr(losses, name)] or [None]
            if kind:
                assert (getattr(losses, kind), others) == (pytest.approx(losses.ordinary + losses.gross), [])
                kinds.add((kind, move.action, best.action is Action.KNOCK))
        match = match.play(seat, best)
    assert {kind for kind, action, _ in kinds if action in (Action.TAKE, Action.DRAW)} == {"taking"}
    assert {(kind, knocks) for kind, action, knocks in kinds if action is Action.DISCARD} == {
        ("throwing", False),
        ("knocking", True),
    }
