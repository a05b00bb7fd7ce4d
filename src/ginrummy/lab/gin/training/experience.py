"""What a stretch of play leaves behind for learning."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.card import NAMES
from ginrummy.games.compiler.jit import Floats, Structs
from ginrummy.games.gin.engine.critic import CRITIC_FEATURES
from ginrummy.games.gin.engine.deadwood_model import DEADWOOD_OUTPUTS
from ginrummy.games.gin.engine.draw_luck import LUCK_FEATURES
from ginrummy.games.gin.engine.features.layout import BELIEF_SUMMARY, HISTORY_WIDTH
from ginrummy.games.gin.engine.hand_sampler import SAMPLER_FEATURES
from ginrummy.games.gin.engine.match_equity import ENDINGS_SHAPE
from ginrummy.games.gin.engine.network import BLOCK, Network, aligned_zeros
from ginrummy.games.gin.engine.opponent_model import BELIEF_OUTPUTS, BeliefNet
from ginrummy.games.gin.engine.simulator.table import MOST_MOVES
from ginrummy.games.gin.engine.workspace import MOST_CANDIDATES, TOKENS_A_CARD, feature_rows, new_belief_activations

MOST_DECISIONS = 2048  # no hand is started past this
MOST_BELIEF_SAMPLES = 256
MOST_SUMMARIES, MOST_HAND_CHOICES = 2048, 32_768
MOST_ROWS = (MOST_DECISIONS + MOST_MOVES) * MOST_CANDIDATES + BLOCK

_COUNTS = ("decisions", "rows", "belief_samples", "cards", "summaries", "hand_choices", "hands")
FILLED = np.dtype([(name, np.int64) for name in _COUNTS])
DECISION = np.dtype(
    [
        *((name, np.int64) for name in ("seat", "first_row", "rows", "chosen_row", "greedy_row")),
        ("ends_hand", np.bool_),  # the chosen move is a knock, whose payoff is known exactly
        ("outcome", np.float32),  # the chosen move's payoff, in the light of what followed, less the luck of the draws
        ("luck", np.float32),  # of the card drawn, if the chosen move is a draw
    ],
    align=True,
)
# Its chance of being played, how much more than that it counts in the policy's loss, and the critic's value.
CONTENDER = np.dtype([(name, np.float32) for name in ("share", "emphasis", "value")])
BELIEF_SAMPLE = np.dtype([(name, np.int64) for name in ("seat", "move_number", "first_card", "cards")])


class Choices(NamedTuple):
    """A row of features for each contender of each decision."""

    decisions: Structs
    contenders: Structs
    rows: Structs
    matrix: Floats
    luck_rows: Structs  # one for each decision: zeros unless a card was drawn
    luck_matrix: Floats


class Examples(NamedTuple):
    """Rows of features, and what a network's first outputs should say of each."""

    rows: Structs
    matrix: Floats
    targets: Floats
    turns: Structs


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
    summaries: Examples  # for the deadwood model
    hand_choices: Examples  # for the hand sampler
    endings: Floats


def _new_examples(rows: int, features: np.dtype[Any], outputs: int) -> Examples:
    return Examples(*feature_rows(rows + BLOCK, features), aligned_zeros(rows, outputs), np.zeros(rows, BELIEF_SAMPLE))


def new_experience(belief_net: BeliefNet) -> Experience:
    cards = MOST_BELIEF_SAMPLES * len(NAMES)
    choices = Choices(
        np.zeros(MOST_DECISIONS + MOST_MOVES, DECISION),
        np.zeros(MOST_ROWS, CONTENDER),
        *feature_rows(MOST_ROWS, CRITIC_FEATURES),
        *feature_rows(MOST_DECISIONS + MOST_MOVES, LUCK_FEATURES),
    )
    belief_samples = BeliefSamples(
        turns=np.zeros(MOST_BELIEF_SAMPLES, BELIEF_SAMPLE),
        histories=aligned_zeros(MOST_BELIEF_SAMPLES, HISTORY_WIDTH),
        cards=np.zeros(cards, np.int16),
        tokens=np.zeros((cards, TOKENS_A_CARD), np.int16),
        activations=new_belief_activations(cards + BLOCK, [belief_net]),
        targets=aligned_zeros(cards, BELIEF_OUTPUTS),
        loss_weights=aligned_zeros(cards, BELIEF_OUTPUTS),
    )
    return Experience(
        np.zeros(1, FILLED),
        choices,
        belief_samples,
        summaries=_new_examples(MOST_SUMMARIES, BELIEF_SUMMARY, DEADWOOD_OUTPUTS),
        hand_choices=_new_examples(MOST_HAND_CHOICES, SAMPLER_FEATURES, 1),
        endings=np.zeros(ENDINGS_SHAPE, np.float32),
    )
