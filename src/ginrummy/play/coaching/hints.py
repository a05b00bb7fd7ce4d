"""Hints during a match."""

from typing_extensions import TypedDict

from ginrummy.games.registry import AnyRatedMove
from ginrummy.language.marks import term, why
from ginrummy.play.errors import InvalidError
from ginrummy.play.match import disclosure
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import restore
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site
from ginrummy.store import matches
from ginrummy.store.database import Database

HINTED_MOVES = 3
_LARGE_MISTAKES = {"mistake", "blunder"}


class Hint(TypedDict):
    seq: int
    moves: list[AnyRatedMove]


def _best_few(moves: list[AnyRatedMove], always: str) -> list[AnyRatedMove]:
    """With the best of the kind that a player will always ask about."""
    few, asked_about = moves[:HINTED_MOVES], [move for move in moves if move["move"].split()[0] == always]
    return few + [move for move in asked_about[:1] if move not in few]


def note_help(database: Database, pov: Pov) -> None:
    if not pov.own.helped:
        with database.writing(one_statement=True) as connection:
            matches.mark_helped(connection, pov.row.id, pov.player_id)


def _is_large_mistake(move: str, moves: list[AnyRatedMove]) -> bool:
    """With the score as it is, or with it level."""
    return any(_LARGE_MISTAKES & {rated["grade"], rated.get("hand_grade")} for rated in moves if rated["move"] == move)


def hint(
    site: Site,
    pov: Pov,
    patience: float | None,
    *,
    every_move: bool,
    seq: int | None = None,
    before: str | None = None,
) -> Hint:
    """It has no moves, and is no help, if the match is past `seq`, or if the move that it comes `before` is sound."""
    coach, before = pov.game.coach, before and pov.game.read_move(before)
    disclosure.check_hint(pov)
    nothing: Hint = {"seq": pov.row.seq, "moves": []}
    if seq not in (None, pov.row.seq):
        return nothing
    position = restore(pov.row)
    if pov.seat not in position.to_move:
        raise InvalidError(why("no-choice", "There is no choice to make just now, so there is no hint."))
    site.limiter.spend(limits.HINTS, pov.player_id)
    site.warm_ups.wait_for(pov.game.id, coach.warm_up, term("The coach"), patience)
    moves = coach.rate(position.view(pov.seat))
    if before and not _is_large_mistake(before, moves):
        return nothing
    note_help(site.database, pov)
    return {"seq": pov.row.seq, "moves": moves if every_move else _best_few(moves, coach.always_hinted)}
