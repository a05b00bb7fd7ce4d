"""Answering a puzzle. The first answer counts; any later one is told how the first went."""

from ginrummy.games.gin import coach
from ginrummy.games.gin.game import GIN
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.puzzles.puzzle import Puzzle
from ginrummy.language.marks import term, why
from ginrummy.play import calendar, identity
from ginrummy.play.errors import ConflictError
from ginrummy.play.gin.puzzles import daily, mistakes, ratings
from ginrummy.play.gin.puzzles.replies import PuzzleAnswer, Revisited, asked, check_legal
from ginrummy.play.identity.idempotency import earlier_use, note_use
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site, Visitor
from ginrummy.rules.moves import Move, parse_move
from ginrummy.store import matches, puzzles
from ginrummy.store.database import Connection
from ginrummy.store.puzzles import AnswerRow, DayRow


def _newcomer(site: Site, connection: Connection, visitor: Visitor, puzzle_id: str) -> tuple[str, str]:
    """A player's id and token. If the first reply was lost, and its cookie with it, the key finds the player again."""
    request = f"answer {puzzle_id}"
    if use := earlier_use(site, connection, visitor, None, request):
        identity.lock_player(connection, use.player_id)
        if len(puzzles.answered_ids(connection, use.player_id)) > 1 or matches.any_of(connection, use.player_id, 1):
            raise ConflictError(
                why("key-used", "That Idempotency-Key has been used. Send its player's cookie, or a new key.")
            )
        return use.player_id, identity.add_device(connection, use.player_id)
    player, token = identity.add(site, connection, visitor)
    note_use(site, connection, visitor, player.id, request, puzzle_id, is_new=True)
    return player.id, token


def _counted(connection: Connection, player_id: str, puzzle: Puzzle, move: Move, now: float) -> AnswerRow | DayRow:
    """The answer that counts. On its day a puzzle is asked afresh, though one met before moves no rating again."""
    day = daily.open_day_of(puzzle.id, now)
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


def answer(site: Site, visitor: Visitor, puzzle_id: str, move: Move) -> PuzzleAnswer:
    player, token = identity.find(site, visitor), None
    site.limiter.spend(limits.PUZZLES, player.id if player else visitor.network)
    site.warm_ups.wait_for(GIN.id, coach.warm_up, term("The coach"), visitor.patience)  # first, since it may be refused
    if puzzle_id.lower() not in shipped().entries:
        return mistakes.answer(site, player, puzzle_id, move)
    puzzle = shipped()[puzzle_id.lower()]
    check_legal(move, puzzle.view)
    now = site.clock()
    with site.database.writing() as connection:
        if player:
            identity.lock_player(connection, player_id := player.id)
        else:
            player_id, token = _newcomer(site, connection, visitor, puzzle.id)
        counted = _counted(connection, player_id, puzzle, move, now)
        rating = ratings.rating_of(puzzles.solver(connection, player_id), now)
        recent = daily.recent_days(connection, player_id, now)
        day = daily.standing_on(connection, counted.day, recent) if isinstance(counted, DayRow) else None
    if token:
        visitor.take_token(token)
    reply: PuzzleAnswer = {
        "correct": counted.correct,
        "move": counted.move,
        "best": str(puzzle.right[0]),
        "right": list(map(str, puzzle.right)),
        "moves": puzzle.verdict(parse_move(counted.move)),
        "themes": list(puzzle.themes),
        "rating": round(rating.value),
        "rating_change": counted.rating_change,
        "provisional": ratings.is_provisional(rating),
    }
    if day:
        reply["daily"] = day
    return reply


def _move_given(connection: Connection, player_id: str, puzzle_id: str, now: float) -> str | None:
    if day := daily.open_day_of(puzzle_id, now):
        given: AnswerRow | DayRow | None = daily.recent_days(connection, player_id, now).get(day)
    else:
        given = puzzles.answer_to(connection, player_id, puzzle_id)
    return given.move if given else None


def by_id(site: Site, visitor: Visitor, puzzle_id: str) -> Revisited:
    """One of the bank's, or of the player's own mistakes."""
    player = identity.find(site, visitor)
    site.limiter.spend(limits.PUZZLES, player.id if player else visitor.network)
    if (bank_id := puzzle_id.lower()) not in shipped().entries:
        return mistakes.by_id(site, player, puzzle_id)
    with site.database.reading() as connection:
        puzzle = asked(bank_id, puzzles.rating_of(connection, bank_id))
        move = _move_given(connection, player.id, bank_id, site.clock()) if player else None
    return {"id": bank_id, "view": puzzle["view"], "rating": puzzle["rating"], "move": move}
