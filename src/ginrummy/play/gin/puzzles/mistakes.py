"""A player's own mistakes as puzzles. Each comes back after a longer wait, until it is solved twice in a row."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

import orjson
from typing_extensions import TypedDict

from ginrummy.games.gin.coach.lesson import is_explained, mistakes_among, place_of, played_in
from ginrummy.games.gin.coach.sentences import COMPUTER, FRIEND
from ginrummy.games.gin.coach.summary import with_reasons
from ginrummy.games.gin.coach.types import Decision, RatedMove
from ginrummy.games.gin.puzzles.puzzle import CLEARLY_WORSE
from ginrummy.games.gin.shown import shown_view
from ginrummy.games.gin.state import hand_in
from ginrummy.language.marks import why
from ginrummy.play import calendar, identity
from ginrummy.play.coaching.reviews import made_row
from ginrummy.play.errors import BusyError, NotFoundError
from ginrummy.play.gin.puzzles import ratings
from ginrummy.play.gin.puzzles.daily import open_days
from ginrummy.play.gin.puzzles.replies import PuzzleAnswer, Question, Revisited, check_legal
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.history import record_of
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import as_id, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.records.verify import replay
from ginrummy.rules import Rules
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View
from ginrummy.rules.view_reader import read_view
from ginrummy.store import matches, mistakes, players, puzzles, reviews
from ginrummy.store.database import Database, UnavailableError
from ginrummy.store.mistakes import MistakeRow
from ginrummy.store.players import PlayerRow
from ginrummy.store.reviews import ReviewRow

DAYS_BETWEEN = (1, 3, 7, 14, 30)
RIGHT_TO_LEARN = 2
MOST_FROM_A_MATCH = 5
LEAST_COST, LEAST_ERRORS = CLEARLY_WORSE, 3
_SLACK = 4 * 3600  # so that whoever comes at about the same hour each day finds it due
_SEARCHES_AT_ONCE = 2
_ERRORS_OF_DOUBT = 2


class Mistakes(TypedDict):
    """`puzzle` is the first that is due. While `unsearched` reviews are left, asking again may bring more."""

    puzzle: Question | None
    due: int
    waiting: int
    learnt: int
    next_due_at: str | None
    unsearched: int


class Search(NamedTuple):
    review: ReviewRow | None = None  # checked
    mistakes: Sequence[MistakeRow] = ()


def _is_right(move: RatedMove) -> bool:
    """Nobody chose the position for a clear gap, so a move has the benefit of any doubt."""
    is_in_doubt = move["cost"] < min(_ERRORS_OF_DOUBT * move.get("error", 0.0), CLEARLY_WORSE)
    return move["grade"] in ("best", "good") or is_in_doubt


def _makes_a_puzzle(decision: Decision) -> bool:
    """Rollouts find it clearly worse, the coach can say why, and what the coach first advised is a right answer."""
    if (check := decision.get("check")) is None or check["cost"] < max(LEAST_COST, LEAST_ERRORS * check["error"]):
        return False
    first_advice = next(move for move in decision["moves"] if move["move"] == check["first_best"])
    return _is_right(first_advice) and is_explained(played_in(decision))


def puzzles_among(decisions: Sequence[Decision]) -> list[Decision]:
    """The costliest few of a checked review. A mistake that is made again in the same hand counts once."""
    found: dict[tuple[int, str], Decision] = {}
    for decision in filter(_makes_a_puzzle, mistakes_among(decisions)):
        found.setdefault((decision["hand_number"], decision["best"]), decision)
    return list(found.values())[:MOST_FROM_A_MATCH]


def _search(database: Database, now: float, player_id: str, match_id: str) -> Search:
    """In a child process. A puzzle's verdict is its review's, so the review is checked first if it has not been."""
    from ginrummy.games.gin.coach.review import replayed

    with database.reading() as connection:
        povs = finding.povs_of(connection, matches.among(connection, player_id, [match_id]), now)
    if not povs:
        return Search()
    disclosure.check_review(povs[0])
    review, played = made_row(database, povs[0], checked=True), replay(record_of(database, povs[0]))
    hands = [hand_in(steps[-1]) for steps in played.hands]
    _, views = replayed(cast(Rules, played.state.rules), hands)
    found = [
        MistakeRow(
            id=new_id(),
            player_id=player_id,
            match_id=match_id,
            hand_number=decision["hand_number"],
            step=decision["step"],
            played=decision["played"],
            cost=decision["cost"],
            view=orjson.dumps(views[place_of(decision)].to_json()).decode(),
            moves=orjson.dumps(decision["moves"]).decode(),
            due_at=now,
        )
        for decision in puzzles_among(orjson.loads(review.body)["decisions"])
    ]
    return Search(review, found)


def _search_or_pass_over(database: Database, now: float, player_id: str, match_id: str) -> Search:
    """A search that failed by a fault of ours would fail for ever, and hold up the player's others."""
    try:
        return _search(database, now, player_id, match_id)
    except UnavailableError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("a search for mistakes failed, and its match is passed over")
        return Search()


def _keep(database: Database, player_id: str, match_id: str, found: Search) -> None:
    with database.writing() as connection:
        if players.lock(connection, player_id) and matches.among(connection, player_id, [match_id]):
            mistakes.add_search(connection, player_id, match_id, found.mistakes)
            if found.review:
                reviews.add(connection, found.review, replace=True)


def _view_of(row: MistakeRow) -> View:
    return read_view(orjson.loads(row.view))


def to_meet(site: Site, visitor: Visitor, match_id: str | None) -> Mistakes:
    """From one match, or from all. The latest reviews that have not been searched are queued."""
    now, player = site.clock(), identity.find(site, visitor)
    match_id = None if match_id is None else finding.own(site, visitor, match_id).row.id
    if player is None:
        return {"puzzle": None, "due": 0, "waiting": 0, "learnt": 0, "next_due_at": None, "unsearched": 0}
    site.limiter.spend(limits.PUZZLES, player.id)
    first_open = open_days(now)[0]
    with site.database.snapshot() as connection:
        counts = mistakes.counts(connection, player.id, now, match_id)
        first = mistakes.first_due(connection, player.id, now, match_id)
        unsearched = mistakes.count_unsearched(connection, player.id, first_open, match_id)
        to_search = mistakes.unsearched(connection, player.id, first_open, match_id, _SEARCHES_AT_ONCE)
    with suppress(BusyError):
        for each in to_search:
            search = partial(_search_or_pass_over, site.database, now, player.id, each)
            keep = partial(_keep, site.database, player.id, each)
            site.queues.rollouts.once(("search", player.id, each), visitor.network, search, keep, can_wait=True)
    return {
        "puzzle": {"id": first.id, "view": shown_view(_view_of(first))} if first else None,
        "due": counts.due,
        "waiting": counts.waiting,
        "learnt": counts.learnt,
        "next_due_at": due_time(counts.next_due_at),
        "unsearched": unsearched,
    }


def due_time(due_at: float | None) -> str | None:
    return None if due_at is None else calendar.timestamp(due_at)


def _after_a_try(row: MistakeRow, move: str, now: float, *, correct: bool) -> MistakeRow:
    in_a_row = row.right_in_a_row + 1 if correct else 0
    days = DAYS_BETWEEN[min(row.tries, len(DAYS_BETWEEN) - 1)]
    due_at = None if in_a_row >= RIGHT_TO_LEARN else now + days * 24 * 3600 - _SLACK
    return row._replace(due_at=due_at, tries=row.tries + 1, right_in_a_row=in_a_row, last_move=move)


def _own(database: Database, player: PlayerRow | None, mistake_id: str) -> MistakeRow:
    with database.reading() as connection:
        return _found(player and mistakes.by_id(connection, player.id, as_id(mistake_id)))


def _found(row: MistakeRow | None) -> MistakeRow:
    if row is None:
        raise NotFoundError(why("no-such-puzzle", "There is no such puzzle, or it is not yours."))
    return row


def _is_due(row: MistakeRow, now: float) -> bool:
    return row.last_move is None or (row.due_at is not None and row.due_at <= now)


def by_id(site: Site, player: PlayerRow | None, mistake_id: str) -> Revisited:
    row = _own(site.database, player, mistake_id)
    move = None if _is_due(row, site.clock()) else row.last_move
    return {"id": row.id, "view": shown_view(_view_of(row)), "rating": None, "move": move}


def answer(site: Site, player: PlayerRow | None, mistake_id: str, move: Move) -> PuzzleAnswer:
    """It counts only while the mistake is due, and so once. It moves no rating: the player has seen the position."""
    from ginrummy.games.gin.coach.evaluator import engine

    row, now = _own(site.database, player, mistake_id), site.clock()
    check_legal(move, view := _view_of(row))
    with site.database.reading() as connection:
        povs = finding.povs_of(connection, matches.among(connection, row.player_id, [row.match_id]), now)
    moves = with_reasons(orjson.loads(row.moves), FRIEND if any(pov.pairing for pov in povs) else COMPUTER)
    # Release 1.1.0 stored some whose figures go against the very move that their review advised.
    advised = str(engine.best_move(view))
    right = [each["move"] for each in moves if _is_right(each) or each["move"] == advised]
    with site.database.writing() as connection:
        identity.lock_player(connection, row.player_id)
        if _is_due(row := _found(mistakes.by_id(connection, row.player_id, row.id)), now):
            mistakes.save_try(connection, row := _after_a_try(row, str(move), now, correct=str(move) in right))
        rating = ratings.rating_of(puzzles.solver(connection, row.player_id), now)
    return {
        "correct": row.last_move in right,
        "move": str(row.last_move),
        "best": right[0],
        "right": right,
        "moves": moves,
        "themes": [],
        "rating": round(rating.value),
        "rating_change": None,
        "provisional": ratings.is_provisional(rating),
        "mistake": {
            "match_id": row.match_id,
            "hand_number": row.hand_number,
            "played": row.played,
            "due_at": due_time(row.due_at),
        },
    }
