"""Which of a review's mistakes rollouts confirm."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ginrummy.coach.analysis import rolled_out_moves
from ginrummy.coach.measured import OPPONENT
from ginrummy.coach.types import Decision, RatedMove
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import Rules
from ginrummy.rules.match import Match
from ginrummy.rules.moves import parse_move
from ginrummy.rules.seats import Seat
from ginrummy.rules.view import View

MOST_TRIED = 5  # in a match
LEAST_COST, LEAST_ERRORS = 0.02, 3


class Confirmed(NamedTuple):
    decision: Decision
    view: View
    moves: list[RatedMove]  # by rollouts
    cost: float


def _views(rules: Rules, hands: Sequence[Hand], places: set[tuple[int, int]]) -> dict[tuple[int, int], View]:
    match, views = Match(rules, first_dealer=hands[0].dealer), {}
    for hand in hands:
        match = match.deal(hand.deck)
        for step, event in enumerate(hand.events):
            if (match.hand_number, step) in places:
                views[match.hand_number, step] = match.view(Seat.YOU)
            match = match.play(event.by, event.move)
    return views


def _is_clear(cost: float, error: float) -> bool:
    return cost >= max(LEAST_COST, LEAST_ERRORS * error)


def _is_worth_trying(decision: Decision) -> bool:
    """One that the review has checked would only come out the same again."""
    if "check" in decision:
        return _is_clear(decision["check"]["cost"], decision["check"]["error"])
    return decision["cost"] >= LEAST_COST


def confirmed_mistakes(rules: Rules, hands: Sequence[Hand], decisions: Sequence[Decision]) -> Iterator[Confirmed]:
    """Of the biggest few. One that is made again in the same hand counts once. Any release's decisions will do."""
    biggest: dict[tuple[int, str], Decision] = {}
    for decision in sorted(filter(_is_worth_trying, decisions), key=lambda decision: -decision["cost"]):
        biggest.setdefault((decision["hand_number"], decision["best"]), decision)
    tried = {(each["hand_number"], each["step"]): each for each in list(biggest.values())[:MOST_TRIED]}
    for place, view in (_views(rules, hands, set(tried)) if tried else {}).items():
        decision = tried[place]
        moves = rolled_out_moves(view, (parse_move(decision["played"]), parse_move(decision["best"])), OPPONENT)
        played = next(move for move in moves if move["move"] == decision["played"])
        if _is_clear(played["cost"], played.get("error", 0.0)):
            yield Confirmed(decision, view, moves, played["cost"])
