"""The cache of compiled kernels."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from ginrummy.games.compiler.cache import cache_folder
from ginrummy.games.compiler.jit import kernel
from ginrummy.games.compiler.sources import PACKAGE, sources_of
from ginrummy.games.gin.bots import master
from ginrummy.games.gin.engine import evaluation, match_equity

# Prints a hint, and the kernels that had to be compiled for it.
HINT = """
import json
from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.gin.engine import evaluation, match_equity
from ginrummy.games.card import NAMES
from ginrummy.rules.match import MatchState

match = MatchState().deal(list(NAMES))
moves = hint(match.view(match.turn))
kernels = evaluation.evaluate_turn, match_equity._solve
print(json.dumps([moves, [kernel.__name__ for kernel in kernels if kernel.stats.cache_misses]]))
"""


def output_of(code, **environment):
    command, environment = [sys.executable, "-c", code], os.environ | environment
    return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout


def increment(number):
    return number + 1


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
    before = cache_folder([source])
    assert cache_folder([source]) == before
    source.write_text("2")
    assert cache_folder([source]) not in (before, None)


@pytest.mark.usefixtures("nowhere")
def test_without_a_home_the_cache_goes_to_a_private_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    folder = cache_folder([])
    assert folder.is_relative_to(tmp_path)
    for shared in (folder, folder.parent):
        shared.chmod(0o777)
        assert cache_folder([]) is None
        shared.chmod(0o700)


@pytest.mark.usefixtures("nowhere")
def test_with_nowhere_to_write_kernels_still_run():
    assert cache_folder([]) is None
    assert kernel(lambda number: number + 1)(1) == 2


@pytest.mark.parametrize(
    "module",
    [
        "games.gin.engine.evaluation",
        "games.gin.engine.simulator.matches",
        "lab.gin.training.self_play",
        "lab.gin.training.gradients",
    ],
)
def test_a_kernels_sources_are_all_that_python_loads_with_it(module):
    code = f"""
import sys, ginrummy.{module}
print(*(module.__file__ for name, module in sys.modules.items() if name.startswith("ginrummy")), sep="\\n")
"""
    loaded = set(map(Path, output_of(code).splitlines()))
    assert PACKAGE / "rules/solver.py" in loaded
    assert loaded <= set(sources_of(PACKAGE / f"{module.replace('.', '/')}.py"))


def test_every_form_of_import_is_followed_and_nothing_else(tmp_path):
    texts = {
        "kernel.py": "import os, game.plain\nfrom game.inner import module\ndef late():\n from game.lazy import NAME",
        "plain.py": "from game.indirect import NAME",
        "indirect.py": "import game.kernel",
        **dict.fromkeys(["__init__.py", "lazy.py", "inner/__init__.py", "inner/module.py", "inner/unused.py"], ""),
    }
    (tmp_path / "game/inner").mkdir(parents=True)
    for name, text in texts.items():
        (tmp_path / "game" / name).write_text(text)
    found = sources_of(tmp_path / "game/kernel.py", tmp_path / "game")
    assert set(found) == {tmp_path / "game" / name for name in texts if name != "inner/unused.py"}


def test_a_kernel_sees_an_edit_to_a_constant_in_another_file(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "ginrummy", ignore=shutil.ignore_patterns("web", "__pycache__"))
    (tmp_path / "probe.py").write_text(
        "from ginrummy.games.compiler.jit import kernel\n"
        "from ginrummy.games.gin.engine.simulator.table import MOST_HANDS\n"
        "most_hands = kernel(lambda: MOST_HANDS)"
    )

    def most_hands():
        code = "import probe; print(probe.most_hands())"
        return int(output_of(code, PYTHONPATH=str(tmp_path), GINRUMMY_CACHE_DIR=str(tmp_path / "cache")))

    before = most_hands()
    with (tmp_path / "ginrummy/games/endings.py").open("a") as rules:
        rules.write("MOST_HANDS += 1\n")
    assert most_hands() == before + 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda stored: b"",
        lambda stored: stored[: len(stored) // 2],
        lambda stored: stored[:1000] + bytes(200) + stored[1200:],
    ],
    ids=["empty", "cut short", "a hole"],
)
def test_a_damaged_file_is_compiled_again_and_replaced(tmp_path, monkeypatch, damage):
    def compiles():
        fresh = kernel(increment)
        assert fresh(1) == 2
        return bool(fresh.stats.cache_misses)

    monkeypatch.setenv("GINRUMMY_CACHE_DIR", str(tmp_path))
    assert (compiles(), compiles()) == (True, False)
    (file,) = tmp_path.rglob("*.kernel")
    file.write_bytes(damage(file.read_bytes()))
    assert (compiles(), compiles()) == (True, False)


def test_a_folder_deleted_under_a_running_process_does_no_harm(tmp_path, monkeypatch):
    monkeypatch.setenv("GINRUMMY_CACHE_DIR", str(tmp_path))
    uncompiled = kernel(increment)
    shutil.rmtree(tmp_path / "ginrummy")
    assert uncompiled(1) == 2


@pytest.mark.slow
def test_masters_own_cache_heals(tmp_path):
    def hint_and_compiled():
        return json.loads(output_of(HINT, GINRUMMY_CACHE_DIR=str(tmp_path)))

    master.warm_up()
    (root := tmp_path / "ginrummy").mkdir(mode=0o700)
    for module in (evaluation, match_equity):
        folder = cache_folder(sources_of(Path(module.__file__)))
        shutil.copytree(folder, root / folder.name)
    moves, compiled = hint_and_compiled()
    assert compiled == []
    for file in root.glob("*/_solve-*"):
        file.write_bytes(b"")
    for file in root.glob("*/evaluate_turn-*"):
        os.truncate(file, file.stat().st_size // 2)
    assert hint_and_compiled() == [moves, ["evaluate_turn", "_solve"]]
    assert hint_and_compiled() == [moves, []]
