"""The critic's second look, in Master's play and in the coach's values."""

from statistics import fmean

import pytest

from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.rules.moves import Action
from tests.games.gin.bots.games import DECLINED_KNOCK
from tests.games.gin.bots.tables import ordinary_views


@pytest.fixture(scope="module")
def views():
    return [view for view in ordinary_views()[:400] if len(view.legal) > 1]


def test_it_overrules_the_policy_now_and_then(views):
    changed = fmean(engine.best_move(view) != engine.analyse(view, second_look=False).best.move for view in views)
    assert 0.01 < changed < 0.2


def test_the_coachs_best_move_is_the_one_that_master_plays(views):
    assert all(engine.analyse(view, with_equity=True).best.move == engine.best_move(view) for view in views[::3])


def test_a_correction_is_all_that_parts_its_value_from_the_value_nets(views):
    for view in views[::20]:
        plain = {option.move: option for option in engine.analyse(view, with_equity=True, second_look=False).options}
        looked = engine.analyse(view, with_equity=True)
        assert any(option.correction for option in looked.options)
        for option in looked.options:
            if option.then == plain[option.move].then:
                assert option.equity - looked.equity_unit * option.correction == pytest.approx(
                    plain[option.move].equity
                )


def test_the_coach_values_the_declined_knock_above_every_throw():
    knock, *others = engine.analyse(DECLINED_KNOCK, with_equity=True).options
    assert knock.move.action is Action.KNOCK
    assert all(knock.equity - other.equity > 0.025 for other in others if other.move.action is Action.DISCARD)
