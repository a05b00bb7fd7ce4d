"""The memory that one decision is worked out in. Kernels never allocate, so each thread brings its own."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.card import NAMES
from ginrummy.games.compiler.jit import Floats, Structs
from ginrummy.games.gin.engine.features.layout import BELIEF_SUMMARY, FEATURES, floats
from ginrummy.games.gin.engine.info_state import CARD_SLOTS
from ginrummy.games.gin.engine.network import BLOCK, Network, aligned_zeros

MOST_CANDIDATES = 24  # eleven throws, eleven knocks and Big Gin; or a draw, and a take with ten of each and Big Gin
TOKENS_A_CARD = 16
CARD_VALUES = 11
MOST_DEADWOOD, KNOCK_COUNTS = 64, 16  # any more counts as this much

# `analysis` unpacks the first fields in this order.
CANDIDATE = np.dtype(
    [
        ("action", np.int64),  # of a take, what follows it
        ("takes", np.bool_),
        ("card", np.int64),
        ("kept", np.int64),
        ("deadwood", np.int64),
        ("meld_outs", np.int64),  # the unseen cards that would meld
        ("gin_outs", np.int64),
        ("equity", np.float64),  # by the value net
        ("score", np.float64),  # by the policy
        ("shortlisted", np.bool_),
        ("share", np.float64),  # its chance of being played, where moves are sampled
        ("layoffs", np.float64),  # the points that we can expect to lay off if they knock
        ("next_deadwood", np.float64),  # expected after a draw
    ],
    align=True,
)
# The belief about one card.
CARD_BELIEF = np.dtype(
    floats(
        "held",  # they hold it
        "loose",  # they hold it, outside their melds
        "melds",  # if they got it, it would meld
        "extends",  # it could be laid off on their melds
        "gins",  # if they got it, they would have gin
        "offered",  # it is their next throw
        "gains",  # what getting it would take off their deadwood, as a share of `LARGE_GAIN`
        "lets_knock",  # if they got it, they could newly knock
        "nears_gin",  # if they got it, it would meld and leave two loose cards at most
        "released",  # it is among their next few throws
        "drawn",  # it is the next card of the stock
        "pair_chance",  # two draws make a meld with it, whatever else we hold
        "meld_chance",  # one draw melds it, in the hand being looked at
        "meld_reach",  # likewise, for a card that we get in the next few turns
    )
)
# What the deadwood model expects of a showdown.
OUTLOOK = np.dtype(
    [
        *floats("at_most", each=MOST_DEADWOOD + 1),  # the chance that their deadwood is at most each number
        *floats("payoff_by_margin", each=KNOCK_COUNTS + MOST_DEADWOOD),  # of a knock, from a margin of -KNOCK_COUNTS
        *floats("knock_payoffs", each=KNOCK_COUNTS),  # by our deadwood plus their lay-offs
        *floats("gin_payoff"),
    ]
)


class Workspace(NamedTuple):
    shared: Structs  # the features that all candidates share, as the first record
    shared_matrix: Floats  # the same memory, as a network's input
    rows: Structs
    matrix: Floats
    shared_sums: Floats  # their part of a network's first layer
    activations: Network
    candidates: Structs
    belief: Structs  # by card
    drawn_by_value: Floats
    card_states: NDArray[np.int16]
    belief_cards: NDArray[np.int16]  # the card of each row that the belief net was given
    tokens: NDArray[np.int16]
    belief_context: Floats
    belief_activations: Network
    summary: Structs  # of the belief, as the first record
    summary_matrix: Floats
    outlook: Structs  # just one


def feature_rows(rows: int, features: np.dtype[Any]) -> tuple[Structs, Floats]:
    matrix = aligned_zeros(rows, features.itemsize // np.dtype(np.float32).itemsize)
    return matrix.view(features)[:, 0], matrix


def new_activations(rows: int, networks: Sequence[Network]) -> Network:
    """Room for the output of each layer of any of these networks, which have the same depth."""
    return tuple(aligned_zeros(rows, max(layer.shape[1] for layer in layers)) for layers in zip(*networks, strict=True))


def new_belief_activations(rows: int, belief_nets: Sequence[Network]) -> Network:
    """The embeddings need none of their own: they are added to the context layer's output."""
    return new_activations(rows, [tuple(layers) for _embeddings, *layers in belief_nets])


def new_workspace(scorers: Sequence[Network], belief_nets: Sequence[Network]) -> Workspace:
    """Large enough for any of these networks."""
    belief_activations = new_belief_activations(len(NAMES), belief_nets)
    summary, summary_matrix = feature_rows(BLOCK, BELIEF_SUMMARY)
    return Workspace(
        *feature_rows(BLOCK, FEATURES),
        *feature_rows(MOST_CANDIDATES, FEATURES),
        shared_sums=new_activations(BLOCK, scorers)[0],
        activations=new_activations(MOST_CANDIDATES, scorers),
        candidates=np.zeros(MOST_CANDIDATES, CANDIDATE),
        belief=np.zeros(CARD_SLOTS, CARD_BELIEF),
        drawn_by_value=np.zeros(CARD_VALUES, np.float32),
        card_states=np.zeros(CARD_SLOTS, np.int16),
        belief_cards=np.zeros(len(NAMES), np.int16),
        tokens=np.zeros((len(NAMES), TOKENS_A_CARD), np.int16),
        belief_context=aligned_zeros(BLOCK, belief_activations[0].shape[1]),
        belief_activations=belief_activations,
        summary=summary,
        summary_matrix=summary_matrix,
        outlook=np.zeros(1, OUTLOOK),
    )
