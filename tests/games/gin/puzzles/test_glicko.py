import pytest
from hypothesis import given
from hypothesis import strategies as st

from ginrummy.games.gin.puzzles.glicko import MOST_DEVIATION, Rating, rated, rested

ratings = st.builds(Rating, st.floats(0, 3500), st.floats(30, MOST_DEVIATION), st.floats(0.03, 0.2))


def test_the_worked_example_in_glickmans_paper():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = rated(Rating(1500, 200, 0.06), games)
    # The paper rounds as it goes, and so ends one hundredth higher.
    assert value == pytest.approx(1464.06, abs=0.01)
    assert deviation == pytest.approx(151.52, abs=0.005)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


@given(ratings, ratings)
def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_it(own, other):
    won, lost = rated(own, [(other, 1)]), rated(own, [(other, 0)])
    assert lost.value - 1e-9 <= own.value <= won.value + 1e-9
    assert lost.value < won.value


def test_a_rest_makes_a_rating_less_sure_up_to_a_newcomers():
    settled = Rating(1700, 60)
    assert rested(settled, 0) == settled
    assert rested(settled, 1).deviation == pytest.approx((60**2 + (0.06 * 173.7178) ** 2) ** 0.5)
    assert rested(settled, 100_000) == Rating(1700, MOST_DEVIATION)
