"""How strong and how fast the levels are. Master has more in master_panel.py.

    python -m benchmarks.levels [panel] [offer] [presets] [variants] [master] [speed] [--jobs N]

All the parts take about twenty minutes of one core.
"""

import argparse
import sys
from collections.abc import Callable
from time import process_time

from benchmarks.parts import report
from ginrummy.games.gin.bots import Bot
from ginrummy.lab import arena
from ginrummy.lab.pairs import play_pair
from ginrummy.lab.players import built_in
from ginrummy.lab.tally import Tally
from ginrummy.rules.house import CLASSIC, PRESETS, Rules
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View

SEED = 2027  # kept out of all tuning
PANEL_MATCHES = 4000
PANEL = [  # A, B, and the least and the most that A should win
    ("easy", "baseline", 0.45, 0.55),
    ("medium", "easy", 0.60, 1),
    ("hard", "medium", 0.60, 1),
    ("hard", "baseline", 0.73, 1),
    ("hard", "champion", 0.52, 1),
    ("champion", "baseline", 0.75, 0.80),
]
# One hand is mostly luck, and cheap. The panel covers the two presets that are not here.
PRESET_MATCHES = {"oklahoma": 1000, "straight": 2000, "big-gin": 1000, "single": 20_000}
VARIANTS = {
    "hollywood": PRESETS["hollywood"].rules,
    "winner": Rules(next_dealer="winner"),
    "loser": Rules(next_dealer="loser"),
}
RULES = {name: preset.rules for name, preset in PRESETS.items()} | VARIANTS
VARIANT_MATCHES = 400
LADDER = [("medium", "easy"), ("hard", "medium")]
TIMED_PAIRS = 50
MOST_MILLISECONDS_FOR_HARD = 2


def play(first: str, second: str, matches: int, preset: str, jobs: int | None) -> tuple[Tally, str]:
    tally = arena.run(arena.Contest(first, second, matches, SEED, RULES[preset]), jobs)
    low, high = tally.interval
    players = f"{first} v {second}"
    return tally, f"{preset:<12}{players:<21}{matches:>6,} matches  {tally.win_rate:.1%} ({low:.1%} to {high:.1%})"


def panel(preset: str, jobs: int | None) -> list[bool]:
    holds = []
    for first, second, least, most in PANEL:
        tally, text = play(first, second, PANEL_MATCHES, preset, jobs)
        holds.append(report(text, least <= tally.win_rate <= most))
        if (first, second) == ("hard", "medium"):
            hard, medium = (tally.share_won(player, ("gin", "big-gin")) for player in (0, 1))
            text = f"{preset:<12}gin in {tally.hands:,} hands: hard {hard:.1%}, medium {medium:.1%}"
            holds.append(report(text, hard > medium))
    return holds


def steps(pairs: list[tuple[str, str]], matches_under: dict[str, int], jobs: int | None) -> list[bool]:
    holds = []
    for preset, matches in matches_under.items():
        for first, second in pairs:
            tally, text = play(first, second, matches, preset, jobs)
            holds.append(report(text, tally.interval[0] > 1 / 2))
    return holds


def microseconds_a_decision(bot: Bot) -> float:
    """Processor time over the views that the bot met against Medium, replayed in order without the referee."""
    views = []

    def recorded(view: View) -> Move:
        views.append(view)
        return bot(view)

    for number in range(TIMED_PAIRS):
        play_pair((recorded, built_in("medium")), CLASSIC, SEED, number)
    started = process_time()
    for view in views:
        bot(view)
    return (process_time() - started) / len(views) * 1e6


def speed() -> list[bool]:
    times = {name: microseconds_a_decision(built_in(name)) for name in ("easy", "medium", "baseline", "champion")}
    print("A decision: " + ", ".join(f"{name} {taken:.0f} µs" for name, taken in times.items()), flush=True)
    hard = microseconds_a_decision(built_in("hard"))
    return [report(f"A decision: hard {hard:.0f} µs", hard < MOST_MILLISECONDS_FOR_HARD * 1000)]


def main() -> None:
    parts: dict[str, Callable[[int | None], list[bool]]] = {
        "panel": lambda jobs: panel("classic", jobs),
        "offer": lambda jobs: panel("tournament", jobs),
        "presets": lambda jobs: steps(LADDER, PRESET_MATCHES, jobs),
        "variants": lambda jobs: steps(LADDER, dict.fromkeys(VARIANTS, VARIANT_MATCHES), jobs),
        "master": lambda jobs: steps([("master", "hard")], dict.fromkeys(VARIANTS, VARIANT_MATCHES), jobs),
        "speed": lambda _: speed(),
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--jobs", type=int, help="processes to play in; by default one a core")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    holds = [each for name in options.parts or parts for each in parts[name](options.jobs)]
    sys.exit(0 if all(holds) else 1)


if __name__ == "__main__":
    main()
