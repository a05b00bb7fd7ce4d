"""One step of training: play some matches with the present weights, and move the weights once."""

import ctypes
import threading
from concurrent.futures import Executor
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ginrummy.games.compiler.jit import Floats
from ginrummy.games.gin.engine.match_equity import solve_match_equities
from ginrummy.games.gin.engine.simulator.players import Player, network_player, simple_player, workspace_for
from ginrummy.games.gin.engine.simulator.table import Game, new_game
from ginrummy.games.gin.engine.weights import (
    BELIEF_KEY,
    CRITIC_KEY,
    DEADWOOD_KEY,
    POLICY_KEY,
    SAMPLER_KEY,
    VALUE_KEY,
    Weights,
)
from ginrummy.lab.gin.training import league
from ginrummy.lab.gin.training.experience import new_experience
from ginrummy.lab.gin.training.gradients import Backpropagator, Gradient
from ginrummy.lab.gin.training.learner import Learner, prior_endings
from ginrummy.lab.gin.training.optimizer import Optimizer
from ginrummy.lab.gin.training.plan import Plan, Stage
from ginrummy.lab.gin.training.self_play import EpisodeSettings, play_for_experience
from ginrummy.rules.house import CLASSIC, Rules

_SETTERS = ("scipy_openblas_set_num_threads64_", "openblas_set_num_threads", "MKL_Set_Num_Threads")
SHARDS = 8  # fixed, so that the result does not depend on the number of cores
# A shard ends with the match that passes this. The value stage weighs more moves a decision, and needs more steps.
_SHARD_SIZES = {
    Stage.POLICY: ("decisions", 820),
    Stage.VALUE: ("decisions", 330),
    Stage.SAMPLER: ("hand_choices", 3000),
}
STEPS_A_SOLVE = 250
_ENDINGS_MEMORY = 0.92
_BELIEF_SAMPLE_RATE = 0.08
_HAND_SAMPLE_RATE = 0.06  # at the deal
_GREEDY = 1e-6
# The value net must know what any move costs, also where weaker players go. Each is a temperature and a blunder rate.
_VALUE_STAGE_STYLES = ((_GREEDY, 0.0), (_GREEDY, 0.0), (_GREEDY, 0.06), (0.03, 0.02), (0.1, 0.05), (0.05, 0.4))
_VALUE_STAGE_LAMBDA = 0.8
# Of the plan's learning rate. The critic must keep its fine judgement, and the sampler has the most to learn.
_LATER_RATES = {CRITIC_KEY: 0.2, VALUE_KEY: 0.5, SAMPLER_KEY: 1.5}
# Rollouts have Master play the sampled hands, so it is mostly Master's hands that the sampler must know.
_SAMPLER_STAGE_SIMPLE_SHARE, _SAMPLER_STAGE_ODD_SHARE = 0.08, 0.06
_ODD_STYLE = (0.03, 0.03)


def use_one_blas_thread() -> None:
    """The matrices are small and each worker has its own, so more threads only spin, and slow training down.

    NumPy has no call for this, and the environment's settings are read only when it is first imported.
    """
    for setter in _SETTERS:
        with suppress(AttributeError, OSError):
            getattr(ctypes.CDLL(np.linalg._umath_linalg.__file__), setter)(1)


class Shard(NamedTuple):
    gradients: dict[str, Gradient]
    endings: Floats
    decisions: int
    hands: int


class StepReport(NamedTuple):
    decisions: int
    hands: int
    losses: dict[str, float]


class _ThreadMemory(threading.local):
    """Each worker's own memory."""

    def __init__(self, learner: Learner, rival: Weights | None) -> None:
        weights = learner.weights
        self.workspace = workspace_for(network_player(weights), network_player(rival or weights))
        self.experience = new_experience(weights.belief_net)
        self.backpropagator = Backpropagator(self.experience, [weights.deadwood_net, learner.critic, learner.sampler])


def _fixed_policy_episode(learning_seats: int, temperature: float, blunder_rate: float) -> EpisodeSettings:
    return EpisodeSettings(
        learning_seats=learning_seats,
        temperature=temperature,
        blunder_rate=blunder_rate,
        every_move=True,
        td_lambda=_VALUE_STAGE_LAMBDA,
        belief_sample_rate=0.0,
        hand_sample_rate=_HAND_SAMPLE_RATE,
        counts_endings=False,
    )


def _value_stage_episode(random: np.random.Generator, rival: Player) -> EpisodeSettings:
    """Values are those of play against Master, so a match against a simple player serves only the hand sampler."""
    temperature, blunder_rate = _VALUE_STAGE_STYLES[random.integers(len(_VALUE_STAGE_STYLES))]
    return _fixed_policy_episode(0 if rival.is_simple else 1 if blunder_rate else 2, temperature, blunder_rate)


def _sampler_stage_episode(random: np.random.Generator) -> EpisodeSettings:
    return _fixed_policy_episode(int(random.random() < _SAMPLER_STAGE_ODD_SHARE), *_ODD_STYLE)


class Trainer:
    """With a `rival`, the learner meets that player alone, under the classic rules, to find its weaknesses."""

    def __init__(self, plan: Plan, learner: Learner, rival: Weights | None = None) -> None:
        use_one_blas_thread()
        self.plan, self.learner, self.rival, self.step = plan, learner, rival, 0
        self.optimizers = {name: Optimizer(name, network) for name, network in learner.networks.items()}
        self.new_endings = np.zeros_like(learner.weights.endings)
        self._games: dict[Rules, Game] = {}
        self._memory = _ThreadMemory(learner, rival)

    @property
    def stage(self) -> Stage:
        return self.plan.stage_at(self.step)

    def game(self, rules: Rules) -> Game:
        if rules not in self._games:
            self._games[rules] = new_game(rules, solve_match_equities(self.learner.weights.endings, rules))
        tables, info_states, equities = self._games[rules]
        return Game(tables.copy(), info_states.copy(), equities)

    def _draw_rival(self, random: np.random.Generator) -> Player:
        lot, all_simple = random.random(), self.plan.baseline_share + self.plan.simple_share
        if self.stage is Stage.SAMPLER:
            lot *= all_simple / _SAMPLER_STAGE_SIMPLE_SHARE
        if lot < self.plan.baseline_share:
            return simple_player()
        if lot < all_simple:
            return simple_player(league.draw_habits(random))
        return network_player(self.learner.weights)

    def _draw_match(self, random: np.random.Generator) -> tuple[Rules, Player, EpisodeSettings]:
        rules, rival = league.draw_rules(random), self._draw_rival(random)
        scores = (0, 0) if rival.is_simple else league.draw_scores(random, rules)
        if self.stage is Stage.SAMPLER:
            return rules, rival, _sampler_stage_episode(random)._replace(scores=scores)
        if self.stage is Stage.VALUE:
            return rules, rival, _value_stage_episode(random, rival)._replace(scores=scores)
        episode = EpisodeSettings(
            learning_seats=1,
            temperature=self.plan.temperature_at(self.step),
            blunder_rate=0.0,
            every_move=False,
            td_lambda=self.plan.td_lambda,
            belief_sample_rate=_BELIEF_SAMPLE_RATE,
            hand_sample_rate=0.0,
            counts_endings=False,
        )
        if self.rival is not None:
            return CLASSIC, network_player(self.rival), episode
        if rival.is_simple:
            return rules, rival, episode
        is_counted = rules in league.COUNTED_RULES
        return rules, rival, episode._replace(learning_seats=2, counts_endings=is_counted, scores=scores)

    def _play_shard(self, number: int) -> Shard:
        random = np.random.default_rng([self.plan.seed, self.step, number])
        memory, (weights, critic, sampler) = self._memory, self.learner
        experience, backpropagator, player = memory.experience, memory.backpropagator, network_player(weights)
        experience.filled[:], experience.endings[:] = 0, 0
        counted, wanted = _SHARD_SIZES[self.stage]
        while experience.filled[counted][0] < wanted:
            rules, rival, episode = self._draw_match(random)
            seed = int(random.integers(2**62, 2**63))  # above every seed that an evaluation can have
            play_for_experience(self.game(rules), player, rival, critic, memory.workspace, episode, experience, seed)
        gradients = {} if self.stage is Stage.SAMPLER else {CRITIC_KEY: backpropagator.critic(critic)}
        if self.stage is Stage.POLICY:
            gradients[POLICY_KEY] = backpropagator.policy(weights.policy, self.plan.outcome_weight)
            gradients[BELIEF_KEY] = backpropagator.belief_net(weights.belief_net)
            gradients[DEADWOOD_KEY] = backpropagator.deadwood_net(weights.deadwood_net)
        else:
            gradients[SAMPLER_KEY] = backpropagator.sampler(sampler)
        if self.stage is Stage.VALUE:
            gradients[VALUE_KEY] = backpropagator.value_net(weights.value_net)
        filled = experience.filled[0]
        return Shard(gradients, experience.endings.copy(), int(filled["decisions"]), int(filled["hands"]))

    def _renew_match_equities(self) -> None:
        endings, prior = self.learner.weights.endings, prior_endings()
        endings[:] = prior + _ENDINGS_MEMORY * (endings - prior) + self.new_endings
        self.new_endings[:] = 0
        self._games.clear()

    def advance(self, pool: Executor) -> StepReport:
        weights = self.learner.weights
        if self.step == self.plan.steps and self.stage is Stage.VALUE:
            for value_layer, policy_layer in zip(weights.value_net, weights.policy, strict=True):
                value_layer[:] = policy_layer
        shards = list(pool.map(self._play_shard, range(SHARDS)))

        def update(name: str) -> float:
            parts = [shard.gradients[name] for shard in shards]
            samples = max(sum(part.samples for part in parts), 1)
            layers = [sum(same[1:], same[0]) / samples for same in zip(*(part.layers for part in parts), strict=True)]
            updates = self.step + 1 - (self.plan.steps if name in (VALUE_KEY, SAMPLER_KEY) else 0)
            share = 1 if self.stage is Stage.POLICY else _LATER_RATES[name]
            self.optimizers[name].update(layers, share * self.plan.rate_at(self.step), updates)
            return sum(part.loss for part in parts) / samples

        losses = dict(zip(shards[0].gradients, pool.map(update, shards[0].gradients), strict=True))
        for shard in shards:
            self.new_endings += shard.endings
        self.step += 1
        if self.step % STEPS_A_SOLVE == 0 and self.step <= self.plan.steps and self.rival is None:
            self._renew_match_equities()
        return StepReport(sum(shard.decisions for shard in shards), sum(shard.hands for shard in shards), losses)
