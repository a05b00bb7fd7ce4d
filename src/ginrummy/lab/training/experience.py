"""What a stretch of play leaves behind for learning."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.engine.compiler.jit import Floats, Structs
from ginrummy.engine.features.layout import HISTORY_WIDTH
from ginrummy.engine.match_equity import ENDINGS_SHAPE
from ginrummy.engine.network import BLOCK, Network, aligned_zeros
from ginrummy.engine.opponent_model import BELIEF_OUTPUTS, BeliefNet
from ginrummy.engine.simulator.table import MOST_MOVES
from ginrummy.engine.workspace import MOST_CANDIDATES, TOKENS_A_CARD, feature_rows, new_belief_activations
from ginrummy.lab.training.critic import CRITIC_FEATURES
from ginrummy.rules.card import NAMES

MOST_DECISIONS = 1536  # no hand is started past this
MOST_BELIEF_SAMPLES = 256
MOST_ROWS = (MOST_DECISIONS + MOST_MOVES) * MOST_CANDIDATES + BLOCK

FILLED = np.dtype([(name, np.int64) for name in ("decisions", "rows", "belief_samples", "cards", "hands")])
DECISION = np.dtype(
    [
        *((name, np.int64) for name in ("seat", "first_row", "rows", "chosen_row", "greedy_row")),
        ("ends_hand", np.bool_),  # the chosen move is a knock, whose payoff is known exactly
        ("outcome", np.float32),  # the chosen move's payoff, in the light of what followed
    ],
    align=True,
)
CONTENDER = np.dtype([("share", np.float32), ("value", np.float32)])  # its chance of being played; the critic's value
BELIEF_SAMPLE = np.dtype([(name, np.int64) for name in ("seat", "move_number", "first_card", "cards")])


class Choices(NamedTuple):
    """A row of features for each contender of each decision."""

    decisions: Structs
    contenders: Structs
    rows: Structs
    matrix: Floats


class BeliefSamples(NamedTuple):
    """The belief net's forward pass on a sample of turns, with a row for each card, and the truth."""

    turns: Structs
    histories: Floats
    cards: NDArray[np.int16]
    tokens: NDArray[np.int16]
    activations: Network
    targets: Floats
    loss_weights: Floats  # how much each output counts; 0 where the question does not arise


class Experience(NamedTuple):
    filled: Structs
    choices: Choices
    belief_samples: BeliefSamples
    endings: Floats


def new_experience(belief_net: BeliefNet) -> Experience:
    cards = MOST_BELIEF_SAMPLES * len(NAMES)
    choices = Choices(
        np.zeros(MOST_DECISIONS + MOST_MOVES, DECISION),
        np.zeros(MOST_ROWS, CONTENDER),
        *feature_rows(MOST_ROWS, CRITIC_FEATURES),
    )
    belief_samples = BeliefSamples(
        turns=np.zeros(MOST_BELIEF_SAMPLES, BELIEF_SAMPLE),
        histories=aligned_zeros(MOST_BELIEF_SAMPLES, HISTORY_WIDTH),
        cards=np.zeros(cards, np.int16),
        tokens=np.zeros((cards, TOKENS_A_CARD), np.int16),
        activations=new_belief_activations(cards, [belief_net]),
        targets=aligned_zeros(cards, BELIEF_OUTPUTS),
        loss_weights=aligned_zeros(cards, BELIEF_OUTPUTS),
    )
    return Experience(np.zeros(1, FILLED), choices, belief_samples, np.zeros(ENDINGS_SHAPE, np.float32))
