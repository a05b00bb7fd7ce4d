"""Whether deep analysis is right and fast, how near the quick judgement comes, and what a search would still gain.

    python -m benchmarks.rollouts [cards] [master] [hard] [mistakes] [--seed S] [--scale FRACTION] [--jobs N]

Figures are in points: hundredths of the chance of winning the match.
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from math import sqrt
from statistics import fmean, median, quantiles
from time import thread_time
from typing import NamedTuple, TypeVar

import numpy as np

from benchmarks.coach import graded
from benchmarks.parts import chosen_parts, margin_of, report
from benchmarks.positions import Position, positions
from ginrummy.games.card import PACK, each, mask
from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.coach.deep import FEWEST_MOVES
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.grades import grade_moves
from ginrummy.games.gin.engine.analysis import shipped_engine
from ginrummy.games.gin.engine.deep import TO_THE_END, RolledOut, Rollouts, look_deeply
from ginrummy.games.gin.engine.simulator.matches import usable_cores
from ginrummy.rules.moves import Action
from ginrummy.rules.solver import deadwood

T = TypeVar("T")
SEED = 80_808  # kept out of all tuning
POSITIONS = {"cards": 3000, "master": 3000, "hard": 800, "mistakes": 300}
ONE_IN = 20
SAMPLED_HANDS, TRUE_DEALS = 256, 32
REPEATED = 400  # positions that are rolled out a second time
POINTS = 100


class Judged(NamedTuple):
    """Each list has what a move gives up against Master's own, for the next-best moves by the quick judgement."""

    position: Position
    rolled: list[RolledOut]
    seconds: float
    first_quick: list[float]  # by the first Master's value net
    quick: list[float]
    deep: list[float]
    true: list[float]  # in the true deal, with only the stock shuffled
    gain: float  # of deep's best move over Master's, in the true deal


class Run(NamedTuple):
    size: int
    seed: int
    jobs: int

    def over(self, work: Callable[[Position], T], found: Iterable[Position]) -> list[T]:
        with ThreadPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, islice(found, self.size)))

    def against(self, opponent: str) -> Iterator[Position]:
        return positions(bot_for("master"), bot_for(opponent), self.seed, one_in=ONE_IN)


def _judge(position: Position) -> Judged:
    view, best_few = position.view, graded(position.view)[:FEWEST_MOVES]
    options, started = [each.option for each in best_few], thread_time()
    rolled = look_deeply(engine, view, options)
    seconds = thread_time() - started
    true_hands = np.full(TRUE_DEALS, position.theirs)
    true = Rollouts(engine, view, position.theirs, TO_THE_END).play(options, true_hands).mean(axis=1).tolist()
    first_analysis = shipped_engine("master-1").analyse(view, with_equity=True)
    first = {each.option.move: each.win_chance for each in grade_moves(first_analysis, view)}
    deep = {each.option: each.equity for each in rolled}

    def given_up(chances: Sequence[float]) -> list[float]:
        return [POINTS * (chances[0] - chance) for chance in chances[1:]]

    return Judged(
        position,
        rolled,
        seconds,
        first_quick=given_up([first[option.move] for option in options]),
        quick=given_up([each.win_chance for each in best_few]),
        deep=given_up([deep[option] for option in options]),
        true=given_up(true),
        gain=POINTS * (true[options.index(rolled[0].option)] - true[0]),
    )


def _squares(said: Sequence[float], truth: Sequence[float]) -> float:
    return fmean((one - other) ** 2 for one, other in zip(said, truth, strict=True))


def _card_chances(position: Position) -> list[tuple[float, float, bool]]:
    view = position.view
    hands, belief = engine.hand_sampler(view, 0)(SAMPLED_HANDS), engine.analyse(view).belief["held"]
    hidden = [card for card in each(PACK & ~view.cards & ~mask(view.pile)) if belief[card] < 1]
    return [(float((hands >> card & 1).mean()), belief[card], position.theirs >> card & 1 == 1) for card in hidden]


def _deadwoods(position: Position) -> tuple[float, int, float, bool]:
    """The mean of the sampled hands and the true hand's, and likewise whether they could knock."""
    sampled = list(map(deadwood, engine.hand_sampler(position.view, 1)(SAMPLED_HANDS // 8).tolist()))
    true, limit = deadwood(position.theirs), position.view.knock_limit
    return fmean(sampled), true, fmean(each <= limit for each in sampled), true <= limit


def cards(run: Run) -> Iterator[bool]:
    for opponent in ("master", "hard"):
        sampled, believed, held = np.concatenate(run.over(_card_chances, run.against(opponent))).T
        print(f"Against {opponent}: {len(held):,} hidden cards in {run.size:,} positions")
        tenths = np.minimum(sampled * 10, 9).astype(int)
        for tenth in np.unique(tenths):
            said, real = sampled[tenths == tenth].mean(), held[tenths == tenth].mean()
            text = f"  Said {said:.1%}, held {real:.1%}, of {np.sum(tenths == tenth):,}"
            yield report(text, abs(said - real) <= 0.05)
        briers = (np.mean((chances - held) ** 2) for chances in (sampled, believed))
        print("  Brier score {:.4f}; the belief net's is {:.4f}".format(*briers))
        means = np.mean(run.over(_deadwoods, run.against(opponent)), axis=0)
        print("  Deadwood: sampled {:.1f}, true {:.1f}. Ten or less: sampled {:.1%}, true {:.1%}".format(*means))


def _no_worse_in_the_true_deal(judged: Sequence[Judged]) -> bool:
    gains = [_squares(each.quick, each.true) - _squares(each.deep, each.true) for each in judged]
    mean, margin = fmean(gains), margin_of(gains)
    text = f"  In the true deal, deep's squared error is less than quick's by {mean:.3f} ± {margin:.3f}"
    return report(text, mean >= 0)


def _print_gain(judged: Sequence[Judged]) -> None:
    a_match = len(judged) * ONE_IN / (judged[-1].position.match_number + 1)
    gains = [a_match * each.gain for each in judged]
    changed = fmean(each.rolled[0].option.move != each.position.played for each in judged)
    print(
        f"  Playing deep's move changes {changed:.1%} of {a_match:.0f} decisions a match,"
        f" and gains {fmean(gains):+.1f} ± {margin_of(gains):.1f} points of matches"
    )


def _speed(judged: Sequence[Judged]) -> Iterator[bool]:
    throws = [each for each in judged if len(each.rolled) == FEWEST_MOVES]
    errors = [POINTS * max(rolled.error for rolled in each.rolled) for each in throws]
    seconds = [each.seconds for each in throws]
    text = f"  Three moves, {len(throws):,} positions: the larger standard error is {median(errors):.2f} at the median"
    yield report(text, median(errors) <= 0.5)
    worst = quantiles(errors, n=20)[-1]
    yield report(f"  and {worst:.2f} at the 95th percentile", worst < 1.5)
    text = f"  in {median(seconds):.2f} s at the median, and {quantiles(seconds, n=100)[-1]:.2f} s at the 99th"
    yield report(text, median(seconds) < 1)


def _repeatability(run: Run, judged: Sequence[Judged]) -> bool:
    firsts = {each.position: each.rolled for each in judged[:REPEATED]}

    def disagreements(position: Position) -> list[bool]:
        first = {rolled.option: rolled for rolled in firsts[position]}
        second = look_deeply(engine, position.view, list(first), salt="again")
        pairs = [(first[again.option], again) for again in second if again.cost or first[again.option].cost]
        return [abs(one.cost - other.cost) > 2 * sqrt(one.error**2 + other.error**2) + 1e-9 for one, other in pairs]

    apart = [is_apart for found in run.over(disagreements, firsts) for is_apart in found]
    text = f"  Two runs differ by over two joint errors in {fmean(apart):.1%} of {len(apart):,} costs"
    return report(text, 0.03 <= fmean(apart) <= 0.07)


def _errors_against_deep(judged: Sequence[Judged]) -> tuple[float, float]:
    """Of the first quick judgement and of today's: root mean squares, with deep's own noise taken out."""
    noise = fmean(fmean((POINTS * rolled.error) ** 2 for rolled in each.rolled[1:]) for each in judged)
    before = fmean(_squares(each.first_quick, each.deep) for each in judged)
    now = fmean(_squares(each.quick, each.deep) for each in judged)
    return sqrt(max(before - noise, 0)), sqrt(max(now - noise, 0))


def _print_quick_errors(judged: Sequence[Judged]) -> None:
    def has_knock(each: Judged) -> bool:
        return any(rolled.option.move.action is Action.KNOCK for rolled in each.rolled)

    kinds: dict[str, Callable[[Judged], bool]] = {
        "pickups": lambda each: len(each.rolled) < FEWEST_MOVES,
        "throws": lambda each: len(each.rolled) == FEWEST_MOVES and not has_knock(each),
        "knocks": has_knock,
        "a stock of 10 or fewer": lambda each: each.position.view.stock <= 10,
        "a score of 70 or more": lambda each: max(each.position.view.scores) >= 70,
    }
    for kind, is_of_kind in kinds.items():
        if some := list(filter(is_of_kind, judged)):
            print(
                "    In {:,} {}: from {:.2f} to {:.2f}".format(len(some), f"with {kind}", *_errors_against_deep(some))
            )
    before, now = _errors_against_deep(judged)
    print(f"  Quick's error against deep: the first Master's is {before:.2f}, and the second's {now:.2f}")


def master(run: Run) -> Iterator[bool]:
    judged = run.over(_judge, run.against("master"))
    print(f"Against Master, {len(judged):,} positions")
    yield _no_worse_in_the_true_deal(judged)
    yield from _speed(judged)
    yield _repeatability(run, judged)
    _print_quick_errors(judged)
    _print_gain(judged)


def hard(run: Run) -> Iterator[bool]:
    judged = run.over(_judge, run.against("hard"))
    print(f"Against Hard, {len(judged):,} positions")
    yield _no_worse_in_the_true_deal(judged)
    _print_gain(judged)


def _deep_cost(position: Position) -> float:
    moves = graded(position.view)
    options = [each.option for each in moves if each in moves[:FEWEST_MOVES] or each.option.move == position.played]
    return next(
        each.cost for each in look_deeply(engine, position.view, options) if each.option.move == position.played
    )


def mistakes(run: Run) -> Iterator[bool]:
    """Those that Medium really makes, most of which are only just mistakes."""

    def is_mistake(position: Position) -> bool:
        grade = next(each.grade for each in graded(position.view) if each.option.move == position.played)
        return grade in ("mistake", "blunder")

    played = positions(bot_for("medium"), bot_for("master"), run.seed, one_in=2)
    confirmed = fmean(POINTS * cost > 1 for cost in run.over(_deep_cost, filter(is_mistake, played)))
    text = f"Of {run.size:,} of Medium's moves graded a mistake or worse, deep puts {confirmed:.1%} above one point"
    yield report(text, confirmed >= 0.95)


PARTS = {"cards": cards, "master": master, "hard": hard, "mistakes": mistakes}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = chosen_parts(parser, PARTS, SEED)
    warming = Run(1, 0, 1)
    warming.over(_judge, warming.against("master"))
    holds: list[bool] = []
    for part in options.parts or PARTS:
        holds += PARTS[part](Run(max(round(POSITIONS[part] * options.scale), 10), options.seed, options.jobs))
    sys.exit(not all(holds))


if __name__ == "__main__":
    main()
