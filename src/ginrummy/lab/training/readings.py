"""Keeping what the belief network said of a turn beside what was true."""

from ginrummy.bots.master import belief
from ginrummy.bots.master.compiling import Floats, Record, jitable
from ginrummy.bots.master.lanes import count
from ginrummy.bots.master.mind import CLUES_A_CARD, Mind
from ginrummy.bots.master.prospects import LOW_DEADWOOD
from ginrummy.bots.master.shapes import extending_cards
from ginrummy.bots.master.sight import DISCARD, unseen_cards
from ginrummy.lab.training.experience import Readings
from ginrummy.rules.card import Cards
from ginrummy.rules.solver import deadwood_after_best_throw, loose_cards, points

_KNOCKABLE, _HIGH_DEADWOOD = 10, 22
_WHOLE_HAND_RELEVANCE = 0.1  # these answers come once for every card


@jitable
def copy_row(source: Floats, source_row: int, target: Floats, target_row: int, columns: int) -> None:
    origin, copy = source[source_row], target[target_row]
    for column in range(columns):
        copy[column] = origin[column]


@jitable
def _note_truth(truth: Floats, relevance: Floats, bit: Cards, sight: Record, theirs: Cards, is_hasty: bool) -> None:
    loose, is_hidden, is_theirs = loose_cards(theirs), bit & unseen_cards(sight) != 0, bit & theirs != 0
    truth[belief.HELD], relevance[belief.HELD] = is_theirs, is_hidden
    truth[belief.LOOSE], relevance[belief.LOOSE] = bit & loose != 0, is_hidden or is_theirs
    truth[belief.OFFERED], relevance[belief.OFFERED] = 0, is_hidden or is_theirs
    truth[belief.MELDS] = count(loose_cards(theirs | bit)) <= count(loose)
    truth[belief.EXTENDS] = bit & extending_cards(theirs ^ loose) != 0
    truth[belief.GINS] = deadwood_after_best_throw(theirs | bit) == 0
    relevance[belief.MELDS] = relevance[belief.EXTENDS] = relevance[belief.GINS] = not is_theirs
    truth[belief.IS_LOW], truth[belief.CAN_KNOCK] = points(loose) <= LOW_DEADWOOD, points(loose) <= _KNOCKABLE
    truth[belief.IS_HIGH], truth[belief.KNOCKS_AT_ONCE] = points(loose) > _HIGH_DEADWOOD, is_hasty
    for answer in range(belief.IS_LOW, belief.ANSWERS):
        relevance[answer] = _WHOLE_HAND_RELEVANCE


@jitable
def keep_reading(
    readings: Readings, filled: Record, table: Record, sight: Record, mind: Mind, cards: int, theirs: Cards, hasty: bool
) -> None:
    """Keep the survey just made, of so many `cards`."""
    turn = readings.turns[filled.readings]
    turn.seat, turn.move_number, turn.first_card, turn.cards = table.turn, table.moves, filled.cards, cards
    copy_row(mind.shared_matrix, 0, readings.histories, filled.readings, readings.histories.shape[1])
    for index in range(cards):
        row = filled.cards + index
        readings.cards[row] = card = mind.read_cards[index]
        for slot in range(CLUES_A_CARD):
            readings.clues[row, slot] = mind.clues[index, slot]
        for depth, kept in enumerate(readings.activations):
            copy_row(mind.belief_activations[depth], index, kept, row, kept.shape[1])
        _note_truth(readings.truths[row], readings.relevance[row], 1 << card, sight, theirs, hasty)
    filled.readings += 1
    filled.cards += cards


@jitable
def note_next_throws(readings: Readings, first: int, stop: int, table: Record) -> None:
    """Once the hand is over, mark the card that the opponent threw next after each reading."""
    for index in range(first, stop):
        turn = readings.turns[index]
        for move in range(turn.move_number, table.moves):
            if table.movers[move] != turn.seat and table.actions[move] == DISCARD:
                for row in range(turn.first_card, turn.first_card + turn.cards):
                    readings.truths[row, belief.OFFERED] = readings.cards[row] == table.cards[move]
                break
