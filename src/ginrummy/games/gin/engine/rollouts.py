"""The rollout kernels: Master plays both seats on from a position, in hands that the opponent may hold."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.card import Cards
from ginrummy.games.compiler.jit import Floats, Struct, Structs, jitable, kernel
from ginrummy.games.gin.engine.bitboards import NO_CARD, lowest_bit
from ginrummy.games.gin.engine.candidates import AT_FORCED_DRAW, AT_THROW, OVER
from ginrummy.games.gin.engine.chance import next_uniform
from ginrummy.games.gin.engine.critic import CRITIC_FEATURES, describe_matchup, describe_their_hand
from ginrummy.games.gin.engine.draw_luck import LUCK_FEATURES, describe_luck, luck_payoff
from ginrummy.games.gin.engine.features.layout import FEATURE_WIDTH
from ginrummy.games.gin.engine.info_state import DRAW, unseen_cards
from ginrummy.games.gin.engine.match_equity import equity_after, equity_unit
from ginrummy.games.gin.engine.network import BLOCK, Network, copy_row, forward
from ginrummy.games.gin.engine.policy import greedy_choice, prepare_turn, score_candidates
from ginrummy.games.gin.engine.simulator.players import Player, turn_of
from ginrummy.games.gin.engine.simulator.table import VOID, Game, make_move, points_won_by, top_of_stock
from ginrummy.games.gin.engine.workspace import Workspace, feature_rows

FIRST_MOVE = np.dtype([("takes", np.bool_), ("action", np.int64), ("card", np.int64)], align=True)


class Start(NamedTuple):
    """The position that is played on from. Seat 0 is to move, and seat 1's information state lacks its hand."""

    info_states: Structs
    phase: int
    throws: int
    horizon: int  # once the hand has had this many throws, the critic values it at seat 0's next draw


class CriticMemory(NamedTuple):
    rows: Structs
    matrix: Floats
    luck_rows: Structs
    luck_matrix: Floats


def new_critic_memory() -> CriticMemory:
    return CriticMemory(*feature_rows(BLOCK, CRITIC_FEATURES), *feature_rows(1, LUCK_FEATURES))


@jitable
def _shuffle_stock(table: Struct, stock: Cards, generator: Struct) -> None:
    """The stock is the end of the deck."""
    deck, last, size = table.deck, len(table.deck) - 1, 0
    while stock:
        place = int(next_uniform(generator) * (size + 1))
        deck[last - size] = deck[last - place]
        deck[last - place] = lowest_bit(stock)
        stock &= stock - 1
        size += 1


@jitable
def _weigh_draw(
    game: Game, workspace: Workspace, index: int, critic: Network, memory: CriticMemory
) -> tuple[float, float]:
    """The critic's payoff for the draw that is candidate `index`, and the luck of the card that it will bring."""
    table, equities, row = game.tables[0], game.equities, memory.rows[0]
    info_state, theirs = game.info_states[table.turn], game.info_states[1 - table.turn].hand
    memory.matrix[0, FEATURE_WIDTH:] = 0
    memory.luck_matrix[0, :] = 0
    copy_row(workspace.matrix, index, memory.matrix, 0, FEATURE_WIDTH)
    their_outs = describe_their_hand(row, info_state, theirs, False, 0, equities)
    describe_matchup(row, workspace.candidates[index], info_state, equities, theirs, their_outs)
    describe_luck(memory.luck_rows[0], info_state, equities, theirs, their_outs, top_of_stock(table, info_state))
    forward(critic, memory.matrix, 1, workspace.activations)
    outputs = workspace.activations[-1][0]
    return float(outputs[0]), luck_payoff(memory.luck_matrix[0], outputs)


@jitable
def _play_out(
    game: Game, first: Struct, player: Player, critic: Network, workspace: Workspace, memory: CriticMemory, horizon: int
) -> tuple[float, int]:
    """Seat 0's match equity less the luck of the draws, and the number of decisions made."""
    table, ours = game.tables[0], game.info_states[0]
    unit, luck, decisions = equity_unit(ours, game.equities), 0.0, 0
    must_draw = first.action == DRAW
    if not must_draw:
        make_move(table, game.info_states, *turn_of(first))
    while table.phase != OVER:
        info_state = game.info_states[table.turn]
        if table.phase != AT_THROW:
            prepare_turn(workspace, info_state, game.equities, player.belief_net, player.deadwood_net)
        if table.phase == AT_FORCED_DRAW:
            make_move(table, game.info_states, False, DRAW, NO_CARD)
            continue
        listed = score_candidates(workspace, info_state, game.equities, player.policy, table.phase, must_draw)
        chosen = listed - 1 if must_draw else greedy_choice(workspace, listed)  # a draw is listed last
        must_draw, decisions = False, decisions + 1
        if workspace.candidates[chosen].action == DRAW:
            value, drawers_luck = _weigh_draw(game, workspace, chosen, critic, memory)
            if table.turn == 0 and table.throws >= horizon:
                return equity_after(ours, game.equities, 0) + unit * (value - luck), decisions
            luck += -drawers_luck if table.turn else drawers_luck
        make_move(table, game.info_states, *turn_of(workspace.candidates[chosen]))
    return equity_after(ours, game.equities, points_won_by(table, 0)) - unit * luck, decisions


@kernel
def roll_out(
    game: Game,
    start: Start,
    first_moves: Structs,
    hands: NDArray[np.int64],
    player: Player,
    critic: Network,
    workspace: Workspace,
    memory: CriticMemory,
    generators: Structs,
    equities: NDArray[np.float64],
    endings: NDArray[np.int64],
) -> int:
    """Fill `equities` and `endings`, by move and by the opponent's hand. With each hand, all moves meet the same stock.

    An ending is the outcome and the knocker. Returns the number of decisions that were made, as a measure of the work.
    """
    table, work = game.tables[0], 0
    for world, theirs in enumerate(hands):
        _shuffle_stock(table, unseen_cards(start.info_states[0]) & ~theirs, generators[0])
        for move in range(len(first_moves)):
            game.info_states[0], game.info_states[1] = start.info_states[0], start.info_states[1]
            game.info_states[1].hand = theirs
            table.turn, table.phase, table.throws = 0, start.phase, start.throws
            table.moves = table.points = 0
            table.outcome = VOID
            equities[move, world], decisions = _play_out(
                game, first_moves[move], player, critic, workspace, memory, start.horizon
            )
            endings[move, world, 0], endings[move, world, 1] = table.outcome, table.knocker
            work += 1 + decisions
    return work
