"""One number that orders the leaderboard: winners above losers, then by margin, and quitters last."""

from ginrummy.play.replaying import margin_of
from ginrummy.store.matches import MatchRow

_WIN = 100_000  # far above any margin that the classic rules allow
LAST = -_WIN


def standing_of(row: MatchRow) -> int:
    return LAST if row.resigned else row.won * _WIN + margin_of(row)


def won_and_margin(standing: int) -> tuple[bool, int]:
    won = standing > _WIN // 2
    return won, standing - won * _WIN
