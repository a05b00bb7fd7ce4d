"""Answering a puzzle. The first answer counts; any later one is told how the first went."""

from ginrummy import coach
from ginrummy.coach.types import RatedMove
from ginrummy.play import calendar
from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.players import identity
from ginrummy.play.puzzles import daily, mistakes, ratings
from ginrummy.play.puzzles.replies import PuzzleAnswer, check_legal
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import hashed
from ginrummy.play.site import Site, Visitor
from ginrummy.puzzles.bank import shipped
from ginrummy.puzzles.puzzle import Puzzle
from ginrummy.rules.moves import Move
from ginrummy.store import matches, puzzles, start_keys
from ginrummy.store.database import Connection
from ginrummy.store.puzzles import AnswerRow, DayRow
from ginrummy.store.start_keys import StartKeyRow


def _newcomer(site: Site, connection: Connection, visitor: Visitor, puzzle_id: str) -> tuple[str, str]:
    """A player's id and token. If the first reply was lost, and its cookie with it, the key finds the player again."""
    key_hash, request = visitor.idempotency_key and hashed(visitor.idempotency_key), f"answer {puzzle_id}"
    if key_hash and (use := start_keys.lock_and_find(connection, key_hash, None)):
        if use.request != request:
            raise InvalidError("That Idempotency-Key was used to start something else. Send a new one.")
        identity.lock_player(connection, use.player_id)
        if len(puzzles.answered_ids(connection, use.player_id)) > 1 or matches.any_of(connection, use.player_id, 1):
            raise ConflictError("That Idempotency-Key has been used. Send its player's cookie, or a new key.")
        return use.player_id, identity.add_device(connection, use.player_id)
    player, token = identity.add(site, connection, visitor)
    if key_hash:
        start_keys.add(connection, StartKeyRow(key_hash, player.id, request, puzzle_id, True, site.clock()))
    return player.id, token


def _counted(connection: Connection, player_id: str, puzzle: Puzzle, move: Move, now: float) -> AnswerRow | DayRow:
    """The answer that counts. On its day a puzzle is asked afresh, though one met before moves no rating again."""
    day = next((day for day in daily.open_days(now) if daily.id_on(day) == puzzle.id), None)
    recent = daily.recent_days(connection, player_id, now) if day else {}
    if day in recent:
        return recent[day]
    correct, earlier = move in puzzle.right, puzzles.answer_to(connection, player_id, puzzle.id)
    first = earlier or ratings.add_answer(connection, player_id, puzzle.id, str(move), now, correct=correct)
    if day is None:
        return first
    before = recent.get(calendar.shifted(day, -1))
    change, streak = None if earlier else first.rating_change, before.streak + 1 if before else 1
    puzzles.add_day(connection, row := DayRow(player_id, day, str(move), correct, change, streak))
    return row


def _in_the_coachs_words(site: Site, visitor: Visitor, puzzle: Puzzle) -> list[RatedMove]:
    site.warm_ups.wait_for(coach.warm_up, "The coach", visitor.patience)
    from ginrummy.coach.measured import explained

    return explained(puzzle.view, puzzle.win_chance, puzzle.figures)


def answer(site: Site, visitor: Visitor, puzzle_id: str, move: Move) -> PuzzleAnswer:
    player, token = identity.find(site, visitor), None
    site.limiter.spend(limits.PUZZLES, player.id if player else visitor.network)
    if puzzle_id.lower() not in shipped().entries:
        return mistakes.answer(site, player, puzzle_id, move)
    puzzle = shipped()[puzzle_id.lower()]
    check_legal(move, puzzle.view)
    moves, now = _in_the_coachs_words(site, visitor, puzzle), site.clock()  # first, since it may be refused
    with site.database.writing() as connection:
        if player:
            identity.lock_player(connection, player_id := player.id)
        else:
            player_id, token = _newcomer(site, connection, visitor, puzzle.id)
        counted = _counted(connection, player_id, puzzle, move, now)
        rating = ratings.rating_of(puzzles.solver(connection, player_id), now)
        reply: PuzzleAnswer = {
            "correct": counted.correct,
            "move": counted.move,
            "best": str(puzzle.right[0]),
            "right": list(map(str, puzzle.right)),
            "moves": moves,
            "themes": list(puzzle.themes),
            "rating": round(rating.value),
            "rating_change": counted.rating_change,
            "provisional": ratings.is_provisional(rating),
        }
        if isinstance(counted, DayRow):
            reply["daily"] = daily.standing_on(connection, counted.day, daily.recent_days(connection, player_id, now))
    if token:
        visitor.take_token(token)
    return reply
