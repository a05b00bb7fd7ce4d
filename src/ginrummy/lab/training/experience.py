"""What a stretch of play leaves behind for learning."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.master.belief import ANSWERS
from ginrummy.bots.master.compiling import Floats, Records
from ginrummy.bots.master.features import HISTORY_WIDTH
from ginrummy.bots.master.mind import BELIEF_WIDTHS, CLUES_A_CARD, MOST_CANDIDATES, feature_rows
from ginrummy.bots.master.network import BLOCK, Network, aligned_zeros
from ginrummy.bots.master.stakes import ENDINGS_SHAPE
from ginrummy.lab.simulator.table import MOST_MOVES
from ginrummy.lab.training.critic import CRITIC_FEATURES
from ginrummy.rules.card import NAMES

MOST_DECISIONS = 1536  # no hand is started past this
MOST_READINGS = 256
MOST_ROWS = (MOST_DECISIONS + MOST_MOVES) * MOST_CANDIDATES + BLOCK

FILLED = np.dtype([(name, np.int64) for name in ("decisions", "rows", "readings", "cards", "hands")])
DECISION = np.dtype(
    [
        *((name, np.int64) for name in ("seat", "first_row", "rows", "chosen_row", "favourite_row")),
        ("ends_hand", np.bool_),  # the chosen move is a knock, whose payoff is known exactly
        ("outcome", np.float32),  # the chosen move's payoff, in the light of what followed
    ],
    align=True,
)
CONTENDER = np.dtype([("share", np.float32), ("value", np.float32)])  # its chance of being played; the critic's word
READING = np.dtype([(name, np.int64) for name in ("seat", "move_number", "first_card", "cards")])


class Choices(NamedTuple):
    """A row of features for each contender of each decision."""

    decisions: Records
    contenders: Records
    rows: Records
    matrix: Floats


class Readings(NamedTuple):
    """The belief network's work on a sample of turns, with a row for each card read, and the truth."""

    turns: Records
    histories: Floats
    cards: NDArray[np.int16]
    clues: NDArray[np.int16]
    activations: Network
    truths: Floats
    relevance: Floats  # how much each answer counts; 0 where the question does not arise


class Experience(NamedTuple):
    filled: Records
    choices: Choices
    readings: Readings
    endings: Floats


def new_experience() -> Experience:
    cards = MOST_READINGS * len(NAMES)
    choices = Choices(
        np.zeros(MOST_DECISIONS + MOST_MOVES, DECISION),
        np.zeros(MOST_ROWS, CONTENDER),
        *feature_rows(MOST_ROWS, CRITIC_FEATURES),
    )
    readings = Readings(
        turns=np.zeros(MOST_READINGS, READING),
        histories=aligned_zeros(MOST_READINGS, HISTORY_WIDTH),
        cards=np.zeros(cards, np.int16),
        clues=np.zeros((cards, CLUES_A_CARD), np.int16),
        activations=tuple(aligned_zeros(cards, width) for width in BELIEF_WIDTHS),
        truths=aligned_zeros(cards, ANSWERS),
        relevance=aligned_zeros(cards, ANSWERS),
    )
    return Experience(np.zeros(1, FILLED), choices, readings, np.zeros(ENDINGS_SHAPE, np.float32))
