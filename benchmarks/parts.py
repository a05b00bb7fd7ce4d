"""Running a benchmark that has named parts, and printing its figures."""

import argparse
import sys
from collections.abc import Collection, Sequence
from math import sqrt
from statistics import stdev


def chosen_parts(parser: argparse.ArgumentParser, known: Collection[str], seed: int) -> argparse.Namespace:
    """The command line, with `parts`, `seed` and `scale` added to the parser's own options."""
    parser.add_argument("parts", nargs="*", help=", ".join(known))
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument("--scale", type=float, default=1.0, help="of the usual size")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(known):
        parser.error(f"there is no part {min(unknown)!r}")
    return options


def margin_of(sample: Sequence[float]) -> float:
    """Half the 95% interval of its mean."""
    return 1.96 * stdev(sample) / sqrt(len(sample))


def report(figure: str, holds: bool) -> bool:
    """Print a figure that has a limit. A benchmark exits with 1 if any of its limits does not hold."""
    print(figure, flush=True)
    if not holds:
        print("  That is outside the limit in this benchmark's code.", file=sys.stderr, flush=True)
    return holds
