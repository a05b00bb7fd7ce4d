"""The kernel that serves a real game: from the public events of a hand to scored candidates."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.master.compiling import Records, jitable, kernel
from ginrummy.bots.master.mind import Mind
from ginrummy.bots.master.network import forward
from ginrummy.bots.master.sight import DRAW, see_deal, see_own_move, see_their_move
from ginrummy.bots.master.stakes import Chances, chance_after, stake
from ginrummy.bots.master.thinking import survey, think
from ginrummy.bots.master.weights import Weights
from ginrummy.rules.card import Card, Cards

THEIRS = 8  # added to the action of an event of the opponent's
EVENT_BITS = 6  # an event is its action, shifted up, and its card


@jitable
def _replay(sights: Records, hand: Cards, upcard: Card, events: NDArray[np.int16]) -> None:
    sight = sights[0]
    see_deal(sight, hand, upcard)
    for event in events:
        action, card = event >> EVENT_BITS, event & (1 << EVENT_BITS) - 1
        if action >= THEIRS:
            see_their_move(sight, action - THEIRS, card)
        else:
            see_own_move(sight, action, card)


@kernel
def appraise(
    mind: Mind,
    sights: Records,
    chances: Chances,
    weights: Weights,
    hand: Cards,
    upcard: Card,
    events: NDArray[np.int16],
    drawn: Cards,
    moment: int,
    judged: bool,
) -> int:
    """Score every candidate of a turn and, if `judged`, give each its chance of winning the match.

    `hand` and `events` are as they were when the turn began, and `drawn` is the card since drawn from the stock.
    """
    sight = sights[0]
    _replay(sights, hand, upcard, events)
    # Only a view that contradicts itself needs these.
    sight.theirs &= ~(hand | drawn | sight.pile)
    sight.pile &= ~(hand | drawn)
    survey(mind, sight, chances, weights.belief)
    if drawn:
        see_own_move(sight, DRAW, 0)
        sight.hand |= drawn
    listed = think(mind, sight, chances, weights.policy, moment, True)
    if judged:
        forward(weights.judge, mind.matrix, listed, mind.activations)
        for index in range(listed):
            chance = chance_after(sight, chances, 0) + stake(sight, chances) * mind.activations[-1][index, 0]
            mind.candidates[index].chance = chance
    return listed
