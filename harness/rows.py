"""Made-up rows, for what needs more results than could be played."""

import orjson

from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import next_row, without_hand
from ginrummy.rules import Seat
from ginrummy.store.matches import MatchRow, SeatRow
from ginrummy.store.modes import Kind


def finished_daily(scores: tuple[int, int], hands_won: tuple[int, int], *, resigned: bool = False) -> Pov:
    """From the seat whose figures come first. Each seat's points all come in its last hand."""
    hands = [("knock", seat, 0) for seat in (0, 1) for _ in range(hands_won[seat] - 1)]
    hands += [("knock", seat, scores[seat]) for seat in sorted((0, 1), key=scores.__getitem__) if hands_won[seat]]
    row = MatchRow("", Kind.DAILY, "{}", "", 1, 0, hands_played=len(hands), hand_scores=orjson.dumps(hands).decode())
    state = without_hand(row)
    return Pov(next_row(row, state.resign(Seat(0)) if resigned else state, "", 0), SeatRow(0), SeatRow(1), 0)
