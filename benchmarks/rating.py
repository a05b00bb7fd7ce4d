"""Fits the playing rating's scale, and tests it on five players that the fit never sees.

    python -m benchmarks.rating [fit] [all] [shares] [intervals] [opponents] [giving-up] [rules]

`fit` rewrites coach/rating/scale.json, and `all`, the default, is the rest.
Matches and their losses are kept in runs/rating/. Playing them takes about a quarter of an hour of one core, and
grading them four minutes, which is repeated by itself when the coach's costs change.
Delete the folder when a level's play changes.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import cache
from math import hypot, log, log10, sqrt
from random import Random
from statistics import fmean, pstdev

import numpy as np
import orjson

from benchmarks.parts import report
from benchmarks.rating_panel import FITTED, HELD_OUT, KEPT_IN, Played, Series, hands_of, matches_of, seat_in
from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.gin.coach.rating.estimate import (
    MASTER,
    SCALE_FILE,
    HandLosses,
    Scale,
    deficit_and_variance,
    estimate,
    shipped_scale,
)
from ginrummy.games.gin.coach.rating.losses import losses_by_hand
from ginrummy.rules.house import PRESETS
from ginrummy.rules.match import MatchState

SEED = 1717
PLAYED_BY_A_LEVEL, PLAYED_TO_FIT, PLAYED_TO_TEST = 1200, 600, 800
GRADED_TO_FIT, GRADED_TO_TEST, GRADED_ELSEWHERE = 150, 200, 50
DRAWS = 1000
POINTS_PER_LOGIT = 400 / log(10)
MOST_DRIFT = 50  # half the gap between two levels
HOPELESS = 30  # points behind

Losses = list[HandLosses]  # of one match


def _grade(series: Series, number: int, played: Played) -> Losses:
    start = MatchState(PRESETS[series.preset].rules)
    return list(losses_by_hand(start, hands_of(series, number, played), seat_in(number)))


@cache
def losses_of(series: Series, count: int) -> list[Losses]:
    """Those on disk stand only if the first few matches are still graded the same."""
    played, file = matches_of(series, count), KEPT_IN / f"{series.name}.losses.json"
    graded = [_grade(series, number, played[number]) for number in range(3)]
    kept = [list(map(HandLosses._make, match)) for match in orjson.loads(file.read_bytes())] if file.exists() else []
    if kept[: len(graded)] == graded:
        graded = kept
    graded += [_grade(series, number, played[number]) for number in range(len(graded), count)]
    file.write_bytes(orjson.dumps(graded, default=tuple))
    return graded[:count]


def hands_in(matches: Sequence[Losses]) -> Losses:
    return [hand for match in matches for hand in match]


def share_of(player: str) -> float:
    """A level's share is shown, and a held-out player's is the test, so those get more matches."""
    count = PLAYED_BY_A_LEVEL if player in LEVELS else PLAYED_TO_TEST if player in HELD_OUT else PLAYED_TO_FIT
    return fmean(match.won for match in matches_of(Series(player), count))


def rating_for(share: float) -> float:
    return MASTER + 400 * log10(share / (1 - share))


def share_for(rating: float) -> float:
    return 1 / (1 + 10 ** ((MASTER - rating) / 400))


def long_run(matches: Sequence[Losses]) -> tuple[float, float]:
    """The rating, and its standard error."""
    deficit, variance = deficit_and_variance(hands_in(matches), shipped_scale())
    return MASTER - deficit, sqrt(variance)


def fit() -> None:
    """Least squares in rating points, weighted so that it is the error in the shares that is made small."""
    hands = {player: hands_in(losses_of(Series(player), GRADED_TO_FIT)) for player in FITTED}
    shares = {player: share_of(player) for player in FITTED}
    weights = np.array([share * (1 - share) for share in shares.values()])
    rates = np.array([HandLosses.total(each).rates for each in hands.values()])
    deficits = np.array([MASTER - rating_for(share) for share in shares.values()])
    ordinary, gross = np.linalg.lstsq(rates * weights[:, None], deficits * weights)[0].round(1).tolist()
    levels = {level: round(rating_for(shares.get(level, 1 / 2))) for level in LEVELS}
    scale, dispersions = Scale(ordinary, gross, 0, levels), []
    for player, played in hands.items():
        deficit, variance = deficit_and_variance(played, scale)
        dispersions.append(variance * HandLosses.total(played).decisions / deficit)
        rating = MASTER - deficit
        print(f"{player:<30} won {shares[player]:.1%}, rated {rating:.0f}, which predicts {share_for(rating):.1%}")
    scale = scale._replace(dispersion=round(fmean(dispersions)))
    SCALE_FILE.write_bytes(orjson.dumps(scale._asdict(), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE))
    shipped_scale.cache_clear()
    print(scale)


def ratings_after(player: str, count: int) -> list[tuple[int, int, int]]:
    """Of many careers of so many matches, each drawn at random from those graded."""
    pool, chance = losses_of(Series(player), GRADED_TO_TEST), Random(SEED)
    return [estimate(hands_in(chance.choices(pool, k=count)), shipped_scale()) for _ in range(DRAWS)]


def shares() -> list[bool]:
    holds = []
    for player in HELD_OUT:
        share, predicted = share_of(player), [share_for(value) for value, _, _ in ratings_after(player, 20)]
        within = fmean(abs(each - share) <= 0.05 for each in predicted)
        error = sqrt(fmean((each - share) ** 2 for each in predicted))
        text = f"{player:<24} won {share:.1%}; 20 matches say {fmean(predicted):.1%}, within 5 in {within:.0%}"
        holds.append(report(f"{text}, RMS error {100 * error:.1f}", error <= 0.05))
    return holds


def intervals() -> list[bool]:
    holds, truths = [], {player: long_run(losses_of(Series(player), GRADED_TO_TEST))[0] for player in HELD_OUT}
    for count in (1, 3, 5, 20):
        held = [
            fmean(low <= truths[player] <= high for _, low, high in ratings_after(player, count)) for player in HELD_OUT
        ]
        text = f"After {count:>2}, the interval holds the long-run value in {fmean(held):.1%}"
        holds.append(report(f"{text} ({min(held):.0%} to {max(held):.0%})", 0.93 <= fmean(held) <= 0.98))
    for player in HELD_OUT:
        share, values = share_of(player), [value for value, _, _ in ratings_after(player, 5)]
        error = hypot(pstdev(values), fmean(values) - truths[player])
        by_results = POINTS_PER_LOGIT / sqrt(5 * share * (1 - share))  # the least for any unbiased rating from them
        text = f"{player:<24} after 5 matches ±{error:.0f}, and ±{by_results:.0f} from results"
        holds.append(report(f"{text}: {by_results / error:.1f} times", by_results >= 3 * error))
    return holds


def _drift(player: str, matches: Sequence[Losses], where: str) -> tuple[str, float]:
    (usual, usual_error), (rating, error) = long_run(losses_of(Series(player), GRADED_TO_TEST)), long_run(matches)
    margin = 1.96 * hypot(error, usual_error)
    return f"{player:<24} {usual:.0f} against Master, {rating - usual:+.0f} ± {margin:.0f} {where}", rating - usual


def _report_drift(text: str, drift: float) -> bool:
    return report(text, abs(drift) <= MOST_DRIFT)


def opponents() -> list[bool]:
    return [
        _report_drift(*_drift(player, losses_of(Series(player, level), GRADED_ELSEWHERE), f"against {level}"))
        for player in HELD_OUT
        for level in ("easy", "hard")
    ]


def _until_hopeless(series: Series, number: int, played: Played, losses: Losses) -> Losses:
    lead = 0
    for count, hand in enumerate(hands_of(series, number, played), 1):
        assert hand.result is not None
        lead += hand.result.points * (1 if hand.result.winner is seat_in(number) else -1)
        if lead <= -HOPELESS:
            return losses[:count]
    return losses


def giving_up() -> list[bool]:
    holds = []
    for series in map(Series, HELD_OUT):
        both = zip(matches_of(series, GRADED_TO_TEST), losses_of(series, GRADED_TO_TEST), strict=True)
        cut_short = [_until_hopeless(series, number, *match) for number, match in enumerate(both)]
        holds.append(_report_drift(*_drift(series.player, cut_short, f"giving up when {HOPELESS} behind")))
    return holds


def rules() -> list[bool]:
    """With no limit: a player may really be better at one game than at another."""
    for player in ("champion", "hard, random 1 in 20"):
        for preset in ("oklahoma", "straight", "single"):
            print(_drift(player, losses_of(Series(player, preset=preset), GRADED_ELSEWHERE), f"under {preset}")[0])
    return []


def main() -> None:
    parts: dict[str, Callable[[], list[bool]]] = {
        "shares": shares,
        "intervals": intervals,
        "opponents": opponents,
        "giving-up": giving_up,
        "rules": rules,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"fit, all, or any of {', '.join(parts)}")
    chosen = parser.parse_args().parts or ["all"]
    if unknown := set(chosen) - {"fit", "all", *parts}:
        parser.error(f"there is no part {min(unknown)!r}")
    if "fit" in chosen:
        fit()
    holds = [each for name in parts if {name, "all"} & set(chosen) for each in parts[name]()]
    sys.exit(0 if all(holds) else 1)


if __name__ == "__main__":
    main()
