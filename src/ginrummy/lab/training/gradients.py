"""The four losses and their gradients, summed over a stretch of experience."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.engine.compiler.jit import Floats, Structs, kernel
from ginrummy.engine.network import BLOCK, Network, forward
from ginrummy.engine.opponent_model import BELIEF_OUTPUTS, BeliefNet
from ginrummy.engine.simd import VECTOR_WIDTH, load, store
from ginrummy.engine.workspace import new_activations
from ginrummy.lab.training.experience import Experience

_CLOSE_CALL = 0.1  # the value net works hardest on moves within about this payoff of the greedy one
_LEVEL_WEIGHT = 2.0


class Gradient(NamedTuple):
    layers: list[Floats]
    loss: float
    samples: int


@kernel
def _forward(network: Network, inputs: Floats, rows: int, activations: Network) -> None:
    forward(network, inputs, rows, activations)


@kernel
def _relu_backward(errors: Floats, outputs: Floats, bias_gradient: Floats) -> None:
    """Clear the errors of the units that were off, and sum what is left."""
    for row in range(len(errors)):
        row_errors, row_outputs = errors[row], outputs[row]
        for column in range(len(row_errors)):
            row_errors[column] *= np.float32(row_outputs[column] > 0)
            bias_gradient[column] += row_errors[column]


@kernel
def _add_to_rows(gradient: Floats, chosen_rows: NDArray[np.int16], errors: Floats) -> None:
    for sample in range(len(chosen_rows)):
        for column in range(0, errors.shape[1], VECTOR_WIDTH):
            error = load(errors, sample, column)
            for row in chosen_rows[sample]:
                store(gradient, row, column, load(gradient, row, column) + error)


def backward(layers: Network, inputs: list[Floats], errors: Floats) -> tuple[list[Floats], Floats]:
    """Each layer's gradient, given its inputs and the errors of the first few outputs; and the first layer's errors."""
    gradients = [np.zeros_like(layer) for layer in layers]
    gradients[-1][-1, : errors.shape[1]] = errors.sum(axis=0)
    for depth in reversed(range(len(layers))):
        width = errors.shape[1]
        gradients[depth][:-1, :width] = inputs[depth].T @ errors
        if depth:
            errors = np.dot(errors, layers[depth][:-1, :width].T)
            _relu_backward(errors, inputs[depth], gradients[depth - 1][-1])
    return gradients, errors


class Backpropagator:
    """Works out gradients in buffers of its own, so each thread has one. Every scorer has `scorer`'s widths."""

    def __init__(self, experience: Experience, scorer: Network) -> None:
        self._experience = experience
        self._activations = new_activations(len(experience.choices.matrix), [scorer])

    @property
    def _decisions(self) -> Structs:
        return self._experience.choices.decisions[: self._experience.filled["decisions"][0]]

    def _fit(self, network: Network, rows: NDArray[np.int64], errors_of: Callable[[Floats], Floats]) -> list[Floats]:
        count = len(rows)
        features = self._experience.choices.matrix[np.append(rows, [0] * BLOCK)]
        _forward(network, features, count, self._activations)
        *hidden, outputs = (layer[:count] for layer in self._activations)
        errors = errors_of(outputs[:, 0]).astype(np.float32)
        self._loss = float(errors @ errors)
        return backward(network, [features[:count, : len(network[0]) - 1], *hidden], errors[:, None])[0]

    def critic(self, critic: Network) -> Gradient:
        """The value of each move played is drawn towards its outcome."""
        played = self._decisions[~self._decisions["ends_hand"]]
        layers = self._fit(critic, played["chosen_row"], lambda values: values - played["outcome"])
        return Gradient(layers, self._loss, len(played))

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

        def errors_of(scores: Floats) -> Floats:
            misses = scores - values
            errors: Floats = shares * (misses - np.bincount(owner, shares * misses)[owner]) - correction
            return errors

        return Gradient(self._fit(policy, rows, errors_of), self._loss, len(choices))

    def value_net(self, value_net: Network) -> Gradient:
        """The greedy move's payoff is drawn towards its outcome, and every other's distance from it to the critic's."""
        decisions, contenders = self._decisions, self._experience.choices.contenders
        greedy_rows = decisions["greedy_row"]
        leader = np.repeat(greedy_rows, decisions["rows"])
        values = contenders["value"][: len(leader)]
        td_error = (decisions["outcome"] - values[greedy_rows]) * (decisions["chosen_row"] == greedy_rows)

        def errors_of(payoffs: Floats) -> Floats:
            misses = payoffs - values
            errors: Floats = (misses - misses[leader]) * _CLOSE_CALL / (_CLOSE_CALL + abs(payoffs - payoffs[leader]))
            errors[greedy_rows] -= np.add.reduceat(errors, decisions["first_row"])
            errors[greedy_rows] += (misses[greedy_rows] - td_error) / _LEVEL_WEIGHT
            return errors

        return Gradient(self._fit(value_net, np.arange(len(leader)), errors_of), self._loss, len(decisions))

    def belief_net(self, belief_net: BeliefNet) -> Gradient:
        """Each output is drawn towards its target, as under the cross-entropy loss."""
        belief_samples, filled = self._experience.belief_samples, self._experience.filled[0]
        turns, cards = belief_samples.turns[: filled["belief_samples"]], filled["cards"]
        first, second, outputs = (layer[:cards] for layer in belief_samples.activations)
        errors = (outputs[:, :BELIEF_OUTPUTS] - belief_samples.targets[:cards]) * belief_samples.loss_weights[:cards]
        upper, second_errors = backward((belief_net.hidden, belief_net.outputs), [first, second], errors)
        embeddings, context = np.zeros_like(belief_net.embeddings), np.zeros_like(belief_net.context)
        first_errors = second_errors @ belief_net.hidden[:-1].T
        _relu_backward(first_errors, first, context[-1])
        _add_to_rows(embeddings, belief_samples.tokens[:cards], first_errors)
        if len(turns):
            context[:-1] = belief_samples.histories[: len(turns)].T @ np.add.reduceat(first_errors, turns["first_card"])
        return Gradient([embeddings, context, *upper], float(np.vdot(errors, errors)), len(turns))
