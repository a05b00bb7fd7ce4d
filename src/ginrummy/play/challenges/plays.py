"""A finished match against the bot, with no card in it. A challenge stores its maker's."""

from typing_extensions import TypedDict

from ginrummy.play.match.pov import Pov
from ginrummy.rules import Rules, Seat, wire
from ginrummy.rules.match import MatchState, MatchResult
from ginrummy.rules.scoresheet import Scoresheet
from ginrummy.store.hands import HandRow


class Play(TypedDict):
    seat: int
    resigned: bool
    helped: bool
    hands: list[tuple[wire.Outcome, int | None, int]]  # each with the winning seat and the points


def play_of(pov: Pov, finished: list[HandRow]) -> Play:
    scores = [(hand.outcome, hand.winner, hand.points) for hand in finished]
    return {"seat": pov.own.seat, "resigned": pov.gave_up, "helped": pov.own.helped, "hands": scores}


def result_of(play: Play, rules: Rules) -> MatchResult:
    seat = Seat(play["seat"])
    state = MatchState(rules, Scoresheet.of(play["hands"], rules), first_dealer=seat.other)
    result = (state.resign(seat) if play["resigned"] else state).result
    assert result is not None
    return result
