"""Cribbage's levels: how often each wins, how long Hard takes, and whether it holds up other players' moves.

Usage: python -m benchmarks.cribbage [strength] [time] [others] [--scale 0.1] [--jobs N]
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

from benchmarks.crowd import Crowd, Tally, match_player, new_database
from benchmarks.parts import chosen_parts, report
from ginrummy.games.cribbage.bots import hard
from ginrummy.games.cribbage.game import CRIBBAGE
from ginrummy.games.cribbage.house import Rules
from ginrummy.games.cribbage.view import View
from ginrummy.lab.arena import Contest, run
from ginrummy.lab.pairs import play_pair
from ginrummy.lab.players import built_in
from harness.server import Server

SEED = 121  # no tuning saw it
GAMES, TIMED_PAIRS = 4000, 50
LEAST_SHARES = {("hard", "greedy"): 0.63, ("hard", "medium"): 0.55, ("medium", "easy"): 0.60}
MOST_MEAN_MS, MOST_P99_MS = 5, 100
MOVES_A_SECOND, SECONDS, ROUNDS = 50, 3, 3


def strength(options: argparse.Namespace) -> bool:
    verdicts = []
    for (first, second), least in LEAST_SHARES.items():
        contest = Contest(first, second, max(2, round(GAMES * options.scale)), options.seed, Rules(), game=CRIBBAGE)
        tally = run(contest, options.jobs)
        low, high = tally.interval
        figure = f"{first} beats {second} in {tally.win_rate:.1%} ({low:.1%} to {high:.1%}) of {tally.matches:,} games"
        verdicts.append(report(figure, tally.win_rate >= least))
    return all(verdicts)


def time_a_decision(options: argparse.Namespace) -> bool:
    """A move with no alternative is no decision."""
    times: list[float] = []

    def timed(view: View) -> str:
        began = time.thread_time()
        move = hard.choose(view)
        if len(view.legal) > 1:
            times.append(1000 * (time.thread_time() - began))
        return move

    hard.warm_up()
    for number in range(max(1, round(TIMED_PAIRS * options.scale))):
        play_pair((timed, built_in("medium", CRIBBAGE)), Rules(), options.seed, number, game=CRIBBAGE)
    figure = (
        f"Hard takes {fmean(times):.2f} ms of processor a decision, and at worst {max(times):.1f} ms, in {len(times):,}"
    )
    return report(figure, fmean(times) < MOST_MEAN_MS)


def others(_: argparse.Namespace) -> bool:
    """Moves against Medium, alone and while as many again are made against each level."""
    tallies = {"nobody else": Tally(), "medium": Tally(), "hard": Tally()}
    with new_database("sqlite") as url, Server(url) as server, ThreadPoolExecutor(1) as beside:
        watched = Crowd(server, match_player("medium", "cribbage"))
        crowds = {level: Crowd(server, match_player(level, "cribbage")) for level in ("medium", "hard")}
        for crowd in (watched, *crowds.values()):
            crowd.run(SECONDS)  # Hard's kernels are loaded meanwhile
        for _round in range(ROUNDS):
            for name, tally in tallies.items():
                busy = beside.submit(crowds[name].run, SECONDS, None, MOVES_A_SECOND) if name in crowds else None
                watched.run(SECONDS, tally, MOVES_A_SECOND)
                tally.errors += busy.result().errors if busy else 0
    verdicts = []
    for name, tally in tallies.items():
        median, p99 = tally.percentile_ms(0.5), tally.percentile_ms(0.99)
        figure = f"A move over HTTP beside {name}: median {median:.1f} ms, p99 {p99:.1f} ms, {tally.errors} refused"
        verdicts.append(report(figure, not tally.errors and p99 < MOST_P99_MS))
    return all(verdicts)


PARTS = {"strength": strength, "time": time_a_decision, "others": others}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int)
    options = chosen_parts(parser, PARTS, SEED)
    verdicts = [PARTS[name](options) for name in options.parts or PARTS]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
