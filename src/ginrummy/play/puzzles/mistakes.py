"""A player's own mistakes as puzzles. Each comes back after a longer wait, until it is solved twice in a row."""

from contextlib import suppress
from functools import partial

import orjson
from typing_extensions import TypedDict

from ginrummy.coach.types import RatedMove
from ginrummy.play import calendar
from ginrummy.play.errors import BusyError, NotFoundError
from ginrummy.play.match import disclosure, finding
from ginrummy.play.match.history import record_of
from ginrummy.play.match.replies import shown_view
from ginrummy.play.players import identity
from ginrummy.play.puzzles import ratings
from ginrummy.play.puzzles.daily import open_days
from ginrummy.play.puzzles.replies import PuzzleAnswer, Question, check_legal
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import as_id, new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.puzzles.puzzle import CLEARLY_WORSE
from ginrummy.records.verify import replay
from ginrummy.rules.moves import Move
from ginrummy.rules.view_reader import read_view
from ginrummy.store import matches, mistakes, puzzles, reviews
from ginrummy.store.mistakes import MistakeRow
from ginrummy.store.players import PlayerRow
from ginrummy.store.reviews import ReviewKey

DAYS_BETWEEN = (1, 3, 7, 14, 30)
RIGHT_TO_LEARN = 2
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


def _search(site: Site, player_id: str, match_id: str) -> list[MistakeRow]:
    """In a child process."""
    from ginrummy.coach.confirming import confirmed_mistakes

    with site.database.reading() as connection:
        povs = finding.povs_of(connection, matches.among(connection, player_id, [match_id]), site.clock())
        body = reviews.body_of(connection, ReviewKey(match_id, povs[0].own.seat)) if povs else None
    if body is None:
        return []
    disclosure.check_review(povs[0])
    replayed = replay(record_of(site, povs[0]))
    return [
        MistakeRow(
            id=new_id(),
            player_id=player_id,
            match_id=match_id,
            hand_number=decision["hand_number"],
            step=decision["step"],
            played=decision["played"],
            cost=cost,
            view=orjson.dumps(view.to_json()).decode(),
            moves=orjson.dumps(moves).decode(),
            due_at=site.clock(),
        )
        for decision, view, moves, cost in confirmed_mistakes(
            replayed.match.rules, replayed.hands, orjson.loads(body)["decisions"]
        )
    ]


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
            site.searcher.queue(player.id, each, visitor.network, partial(_search, site, player.id, each))
    return {
        "puzzle": {"id": first.id, "view": shown_view(read_view(orjson.loads(first.view)))} if first else None,
        "due": counts.due,
        "waiting": counts.waiting,
        "learnt": counts.learnt,
        "next_due_at": due_time(counts.next_due_at),
        "unsearched": unsearched,
    }


def due_time(due_at: float | None) -> str | None:
    return None if due_at is None else calendar.timestamp(due_at)


def _is_right(move: RatedMove) -> bool:
    """Nobody chose the position for a clear gap, so a move has the benefit of any doubt."""
    is_in_doubt = move["cost"] < min(_ERRORS_OF_DOUBT * move.get("error", 0.0), CLEARLY_WORSE)
    return move["grade"] in ("best", "good") or is_in_doubt


def _after_a_try(row: MistakeRow, move: str, now: float, *, correct: bool) -> MistakeRow:
    in_a_row = row.right_in_a_row + 1 if correct else 0
    days = DAYS_BETWEEN[min(row.tries, len(DAYS_BETWEEN) - 1)]
    due_at = None if in_a_row >= RIGHT_TO_LEARN else now + days * 24 * 3600 - _SLACK
    return row._replace(due_at=due_at, tries=row.tries + 1, right_in_a_row=in_a_row, last_move=move)


def answer(site: Site, player: PlayerRow | None, mistake_id: str, move: Move) -> PuzzleAnswer:
    """It counts only while the mistake is due, and so once. It moves no rating: the player has seen the position."""
    missing, now = NotFoundError("There is no such puzzle, or it is not yours."), site.clock()
    if player is None:
        raise missing
    with site.database.writing() as connection:
        identity.lock_player(connection, player.id)
        if (row := mistakes.by_id(connection, player.id, as_id(mistake_id))) is None:
            raise missing
        check_legal(move, read_view(orjson.loads(row.view)))
        moves: list[RatedMove] = orjson.loads(row.moves)
        right = [each["move"] for each in moves if _is_right(each)]
        if row.last_move is None or (row.due_at is not None and row.due_at <= now):
            mistakes.save_try(connection, row := _after_a_try(row, str(move), now, correct=str(move) in right))
        rating = ratings.rating_of(puzzles.solver(connection, player.id), now)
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
