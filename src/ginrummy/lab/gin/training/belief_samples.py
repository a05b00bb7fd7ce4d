"""Training samples for the three networks that read the opponent: what each was shown, beside what was true."""

from ginrummy.games.card import Cards
from ginrummy.games.compiler.jit import Floats, Struct, jitable
from ginrummy.games.gin.engine.bitboards import extending_cards, highest_card, popcount
from ginrummy.games.gin.engine.deadwood_model import DEADWOOD_TOPS, ENDS_SOON, FEW_LOOSE, GINS_NEXT, KNOCKS_NEXT
from ginrummy.games.gin.engine.features.layout import FEW_LOOSE_COUNTS, SUMMARY_WIDTH
from ginrummy.games.gin.engine.features.outs import LOW_DEADWOOD
from ginrummy.games.gin.engine.hand_sampler import describe_card, describe_partial_hand, has_choice
from ginrummy.games.gin.engine.info_state import DISCARD, unseen_cards
from ginrummy.games.gin.engine.match_equity import BY_GIN
from ginrummy.games.gin.engine.network import copy_row
from ginrummy.games.gin.engine.opponent_model import (
    CAN_KNOCK,
    EXTENDS,
    GAINS,
    GINS,
    HELD,
    IS_HIGH,
    IS_LOW,
    KNOCKS_AT_ONCE,
    LARGE_GAIN,
    LETS_KNOCK,
    LOOSE,
    MELDS,
    NEARS_GIN,
    OFFERED,
    RELEASED,
    WHOLE_HAND_OUTPUTS,
)
from ginrummy.games.gin.engine.simulator.table import VOID
from ginrummy.games.gin.engine.workspace import TOKENS_A_CARD, Workspace
from ginrummy.lab.gin.training.experience import BeliefSamples, Examples
from ginrummy.rules.solver import deadwood_after_best_throw, loose_cards, points

_KNOCKABLE, _HIGH_DEADWOOD = 10, 22
_WHOLE_HAND_LOSS_WEIGHT = 0.1  # these outputs come once for every card
_SOON = 3  # turns of theirs
_NEAR_GIN = 3  # loose cards among eleven


@jitable
def _set_targets(
    target: Floats, loss_weights: Floats, bit: Cards, info_state: Struct, theirs: Cards, is_hasty: bool
) -> None:
    loose, is_hidden, is_theirs = loose_cards(theirs), bit & unseen_cards(info_state) != 0, bit & theirs != 0
    loose_with, left = popcount(loose_cards(theirs | bit)), deadwood_after_best_throw(theirs | bit)
    target[HELD], loss_weights[HELD] = is_theirs, is_hidden
    target[LOOSE], target[OFFERED], target[RELEASED] = bit & loose != 0, 0, 0
    for output in (LOOSE, OFFERED, RELEASED):
        loss_weights[output] = is_hidden or is_theirs
    target[MELDS], target[EXTENDS] = loose_with <= popcount(loose), bit & extending_cards(theirs ^ loose) != 0
    target[GINS], target[LETS_KNOCK] = left == 0, 0 < left <= info_state.knock_limit < points(loose)
    target[GAINS] = min((points(loose) - left) / LARGE_GAIN, 1.0)
    target[NEARS_GIN] = left > 0 and loose_with <= min(_NEAR_GIN, popcount(loose))
    for output in (MELDS, EXTENDS, GINS, GAINS, LETS_KNOCK, NEARS_GIN):
        loss_weights[output] = not is_theirs
    target[IS_LOW], target[CAN_KNOCK] = (points(loose) <= LOW_DEADWOOD, points(loose) <= _KNOCKABLE)
    target[IS_HIGH], target[KNOCKS_AT_ONCE] = points(loose) > _HIGH_DEADWOOD, is_hasty
    for output in WHOLE_HAND_OUTPUTS:
        loss_weights[output] = _WHOLE_HAND_LOSS_WEIGHT


@jitable
def keep_belief_sample(
    samples: BeliefSamples,
    filled: Struct,
    table: Struct,
    info_state: Struct,
    workspace: Workspace,
    cards: int,
    theirs: Cards,
    hasty: bool,
) -> None:
    """Keep the forward pass just made, over so many `cards`."""
    turn = samples.turns[filled.belief_samples]
    turn.seat, turn.move_number, turn.first_card, turn.cards = table.turn, table.moves, filled.cards, cards
    copy_row(workspace.shared_matrix, 0, samples.histories, filled.belief_samples, samples.histories.shape[1])
    for index in range(cards):
        row = filled.cards + index
        samples.cards[row] = card = workspace.belief_cards[index]
        for slot in range(TOKENS_A_CARD):
            samples.tokens[row, slot] = workspace.tokens[index, slot]
        for depth, kept in enumerate(samples.activations):
            copy_row(workspace.belief_activations[depth], index, kept, row, kept.shape[1])
        _set_targets(samples.targets[row], samples.loss_weights[row], 1 << card, info_state, theirs, hasty)
    filled.belief_samples += 1
    filled.cards += cards


@jitable
def note_next_throws(samples: BeliefSamples, first: int, stop: int, table: Struct) -> None:
    """Once the hand is over, mark the cards that the opponent threw next after each sample."""
    for index in range(first, stop):
        turn, throws = samples.turns[index], 0
        for move in range(turn.move_number, table.moves):
            if table.movers[move] != turn.seat and table.actions[move] == DISCARD and throws < _SOON:
                throws += 1
                for row in range(turn.first_card, turn.first_card + turn.cards):
                    if samples.cards[row] == table.cards[move]:
                        samples.targets[row, RELEASED] = 1
                        samples.targets[row, OFFERED] += throws == 1


@jitable
def keep_deadwood_sample(samples: Examples, filled: Struct, table: Struct, workspace: Workspace, theirs: Cards) -> None:
    row, loose = filled.summaries, loose_cards(theirs)
    copy_row(workspace.summary_matrix, 0, samples.matrix, row, SUMMARY_WIDTH)
    for band in range(len(DEADWOOD_TOPS)):
        samples.targets[row, band] = points(loose) <= DEADWOOD_TOPS[band]
    for slot in range(FEW_LOOSE_COUNTS):
        samples.targets[row, FEW_LOOSE + slot] = popcount(loose) <= slot + 1
    samples.turns[row].seat, samples.turns[row].move_number = table.turn, table.moves
    filled.summaries += 1


@jitable
def note_their_endings(samples: Examples, first: int, stop: int, table: Struct) -> None:
    """Once the hand is over, mark the samples soon after which the opponent ended it."""
    for row in range(first, stop):
        turn, target, turns_before = samples.turns[row], samples.targets[row], 0
        for move in range(turn.move_number, table.moves):
            turns_before += table.movers[move] != turn.seat and table.actions[move] == DISCARD
        they_ended = table.outcome != VOID and table.knocker != turn.seat
        target[KNOCKS_NEXT] = they_ended and turns_before == 0 and table.outcome != BY_GIN
        target[GINS_NEXT] = they_ended and turns_before == 0 and table.outcome == BY_GIN
        target[ENDS_SOON] = they_ended and turns_before < _SOON


@jitable
def keep_hand_sample(
    samples: Examples, filled: Struct, workspace: Workspace, info_state: Struct, theirs: Cards
) -> None:
    """A row for each choice that the hand sampler would face on its way to their true hand."""
    hand, still_open = info_state.theirs, unseen_cards(info_state)
    while has_choice(hand, still_open):
        card, row = highest_card(still_open), filled.hand_choices
        still_open ^= 1 << card
        open_held = describe_card(samples.rows, samples.matrix, row, workspace, info_state, card, still_open)
        describe_partial_hand(samples.rows[row], workspace, info_state, hand, card, still_open, open_held)
        samples.targets[row, 0] = theirs >> card & 1
        hand |= theirs & 1 << card
        filled.hand_choices += 1
