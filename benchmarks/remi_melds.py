"""How long the best melds of a rack of 40 take: racks at random, and then one changed a tile at a time to be slow.

Usage: python -m benchmarks.remi_melds
"""

import sys
import time
from random import Random

from benchmarks.parts import report
from ginrummy.games.remi.engine.outlook import best_melds
from ginrummy.games.remi.tiles import JOKER, PACK, Tiles, in_order
from ginrummy.games.twins import without

RACKS, CHANGES, REAL_TILES, MOST_MS = 2000, 1000, 38, 20
REAL = without(PACK, (JOKER, JOKER))


def milliseconds(real: Tiles) -> float:
    """With both jokers, which is the hardest."""
    began = time.thread_time()
    best_melds((*real, JOKER, JOKER))
    return 1000 * (time.thread_time() - began)


def main() -> int:
    chance = Random(1)
    best_melds(())
    timed = sorted(
        (milliseconds(rack), rack) for rack in (tuple(chance.sample(REAL, REAL_TILES)) for _ in range(RACKS))
    )
    worst, rack = timed[-1]
    verdicts = [report(f"At random: median {timed[RACKS // 2][0]:.1f} ms, at worst {worst:.1f} ms", worst < MOST_MS)]
    for _ in range(CHANGES):
        changed = (*chance.sample(rack, REAL_TILES - 1), chance.choice(without(REAL, rack)))
        worst, rack = max((worst, rack), (milliseconds(changed), changed))
    verdicts.append(report(f"Made slow: {worst:.1f} ms for {' '.join(in_order(rack))}", worst < MOST_MS))
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
