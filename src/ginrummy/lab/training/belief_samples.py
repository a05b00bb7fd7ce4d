"""Training samples for the belief net: what it said of a turn, beside what was true."""

from ginrummy.engine.bitboards import extending_cards, popcount
from ginrummy.engine.compiler.jit import Floats, Struct, jitable
from ginrummy.engine.features.hand import LOW_DEADWOOD
from ginrummy.engine.info_state import DISCARD, unseen_cards
from ginrummy.engine.opponent_model import (
    BELIEF_OUTPUTS,
    CAN_KNOCK,
    EXTENDS,
    GINS,
    HELD,
    IS_HIGH,
    IS_LOW,
    KNOCKS_AT_ONCE,
    LOOSE,
    MELDS,
    OFFERED,
)
from ginrummy.engine.workspace import TOKENS_A_CARD, Workspace
from ginrummy.lab.training.experience import BeliefSamples
from ginrummy.rules.card import Cards
from ginrummy.rules.solver import deadwood_after_best_throw, loose_cards, points

_KNOCKABLE, _HIGH_DEADWOOD = 10, 22
_WHOLE_HAND_LOSS_WEIGHT = 0.1  # these outputs come once for every card


@jitable
def copy_row(source: Floats, source_row: int, target: Floats, target_row: int, columns: int) -> None:
    origin, copy = source[source_row], target[target_row]
    for column in range(columns):
        copy[column] = origin[column]


@jitable
def _set_targets(
    target: Floats, loss_weights: Floats, bit: Cards, info_state: Struct, theirs: Cards, is_hasty: bool
) -> None:
    loose, is_hidden, is_theirs = loose_cards(theirs), bit & unseen_cards(info_state) != 0, bit & theirs != 0
    target[HELD], loss_weights[HELD] = is_theirs, is_hidden
    target[LOOSE], loss_weights[LOOSE] = bit & loose != 0, is_hidden or is_theirs
    target[OFFERED], loss_weights[OFFERED] = 0, is_hidden or is_theirs
    target[MELDS] = popcount(loose_cards(theirs | bit)) <= popcount(loose)
    target[EXTENDS] = bit & extending_cards(theirs ^ loose) != 0
    target[GINS] = deadwood_after_best_throw(theirs | bit) == 0
    loss_weights[MELDS] = loss_weights[EXTENDS] = loss_weights[GINS] = not is_theirs
    target[IS_LOW], target[CAN_KNOCK] = (points(loose) <= LOW_DEADWOOD, points(loose) <= _KNOCKABLE)
    target[IS_HIGH], target[KNOCKS_AT_ONCE] = points(loose) > _HIGH_DEADWOOD, is_hasty
    for output in range(IS_LOW, BELIEF_OUTPUTS):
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
    """Once the hand is over, mark the card that the opponent threw next after each sample."""
    for index in range(first, stop):
        turn = samples.turns[index]
        for move in range(turn.move_number, table.moves):
            if table.movers[move] != turn.seat and table.actions[move] == DISCARD:
                for row in range(turn.first_card, turn.first_card + turn.cards):
                    samples.targets[row, OFFERED] = samples.cards[row] == table.cards[move]
                break
