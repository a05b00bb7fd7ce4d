"""A game's levels: how often each wins, how long Hard takes, and whether Hard holds up others.

Usage: python -m benchmarks.games [strength] [time] [others] --game ID [--scale 0.1] [--jobs N]
"""

import argparse
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean
from typing import NamedTuple

from benchmarks.crowd import Crowd, Tally, match_player, new_database
from benchmarks.parts import chosen_parts, report
from ginrummy.games.game import View
from ginrummy.games.registry import GAMES
from ginrummy.lab.arena import Contest, run
from ginrummy.lab.pairs import play_pair
from ginrummy.lab.players import built_in
from harness.server import Server

SEED = 121  # no tuning saw it
TIMED_PAIRS, MOST_DECISION_MS, MOST_P99_MS = 50, 200, 100
PAIRINGS = (("hard", "greedy"), ("hard", "medium"), ("medium", "easy"))
MOVES_A_SECOND, SECONDS, ROUNDS = 50, 3, 3


class Limits(NamedTuple):
    matches: int
    least_shares: tuple[float, float, float]  # in the `PAIRINGS`
    most_mean_ms: float


LIMITS = {
    "cribbage": Limits(4000, (0.63, 0.55, 0.60), 5),
    "chinchon": Limits(4000, (0.61, 0.54, 0.60), 5),
    "canasta": Limits(2000, (0.70, 0.58, 0.62), 10),
    "remi": Limits(2000, (0.70, 0.57, 0.60), 10),
}


def strength(options: argparse.Namespace) -> bool:
    game, limits, verdicts = GAMES[options.game], LIMITS[options.game], []
    for (first, second), least in zip(PAIRINGS, limits.least_shares, strict=True):
        matches = max(2, round(limits.matches * options.scale))
        contest = Contest(first, second, matches, options.seed, game.rules(), game=game)
        tally = run(contest, options.jobs)
        low, high = tally.interval
        figure = f"{first} beats {second} in {tally.win_rate:.1%} ({low:.1%} to {high:.1%}) of {tally.matches:,}"
        verdicts.append(report(figure, tally.win_rate >= least))
    return all(verdicts)


def time_a_decision(options: argparse.Namespace) -> bool:
    """A move with no alternative is no decision."""
    game, times = GAMES[options.game], list[float]()
    hard = built_in("hard", game)

    def timed(view: View) -> object:
        began = time.thread_time()
        move = hard(view)
        if len(view.legal) > 1:
            times.append(1000 * (time.thread_time() - began))
        return move

    game.coach.warm_up()
    for number in range(max(1, round(TIMED_PAIRS * options.scale))):
        play_pair((timed, built_in("medium", game)), game.rules(), options.seed, number, game=game)
    figure = (
        f"Hard takes {fmean(times):.2f} ms of processor a decision, and at worst {max(times):.1f} ms, in {len(times):,}"
    )
    return report(figure, fmean(times) < LIMITS[game.id].most_mean_ms and max(times) < MOST_DECISION_MS)


def others(options: argparse.Namespace) -> bool:
    """Moves against Medium, alone and while as many again are made against each level."""
    tallies = {"nobody else": Tally(), "medium": Tally(), "hard": Tally()}
    with new_database("sqlite") as url, Server(url) as server, ThreadPoolExecutor(1) as beside:
        watched = Crowd(server, match_player("medium", options.game))
        crowds = {level: Crowd(server, match_player(level, options.game)) for level in ("medium", "hard")}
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
    parser.add_argument("--game", choices=LIMITS, required=True)
    parser.add_argument("--jobs", type=int)
    options = chosen_parts(parser, PARTS, SEED)
    verdicts = [PARTS[name](options) for name in options.parts or PARTS]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
