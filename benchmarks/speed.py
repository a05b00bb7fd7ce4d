"""How fast the solver, the simulator and Master are, beside OpenSpiel in the same run.

    python -m benchmarks.speed

Throughput is in processor time on one core, the best of five rounds.
"""

import random
import sys
from collections.abc import Callable
from statistics import fmean, quantiles
from time import perf_counter, process_time

import numba
import numpy as np
import pyspiel
from numpy.typing import NDArray

from benchmarks.parts import report
from ginrummy.games.card import NAMES, mask
from ginrummy.games.gin.bots import MASTER_WEIGHTS, master
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.games.gin.engine.simulator.matches import compare
from ginrummy.games.gin.engine.simulator.players import Player, network_player, simple_player
from ginrummy.lab.pairs import play_pair
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.moves import Move
from ginrummy.rules.solver import deadwood
from ginrummy.rules.view import View

ENGINE = shipped_engine(MASTER_WEIGHTS)
ROUNDS = 5
HANDS = 100_000  # too many for the processor to learn their branches


def seconds_each(work: Callable[[], int]) -> float:
    """`work` returns how many things it did."""

    def timed() -> float:
        started = process_time()
        done = work()
        return (process_time() - started) / done

    return min(timed() for _ in range(ROUNDS))


@numba.njit(nogil=True)
def deadwoods(hands: NDArray[np.int64], found: NDArray[np.int64]) -> int:
    for index in range(len(hands)):
        found[index] = deadwood(hands[index])
    return len(hands)


def compare_solvers() -> tuple[float, float]:
    rng, utils = random.Random(1), pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    their_number = {card: utils.card_int(name[0] + name[1].lower()) for card, name in NAMES.items()}
    hands = [rng.sample(sorted(NAMES), 10) for _ in range(HANDS)]
    ours, theirs = np.array(list(map(mask, hands))), [[their_number[card] for card in hand] for hand in hands]
    found = np.zeros(HANDS, np.int64)
    deadwoods(ours, found)
    if found.tolist() != list(map(utils.min_deadwood, theirs)):
        sys.exit("The two solvers disagree.")
    our_time = seconds_each(lambda: sum(deadwoods(ours, found) for _ in range(50)))
    return our_time, seconds_each(lambda: len(list(map(utils.min_deadwood, theirs))))


def simulated_hand(player: Player, pairs: int) -> float:
    equities = ENGINE.match_equities(CLASSIC)
    return seconds_each(lambda: compare(player, player, CLASSIC, equities, pairs=pairs, seed=1, workers=1).hands)


def openspiel_hand() -> float:
    """The whole hand is played inside OpenSpiel's C++."""
    game = pyspiel.load_game("gin_rummy")

    def play(seed: int) -> object:
        bots = [pyspiel.make_simple_gin_rummy_bot(game.get_parameters(), player) for player in range(2)]
        return pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)

    return seconds_each(lambda: len(list(map(play, range(300)))))


def decision_times() -> list[float]:
    """By the clock on the wall, from the view to the move."""
    times = []

    def timed_master(view: View) -> Move:
        started = perf_counter()
        move = master.choose(view)
        times.append(perf_counter() - started)
        return move

    master.warm_up()
    for number in range(100):
        play_pair([timed_master, timed_master], CLASSIC, 1, number, mirrored=False)
    return times


def main() -> None:
    ours, theirs = compare_solvers()
    text = f"Deadwood of ten cards: {ours * 1e9:.1f} ns; OpenSpiel {theirs * 1e9:,.0f} ns; {theirs / ours:.0f} times"
    holds = [report(text, theirs >= 100 * ours)]
    ours, theirs = simulated_hand(simple_player(), 10_000), openspiel_hand()
    text = f"A hand of simple players: {ours * 1e6:.2f} µs; OpenSpiel {theirs * 1e6:,.0f} µs; {theirs / ours:.0f} times"
    holds.append(report(text, theirs >= 300 * ours))
    print(f"A simulated hand between two Masters: {simulated_hand(network_player(ENGINE.weights), 50) * 1e6:.0f} µs")
    times = decision_times()
    mean, slow = 1e3 * fmean(times), 1e3 * quantiles(times, n=100)[-1]
    text = f"A Master decision ({len(times):,} timed): mean {mean:.3f} ms, p99 {slow:.3f} ms"
    holds.append(report(text, mean < 1 and slow < 10))
    sys.exit(not all(holds))


if __name__ == "__main__":
    main()
