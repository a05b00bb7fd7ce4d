"""Whether the coach's numbers mean what they say, and how fast they come.

    python -m benchmarks.coach [calibration] [oklahoma] [straight] [ranking] [errors] [luck]
        [--seed S] [--scale FRACTION]

All the parts take about an hour of one core.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import correlation, fmean, quantiles
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.parts import chosen_parts, margin_of, report
from ginrummy.games.gin import coach
from ginrummy.games.gin.bots import Bot, bot_for, master
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.grades import GradedMove, chance_between_hands, grade_moves
from ginrummy.games.gin.coach.hints import hint
from ginrummy.games.gin.coach.review import review
from ginrummy.games.seats import Seat
from ginrummy.lab.pairs import decks
from ginrummy.lab.players import built_in
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import CLASSIC, PRESETS, Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

SEED = 70_707  # kept out of all tuning
MATCHES = {"calibration": 3000, "oklahoma": 3000, "straight": 3000, "ranking": 100, "errors": 2000, "luck": 200}
FORECAST_ONE_IN = 12  # decisions, since those of one match say much the same
MOST_MISCALIBRATED = 0.03  # under the classic rules, which most of the training was under
RANKED = ("random", "easy", "medium", "hard", "master")


class Error(NamedTuple):
    name: str
    one_in: int
    pick: Callable[[list[GradedMove], Random], GradedMove]


ERRORS = (
    Error("any legal move", 12, lambda moves, rng: rng.choice(moves)),
    Error("the second-best move", 5, lambda moves, _: moves[len(moves) > 1]),
)


def play(bots: Sequence[Bot], seed: int, number: int, rules: Rules = CLASSIC) -> tuple[Seat, list[Hand]]:
    """The winner of a match, and its hands."""
    match, coming, hands = MatchState(rules), decks(seed, number), []
    while (result := match.result) is None:
        match = match.deal(next(coming))
        while (seat := match.turn) is not None:
            match = match.play(seat, bots[seat](match.view(seat)))
        assert match.hand is not None
        hands.append(match.hand)
    return result.winner, hands


def graded(view: View) -> list[GradedMove]:
    return grade_moves(engine.analyse(view, with_equity=True), view)


def calibration(matches: int, seed: int, preset: str = "classic") -> Iterator[bool]:
    said: list[tuple[float, float, Seat]] = []
    rng = Random(f"{seed}:forecasts")

    def forecaster(seat: Seat) -> Bot:
        def choose(view: View) -> Move:
            if rng.randrange(FORECAST_ONE_IN) == 0:
                said.append((graded(view)[0].win_chance, chance_between_hands(view.rules, view.scores), seat))
            return master.choose(view)

        return choose

    rows = []
    for number in range(matches):
        winner, _ = play([forecaster(seat) for seat in Seat], seed, number, PRESETS[preset].rules)
        rows += [(chance, by_score, seat is winner) for chance, by_score, seat in said]
        said.clear()
    chances, by_score, won = np.array(rows).T
    print(f"Calibration over {matches:,} {preset} matches between Masters, {len(won):,} decisions")
    for tenth in range(10):
        inside = np.minimum(chances * 10, 9).astype(int) == tenth
        predicted, real = chances[inside].mean(), won[inside].mean()
        text = f"  {tenth / 10:.0%} to {(tenth + 1) / 10:.0%}: predicted {predicted:.1%}, real {real:.1%}"
        yield report(text, preset != "classic" or abs(predicted - real) <= MOST_MISCALIBRATED)
    ours, theirs = np.mean((chances - won) ** 2), np.mean((by_score - won) ** 2)
    yield report(f"  Brier score {ours:.4f}; from the match score alone {theirs:.4f}", ours < theirs)


def ranking(matches: int, seed: int) -> Iterator[bool]:
    def mean_cost(bot: Bot) -> float:
        costs = []

        def watched(view: View) -> Move:
            move = bot(view)
            costs.append(next(rated.cost for rated in graded(view) if rated.option.move == move))
            return move

        for number in range(matches):
            play([watched, master.choose], seed, number)
        return fmean(costs)

    costs = [mean_cost(built_in(name)) for name in RANKED]
    text = "Cost a decision: " + ", ".join(f"{name} {cost:.5f}" for name, cost in zip(RANKED, costs, strict=True))
    yield report(text, all(worse > better for worse, better in pairwise(costs)))


def _loss_and_cost(error: Error, seed: int, number: int) -> tuple[float, float]:
    """Over one mirrored pair, in which a player who never erred would win exactly half."""
    rng, costs = Random(f"{seed}:{number}:errors"), []

    def erring(view: View) -> Move:
        if rng.randrange(error.one_in):
            return master.choose(view)
        rated = error.pick(graded(view), rng)
        costs.append(rated.cost)
        return rated.option.move

    wins = play([erring, master.choose], seed, number)[0] is Seat.YOU
    wins_mirrored = play([master.choose, erring], seed, number)[0] is Seat.OPPONENT
    return 0.5 - (wins + wins_mirrored) / 2, sum(costs) / 2


def errors(matches: int, seed: int) -> Iterator[bool]:
    for error in ERRORS:
        losses, costs = zip(*(_loss_and_cost(error, seed, number) for number in range(matches // 2)), strict=True)
        lost, predicted = fmean(losses), fmean(costs)
        text = f"Playing {error.name} 1 time in {error.one_in}: loses {lost:.3f} ± {margin_of(losses):.3f}"
        text += f"; its costs sum to {predicted:.3f}"
        yield report(text, abs(lost - predicted) <= predicted / 4)


def luck(matches: int, seed: int) -> Iterator[bool]:
    """Between unequal players, neither of them Master, where a careless measure would call the better one lucky."""
    hard, lucks, wins, review_times, hint_times = built_in("hard"), [], [], [], []

    def hinted_easy(view: View) -> Move:
        started = process_time()
        hint(view)
        hint_times.append(process_time() - started)
        return bot_for("easy")(view)

    for number in range(matches):
        winner, hands = play([hinted_easy, hard], seed, number)
        started = process_time()
        lucks.append(review(CLASSIC, hands)["luck"])
        review_times.append(process_time() - started)
        wins.append(float(winner is Seat.YOU))
    text = f"Luck of Easy against Hard, {matches} matches: {fmean(lucks):+.3f} ± {margin_of(lucks):.3f}"
    text += f"; correlation with winning {correlation(lucks, wins):.2f}"
    yield report(text, abs(fmean(lucks)) <= margin_of(lucks))
    slow = quantiles(hint_times, n=100)[-1]
    text = (
        f"A hint: mean {1e3 * fmean(hint_times):.2f} ms, p99 {1e3 * slow:.2f} ms, most {1e3 * max(hint_times):.1f} ms"
    )
    yield report(text, max(hint_times) < 0.1)
    print(f"A review: mean {fmean(review_times):.2f} s, most {max(review_times):.2f} s")


PARTS: dict[str, Callable[[int, int], Iterator[bool]]] = {
    "calibration": calibration,
    **{preset: partial(calibration, preset=preset) for preset in ("oklahoma", "straight")},
    "ranking": ranking,
    "errors": errors,
    "luck": luck,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options = chosen_parts(parser, PARTS, SEED)
    coach.warm_up()
    holds: list[bool] = []
    for part in options.parts or PARTS:
        holds += PARTS[part](max(round(MATCHES[part] * options.scale), 10), options.seed)
    sys.exit(not all(holds))


if __name__ == "__main__":
    main()
