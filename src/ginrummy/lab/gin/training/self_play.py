"""Playing a match for experience. The player chooses from its information state; a critic values the contenders."""

from math import exp
from typing import NamedTuple

from ginrummy.games.card import NAMES
from ginrummy.games.compiler.jit import Floats, Struct, jitable, kernel
from ginrummy.games.gin.engine.bitboards import NO_CARD
from ginrummy.games.gin.engine.candidates import AT_FORCED_DRAW, AT_THROW, OVER
from ginrummy.games.gin.engine.critic import CRITIC_WIDTH, MATCHUP_START, describe_matchup, describe_their_hand
from ginrummy.games.gin.engine.draw_luck import describe_luck, luck_payoff
from ginrummy.games.gin.engine.features.layout import FEATURE_WIDTH
from ginrummy.games.gin.engine.info_state import BIG_GIN, DRAW, KNOCK
from ginrummy.games.gin.engine.match_equity import GIN_ONLY, MARGINS, WITH_KNOCKS, band_of, payoff
from ginrummy.games.gin.engine.network import Network, copy_row, forward
from ginrummy.games.gin.engine.policy import greedy_choice, prepare_turn, score_candidates
from ginrummy.games.gin.engine.simulator.players import Player, Turn, network_turn, simple_turn, turn_of
from ginrummy.games.gin.engine.simulator.showdown import settle_knock
from ginrummy.games.gin.engine.simulator.table import (
    VOID,
    Game,
    deal,
    make_move,
    match_is_over,
    points_won_by,
    random_uniform,
    score_hand,
    start_match,
    top_of_stock,
    winner_of,
)
from ginrummy.games.gin.engine.workspace import Workspace
from ginrummy.lab.gin.training.belief_samples import (
    keep_belief_sample,
    keep_deadwood_sample,
    keep_hand_sample,
    note_next_throws,
    note_their_endings,
)
from ginrummy.lab.gin.training.experience import (
    MOST_BELIEF_SAMPLES,
    MOST_DECISIONS,
    MOST_HAND_CHOICES,
    MOST_SUMMARIES,
    Choices,
    Experience,
)
from ginrummy.rules.hand import FULL_STOCK
from ginrummy.rules.house import CLASSIC

_LEAST_SHARE = 0.03  # a less likely move contends only now and then, with this share
_OUTSIDER_RATE = 0.15
_UNLISTED_RATE = 0.3  # moves off the shortlist are most of all moves, and their costs need no precision
_KNOCK_EMPHASIS = 0.15  # or a policy that is sure whether to knock would never learn that it is wrong
_POINTS_A_HAND = 22
_DRAWS_TO_DOUBLE = 3
_CLASSIC_LIMIT = CLASSIC.knock_limit
_PACK_SIZE = len(NAMES)


class EpisodeSettings(NamedTuple):
    """How the learner plays a match, and what is kept of it. The learner has the first seat."""

    learning_seats: int  # whose decisions are kept: 2 in self-play, and 0 where only the opponent's hands are wanted
    temperature: float
    blunder_rate: float  # of moves chosen at random
    every_move: bool  # value any legal move, not just the likely ones
    td_lambda: float  # λ: how far an outcome trusts what followed over the critic
    belief_sample_rate: float  # of turns; with any, the deadwood model gets them all
    hand_sample_rate: float
    counts_endings: bool
    scores: tuple[int, int] = (0, 0)  # that the match starts from


@jitable
def _sample_move(table: Struct, workspace: Workspace, listed: int, best: int, episode: EpisodeSettings) -> int:
    """Leave in each candidate's `share` its chance of being played, or 0 if it does not contend, and draw one."""
    candidates, total = workspace.candidates, 0.0
    for index in range(listed):
        gap = min(candidates[index].score - candidates[best].score, 0.0)
        share = exp(gap / episode.temperature) * candidates[index].shortlisted
        if not episode.every_move and share < _LEAST_SHARE:
            share = _LEAST_SHARE * (random_uniform(table) < max(_OUTSIDER_RATE, share / _LEAST_SHARE))
        candidates[index].share = share
        total += share
    chosen, left = best, random_uniform(table)
    for index in range(listed):
        share = (1 - episode.blunder_rate) * candidates[index].share / total + episode.blunder_rate / listed
        candidates[index].share = share
        if 0 <= left < share:
            chosen = index
        left -= share
    return chosen


@jitable
def _sides_of_a_knock(workspace: Workspace, listed: int) -> tuple[int, int]:
    """The policy's best knock and its best way to play on, or -1 twice where it has no such choice."""
    knock = play_on = -1
    for index in range(listed):
        candidate = workspace.candidates[index]
        if candidate.shortlisted and candidate.action == KNOCK:
            knock = index if knock < 0 or candidate.score > workspace.candidates[knock].score else knock
        elif candidate.shortlisted:
            play_on = index if play_on < 0 or candidate.score > workspace.candidates[play_on].score else play_on
    return (knock, play_on) if min(knock, play_on) >= 0 else (-1, -1)


@jitable
def _learners_turn(
    game: Game, rival: Player, policy: Network, workspace: Workspace, episode: EpisodeSettings, experience: Experience
) -> Turn:
    table, filled, choices = game.tables[0], experience.filled[0], experience.choices
    info_state, theirs = game.info_states[table.turn], game.info_states[1 - table.turn].hand
    listed = score_candidates(workspace, info_state, game.equities, policy, table.phase, episode.every_move)
    best = greedy_choice(workspace, listed)
    chosen = _sample_move(table, workspace, listed, best, episode)

    sides = _sides_of_a_knock(workspace, listed)

    decision, first = choices.decisions[filled.decisions], filled.rows
    choices.matrix[first, FEATURE_WIDTH:] = 0
    their_outs = describe_their_hand(
        choices.rows[first], info_state, theirs, rival.is_simple, rival.habits.knocks_at, game.equities
    )
    for index in range(listed):
        candidate, row = workspace.candidates[index], filled.rows
        if episode.every_move:
            is_kept = candidate.shortlisted or index == chosen or random_uniform(table) < _UNLISTED_RATE
        else:
            is_kept = candidate.share > 0 or index in sides
        if not is_kept:
            continue
        copy_row(choices.matrix, first, choices.matrix, row, MATCHUP_START)
        copy_row(workspace.matrix, index, choices.matrix, row, FEATURE_WIDTH)
        choices.matrix[row, MATCHUP_START:CRITIC_WIDTH] = 0
        describe_matchup(choices.rows[row], candidate, info_state, game.equities, theirs, their_outs)
        choices.contenders[row].share = candidate.share
        choices.contenders[row].emphasis = _KNOCK_EMPHASIS * (index in sides)
        if candidate.action in (KNOCK, BIG_GIN):
            _, _, points = settle_knock(info_state, candidate.kept, theirs)
            choices.contenders[row].value = payoff(info_state, game.equities, points)
        if index == chosen:
            decision.chosen_row, decision.ends_hand = row, candidate.action in (KNOCK, BIG_GIN)
        if index == best:
            decision.greedy_row = row
        filled.rows += 1
    decision.seat, decision.first_row, decision.rows = table.turn, first, filled.rows - first
    choices.luck_matrix[filled.decisions, :] = 0
    if workspace.candidates[chosen].action == DRAW:
        drawn = top_of_stock(table, info_state)
        describe_luck(choices.luck_rows[filled.decisions], info_state, game.equities, theirs, their_outs, drawn)
    filled.decisions += 1
    return turn_of(workspace.candidates[chosen])


@jitable
def _run_critic(choices: Choices, decision: int, stop: int, critic: Network, activations: Network) -> None:
    """Value the contenders from this decision on, a bufferful at a time. A knock already has its exact payoff."""
    size = len(activations[0])
    for start in range(choices.decisions[decision].first_row, stop, size):
        rows = min(size, stop - start)
        forward(critic, choices.matrix[start:], rows, activations)
        for index in range(rows):
            if choices.rows[start + index].knocks + choices.rows[start + index].goes_gin == 0:
                choices.contenders[start + index].value = activations[-1][index, 0]
            current = choices.decisions[decision]
            if start + index == current.chosen_row:
                current.luck = luck_payoff(choices.luck_matrix[decision], activations[-1][index])
            decision += start + index + 1 == current.first_row + current.rows


@jitable
def _td_returns(choices: Choices, first: int, stop: int, seat: int, final_payoff: float, td_lambda: float) -> None:
    """Give each move its outcome had the greedy move been played from then on: later exploration is taken out.

    So is the luck of both players' draws.
    """
    outcome = final_payoff
    for index in range(stop - 1, first - 1, -1):
        decision = choices.decisions[index]
        outcome -= decision.luck if decision.seat == seat else -decision.luck
        if decision.seat == seat:
            decision.outcome = outcome
            td_error = outcome - choices.contenders[decision.chosen_row].value
            outcome = choices.contenders[decision.greedy_row].value + td_lambda * td_error


@jitable
def _count_ending(endings: Floats, game: Game) -> None:
    table = game.tables[0]
    winner = game.info_states[winner_of(table)]
    if table.outcome != VOID and winner.knock_limit in (0, _CLASSIC_LIMIT):
        band, their_band = band_of(winner.target - winner.score), band_of(winner.target - winner.their_score)
        kind = WITH_KNOCKS if winner.knock_limit else GIN_ONLY
        endings[kind, band, their_band, table.outcome, min(table.margin, MARGINS - 1)] += 1


@jitable
def _keep_readings(
    game: Game, rival: Player, workspace: Workspace, episode: EpisodeSettings, experience: Experience, cards: int
) -> None:
    """Keep what was made of the opponent's hand in the turn just prepared, which looked at so many `cards`."""
    table, filled = game.tables[0], experience.filled[0]
    info_state, theirs = game.info_states[table.turn], game.info_states[1 - table.turn].hand
    if random_uniform(table) < episode.belief_sample_rate and filled.belief_samples < MOST_BELIEF_SAMPLES:
        is_hasty = rival.is_simple and rival.habits.knocks_at == _CLASSIC_LIMIT
        keep_belief_sample(experience.belief_samples, filled, table, info_state, workspace, cards, theirs, is_hasty)
    if episode.belief_sample_rate and filled.summaries < MOST_SUMMARIES:
        keep_deadwood_sample(experience.summaries, filled, table, workspace, theirs)


@jitable
def _next_turn(
    game: Game, learner: Player, rival: Player, workspace: Workspace, episode: EpisodeSettings, experience: Experience
) -> Turn:
    table, filled = game.tables[0], experience.filled[0]
    info_state, theirs = game.info_states[table.turn], game.info_states[1 - table.turn].hand
    if table.turn and rival.is_simple:
        return simple_turn(table, info_state, rival.habits)
    if table.turn >= episode.learning_seats:
        turn = network_turn(table, info_state, game.equities, rival if table.turn else learner, workspace)
    else:
        if table.phase != AT_THROW:
            cards = prepare_turn(workspace, info_state, game.equities, learner.belief_net, learner.deadwood_net)
            _keep_readings(game, rival, workspace, episode, experience, cards)
        turn = False, DRAW, NO_CARD
        if table.phase != AT_FORCED_DRAW:
            turn = _learners_turn(game, rival, learner.policy, workspace, episode, experience)
    # Late in the hand the sampler has the most to read, and its errors cost the most.
    hand_sample_rate = episode.hand_sample_rate * (1 + (FULL_STOCK - info_state.stock) / _DRAWS_TO_DOUBLE)
    if random_uniform(table) < hand_sample_rate and filled.hand_choices + _PACK_SIZE < MOST_HAND_CHOICES:
        keep_hand_sample(experience.hand_choices, filled, workspace, info_state, theirs)
    return turn


@kernel
def play_for_experience(
    game: Game,
    learner: Player,
    rival: Player,
    critic: Network,
    workspace: Workspace,
    episode: EpisodeSettings,
    experience: Experience,
    seed: int,
) -> None:
    """Play one match, or as many of its hands as `experience` has room for."""
    table, info_states, filled = game.tables[0], game.info_states, experience.filled[0]
    start_match(table, info_states, seed, seed & 1)
    for seat in range(2):
        info_states[seat].score, info_states[seat].their_score = episode.scores[seat], episode.scores[1 - seat]
        info_states[seat].hand_number = (episode.scores[0] + episode.scores[1]) // _POINTS_A_HAND
    while not match_is_over(info_states[0]) and filled.decisions < MOST_DECISIONS:
        first_decision, first_sample, first_summary = filled.decisions, filled.belief_samples, filled.summaries
        deal(table, info_states)
        while table.phase != OVER:
            make_move(table, info_states, *_next_turn(game, learner, rival, workspace, episode, experience))
        if filled.decisions > first_decision:
            _run_critic(experience.choices, first_decision, filled.rows, critic, workspace.activations)
        for seat in range(episode.learning_seats):
            final_payoff = payoff(info_states[seat], game.equities, points_won_by(table, seat))
            _td_returns(experience.choices, first_decision, filled.decisions, seat, final_payoff, episode.td_lambda)
        note_next_throws(experience.belief_samples, first_sample, filled.belief_samples, table)
        note_their_endings(experience.summaries, first_summary, filled.summaries, table)
        if episode.counts_endings:
            _count_ending(experience.endings, game)
        score_hand(table, info_states)
        filled.hands += 1
