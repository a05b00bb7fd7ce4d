"""Compiled: a network of three layers, and how a table is described to it.

Every choice must be the same on every processor. So each sum is made in one fixed order, from operations that IEEE 754
rounds in one way, and nothing is compiled with fast maths.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np

from ginrummy.games.compiler.jit import Floats, jitable

# Of a hand: our points less theirs, the two added, and the variance of the first.
Outlook: TypeAlias = tuple[float, float, float]
LEAD, TOTAL, VARIANCE = range(3)
NEVER = -1e9  # the lead of what cannot be done


class Mind(NamedTuple):
    """The layers, each with its bias as its last row, and room to think in. Only training has any `whim`."""

    first: Floats
    second: Floats
    third: Floats
    row: Floats
    inner: Floats
    deeper: Floats
    given: Floats
    whim: Floats
    caution: float  # how far to allow for an opponent who plays otherwise than the network does


@cache
def stored_layers(path: Path) -> list[Floats]:
    with np.load(path) as stored:
        return [stored[name] for name in sorted(stored)]


def mind_of(layers: list[Floats], caution: float = 0.0) -> Mind:
    widths = len(layers[0]) - 1, *(layer.shape[1] for layer in layers), 1
    return Mind._make([*layers, *(np.zeros(width, np.float32) for width in widths), caution])


@jitable
def put(row: Floats, place: int, values: tuple[float, ...]) -> int:
    for value in values:
        row[place] = value
        place += 1
    return place


@jitable
def one_of(row: Floats, place: int, value: int, size: int) -> int:
    row[place + min(max(value, 0), size - 1)] = 1
    return place + size


@jitable
def _layer(weights: Floats, given: Floats, sums: Floats, is_rectified: bool) -> None:
    for unit in range(len(sums)):
        sums[unit] = weights[len(given), unit]
    for place in range(len(given)):
        value = given[place]
        if value > 0 or (value < 0 and not is_rectified):
            for unit in range(len(sums)):
                sums[unit] += weights[place, unit] * value


@jitable
def foreseen(mind: Mind, own: int, theirs: int, unit: float) -> Outlook:
    """From the mind's `row`. The network gives only what is to come beyond each side's points, in that unit."""
    _layer(mind.first, mind.row, mind.inner, False)
    _layer(mind.second, mind.inner, mind.deeper, True)
    _layer(mind.third, mind.deeper, mind.given, True)
    lead = own - theirs + unit * mind.given[LEAD]
    if mind.whim[0]:
        lead += mind.whim[0] * np.random.standard_normal()
    return lead, own + theirs + unit * mind.given[TOTAL], unit * unit * max(mind.given[VARIANCE], 0.01)
