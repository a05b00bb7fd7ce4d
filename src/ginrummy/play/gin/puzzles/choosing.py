"""The next puzzle. It reads the player's own answers and one row a puzzle, however many others have answered."""

from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.puzzles.themes import Kind, Theme
from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import NotFoundError
from ginrummy.play.gin.puzzles.daily import kept_back
from ginrummy.play.gin.puzzles.ratings import rating_of
from ginrummy.play.gin.puzzles.replies import Puzzle, asked
from ginrummy.play.identity.idempotency import earlier_use, note_use
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import new_id
from ginrummy.play.site import Site, Visitor
from ginrummy.store import puzzles
from ginrummy.store.database import Connection

_A_LITTLE_EASIER = 50  # so that somewhat more than half are solved


def _for_a_player(connection: Connection, player_id: str, among: list[str], now: float) -> str | None:
    """The same one until it is answered, unless others' answers move the ratings a good deal."""
    answered, wanted = (
        puzzles.answered_ids(connection, player_id),
        rating_of(puzzles.solver(connection, player_id), now),
    )
    fresh = (puzzle_id for puzzle_id in among if puzzle_id not in answered)
    seed = f"{player_id} {len(answered)}"
    return shipped().nearest(fresh, wanted.value - _A_LITTLE_EASIER, puzzles.ratings(connection), seed)


def _once_for_a_key(site: Site, visitor: Visitor, player_id: str, request: str, chosen: str | None) -> str | None:
    with site.database.writing() as connection:
        identity.lock_player(connection, player_id)
        use = earlier_use(site, connection, visitor, player_id, request)
        if use is None and chosen:
            note_use(site, connection, visitor, player_id, request, chosen, is_new=False)
    return use.match_id if use else chosen


def next_puzzle(site: Site, visitor: Visitor, theme: Theme | None, kind: Kind | None) -> Puzzle:
    """It makes no player: a first answer does."""
    now, player, key = site.clock(), identity.find(site, visitor), visitor.idempotency_key
    site.limiter.spend(limits.PUZZLES, player.id if player else visitor.network)
    reserved = kept_back(now)
    among = [puzzle_id for puzzle_id in shipped().ids(theme, kind) if puzzle_id not in reserved]
    if not among:
        raise NotFoundError(why("no-such-puzzle", "No puzzle has both that theme and that kind."))
    if player is None:  # by the starting ratings, so that a key always gives the same one
        chosen = shipped().nearest(among, rating_of(None, now).value - _A_LITTLE_EASIER, {}, key or new_id())
    else:
        with site.database.reading() as connection:
            chosen = _for_a_player(connection, player.id, among, now)
        if key:
            chosen = _once_for_a_key(site, visitor, player.id, f"puzzle {theme} {kind}", chosen)
    if chosen is None and (theme or kind):
        raise NotFoundError(
            why(
                "no-puzzle-left",
                "You have answered every puzzle of this sort, but for any kept back for the coming days.",
            )
        )
    if chosen is None:
        raise NotFoundError(
            why("no-puzzle-left", "You have answered every puzzle, but for any kept back for the coming days.")
        )
    with site.database.reading() as connection:
        return asked(chosen, puzzles.rating_of(connection, chosen))
