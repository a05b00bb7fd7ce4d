"""The file of weights."""

import numpy as np
import pytest

from ginrummy.games.gin.bots import MASTER_WEIGHTS
from ginrummy.games.gin.engine.analysis import Engine, shipped_engine
from ginrummy.games.gin.engine.simd import VECTOR_WIDTH
from ginrummy.games.gin.engine.simulator.matches import compare
from ginrummy.games.gin.engine.simulator.players import network_player
from ginrummy.games.gin.engine.weights import Weights, WeightsError, read_arrays, shipped_file
from ginrummy.rules.house import CLASSIC
from tests.games.gin.bots.tables import ordinary_views

SHIPPED = shipped_file(MASTER_WEIGHTS)


def test_the_shipped_weights_are_under_two_megabytes():
    assert SHIPPED.stat().st_size < 2_000_000


@pytest.mark.parametrize("kept", [0, 3, 5000, -20])
def test_a_truncated_file_is_refused_in_a_line(tmp_path, kept):
    (path := tmp_path / "weights.npz").write_bytes(SHIPPED.read_bytes()[:kept])
    with pytest.raises(WeightsError, match="damaged"):
        read_arrays(path)


def test_a_pickle_is_never_loaded(tmp_path):
    np.savez(path := tmp_path / "weights.npz", endings=np.array([{}], dtype=object))
    with pytest.raises(WeightsError):
        read_arrays(path)


@pytest.mark.parametrize("spoil", [lambda layer: layer[1:], lambda layer: layer * np.nan, lambda layer: layer > 0])
def test_a_layer_that_does_not_fit_is_named(spoil):
    arrays = read_arrays(SHIPPED)
    with pytest.raises(WeightsError, match=r"policy\.1"):
        Weights.unpack(arrays | {"policy.1": spoil(arrays["policy.1"])})


@pytest.mark.parametrize(
    "spoil",
    [np.ravel, lambda layer: layer[:, 1:], lambda layer: layer[:0], lambda layer: np.vstack([layer, layer])],
    ids=["flat", "part of a vector", "empty", "unknown inputs"],
)
@pytest.mark.parametrize("name", ["policy.0", "judge.0", "belief.0", "belief.2"])
def test_a_size_that_would_take_a_kernel_out_of_bounds_is_refused(name, spoil):
    arrays = read_arrays(SHIPPED)
    with pytest.raises(WeightsError, match=name):
        Weights.unpack(arrays | {name: spoil(arrays[name])})


def widened(arrays, feeding, fed):
    """The same function, with a vector of idle units put first in the `feeding` layers' output."""
    wider = {name: np.pad(arrays[name], ((0, 0), (VECTOR_WIDTH, 0))) for name in feeding}
    return arrays | wider | {fed: np.pad(arrays[fed], ((VECTOR_WIDTH, 0), (0, 0)))}


def opinions(arrays):
    engine = Engine(arrays)
    return [engine.analyse(view, with_equity=True).options for view in ordinary_views()[:200]]


@pytest.mark.slow
def test_layer_widths_come_from_the_file():
    usual = wide = read_arrays(SHIPPED)
    wide = widened(wide, ["policy.0"], "policy.1")
    wide = widened(wide, ["judge.2"], "judge.3")
    wide = widened(wide, ["belief.0", "belief.1"], "belief.2")
    wide = widened(wide, ["belief.2"], "belief.3")
    assert opinions(wide) == opinions(usual)
    players = (network_player(Weights.unpack(arrays)) for arrays in (usual, wide))
    level = compare(*players, CLASSIC, shipped_engine(MASTER_WEIGHTS).match_equities(CLASSIC), pairs=10, seed=1)
    assert (level.win_rate, level.margin) == (0.5, 0)


def test_weights_from_before_a_feature_was_added_ignore_it():
    arrays, newest = read_arrays(SHIPPED), -2  # the last row is the bias
    older = arrays | {"judge.0": np.delete(arrays["judge.0"], newest, axis=0)}
    blind = arrays | {"judge.0": arrays["judge.0"].copy()}
    blind["judge.0"][newest] = 0
    assert opinions(older) == opinions(blind) != opinions(arrays)
