"""Mirrored matches between two simulated players, on every core."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import kernel
from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.gin.engine.candidates import OVER
from ginrummy.games.gin.engine.match_equity import MatchEquities
from ginrummy.games.gin.engine.second_look import Looker, reconsider
from ginrummy.games.gin.engine.simulator.players import (
    Player,
    greedy_turn,
    score_turn,
    simple_turn,
    turn_of,
    workspace_for,
)
from ginrummy.games.gin.engine.simulator.table import (
    Game,
    deal,
    make_move,
    match_is_over,
    new_game,
    score_hand,
    start_match,
)
from ginrummy.games.gin.engine.workspace import Workspace
from ginrummy.rules.house import Rules

SEEDS_A_RUN = 1 << 32
_Z_95 = 1.96


class Comparison(NamedTuple):
    matches: int
    hands: int
    win_rate: float
    margin: float  # half the 95% interval, with the mirrored pair as the sample

    def __str__(self) -> str:
        return f"{self.win_rate:.1%} ± {100 * self.margin:.1f}"


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@kernel
def play_matches(
    game: Game,
    first: Player,
    second: Player,
    seconds_equities: MatchEquities,
    workspace: Workspace,
    firsts_looker: Looker | None,
    seed: int,
    won: NDArray[np.bool_],
    most_hands: int,
) -> int:
    """Fill `won` with the first player's results, and return the number of hands. The last stays on the table.

    Each two matches have the same deals, with the other player dealing first.
    """
    table, info_states, hands = game.tables[0], game.info_states, 0
    for number in range(len(won)):
        start_match(table, info_states, seed + number // 2, 1 - number % 2)
        while not match_is_over(info_states[0]) and info_states[0].hand_number < most_hands:
            deal(table, info_states)
            while table.phase != OVER:
                info_state = info_states[table.turn]
                if second.is_simple if table.turn else first.is_simple:
                    takes, action, card = simple_turn(table, info_state, second.habits if table.turn else first.habits)
                else:
                    player, equities = (second, seconds_equities) if table.turn else (first, game.equities)
                    listed = score_turn(table, info_state, equities, player, workspace)
                    takes, action, card = greedy_turn(workspace, listed)
                    if firsts_looker is not None and table.turn == 0 and listed:
                        chosen = reconsider(firsts_looker, workspace, info_state, equities, listed)
                        takes, action, card = turn_of(workspace.candidates[chosen])
                make_move(table, info_states, takes, action, card)
            score_hand(table, info_states)
            hands += 1
        lead = info_states[0].score - info_states[1].score
        won[number] = lead > 0 or (lead == 0 and table.first_dealer == 0)
    return hands


def compare(
    first: Player,
    second: Player,
    rules: Rules,
    equities: MatchEquities,
    seconds_equities: MatchEquities | None = None,
    *,
    pairs: int,
    seed: int,
    workers: int | None = None,
    new_looker: Callable[[], Looker] | None = None,
) -> Comparison:
    """The first player's share of `pairs` mirrored pairs of matches. It does not depend on the number of workers.

    The second player goes by the first's table of match equities, unless it brings its own. With `new_looker`
    the first takes a second look at close calls, as Master does.
    """
    theirs = equities if seconds_equities is None else seconds_equities
    won = np.zeros((pairs, 2), np.bool_)
    workers = min(workers or usable_cores(), pairs)

    def play_share(worker: int) -> int:
        start, stop = worker * pairs // workers, (worker + 1) * pairs // workers
        game, share = new_game(rules, equities), won[start:stop].reshape(-1)
        workspace, looker = workspace_for(first, second), new_looker() if new_looker else None
        first_seed = seed * SEEDS_A_RUN + start
        return play_matches(game, first, second, theirs, workspace, looker, first_seed, share, MOST_HANDS)

    with ThreadPoolExecutor(workers) as pool:
        hands = sum(pool.map(play_share, range(workers)))
    shares = won.mean(axis=1)
    return Comparison(2 * pairs, hands, float(shares.mean()), _Z_95 * float(shares.std()) / sqrt(pairs))
