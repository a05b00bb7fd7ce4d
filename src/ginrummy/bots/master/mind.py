"""The memory that one decision is worked out in. Kernels never allocate, so each thread brings its own."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.master.compiling import Floats, Records
from ginrummy.bots.master.features import FEATURES, floats
from ginrummy.bots.master.lanes import LANES
from ginrummy.bots.master.network import BLOCK, HIDDEN_WIDTHS, Network, aligned_zeros
from ginrummy.bots.master.sight import CARD_SLOTS
from ginrummy.rules.card import NAMES

MOST_CANDIDATES = 24  # eleven throws, eleven knocks and Big Gin; or a draw, and a take with ten of each and Big Gin
BELIEF_WIDTHS = (96, 64, LANES)
CLUES_A_CARD = 16
CARD_VALUES = 11

CANDIDATE = np.dtype(
    [
        ("action", np.int64),  # of a take, what follows it
        ("takes", np.bool_),
        ("shortlisted", np.bool_),
        ("card", np.int64),
        ("kept", np.int64),
        ("deadwood", np.int64),
        ("meld_outs", np.int64),  # the unseen cards that would meld
        ("gin_outs", np.int64),
        ("score", np.float64),
        ("chance", np.float64),
    ],
    align=True,
)
# The belief about one card.
ODDS = np.dtype(
    floats(
        "held",  # they hold it
        "loose",  # they hold it, outside their melds
        "melds",  # if they got it, it would meld
        "extends",  # it could be laid off on their melds
        "gins",  # if they got it, they would have gin
        "offered",  # it is their next throw
        "drawn",  # it is the next card of the stock
        "pair_chance",  # two draws make a meld with it, whatever else we hold
        "meld_chance",  # one draw melds it, in the hand being looked at
    )
)


class Mind(NamedTuple):
    shared: Records  # the features that all candidates share, as the first record
    shared_matrix: Floats  # the same memory, as a network reads it
    rows: Records
    matrix: Floats
    activations: Network
    candidates: Records
    odds: Records  # by card
    drawn_by_value: Floats
    card_states: NDArray[np.int16]
    read_cards: NDArray[np.int16]
    clues: NDArray[np.int16]
    belief_context: Floats
    belief_activations: Network


def feature_rows(rows: int, features: np.dtype[Any]) -> tuple[Records, Floats]:
    matrix = aligned_zeros(rows, features.itemsize // np.dtype(np.float32).itemsize)
    return matrix.view(features)[:, 0], matrix


def new_activations(rows: int) -> Network:
    return tuple(aligned_zeros(rows, width) for width in (*HIDDEN_WIDTHS, LANES))


def new_mind() -> Mind:
    return Mind(
        *feature_rows(BLOCK, FEATURES),
        *feature_rows(MOST_CANDIDATES, FEATURES),
        activations=new_activations(MOST_CANDIDATES),
        candidates=np.zeros(MOST_CANDIDATES, CANDIDATE),
        odds=np.zeros(CARD_SLOTS, ODDS),
        drawn_by_value=np.zeros(CARD_VALUES, np.float32),
        card_states=np.zeros(CARD_SLOTS, np.int16),
        read_cards=np.zeros(len(NAMES), np.int16),
        clues=np.zeros((len(NAMES), CLUES_A_CARD), np.int16),
        belief_context=aligned_zeros(BLOCK, BELIEF_WIDTHS[0]),
        belief_activations=tuple(aligned_zeros(len(NAMES), width) for width in BELIEF_WIDTHS),
    )
