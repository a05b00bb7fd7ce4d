"""A bot in a seat: having it ready, and letting it answer. For a seat that has no bot, these do nothing."""

from ginrummy.games.gin.bots import LEVELS, bot_for
from ginrummy.play.runtime.background import WarmUps
from ginrummy.rules.match import MatchState
from ginrummy.store.matches import SeatRow


def prepare(warm_ups: WarmUps, seat: SeatRow) -> None:
    if seat.level and (warm_up := LEVELS[seat.level].warm_up(seat.bot_version)):
        warm_ups.start(warm_up)


def wait_until_ready(warm_ups: WarmUps, seat: SeatRow, patience: float | None) -> None:
    if seat.level and (warm_up := LEVELS[seat.level].warm_up(seat.bot_version)):
        warm_ups.wait_for(warm_up, LEVELS[seat.level].title, patience)


def answer(seat: SeatRow, state: MatchState) -> MatchState:
    """The state once it is no longer the bot's turn. It is handed its view, and nothing else."""
    while seat.level and (turn := state.turn) is not None and turn == seat.seat:
        state = state.play(turn, bot_for(seat.level, seat.bot_version)(state.view(turn)))
    return state
