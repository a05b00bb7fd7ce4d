"""One number that orders the leaderboard: winners above losers, then by margin, and quitters last."""

from ginrummy.play import calendar
from ginrummy.play.match.pov import Pov

_WIN = 100_000  # far above any margin that the classic rules allow
LAST = -_WIN


def ended_in_time(pov: Pov) -> bool:
    return pov.row.finished_at is not None and calendar.is_open(pov.row.day, pov.row.finished_at)


def standing_of(pov: Pov) -> int:
    return LAST if pov.gave_up else pov.won * _WIN + pov.margin


def won_and_margin(standing: int) -> tuple[bool, int]:
    won = standing > _WIN // 2
    return won, standing - won * _WIN
