"""Hints during a match."""

from typing_extensions import TypedDict

from ginrummy.games.gin import coach
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.play.errors import InvalidError
from ginrummy.play.match import disclosure
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import restore
from ginrummy.play.runtime import limits
from ginrummy.play.site import Site
from ginrummy.rules.moves import Action, Move
from ginrummy.store import matches
from ginrummy.store.database import Database

HINTED_MOVES = 3
_LARGE_MISTAKES = {"mistake", "blunder"}


class Hint(TypedDict):
    seq: int
    moves: list[RatedMove]


def _best_few(moves: list[RatedMove]) -> list[RatedMove]:
    """With the best knock, which a player will always ask about."""
    few, knocks = moves[:HINTED_MOVES], [move for move in moves if move["move"].startswith(Action.KNOCK)]
    return few + [knock for knock in knocks[:1] if knock not in few]


def note_help(database: Database, pov: Pov) -> None:
    if not pov.own.helped:
        with database.writing(one_statement=True) as connection:
            matches.mark_helped(connection, pov.row.id, pov.player_id)


def _is_large_mistake(move: Move, moves: list[RatedMove]) -> bool:
    """With the score as it is, or with it level."""
    return any(_LARGE_MISTAKES & {rated["grade"], rated["hand_grade"]} for rated in moves if rated["move"] == str(move))


def hint(
    site: Site,
    pov: Pov,
    patience: float | None,
    *,
    every_move: bool,
    seq: int | None = None,
    before: Move | None = None,
) -> Hint:
    """It has no moves, and is no help, if the match is past `seq`, or if the move that it comes `before` is sound."""
    disclosure.check_hint(pov)
    nothing: Hint = {"seq": pov.row.seq, "moves": []}
    if seq not in (None, pov.row.seq):
        return nothing
    position = restore(pov.row)
    if position.turn is not pov.seat:
        raise InvalidError("There is no choice to make just now, so there is no hint.")
    site.limiter.spend(limits.HINTS, pov.player_id)
    site.warm_ups.wait_for(coach.warm_up, "Master", patience)
    from ginrummy.games.gin.coach.hints import hint as rank_moves

    moves = rank_moves(position.view(pov.seat))
    if before and not _is_large_mistake(before, moves):
        return nothing
    note_help(site.database, pov)
    return {"seq": pov.row.seq, "moves": moves if every_move else _best_few(moves)}
