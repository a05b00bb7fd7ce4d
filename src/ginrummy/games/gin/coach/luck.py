"""The luck of the cards, in match equity for `Seat.YOU`.

Each piece is what came, less the mean of all that might as easily have come. So luck averages zero whoever plays and
however wrong the value net may be, and it does not depend on the order of the cards that were never drawn.
"""

from statistics import fmean

from ginrummy.games.card import PACK, Card, Cards, each, mask
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import Hand
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DRAW, TAKE
from ginrummy.rules.view import View


def _for_you(seat: Seat, luck: float) -> float:
    return luck if seat is Seat.YOU else -luck


def _above_average(equities: dict[Card, float], card: Card) -> float:
    return equities[card] - fmean(equities.values())


def _equity(view: View) -> float:
    return engine.analyse(view, with_equity=True, second_look=False).best.equity


def _equity_if_dealt(cards: Cards, view: View) -> float:
    """A seat's match equity had it been dealt these cards, leaving the upcard aside."""
    return _equity(view._replace(cards=cards, legal=(DRAW,)))


def luck_of_the_deal(match: MatchState, hand: Hand) -> float:
    """The two hands against the same hands changed over, and the upcard against the rest of the pack."""
    yours, theirs = hand.held
    hands = fmean(
        _equity_if_dealt(yours, match.view(seat)) - _equity_if_dealt(theirs, match.view(seat)) for seat in Seat
    )
    first = match.view(hand.turn)._replace(legal=(DRAW, TAKE))
    upcards = each(PACK ^ yours ^ theirs)
    equities = {upcard: _equity(first._replace(upcard=upcard)) for upcard in upcards}
    return hands + _for_you(hand.turn, _above_average(equities, hand.upcard))


def luck_of_a_draw(match: MatchState, hand: Hand, drawn: Card) -> float:
    """The card that the seat to move is about to draw, against the others in the stock."""
    stock = mask(hand.deck[-hand.stock :])
    return _for_you(hand.turn, _above_average(engine.equities_after_drawing(match.view(hand.turn), stock), drawn))
