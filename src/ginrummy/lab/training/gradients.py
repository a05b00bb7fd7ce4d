"""The four losses and their gradients, summed over a stretch of experience."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.master.belief import ANSWERS, Belief
from ginrummy.bots.master.compiling import Floats, Records
from ginrummy.bots.master.lanes import LANES, load, store
from ginrummy.bots.master.mind import new_activations
from ginrummy.bots.master.network import BLOCK, Network, forward
from ginrummy.lab.simulator.compiling import kernel
from ginrummy.lab.training.experience import Experience

_CLOSE_CALL = 0.1  # the judge works hardest on moves within about this payoff of the favourite
_LEVEL_WEIGHT = 2.0


class Gradient(NamedTuple):
    layers: list[Floats]
    loss: float
    samples: int


@kernel
def _forward(network: Network, inputs: Floats, rows: int, activations: Network) -> None:
    forward(network, inputs, rows, activations)


@kernel
def _rectify(errors: Floats, outputs: Floats, bias_gradient: Floats) -> None:
    """Clear the errors of the units that were off, and sum what is left."""
    for row in range(len(errors)):
        row_errors, row_outputs = errors[row], outputs[row]
        for column in range(len(row_errors)):
            row_errors[column] *= np.float32(row_outputs[column] > 0)
            bias_gradient[column] += row_errors[column]


@kernel
def _add_to_rows(gradient: Floats, chosen_rows: NDArray[np.int16], errors: Floats) -> None:
    for sample in range(len(chosen_rows)):
        for column in range(0, errors.shape[1], LANES):
            error = load(errors, sample, column)
            for row in chosen_rows[sample]:
                store(gradient, row, column, load(gradient, row, column) + error)


def backward(layers: Network, inputs: list[Floats], errors: Floats) -> tuple[list[Floats], Floats]:
    """Each layer's gradient, given its inputs and the errors of the first few answers; and the first layer's errors."""
    gradients = [np.zeros_like(layer) for layer in layers]
    gradients[-1][-1, : errors.shape[1]] = errors.sum(axis=0)
    for depth in reversed(range(len(layers))):
        width = errors.shape[1]
        gradients[depth][:-1, :width] = inputs[depth].T @ errors
        if depth:
            errors = np.dot(errors, layers[depth][:-1, :width].T)
            _rectify(errors, inputs[depth], gradients[depth - 1][-1])
    return gradients, errors


class Grader:
    """Works out gradients in buffers of its own, so each thread has one."""

    def __init__(self, experience: Experience) -> None:
        self._experience = experience
        self._activations = new_activations(len(experience.choices.matrix))

    @property
    def _decisions(self) -> Records:
        return self._experience.choices.decisions[: self._experience.filled["decisions"][0]]

    def _fit(self, network: Network, rows: NDArray[np.int64], errors_of: Callable[[Floats], Floats]) -> list[Floats]:
        count = len(rows)
        features = self._experience.choices.matrix[np.append(rows, [0] * BLOCK)]
        _forward(network, features, count, self._activations)
        *hidden, answers = (layer[:count] for layer in self._activations)
        errors = errors_of(answers[:, 0]).astype(np.float32)
        self._loss = float(errors @ errors)
        return backward(network, [features[:count, : len(network[0]) - 1], *hidden], errors[:, None])[0]

    def critic(self, critic: Network) -> Gradient:
        """The value of each move played is drawn towards its outcome."""
        played = self._decisions[~self._decisions["ends_hand"]]
        layers = self._fit(critic, played["chosen_row"], lambda values: values - played["outcome"])
        return Gradient(layers, self._loss, len(played))

    def policy(self, policy: Network, hindsight: float) -> Gradient:
        """Differences between scores are drawn towards differences between the critic's values, by each move's share.

        That is the policy gradient with an entropy bonus, taken over all contenders at once and not only the one
        played. `hindsight` is the weight of that move's real outcome, which corrects the critic but brings noise.
        """
        decisions, contenders = self._decisions, self._experience.choices.contenders
        is_choice = decisions["rows"] > 1
        rows = np.flatnonzero(np.repeat(is_choice, decisions["rows"]))
        choices = decisions[is_choice]
        owner = np.repeat(np.arange(len(choices)), choices["rows"])
        shares, values = contenders["share"][rows], contenders["value"][rows]
        surprise = hindsight * (choices["outcome"] - contenders["value"][choices["chosen_row"]])
        correction = ((rows == choices["chosen_row"][owner]) - shares) * surprise[owner]

        def errors_of(scores: Floats) -> Floats:
            misses = scores - values
            errors: Floats = shares * (misses - np.bincount(owner, shares * misses)[owner]) - correction
            return errors

        return Gradient(self._fit(policy, rows, errors_of), self._loss, len(choices))

    def judge(self, judge: Network) -> Gradient:
        """The favourite's payoff is drawn towards its outcome, and every other's distance from it to the critic's."""
        decisions, contenders = self._decisions, self._experience.choices.contenders
        favourites = decisions["favourite_row"]
        leader = np.repeat(favourites, decisions["rows"])
        values = contenders["value"][: len(leader)]
        surprise = (decisions["outcome"] - values[favourites]) * (decisions["chosen_row"] == favourites)

        def errors_of(payoffs: Floats) -> Floats:
            misses = payoffs - values
            errors: Floats = (misses - misses[leader]) * _CLOSE_CALL / (_CLOSE_CALL + abs(payoffs - payoffs[leader]))
            errors[favourites] -= np.add.reduceat(errors, decisions["first_row"])
            errors[favourites] += (misses[favourites] - surprise) / _LEVEL_WEIGHT
            return errors

        return Gradient(self._fit(judge, np.arange(len(leader)), errors_of), self._loss, len(decisions))

    def belief(self, belief: Belief) -> Gradient:
        """Each answer is drawn towards the truth, as under the cross-entropy loss."""
        readings, filled = self._experience.readings, self._experience.filled[0]
        turns, cards = readings.turns[: filled["readings"]], filled["cards"]
        first, second, answers = (layer[:cards] for layer in readings.activations)
        errors = (answers[:, :ANSWERS] - readings.truths[:cards]) * readings.relevance[:cards]
        upper, second_errors = backward((belief.hidden, belief.answers), [first, second], errors)
        clues, context = np.zeros_like(belief.clues), np.zeros_like(belief.context)
        first_errors = second_errors @ belief.hidden[:-1].T
        _rectify(first_errors, first, context[-1])
        _add_to_rows(clues, readings.clues[:cards], first_errors)
        if len(turns):
            context[:-1] = readings.histories[: len(turns)].T @ np.add.reduceat(first_errors, turns["first_card"])
        return Gradient([clues, context, *upper], float(np.vdot(errors, errors)), len(turns))
