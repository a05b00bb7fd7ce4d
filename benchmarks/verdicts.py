"""Whether a mistake has one verdict: in its review, the walk-through, its puzzle, and on the board that it links to.

    python -m benchmarks.verdicts [--mistakes N] [--seed S]

Easy and Medium play past Dailies through the API. It exits with 1 if any two screens disagree.
"""

import argparse
import sys
from collections import Counter
from hashlib import sha256
from itertools import count
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any
from unittest.mock import patch

from ginrummy.games.gin import coach
from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.coach.lesson import is_deep, is_explained
from ginrummy.play import calendar
from ginrummy.play.runtime.background import WarmUps
from ginrummy.play.runtime.jobs import JobQueue
from ginrummy.rules.view_reader import read_view
from ginrummy.web.logs import configure_logs
from tests.clients import DAY, SiteUnderTest
from tests.games.gin.coach.screens import at_once, counted_in, screens_of
from tests.play.test_daily import fix_the_day


def _tally_a_match(site: Any, seed: int, number: int, tally: Counter[str]) -> None:
    player, day, bot = site.player(), calendar.shifted(DAY, -2), bot_for(("easy", "medium")[number % 2])
    fix_the_day(site, sha256(f"{seed} {number}".encode()).hexdigest(), day)
    match = player.post(f"/api/daily/{day}/matches")
    player.finish(match, lambda view: "deal" if "deal" in view["legal"] else str(bot(read_view(view))))
    started = process_time()
    player.review(f"/api/matches/{match['id']}/review?checked=true")
    tally["milliseconds"] += round(1000 * (process_time() - started))
    review, walk = screens_of(player, match["id"])
    losses = player.get("/api/me/rating")["points_lost"]
    ranked = sorted(losses, key=losses.get)
    tally["matches"] += 1
    tally["miscounted"] += len(walk) != counted_in(review)
    tally["lesson is the largest loss"] += f"Your {ranked[-1]} " in review["overview"]["lesson"]
    tally["lesson is the smallest loss"] += f"Your {ranked[0]} " in review["overview"]["lesson"]
    for screens in walk:
        decision, wrong = screens.decision, screens.disagreements()
        if wrong:
            print(f"Match {number}, hand {decision['hand_number']}, step {decision['step']}: {wrong}", flush=True)
        tally["mistakes"] += 1
        tally["disagree"] += bool(wrong)
        tally["rolled out"] += is_deep(decision)
        tally["puzzles"] += screens.puzzle is not None
        tally["unexplained"] += not is_explained(decision["moves"][0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mistakes", type=int, default=200)
    parser.add_argument("--seed", type=int, default=70707)
    options, tally = parser.parse_args(), Counter[str]()
    configure_logs("warning")
    coach.warm_up()
    with patch.object(JobQueue, "submit", at_once), patch.object(WarmUps, "wait_for", lambda *_: None):
        for number in count():
            with (
                TemporaryDirectory() as folder,
                SiteUnderTest(f"sqlite:///{folder}/site.db", rate_limits=False) as site,
            ):
                _tally_a_match(site, options.seed, number, tally)
            if tally["mistakes"] >= options.mistakes:
                break
    print(
        f"{tally['mistakes']} mistakes in {tally['matches']} matches, {tally['rolled out']} rolled out and "
        f"{tally['puzzles']} made puzzles: the screens disagree on {tally['disagree']}.\n"
        f"The better move is unexplained in {tally['unexplained']}.\n"
        f"The walk-through and the headline differ in their count in {tally['miscounted']} matches.\n"
        f"The lesson is on the rating's largest loss in {tally['lesson is the largest loss']}, "
        f"and on its smallest in {tally['lesson is the smallest loss']}.\n"
        f"A checked review takes {tally['milliseconds'] / tally['matches'] / 1000:.1f} s of processor time."
    )
    sys.exit(bool(tally["disagree"] or tally["miscounted"]))


if __name__ == "__main__":
    main()
