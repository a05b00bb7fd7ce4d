"""One number that orders the leaderboard: winners above losers, then by margin, and quitters last."""

from ginrummy.play.match.pov import Pov

_WIN = 100_000  # far above any margin that the classic rules allow
LAST = -_WIN


def standing_of(pov: Pov) -> int:
    return LAST if pov.gave_up else pov.won * _WIN + pov.margin


def won_and_margin(standing: int) -> tuple[bool, int]:
    won = standing > _WIN // 2
    return won, standing - won * _WIN
