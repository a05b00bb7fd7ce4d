"""Each network's loss and its gradient, summed over a stretch of experience."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Floats, Structs, kernel
from ginrummy.games.gin.engine.network import Network, aligned_zeros, copy_row, forward, sigmoid
from ginrummy.games.gin.engine.opponent_model import BELIEF_OUTPUTS, BeliefNet
from ginrummy.games.gin.engine.simd import VECTOR_WIDTH, load, store
from ginrummy.games.gin.engine.workspace import new_activations
from ginrummy.lab.gin.training.backward import backward
from ginrummy.lab.gin.training.experience import Examples, Experience

_CLOSE_CALL = 0.1  # the value net works hardest on moves within about this payoff of the greedy one
_LEVEL_WEIGHT = 2.0
_LUCK_WEIGHT = 0.5  # of the critic's effort on luck, beside that on values


class Gradient(NamedTuple):
    layers: list[Floats]
    loss: float
    samples: int


@kernel
def _forward(
    network: Network, source: Floats, chosen: NDArray[np.int64], inputs: Floats, activations: Network, squash: bool
) -> None:
    for row in range(len(chosen)):
        copy_row(source, chosen[row], inputs, row, len(network[0]) - 1)
    forward(network, inputs, len(chosen), activations)
    for row in range(len(chosen) * squash):
        store(activations[-1], row, 0, sigmoid(load(activations[-1], row, 0)))


@kernel
def _add_to_rows(gradient: Floats, chosen_rows: NDArray[np.int16], errors: Floats) -> None:
    for sample in range(len(chosen_rows)):
        for column in range(0, errors.shape[1], VECTOR_WIDTH):
            error = load(errors, sample, column)
            for row in chosen_rows[sample]:
                store(gradient, row, column, load(gradient, row, column) + error)


class Backpropagator:
    """Works out gradients in buffers of its own, so each thread has one. It has room for any of `networks`."""

    def __init__(self, experience: Experience, networks: Sequence[Network]) -> None:
        self._experience = experience
        rows = max(len(experience.choices.matrix), len(experience.hand_choices.matrix))
        self._inputs = aligned_zeros(rows, max(len(network[0]) for network in networks))
        self._activations = new_activations(rows, networks)

    @property
    def _decisions(self) -> Structs:
        return self._experience.choices.decisions[: self._experience.filled["decisions"][0]]

    def _outputs(self, network: Network, source: Floats, rows: NDArray[np.int64], *, squash: bool = False) -> Floats:
        _forward(network, source, rows, self._inputs, self._activations, squash)
        return self._activations[-1][: len(rows)]

    def _gradient(self, network: Network, errors: Floats, samples: int) -> Gradient:
        """For the errors of the latest `_outputs`."""
        layers = backward(network, (self._inputs, *self._activations[:-1]), errors)
        return Gradient(layers, float(np.vdot(errors, errors)), samples)

    def _values(self, network: Network, rows: NDArray[np.int64]) -> Floats:
        return self._outputs(network, self._experience.choices.matrix, rows)[:, 0]

    def critic(self, critic: Network) -> Gradient:
        """The value of each move played, plus the luck of its draw, is drawn towards what followed."""
        goes_on = np.flatnonzero(~self._decisions["ends_hand"])
        played, luck_features = self._decisions[goes_on], self._experience.choices.luck_matrix[goes_on]
        misses = (self._values(critic, played["chosen_row"]) - played["outcome"])[:, None]
        gradient = self._gradient(critic, np.hstack([misses, _LUCK_WEIGHT * misses * luck_features]), len(played))
        return gradient._replace(loss=float(np.vdot(misses, misses)))

    def policy(self, policy: Network, outcome_weight: float) -> Gradient:
        """Differences between scores are drawn towards differences between the critic's values, by each move's share.

        That is the policy gradient with an entropy bonus, taken over all contenders at once and not only the one
        played. `outcome_weight` is the weight of that move's real outcome, which corrects the critic but brings noise.
        """
        decisions, contenders = self._decisions, self._experience.choices.contenders
        is_choice = decisions["rows"] > 1
        rows = np.flatnonzero(np.repeat(is_choice, decisions["rows"]))
        choices = decisions[is_choice]
        owner = np.repeat(np.arange(len(choices)), choices["rows"])
        shares, values = contenders["share"][rows], contenders["value"][rows]
        td_error = outcome_weight * (choices["outcome"] - contenders["value"][choices["chosen_row"]])
        correction = ((rows == choices["chosen_row"][owner]) - shares) * td_error[owner]
        misses = self._values(policy, rows) - values
        weights = shares + contenders["emphasis"][rows]
        mean_misses = np.bincount(owner, weights * misses) / np.bincount(owner, weights)
        errors = weights * (misses - mean_misses[owner]) - correction
        return self._gradient(policy, errors[:, None], len(choices))

    def value_net(self, value_net: Network) -> Gradient:
        """The greedy move's payoff is drawn towards its outcome, and every other's distance from it to the critic's."""
        decisions, contenders = self._decisions, self._experience.choices.contenders
        greedy_rows = decisions["greedy_row"]
        leader = np.repeat(greedy_rows, decisions["rows"])
        values = contenders["value"][: len(leader)]
        td_error = (decisions["outcome"] - values[greedy_rows]) * (decisions["chosen_row"] == greedy_rows)
        payoffs = self._values(value_net, np.arange(len(leader)))
        misses = payoffs - values
        errors = (misses - misses[leader]) * _CLOSE_CALL / (_CLOSE_CALL + abs(payoffs - payoffs[leader]))
        errors[greedy_rows] -= np.add.reduceat(errors, decisions["first_row"])
        errors[greedy_rows] += (misses[greedy_rows] - td_error) / _LEVEL_WEIGHT
        return self._gradient(value_net, errors[:, None], len(decisions))

    def _classifier(self, network: Network, examples: Examples, counted_as: str) -> Gradient:
        """Each output is drawn towards its target, as under the cross-entropy loss."""
        count = int(self._experience.filled[counted_as][0])
        chances = self._outputs(network, examples.matrix, np.arange(count), squash=True)
        return self._gradient(network, chances[:, : examples.targets.shape[1]] - examples.targets[:count], count)

    def deadwood_net(self, deadwood_net: Network) -> Gradient:
        return self._classifier(deadwood_net, self._experience.summaries, "summaries")

    def sampler(self, sampler: Network) -> Gradient:
        return self._classifier(sampler, self._experience.hand_choices, "hand_choices")

    def belief_net(self, belief_net: BeliefNet) -> Gradient:
        """Likewise, from the forward pass that was kept."""
        belief_samples, filled = self._experience.belief_samples, self._experience.filled[0]
        turns, cards = belief_samples.turns[: filled["belief_samples"]], filled["cards"]
        first, second, outputs = (layer[:cards] for layer in belief_samples.activations)
        errors = (outputs[:, :BELIEF_OUTPUTS] - belief_samples.targets[:cards]) * belief_samples.loss_weights[:cards]
        upper = backward((belief_net.hidden, belief_net.outputs), belief_samples.activations[:2], errors)
        second_errors = errors @ belief_net.outputs[:-1, :BELIEF_OUTPUTS].T * (second > 0)
        embeddings, context = np.zeros_like(belief_net.embeddings), np.zeros_like(belief_net.context)
        first_errors = second_errors @ belief_net.hidden[:-1].T * (first > 0)
        context[-1] = first_errors.sum(axis=0)
        _add_to_rows(embeddings, belief_samples.tokens[:cards], first_errors)
        if len(turns):
            context[:-1] = belief_samples.histories[: len(turns)].T @ np.add.reduceat(first_errors, turns["first_card"])
        return Gradient([embeddings, context, *upper], float(np.vdot(errors, errors)), len(turns))
