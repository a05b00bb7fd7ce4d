"""Made-up rows, for what needs more results than could be played."""

import orjson

from ginrummy.games.endings import Ending, Forfeit
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import next_row, scored
from ginrummy.rules import Seat
from ginrummy.store.matches import MatchRow, SeatRow
from ginrummy.store.modes import Kind


def finished_daily(scores: tuple[int, int], hands_won: tuple[int, int], *, resigned: bool = False) -> Pov:
    """From the seat whose figures come first. Each seat's points all come in its last hand."""
    hands = [("knock", seat, 0) for seat in (0, 1) for _ in range(hands_won[seat] - 1)]
    hands += [("knock", seat, scores[seat]) for seat in sorted((0, 1), key=scores.__getitem__) if hands_won[seat]]
    row = MatchRow("", "gin", Kind.DAILY, "{}", "", 1, 0, hands_played=len(hands))
    state = scored(row := row._replace(hand_scores=orjson.dumps(hands).decode()))
    ended = state.forfeited(Forfeit(Seat(0), Ending.RESIGNATION)) if resigned else state
    return Pov(next_row(row, ended, "", 0)[0], SeatRow(0), SeatRow(1), 0)
