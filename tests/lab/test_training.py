from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple

import numpy as np
import pytest
from typer.testing import CliRunner

from ginrummy.cli import build_app
from ginrummy.cli.errors import CommandError
from ginrummy.games.gin.bots import MASTER_WEIGHTS
from ginrummy.games.gin.engine.analysis import Engine
from ginrummy.games.gin.engine.features.layout import FEATURE_WIDTH
from ginrummy.games.gin.engine.network import BLOCK, aligned_zeros
from ginrummy.games.gin.engine.weights import Weights, WeightsError, read_arrays, shipped_file
from ginrummy.lab.gin.training.backward import backward
from ginrummy.lab.gin.training.checkpoint import load_checkpoint, write_arrays
from ginrummy.lab.gin.training.learner import Learner
from ginrummy.lab.gin.training.plan import Plan
from ginrummy.lab.gin.training.run import CHECKPOINT, WEIGHTS, evaluate, train
from ginrummy.lab.gin.training.trainer import Trainer
from tests.games.gin.bots.tables import ordinary_views

SHIPPED = shipped_file(MASTER_WEIGHTS)
SHORT = Plan(steps=2, value_steps=2)


def train_command(*arguments):
    return CliRunner().invoke(build_app(), ["train", *map(str, arguments)], catch_exceptions=False)


def same_weights(first, second):
    first, second = read_arrays(first / WEIGHTS), read_arrays(second / WEIGHTS)
    return all(np.array_equal(first[name], second[name]) for name in first)


def short_run(folder, plan=SHORT, workers=1):
    folder.mkdir()
    return train(Trainer(plan, Learner.unpack(read_arrays(SHIPPED))), folder, every=1, matches=2, workers=workers)


@pytest.mark.slow
def test_a_few_seconds_of_training_from_nothing_make_a_player_of_it():
    trainer = Trainer(Plan(steps=50, value_steps=0, learning_rate=6e-3), Learner.untrained(1))
    before = evaluate(trainer, 200)
    with ThreadPoolExecutor(1) as pool:
        for _ in range(trainer.plan.steps):
            trainer.advance(pool)
    assert before.win_rate < 0.1
    assert evaluate(trainer, 400).win_rate > 0.4


@pytest.mark.slow
def test_the_seed_decides_the_weights_and_neither_the_cores_nor_a_resumption_do(tmp_path):
    list(short_run(tmp_path / "whole"))
    list(short_run(tmp_path / "other seed", Plan(seed=2, steps=2, value_steps=2)))
    next(short_run(tmp_path / "resumed", workers=3))
    assert load_checkpoint(tmp_path / "resumed" / CHECKPOINT).step == 1
    assert "Step 4 of 4" in train_command(tmp_path / "resumed", "--resume", "--matches", 2, "--jobs", 2).output
    assert same_weights(tmp_path / "whole", tmp_path / "resumed")
    assert not same_weights(tmp_path / "whole", tmp_path / "other seed")


@pytest.mark.slow
def test_an_exploiter_changes_and_its_rival_does_not(tmp_path):
    assert "against its rival" in train_command(tmp_path, "--exploit", "master", "--steps", 2, "--matches", 2).output
    trainer, shipped = load_checkpoint(tmp_path / CHECKPOINT), Weights.unpack(read_arrays(SHIPPED))
    assert np.array_equal(trainer.rival.policy[0], shipped.policy[0])
    assert not np.array_equal(trainer.learner.weights.policy[0], shipped.policy[0])


@pytest.mark.slow
def test_the_released_flag_and_stored_names_of_the_value_net_still_hold(tmp_path):
    assert "Step 1 of 1" in train_command(tmp_path, "--steps", 0, "--judge-steps", 1, "--matches", 2).output
    assert read_arrays(tmp_path / WEIGHTS).keys() >= read_arrays(shipped_file("master-1")).keys()
    checkpoint = read_arrays(tmp_path / CHECKPOINT)
    assert {"judge.0.momentum", "belief.0.momentum"} <= checkpoint.keys()
    assert checkpoint["plan"].tolist() == [1, 0, 1, 5e-3, 0.04, 0.012, 0.6, 0.5, 0.1, 0.15, 0]


@pytest.mark.slow
def test_the_samplers_own_steps_change_no_other_network(tmp_path):
    steps = ("--steps", 0, "--judge-steps", 0, "--sampler-steps", 1)
    assert "Step 1 of 1" in train_command(tmp_path, "--start", "master", *steps, "--matches", 2).output
    before, after = read_arrays(SHIPPED), read_arrays(tmp_path / WEIGHTS)
    assert {name.split(".")[0] for name in before if not np.array_equal(before[name], after[name])} == {"sampler"}


def test_a_checkpoint_of_an_earlier_version_is_refused(tmp_path):
    first = read_arrays(shipped_file("master-1"))
    state = {"step": np.array(1), "plan": np.array(astuple(SHORT)[:10], float), "new_endings": 0 * first["endings"]}
    write_arrays(tmp_path / CHECKPOINT, first | state)
    with pytest.raises(WeightsError, match="not a checkpoint of this version"):
        load_checkpoint(tmp_path / CHECKPOINT)


def test_the_first_masters_networks_are_grown_without_a_change_in_what_they_say():
    first = read_arrays(shipped_file("master-1"))
    grown = Learner.unpack(first)
    assert grown.weights.policy[0].size > first["policy.0"].size
    before, after = Engine(first), Engine(grown.weights.pack())
    for view in ordinary_views()[:100]:
        assert after.analyse(view, with_equity=True).options == before.analyse(view, with_equity=True).options
    known = len(first["policy.0"]) - 1
    assert np.array_equal(grown.critic[0][FEATURE_WIDTH:, : first["critic.0"].shape[1]], first["critic.0"][known:])


@pytest.mark.slow
def test_backward_gives_the_slopes_that_small_nudges_show():
    rng, rows = np.random.default_rng(1), 70
    layers = tuple(rng.normal(0, 0.3, size=shape).astype(np.float32) for shape in ((6, 64), (65, 32), (33, 32)))
    inputs, errors = rng.normal(size=(rows, 5)).astype(np.float32), rng.normal(size=(rows, 2)).astype(np.float32)

    def run(layers):
        seen = [inputs.astype(np.float64)]
        for layer in layers[:-1]:
            seen.append(np.maximum(seen[-1] @ layer[:-1] + layer[-1], 0))
        return seen, np.sum((seen[-1] @ layers[-1][:-1] + layers[-1][-1])[:, :2] * errors)

    seen, loss = run(layers)
    buffers = tuple(aligned_zeros(rows + BLOCK, matrix.shape[1]) for matrix in seen)
    for buffer, matrix in zip(buffers, seen, strict=True):
        buffer[:rows], buffer[rows:] = matrix, 7  # what is left over from earlier passes must not count
    gradients = backward(layers, buffers, errors)
    for depth, layer in enumerate(layers):
        for place in np.ndindex(layer.shape):
            nudged = [matrix.astype(np.float64) for matrix in layers]
            nudged[depth][place] += 1e-7
            assert (run(nudged)[1] - loss) / 1e-7 == pytest.approx(gradients[depth][place], abs=1e-3)


@pytest.mark.parametrize(
    ("checkpoint", "arguments", "complaint"),
    [
        (None, ["--resume"], "Cannot read"),
        (b"rubbish", ["--resume"], "is damaged"),
        (SHIPPED, ["--resume"], "not a checkpoint"),
        (SHIPPED, [], "holds a run already"),
        (SHIPPED, ["--resume", "--seed", "3"], "own settings"),
        (None, ["--start", "no-such-file.npz"], "Cannot read no-such-file.npz"),
        (None, ["--start", "master", "--exploit", "master"], "leave out --start"),
    ],
)
def test_a_run_that_cannot_start_says_why(tmp_path, checkpoint, arguments, complaint):
    if checkpoint is not None:
        (tmp_path / CHECKPOINT).write_bytes(SHIPPED.read_bytes() if checkpoint is SHIPPED else checkpoint)
    with pytest.raises(CommandError, match=complaint):
        train_command(tmp_path, *arguments)


def test_a_folder_that_cannot_be_made_is_refused_before_any_training(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CommandError, match="Cannot write"):
        train_command(tmp_path / "file" / "run")
