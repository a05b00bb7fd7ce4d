"""Whether the bank's answers hold and are not obvious, whether ratings find strength, and what choosing costs.

    python -m benchmarks.puzzles [bank] [answers] [solvers] [choosing] [--seed S] [--scale FRACTION]

A point is one hundredth of the chance of winning the match.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from time import process_time

from sqlalchemy import delete, insert

from benchmarks.crowd import new_database
from benchmarks.parts import chosen_parts, report
from ginrummy.games.gin.bots import LEVELS
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.puzzles.puzzle import CLEARLY_WORSE, Puzzle
from ginrummy.lab.gin.mining.proof import Trial
from ginrummy.lab.gin.mining.themes import obvious_moves
from ginrummy.play import identity
from ginrummy.play.features import open_site
from ginrummy.play.gin.puzzles import ratings
from ginrummy.play.gin.puzzles.choosing import next_puzzle
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.moves import Move
from ginrummy.store import puzzles, tables
from ginrummy.store.migrate import open_database

SEED = 171_717  # the miner's proofs use none
POINTS = 100
ROLLED_AGAIN, TIMES_THE_WORK = 200, 4
STRENGTHS, TRIALS, PUZZLES_A_SOLVER = (1000, 1300, 1600, 1900), 100, 30
MISJUDGED_BY = 200  # the spread of a puzzle's true rating about its starting one
STORED, ANSWERS_A_PLAYER, ROUNDS, CHOICES_A_ROUND = (10_000, 100_000), 100, 20, 25
BATCH = 2000
NOW = 1_800_000_000.0


def _all() -> list[Puzzle]:
    return [shipped()[puzzle_id] for puzzle_id in shipped().entries]


def bank(_seed: int, _scale: float) -> Iterator[bool]:
    found = _all()
    yield report(f"The bank holds {len(found):,} puzzles", len(found) >= 1000)
    obvious = fmean(any(move in each.right for move in obvious_moves(each.view)) for each in found)
    yield report(f"Obvious play solves {obvious:.1%}, with every tie in its favour", obvious < 0.3)
    print("Solved by", ", ".join(f"{level} {fmean(level in e.solved_by for e in found):.0%}" for level in LEVELS))
    print("Themes:", dict(Counter(theme for each in found for theme in each.themes).most_common()))
    print("Kinds:", dict(Counter(entry.kind for entry in shipped().entries.values()).most_common()))
    leads, starts = [POINTS * each.lead for each in found], [each.start.value for each in shipped().entries.values()]
    print(f"The answer leads by {min(leads):.1f} points at least, and {median(leads):.1f} at the median")
    print(f"{sum(len(each.right) > 1 for each in found)} have more than one right move")
    print(f"Ratings start from {min(starts):.0f} to {max(starts):.0f}, with quartiles {quantiles(starts)}")


def _costs_again(puzzle: Puzzle, salt: int) -> dict[Move, float]:
    """Each move in `TIMES_THE_WORK` as many deals as its proof had, and none of the same."""
    options = {each.move: each for each in engine.analyse(puzzle.view, second_look=False).options}
    best, *others = (options[move] for move in puzzle.figures)
    wanted = {option: TIMES_THE_WORK * deals for option, deals in zip(others, puzzle.deals[1:], strict=True)}
    trial = Trial(puzzle.view, best, salt)
    while running := [option for option in others if trial.deals(option) < wanted[option]]:
        trial.play(running)
    costs = {best.move: 0.0} | {option.move: trial.cost(option).mean for option in others}
    return {move: cost - min(costs.values()) for move, cost in costs.items()}


def answers(seed: int, scale: float) -> Iterator[bool]:
    sample = Random(seed).sample(_all(), max(round(ROLLED_AGAIN * scale), 2))
    kept, still_clear, shrinkage = 0, 0, []
    for puzzle in sample:
        costs = _costs_again(puzzle, seed)
        lead = min(cost for move, cost in costs.items() if move not in puzzle.right)
        keeps = max(costs[move] for move in puzzle.right) < min(lead, CLEARLY_WORSE)
        kept, still_clear = kept + keeps, still_clear + (keeps and lead >= CLEARLY_WORSE)
        shrinkage.append(POINTS * (puzzle.lead - lead))
        if not keeps or lead < CLEARLY_WORSE:
            print(f"  {puzzle.id} led by {POINTS * puzzle.lead:.1f} points, and now by {POINTS * lead:.1f}", flush=True)
    text = f"Of {len(sample)} rolled out again, {kept} keep every right move ahead of every wrong one"
    yield report(text, kept >= 0.98 * len(sample))
    print(f"{still_clear} still lead by two points. The mean lead is {fmean(shrinkage):.2f} points smaller")


@contextmanager
def _site(kind: str) -> Iterator[Site]:
    with (
        new_database(kind) as url,
        closing(open_site(open_database(url), clock=lambda: NOW, rate_limits=False)) as site,
    ):
        yield site


def _player_row(player_id: str) -> dict[str, object]:
    return {"id": player_id, "name": player_id, "name_locked": False, "created_at": NOW}


def rating_after_solving(site: Site, player_id: str, solves: Callable[[str], bool]) -> float:
    """Of a new player, who is given puzzles and rated just as on the site."""
    with site.database.writing() as connection:
        connection.execute(insert(tables.players), _player_row(player_id))
        visitor = Visitor(identity.add_device(connection, player_id), "")
    for _ in range(PUZZLES_A_SOLVER):
        puzzle_id = next_puzzle(site, visitor, None, None)["id"]
        with site.database.writing() as connection:
            ratings.add_answer(connection, player_id, puzzle_id, "", site.clock(), correct=solves(puzzle_id))
    with site.database.reading() as connection:
        return ratings.rating_of(puzzles.solver(connection, player_id), site.clock()).value


def simulated_solvers(strengths: Sequence[int], chance: Random) -> dict[str, Callable[[str], bool]]:
    """Each solves a puzzle with the chance that Elo's curve gives, against a true rating that the site lacks."""
    true = {puzzle_id: chance.gauss(each.start.value, MISJUDGED_BY) for puzzle_id, each in shipped().entries.items()}

    def solves(strength: int, puzzle_id: str) -> bool:
        return chance.random() < 1 / (1 + float(10 ** ((true[puzzle_id] - strength) / 400)))

    return {str(strength): partial(solves, strength) for strength in strengths}


def _in_order(name: str, trials: int, field: Callable[[], Mapping[str, Callable[[str], bool]]]) -> float:
    """The share of trials that order the whole field. In each, nobody has answered any puzzle before."""
    results = []
    with _site("sqlite") as site:
        for trial in range(trials):
            with site.database.writing() as connection:
                connection.execute(delete(tables.puzzle_ratings))
            results.append({who: rating_after_solving(site, f"{who} {trial}", how) for who, how in field().items()})
    print(f"{name} end at", ", ".join(f"{who}: {fmean(each[who] for each in results):.0f}" for who in results[0]))
    return fmean(all(lower < higher for lower, higher in pairwise(each.values())) for each in results)


def solvers(seed: int, scale: float) -> Iterator[bool]:
    trials, chance = max(round(TRIALS * scale), 2), Random(seed)
    share = _in_order("Simulated solvers", trials, partial(simulated_solvers, STRENGTHS, chance))
    text = f"After {PUZZLES_A_SOLVER} puzzles all {len(STRENGTHS)} are in order in {share:.0%} of {trials} trials"
    yield report(text, share >= 0.95)
    solved = {level: {each.id for each in _all() if level in each.solved_by} for level in LEVELS}
    trials = max(trials // 4, 2)
    share = _in_order("The levels", trials, lambda: {level: ids.__contains__ for level, ids in solved.items()})
    print(f"The levels are all in order in {share:.0%} of {trials} trials")


def _filled(site: Site, stored: int, chance: Random) -> Visitor:
    """One of the players who have given so many answers between them."""
    names, entries = [f"player {number}" for number in range(stored // ANSWERS_A_PLAYER)], shipped().entries
    given = [
        puzzles.AnswerRow(name, puzzle_id, "draw", True, 0, NOW)
        for name in names
        for puzzle_id in chance.sample(list(entries), ANSWERS_A_PLAYER)
    ]
    rated = [puzzles.RatingRow(each, *entries[each].start) for each in sorted({row.puzzle_id for row in given})]
    solving = [puzzles.SolverRow(name, 1500, 60, 0.06, ANSWERS_A_PLAYER, ANSWERS_A_PLAYER, NOW) for name in names]
    with site.database.writing() as connection:
        connection.execute(insert(tables.players), list(map(_player_row, names)))
        for first in range(0, stored, BATCH):  # or the database would seem to have stopped answering
            connection.execute(insert(tables.puzzle_answers), [row._asdict() for row in given[first : first + BATCH]])
        connection.execute(insert(tables.puzzle_ratings), [row._asdict() for row in rated])
        connection.execute(insert(tables.solvers), [row._asdict() for row in solving])
        if site.database.file is None:
            connection.exec_driver_sql("ANALYZE")  # as autovacuum soon would
        return Visitor(identity.add_device(connection, chance.choice(names)), "")


def _processor_seconds(site: Site) -> float:
    """This process's, and on Linux those of PostgreSQL's that serve it."""
    if site.database.file is not None or sys.platform != "linux":
        return process_time()
    with site.database.reading() as connection:
        query = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND client_port IS NOT NULL"
        serving = connection.exec_driver_sql(query).scalars().all()
    return process_time() + sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in serving) / 1e9


def _ms_a_choice(site: Site, visitor: Visitor) -> float:
    before = _processor_seconds(site)
    for _ in range(CHOICES_A_ROUND):
        next_puzzle(site, visitor, None, None)
    return 1000 * (_processor_seconds(site) - before) / CHOICES_A_ROUND


def choosing(seed: int, scale: float) -> Iterator[bool]:
    for kind in ("sqlite", "postgresql"):
        with ExitStack() as stack:
            sites = [stack.enter_context(_site(kind)) for _ in STORED]
            askers = [(site, _filled(site, stored, Random(seed))) for site, stored in zip(sites, STORED, strict=True)]
            # Turn about, so that whatever else the machine does falls on both alike.
            rounds = [[_ms_a_choice(*asker) for asker in askers] for _ in range(max(round(ROUNDS * scale), 3))]
        few, many = map(median, zip(*rounds, strict=True))
        text = f"On {kind} a choice takes {few:.2f} ms with {STORED[0]:,} answers, and {many:.2f} with {STORED[1]:,}"
        yield report(text, abs(many / few - 1) <= 0.2)


PARTS = {"bank": bank, "answers": answers, "solvers": solvers, "choosing": choosing}


def main() -> None:
    options = chosen_parts(argparse.ArgumentParser(description=__doc__), PARTS, SEED)
    holds = [each for part in options.parts or PARTS for each in PARTS[part](options.seed, options.scale)]
    sys.exit(not all(holds))


if __name__ == "__main__":
    main()
