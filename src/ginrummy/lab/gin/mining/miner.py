"""Master plays itself. Its quick judgement picks the few decisions that are worth rolling out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, groupby
from pathlib import Path
from typing import NamedTuple

from ginrummy.games.errors import MalformedError
from ginrummy.games.gin.bots import LEVELS, bot_for
from ginrummy.games.gin.coach.analysis import endings_to_explain
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.lesson import is_explained
from ginrummy.games.gin.engine.analysis import Analysis, Option
from ginrummy.games.gin.puzzles.puzzle import Puzzle, id_of
from ginrummy.games.gin.puzzles.themes import Theme
from ginrummy.games.seats import Seat
from ginrummy.lab.gin.mining.proof import MOST_RIGHT, least_cost, prove
from ginrummy.lab.gin.mining.themes import (
    obvious_moves,
    rival_at_a_level_score,
    themes_at_sight,
    wins_at_a_level_score,
)
from ginrummy.lab.pairs import decks
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import PASS, Move
from ginrummy.rules.view import View

SEED = 170_017
_LOOKS_AS_GOOD, _LOOKS_SPARE = 0.003, 0.009  # by the quick judgement
_OPEN_MATCH = 0.05, 0.95  # the chances between which the best move must leave it
# The score seldom changes the best move, so from these scores on a hand is dealt several times more, to find where.
_CLOSE_FINISH, _MORE_DEALS = (60, 85), 10
# The most of a bank that each sort may be, so that those which are easy to find do not crowd out the rest. Some
# obvious moves must be right, or never playing one would solve every puzzle.
MOST_SHARES = {
    "playing-to-the-score": 0.04,
    "breaking-a-pair": 1,
    "dead-cards": 1,
    "obvious knock": 0.07,
    "obvious draw": 0.06,
    "obvious take": 0.01,
    "obvious discard": 0.02,
    "end-of-the-stock": 0.08,
    "only master": 0.12,
    "safe-throw": 0.14,
    "live-cards": 0.13,
    "knock-or-wait": 0.12,
    "take": 0.07,
    "draw": 0.06,
}


class Candidate(NamedTuple):
    view: View
    analysis: Analysis
    right: list[Option]
    wrong: list[Option]


def sort_of(view: View, right: Sequence[Move], themes: Sequence[Theme], solved_by: Sequence[str]) -> str | None:
    """The first of `MOST_SHARES` that fits."""
    action = "draw" if right[0] == PASS else str(right[0].action)
    fitting: set[str] = {*themes, action}
    if any(move in right for move in obvious_moves(view)):
        fitting.add(f"obvious {action}")
    if len(solved_by) == 1:
        fitting.add("only master")
    if len(solved_by) == len(LEVELS):  # no puzzle, unless it would take a strong player to be tempted
        fitting &= {"playing-to-the-score"}
    return next((sort for sort in MOST_SHARES if sort in fitting), None) if themes else None


def _solvers(view: View, right: Iterable[Move]) -> tuple[str, ...]:
    moves = set(right)
    return tuple(level for level in LEVELS if bot_for(level)(view) in moves)


def _candidate(view: View, analysis: Analysis) -> Candidate | None:
    best, options = analysis.best, sorted(analysis.options, key=lambda option: -option.equity)
    if any(option.deadwood == 0 for option in options) or not _OPEN_MATCH[0] < best.equity < _OPEN_MATCH[1]:
        return None
    right = [best, *(each for each in options if each is not best and best.equity - each.equity <= _LOOKS_AS_GOOD)]
    wrong = [option for option in options if option not in right]
    if not wrong or len(right) > MOST_RIGHT or options[0].equity - best.equity > _LOOKS_AS_GOOD:
        return None
    if any(best.equity - option.equity < least_cost(best, option) + _LOOKS_SPARE for option in wrong):
        return None
    return Candidate(view, analysis, right, wrong)


def _played(match: MatchState) -> tuple[MatchState, list[Candidate]]:
    """The match after the hand that has just been dealt, and that hand's candidates."""
    found: list[Candidate] = []
    while (seat := match.turn) is not None:
        view = match.view(seat)
        move = view.legal[0]
        if len(view.legal) > 1:
            analysis = engine.analyse(view, with_equity=True, second_look=False)
            move = analysis.best.move
            found += filter(None, [_candidate(view, analysis)])
        match = match.play(seat, move)
    return match, found


def _is_a_close_finish(match: MatchState) -> bool:
    behind, ahead = sorted(match.view(Seat.YOU).scores)
    return behind >= _CLOSE_FINISH[0] and ahead >= _CLOSE_FINISH[1]


def _hands(match_number: int, more_deals: int) -> Iterator[list[Candidate]]:
    match, coming = MatchState(CLASSIC, first_dealer=Seat(match_number % 2)), decks(SEED, match_number)
    while not match.is_over:
        dealt = match.deal(next(coming))
        for _ in range(more_deals if _is_a_close_finish(dealt) else 0):
            _, found = _played(match.deal(next(coming)))
            yield [each for each in found if rival_at_a_level_score(each.view, each.right)]
        match, found = _played(dealt)
        yield found


def explained(puzzle: Puzzle) -> Puzzle | None:
    """With the endings that its reasons need. None if the coach cannot say why some wrong move is wrong."""
    analysis = engine.analyse(puzzle.view, with_equity=True)
    puzzle = puzzle._replace(endings=endings_to_explain(puzzle.view, analysis, puzzle.verdict()))
    best, *others = puzzle.verdict()
    return puzzle if all(map(is_explained, [best, *others[len(puzzle.right) - 1 :]])) else None


class Miner:
    """What it finds in a match depends only on the match's number and on the puzzles found before."""

    def __init__(self, wanted: int, found: Iterable[Puzzle] = ()) -> None:
        self._wanted = wanted
        self._sorts: Counter[str | None] = Counter()
        self.count = 0
        for puzzle in found:
            self._note(puzzle)

    def mine(self, match_number: int) -> list[Puzzle]:
        """At most one from a hand, since its later turns are often the same question again."""
        puzzles, more_deals = [], _MORE_DEALS if self._has_room_for("playing-to-the-score") else 0
        for candidates in _hands(match_number, more_deals):
            tried = (self._puzzle(candidate, match_number) for candidate in candidates)
            if puzzle := next(filter(None, tried), None):
                self._note(puzzle)
                puzzles.append(puzzle)
        return puzzles

    def prove_again(self, old: Puzzle) -> Puzzle | None:
        """With today's engine, which may have other ideas."""
        analysis = engine.analyse(old.view, with_equity=True, second_look=False)
        options = sorted(analysis.options, key=lambda option: old.figures[option.move].cost)
        right, wrong = options[: len(old.right)], options[len(old.right) :]
        if puzzle := self._puzzle(Candidate(old.view, analysis, right, wrong), old.match_number):
            self._note(puzzle)
        return puzzle

    def _note(self, puzzle: Puzzle) -> None:
        self._sorts[sort_of(puzzle.view, puzzle.right, puzzle.themes, puzzle.solved_by)] += 1
        self.count += 1

    def _has_room_for(self, sort: str | None) -> bool:
        return sort is not None and self._sorts[sort] < MOST_SHARES[sort] * self._wanted

    def _puzzle(self, candidate: Candidate, match_number: int) -> Puzzle | None:
        view, analysis, right, wrong = candidate
        moves = [option.move for option in right]
        solved_by, at_level = _solvers(view, moves), rival_at_a_level_score(view, right)
        by_score: list[Theme] = ["playing-to-the-score"] if at_level else []
        likely_themes = themes_at_sight(view, analysis, right, wrong) + by_score
        if not self._has_room_for(sort_of(view, moves, likely_themes, solved_by)):
            return None
        if (proof := prove(view, right, wrong)) is None:
            return None
        wrong.sort(key=lambda option: proof.figures[option.move].cost)
        themes = themes_at_sight(view, analysis, right, wrong)
        if at_level and wins_at_a_level_score(view, at_level, right):
            themes += by_score
        if not self._has_room_for(sort_of(view, proof.right, themes, solved_by)):
            return None
        return explained(Puzzle(id_of(view), match_number, tuple(themes), solved_by, *proof, view))


def _resumed(path: Path) -> tuple[list[Puzzle], int]:
    """The puzzles that the file holds whole, and their length in bytes. A last line may have been cut short."""
    *lines, rest = path.read_bytes().split(b"\n") if path.exists() else [b""]
    puzzles = []
    for number, line in enumerate(lines, 1):
        try:
            puzzles.append(Puzzle.from_line(line))
        except (ValueError, KeyError, TypeError, AttributeError, MalformedError):
            raise MalformedError(f"{path} is not a bank: its line {number} is not a puzzle.") from None
    if not b'{"id":'.startswith(rest[:6]):
        raise MalformedError(f"{path} is not a bank: its last line is not a puzzle.")
    return puzzles, sum(len(line) + 1 for line in lines)


def _finds(miner: Miner, found: list[Puzzle], older: list[Puzzle]) -> Iterator[list[Puzzle]]:
    done = found[-1].match_number if found else -1
    for _, of_a_match in groupby((old for old in older if old.match_number > done), lambda old: old.match_number):
        yield list(filter(None, map(miner.prove_again, of_a_match)))
    yield from map(miner.mine, count(max([done, *(old.match_number for old in older)]) + 1))


def fill(path: Path, wanted: int, older: Path | None = None) -> Iterator[int]:
    """Mine until the file has at least so many puzzles. Yields how many it has, at the start and after each match.

    The file is its own checkpoint: it is only ever added to.
    The positions of an `older` bank are tried first, which is much quicker than finding new ones.
    """
    found, length = _resumed(path)
    miner = Miner(wanted, found)
    finds = _finds(miner, found, _resumed(older)[0] if older else [])
    with path.open("ab") as file:
        file.truncate(length)
        yield miner.count
        while miner.count < wanted:
            file.write(b"".join(puzzle.to_line() for puzzle in next(finds)))
            file.flush()
            yield miner.count
