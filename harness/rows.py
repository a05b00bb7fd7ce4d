"""Made-up rows, for what needs more results than could be played."""

from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import next_row
from ginrummy.rules import Seat
from ginrummy.rules.match import MatchState
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.store.matches import Kind, MatchRow, SeatRow


def finished_daily(scores: tuple[int, int], hands_won: tuple[int, int], *, resigned: bool = False) -> Pov:
    """From the seat whose figures come first."""
    match = MatchState(scoresheet=Scoresheet(sum(hands_won), scores, hands_won))
    row = MatchRow("", Kind.DAILY, "{}", "", match.first_dealer, 0)
    return Pov(next_row(row, match.resign(Seat(0)) if resigned else match, "", 0), SeatRow(0), SeatRow(1), 0)
