"""One step of training: play some matches with the present weights, and move the weights once."""

import threading
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from ginrummy.bots.master.compiling import Floats
from ginrummy.bots.master.mind import new_mind
from ginrummy.bots.master.stakes import solve_chances
from ginrummy.bots.master.weights import Weights
from ginrummy.lab.simulator.players import Player, network_player, simple_player
from ginrummy.lab.simulator.table import Game, new_game
from ginrummy.lab.training import league
from ginrummy.lab.training.blas import use_one_blas_thread
from ginrummy.lab.training.experience import new_experience
from ginrummy.lab.training.gradients import Grader, Gradient
from ginrummy.lab.training.learner import Learner, prior_endings
from ginrummy.lab.training.optimizer import Optimizer
from ginrummy.lab.training.plan import Plan
from ginrummy.lab.training.rollout import Lesson, play_for_experience
from ginrummy.rules.house import CLASSIC, Rules

SHARDS = 8  # fixed, so that the result does not depend on the number of cores
_DECISIONS_A_SHARD = 380  # a shard ends with the match that passes this
STEPS_A_TABLE = 250
_ENDINGS_MEMORY = 0.92
_READING_RATE = 0.08
_GREEDY = 1e-6
# The judge must know what any move costs, and in the positions that weaker players get into.
_JUDGE_STYLES = ((_GREEDY, 0.0), (_GREEDY, 0.0), (_GREEDY, 0.06), (0.03, 0.02), (0.1, 0.05), (0.05, 0.4))
_JUDGE_TRACE = 0.8


class Shard(NamedTuple):
    gradients: dict[str, Gradient]
    endings: Floats
    decisions: int
    hands: int


class StepReport(NamedTuple):
    decisions: int
    hands: int
    losses: dict[str, float]


class _Bench(threading.local):
    """Each worker's own memory."""

    def __init__(self) -> None:
        self.mind, self.experience = new_mind(), new_experience()
        self.grader = Grader(self.experience)


class Trainer:
    """With a `rival`, the learner meets that player alone, under the classic rules, to find its weaknesses."""

    def __init__(self, plan: Plan, learner: Learner, rival: Weights | None = None) -> None:
        use_one_blas_thread()
        self.plan, self.learner, self.rival, self.step = plan, learner, rival, 0
        self.optimizers = {name: Optimizer(name, network) for name, network in learner.networks.items()}
        self.new_endings = np.zeros_like(learner.weights.endings)
        self._games: dict[Rules, Game] = {}
        self._bench = _Bench()

    def game(self, rules: Rules) -> Game:
        if rules not in self._games:
            self._games[rules] = new_game(rules, solve_chances(self.learner.weights.endings, rules))
        tables, sights, chances = self._games[rules]
        return Game(tables.copy(), sights.copy(), chances)

    def _draw_match(self, random: np.random.Generator) -> tuple[Rules, Player, Lesson]:
        plan, itself, rules = self.plan, network_player(self.learner.weights), league.draw_rules(random)
        if self.step >= plan.steps:
            temperature, blunder_rate = _JUDGE_STYLES[random.integers(len(_JUDGE_STYLES))]
            is_pure = blunder_rate == 0
            return rules, itself, Lesson(is_pure, temperature, blunder_rate, True, _JUDGE_TRACE, 0.0, False)
        lesson = Lesson(False, plan.temperature_at(self.step), 0.0, False, plan.trace, _READING_RATE, False)
        if self.rival is not None:
            return CLASSIC, network_player(self.rival), lesson
        lot = random.random()
        if lot < plan.baseline_share:
            return rules, simple_player(), lesson
        if lot < plan.baseline_share + plan.simple_share:
            return rules, simple_player(league.draw_habits(random)), lesson
        return rules, itself, lesson._replace(both_learn=True, counts_endings=rules in league.COUNTED_RULES)

    def _play_shard(self, number: int) -> Shard:
        random = np.random.default_rng([self.plan.seed, self.step, number])
        bench, (weights, critic) = self._bench, self.learner
        experience, grader, player = bench.experience, bench.grader, network_player(weights)
        experience.filled[:], experience.endings[:] = 0, 0
        while experience.filled["decisions"][0] < _DECISIONS_A_SHARD:
            rules, rival, lesson = self._draw_match(random)
            seed = int(random.integers(2**62, 2**63))  # above every seed that an evaluation can have
            play_for_experience(self.game(rules), player, rival, critic, bench.mind, lesson, experience, seed)
        gradients = {"critic": grader.critic(critic)}
        if self.step < self.plan.steps:
            gradients["policy"] = grader.policy(weights.policy, self.plan.hindsight)
            gradients["belief"] = grader.belief(weights.belief)
        else:
            gradients["judge"] = grader.judge(weights.judge)
        filled = experience.filled[0]
        return Shard(gradients, experience.endings.copy(), int(filled["decisions"]), int(filled["hands"]))

    def _renew_tables(self) -> None:
        endings, prior = self.learner.weights.endings, prior_endings()
        endings[:] = prior + _ENDINGS_MEMORY * (endings - prior) + self.new_endings
        self.new_endings[:] = 0
        self._games.clear()

    def advance(self, pool: Executor) -> StepReport:
        weights = self.learner.weights
        if self.step == self.plan.steps:
            for judge_layer, policy_layer in zip(weights.judge, weights.policy, strict=True):
                judge_layer[:] = policy_layer
        shards = list(pool.map(self._play_shard, range(SHARDS)))

        def update(name: str) -> float:
            parts = [shard.gradients[name] for shard in shards]
            samples = max(sum(part.samples for part in parts), 1)
            layers = [sum(same[1:], same[0]) / samples for same in zip(*(part.layers for part in parts), strict=True)]
            updates = self.step + 1 - (self.plan.steps if name == "judge" else 0)
            self.optimizers[name].update(layers, self.plan.rate_at(self.step), updates)
            return sum(part.loss for part in parts) / samples

        losses = dict(zip(shards[0].gradients, pool.map(update, shards[0].gradients), strict=True))
        for shard in shards:
            self.new_endings += shard.endings
        self.step += 1
        if self.step % STEPS_A_TABLE == 0 and self.step <= self.plan.steps and self.rival is None:
            self._renew_tables()
        return StepReport(sum(shard.decisions for shard in shards), sum(shard.hands for shard in shards), losses)
