"""The file of weights, and the cache of compiled kernels."""

import subprocess
import sys
import tempfile

import numpy as np
import pytest

from ginrummy.bots.master import compiling
from ginrummy.bots.master.weights import SHIPPED, Weights, WeightsError, read_arrays


def test_the_shipped_weights_are_under_a_megabyte():
    assert SHIPPED.stat().st_size < 1_000_000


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


@pytest.fixture
def nowhere(tmp_path, monkeypatch):
    """No folder can be made where the cache would usually go: a file is in the way, which stops root too."""
    (blocked := tmp_path / "blocked").touch()
    for variable in ("GINRUMMY_CACHE_DIR", "XDG_CACHE_HOME", "HOME"):
        monkeypatch.setenv(variable, str(blocked))
    monkeypatch.setattr(tempfile, "tempdir", str(blocked))


def test_a_change_to_any_source_changes_the_cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("GINRUMMY_CACHE_DIR", str(tmp_path))
    (source := tmp_path / "solver.py").write_text("1")
    before = compiling.cache_folder([source])
    assert compiling.cache_folder([source]) == before
    source.write_text("2")
    assert compiling.cache_folder([source]) not in (before, None)
    assert {"solver.py", "belief.py"} <= {source.name for source in compiling.SOURCES}


@pytest.mark.usefixtures("nowhere")
def test_without_a_home_the_cache_goes_to_a_private_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    folder = compiling.cache_folder([])
    assert folder.is_relative_to(tmp_path)
    for shared in (folder, folder.parent):
        shared.chmod(0o777)
        assert compiling.cache_folder([]) is None
        shared.chmod(0o700)


@pytest.mark.usefixtures("nowhere")
def test_with_nowhere_to_write_kernels_still_run():
    assert compiling.cache_folder([]) is None
    assert compiling.Compiler([])(lambda number: number + 1)(1) == 2


def test_listing_the_levels_and_commands_does_not_import_numba():
    code = "import sys, ginrummy.bots, ginrummy.cli as cli; cli.build_app(); print('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
