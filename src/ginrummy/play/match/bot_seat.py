"""A bot in a seat: having it ready, and letting it answer. For a seat that has no bot, these do nothing."""

from ginrummy.games.game import Game, State
from ginrummy.games.seats import Seat
from ginrummy.language.marks import term
from ginrummy.play.errors import BusyError
from ginrummy.play.runtime.background import WarmUps
from ginrummy.play.site import Visitor
from ginrummy.store.matches import SeatRow


def prepare(warm_ups: WarmUps, game: Game, seat: SeatRow) -> None:
    if seat.level and (warm_up := game.levels[seat.level].warm_up(seat.bot_version)):
        warm_ups.start(game.id, warm_up)


def wait_until_ready(warm_ups: WarmUps, game: Game, seat: SeatRow, visitor: Visitor) -> None:
    """On a thread that all moves share, neither a warm-up nor a search may be waited for."""
    if seat.level is None or seat.bot_version is None:
        return
    level = game.levels[seat.level]
    if visitor.shares_a_thread and level.versions[seat.bot_version].searches:
        raise BusyError  # and the route tries again on a thread of its own
    if warm_up := level.warm_up(seat.bot_version):
        warm_ups.wait_for(game.id, warm_up, term(level.title), 0 if visitor.shares_a_thread else visitor.patience)


def answer(game: Game, seat: SeatRow, state: State) -> State:
    """The state once the bot has no move. It is handed its view, and nothing else."""
    while seat.level and (own := Seat(seat.seat)) in state.to_move:
        state = state.play(own, str(game.levels[seat.level].bot(seat.bot_version)(state.view(own))))
    return state
