"""What a seat's decisions gave away, beside what others would have given away in the same positions."""

from collections.abc import Iterable, Iterator

from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.grades import chance_between_hands, grade_moves
from ginrummy.games.gin.coach.rating.estimate import HandLosses
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action, Move
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.view import View

# These versions for good: a new one would move every rating.
_YARDSTICKS = (bot_for("easy", 1), bot_for("medium", 1), bot_for("hard", 1))
_TYPICAL_GIN = 35
_LEAST_STAKE = 0.01  # in a match as lopsided as this, costs are mostly rounding, and count for less
_KNOCKS = (Action.KNOCK, Action.BIG_GIN)


def _stake(view: View) -> float:
    """The chance of winning the match that a typical gin is worth in this hand."""
    (ours, theirs), points = view.scores, _TYPICAL_GIN * view.multiplier
    won = chance_between_hands(view.rules, (ours + points, theirs))
    lost = chance_between_hands(view.rules, (ours, theirs + points))
    return max((won - lost) / 2, _LEAST_STAKE)


def decision_losses(view: View, played: Move) -> HandLosses:
    graded, stake = grade_moves(engine.analyse(view, with_equity=True, second_look=False), view), _stake(view)
    costs = {each.option.move: each.cost / stake for each in graded}
    if costs[played] and played == engine.best_move(view):  # Master's second look has overruled its policy
        costs[played] = 0
    cost, usual = costs[played], [costs[choose(view)] for choose in _YARDSTICKS]
    is_pick_up = view.cards.bit_count() == HAND_SIZE
    is_about_knocking = played.action in _KNOCKS or graded[0].option.move.action in _KNOCKS
    return HandLosses(
        decisions=1,
        ordinary=min(cost, max(usual)),
        par=sum(usual) / len(usual),
        gross=max(cost - max(usual), 0),
        at_random=sum(costs.values()) / len(costs),
        taking=cost * is_pick_up,
        throwing=cost * (not is_pick_up and not is_about_knocking),
        knocking=cost * is_about_knocking,
    )


def losses_by_hand(match: MatchState, hands: Iterable[Hand], seat: Seat) -> Iterator[HandLosses]:
    """From `match` before its first deal, for each hand in which the seat had a choice. The last may be unfinished."""
    for hand in hands:
        match, decisions = match.deal(hand.deck), []
        for event in hand.events:
            if event.by is seat and len((view := match.view(seat)).legal) > 1:
                decisions.append(decision_losses(view, event.move))
            match = match.play(event.by, event.move)
        if decisions:
            yield HandLosses.total(decisions).rounded()
