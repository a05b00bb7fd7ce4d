"""Playing a match for experience. The player chooses from its sight alone; the critic then values the contenders."""

from math import exp
from typing import NamedTuple

from ginrummy.bots.master.candidates import AT_THROW
from ginrummy.bots.master.compiling import Floats, Record, jitable
from ginrummy.bots.master.features import FEATURE_WIDTH
from ginrummy.bots.master.mind import Mind
from ginrummy.bots.master.network import Network, forward
from ginrummy.bots.master.shapes import NO_CARD
from ginrummy.bots.master.sight import BIG_GIN, DRAW, KNOCK
from ginrummy.bots.master.stakes import BY_UNDERCUT, GIN_ONLY, MARGINS, WITH_KNOCKS, band_of, payoff
from ginrummy.bots.master.thinking import favourite, survey, think
from ginrummy.lab.simulator.compiling import kernel
from ginrummy.lab.simulator.players import Player, Turn, network_turn, simple_turn, turn_of
from ginrummy.lab.simulator.showdown import settle_knock
from ginrummy.lab.simulator.table import (
    AT_FORCED_DRAW,
    OVER,
    VOID,
    Game,
    deal,
    make_move,
    match_is_over,
    points_won_by,
    roll,
    score_hand,
    start_match,
)
from ginrummy.lab.training.critic import CRITIC_WIDTH, MEETING_START, describe_meeting, describe_their_hand
from ginrummy.lab.training.experience import MOST_DECISIONS, MOST_READINGS, Choices, Experience
from ginrummy.lab.training.readings import copy_row, keep_reading, note_next_throws
from ginrummy.rules.house import CLASSIC

_LEAST_SHARE = 0.03  # a less likely move contends only now and then, with this share
_OUTSIDER_RATE = 0.15
_CLASSIC_LIMIT = CLASSIC.knock_limit


class Lesson(NamedTuple):
    """How the learner plays a match, and what is kept of it. The learner has the first seat."""

    both_learn: bool  # self-play: the second seat is the learner too
    temperature: float
    blunder_rate: float  # of moves chosen at random
    every_move: bool  # value every legal move, not just the likely ones
    trace: float  # λ: how far an outcome trusts what followed over the critic
    reading_rate: float
    counts_endings: bool


@jitable
def _share_out(table: Record, mind: Mind, listed: int, best: int, lesson: Lesson) -> int:
    """Leave in each candidate's `chance` its share of the play, or 0 if it does not contend, and draw one."""
    candidates, total = mind.candidates, 0.0
    for index in range(listed):
        gap = min(candidates[index].score - candidates[best].score, 0.0)
        share = exp(gap / lesson.temperature) * candidates[index].shortlisted
        if not lesson.every_move and share < _LEAST_SHARE:
            share = _LEAST_SHARE * (roll(table) < max(_OUTSIDER_RATE, share / _LEAST_SHARE))
        candidates[index].chance = share
        total += share
    chosen, left = best, roll(table)
    for index in range(listed):
        share = (1 - lesson.blunder_rate) * candidates[index].chance / total + lesson.blunder_rate / listed
        candidates[index].chance = share
        if 0 <= left < share:
            chosen = index
        left -= share
    return chosen


@jitable
def _learners_turn(
    game: Game, rival: Player, policy: Network, mind: Mind, lesson: Lesson, experience: Experience
) -> Turn:
    table, filled, choices = game.tables[0], experience.filled[0], experience.choices
    sight, theirs = game.sights[table.turn], game.sights[1 - table.turn].hand
    listed = think(mind, sight, game.chances, policy, table.moment, lesson.every_move)
    best = favourite(mind, listed)
    chosen = _share_out(table, mind, listed, best, lesson)

    decision, first = choices.decisions[filled.decisions], filled.rows
    choices.matrix[first, FEATURE_WIDTH:] = 0
    their_outs = describe_their_hand(choices.rows[first], sight, theirs, rival.is_simple, rival.habits, game.chances)
    for index in range(listed):
        candidate, row = mind.candidates[index], filled.rows
        if candidate.chance == 0 and not lesson.every_move:
            continue
        copy_row(choices.matrix, first, choices.matrix, row, MEETING_START)
        copy_row(mind.matrix, index, choices.matrix, row, FEATURE_WIDTH)
        choices.matrix[row, MEETING_START:CRITIC_WIDTH] = 0
        describe_meeting(choices.rows[row], candidate, sight, game.chances, theirs, their_outs)
        choices.contenders[row].share = candidate.chance
        if candidate.action in (KNOCK, BIG_GIN):
            choices.contenders[row].value = payoff(sight, game.chances, settle_knock(sight, candidate.kept, theirs)[2])
        if index == chosen:
            decision.chosen_row, decision.ends_hand = row, candidate.action in (KNOCK, BIG_GIN)
        if index == best:
            decision.favourite_row = row
        filled.rows += 1
    decision.seat, decision.first_row, decision.rows = table.turn, first, filled.rows - first
    filled.decisions += 1
    return turn_of(mind.candidates[chosen])


@jitable
def _consult_critic(choices: Choices, first: int, stop: int, critic: Network, activations: Network) -> None:
    """Value the contenders of a whole hand, a bufferful at a time. A knock already has its exact payoff."""
    size = len(activations[0])
    for start in range(first, stop, size):
        rows = min(size, stop - start)
        forward(critic, choices.matrix[start:], rows, activations)
        for index in range(rows):
            if choices.rows[start + index].knocks + choices.rows[start + index].goes_gin == 0:
                choices.contenders[start + index].value = activations[-1][index, 0]


@jitable
def _trace_back(choices: Choices, first: int, stop: int, seat: int, final_payoff: float, trace: float) -> None:
    """Give each move its outcome had the favourite been played from then on: later experiments are taken back out."""
    outcome = final_payoff
    for index in range(stop - 1, first - 1, -1):
        decision = choices.decisions[index]
        if decision.seat == seat:
            decision.outcome = outcome
            surprise = outcome - choices.contenders[decision.chosen_row].value
            outcome = choices.contenders[decision.favourite_row].value + trace * surprise


@jitable
def _count_ending(endings: Floats, game: Game) -> None:
    table = game.tables[0]
    winner = game.sights[table.knocker ^ (table.outcome == BY_UNDERCUT)]
    if table.outcome != VOID and winner.knock_limit in (0, _CLASSIC_LIMIT):
        band, their_band = band_of(winner.target - winner.score), band_of(winner.target - winner.their_score)
        kind = WITH_KNOCKS if winner.knock_limit else GIN_ONLY
        endings[kind, band, their_band, table.outcome, min(table.margin, MARGINS - 1)] += 1


@kernel
def play_for_experience(
    game: Game,
    learner: Player,
    rival: Player,
    critic: Network,
    mind: Mind,
    lesson: Lesson,
    experience: Experience,
    seed: int,
) -> None:
    """Play one match, or as many of its hands as `experience` has room for."""
    table, sights, filled = game.tables[0], game.sights, experience.filled[0]
    is_hasty = rival.is_simple and rival.habits.knocks_at == _CLASSIC_LIMIT
    start_match(table, sights, seed, seed & 1)
    while not match_is_over(sights[0]) and filled.decisions < MOST_DECISIONS:
        first_decision, first_row, first_reading = filled.decisions, filled.rows, filled.readings
        deal(table, sights)
        while table.moment != OVER:
            sight, theirs = sights[table.turn], sights[1 - table.turn].hand
            if table.turn and rival.is_simple:
                turn = simple_turn(table, sight, rival.habits)
            elif table.turn and not lesson.both_learn:
                turn = network_turn(table, sight, game.chances, rival, mind)
            else:
                if table.moment != AT_THROW:
                    cards = survey(mind, sight, game.chances, learner.belief)
                    if roll(table) < lesson.reading_rate and filled.readings < MOST_READINGS:
                        keep_reading(experience.readings, filled, table, sight, mind, cards, theirs, is_hasty)
                turn = False, DRAW, NO_CARD
                if table.moment != AT_FORCED_DRAW:
                    turn = _learners_turn(game, rival, learner.policy, mind, lesson, experience)
            make_move(table, sights, *turn)
        _consult_critic(experience.choices, first_row, filled.rows, critic, mind.activations)
        for seat in range(2):
            final_payoff = payoff(sights[seat], game.chances, points_won_by(table, seat))
            _trace_back(experience.choices, first_decision, filled.decisions, seat, final_payoff, lesson.trace)
        note_next_throws(experience.readings, first_reading, filled.readings, table)
        if lesson.counts_endings:
            _count_ending(experience.endings, game)
        score_hand(table, sights)
        filled.hands += 1
