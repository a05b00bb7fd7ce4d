"""Mirrored matches between two simulated players, on every core."""

import os
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.master.mind import Mind, new_mind
from ginrummy.bots.master.stakes import Chances
from ginrummy.lab.simulator.compiling import kernel
from ginrummy.lab.simulator.players import Player, network_turn, simple_turn
from ginrummy.lab.simulator.table import OVER, Game, deal, make_move, match_is_over, new_game, score_hand, start_match
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MOST_HANDS

SEEDS_A_RUN = 1 << 32
_Z_95 = 1.96


class Tally(NamedTuple):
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
    game: Game, first: Player, second: Player, mind: Mind, seed: int, won: NDArray[np.bool_], most_hands: int
) -> int:
    """Fill `won` with the first player's results, and return the number of hands. The last stays on the table.

    Each two matches have the same deals, with the other player dealing first.
    """
    table, sights, hands = game.tables[0], game.sights, 0
    for number in range(len(won)):
        start_match(table, sights, seed + number // 2, 1 - number % 2)
        while not match_is_over(sights[0]) and sights[0].hand_number < most_hands:
            deal(table, sights)
            while table.moment != OVER:
                sight = sights[table.turn]
                if second.is_simple if table.turn else first.is_simple:
                    takes, action, card = simple_turn(table, sight, second.habits if table.turn else first.habits)
                else:
                    takes, action, card = network_turn(
                        table, sight, game.chances, second if table.turn else first, mind
                    )
                make_move(table, sights, takes, action, card)
            score_hand(table, sights)
            hands += 1
        lead = sights[0].score - sights[1].score
        won[number] = lead > 0 or (lead == 0 and table.first_dealer == 0)
    return hands


def compare(
    first: Player, second: Player, rules: Rules, chances: Chances, *, pairs: int, seed: int, workers: int | None = None
) -> Tally:
    """The first player's share of `pairs` mirrored pairs of matches. It does not depend on the number of workers."""
    won = np.zeros((pairs, 2), np.bool_)
    workers = min(workers or usable_cores(), pairs)

    def play_share(worker: int) -> int:
        start, stop = worker * pairs // workers, (worker + 1) * pairs // workers
        game, share = new_game(rules, chances), won[start:stop].reshape(-1)
        return play_matches(game, first, second, new_mind(), seed * SEEDS_A_RUN + start, share, MOST_HANDS)

    with ThreadPoolExecutor(workers) as pool:
        hands = sum(pool.map(play_share, range(workers)))
    shares = won.mean(axis=1)
    return Tally(2 * pairs, hands, float(shares.mean()), _Z_95 * float(shares.std()) / sqrt(pairs))
