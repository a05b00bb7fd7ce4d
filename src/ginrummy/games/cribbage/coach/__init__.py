"""Hints and reviews. Hard's engine gives the chances, and is loaded only when one is wanted."""

from ginrummy.games import coaching
from ginrummy.games.card import NAMES
from ginrummy.games.cribbage import wire
from ginrummy.games.cribbage.bots import LEVELS
from ginrummy.games.cribbage.coach.facts import explained, theme_of
from ginrummy.games.cribbage.coach.sentences import LESSONS, sentence
from ginrummy.games.cribbage.events import listed
from ginrummy.games.cribbage.hand import Hand
from ginrummy.games.cribbage.scoring import count_of, in_order
from ginrummy.games.cribbage.view import View
from ginrummy.games.game import Json
from ginrummy.games.match import Match
from ginrummy.games.seats import Seat, labelled


def _chances(view: View) -> dict[str, float]:
    from ginrummy.games.cribbage.engine import board, outlook

    return {move: chance / board.SURE for move, chance in outlook.chances(view).items()}


def _chance_before_deal(match: Match[Hand], dealer: Seat) -> float:
    from ginrummy.games.cribbage.engine import board, outlook

    needs = match.rules.target - match.totals[0], match.rules.target - match.totals[1]
    return outlook.chance_before_deal(needs, dealer is Seat.YOU) / board.SURE


def _decision(view: View, moves: list[coaching.Graded], played: str | None) -> Json:
    """Of thirty claims, a review keeps only the true one and the one made."""
    position: wire.CribbagePosition = {
        "dealer": view.standing.dealer.label,
        "scores": labelled(view.standing.scores),
        "cards": listed(view.counting.cards if view.counting else in_order(view.cards)),
        "starter": None if view.starter is None else NAMES[view.starter],
        "count": count_of(view.run),
        "run": listed(view.run),
    }
    kept = [each for each in moves if view.phase != "show" or not played or each.move in (moves[0].move, played)]
    return {"position": position, "moves": explained(view, kept)}


COACH = coaching.coach_of(
    coaching.Judge(
        chances=_chances,
        chance_at_deal=lambda match: _chance_before_deal(match, match.dealer),
        chance_after=lambda match: _chance_before_deal(match, match.dealer.other),
        explain=_decision,
        theme=theme_of,
        sentence=sentence,
        lessons=LESSONS,
    ),
    engine="cribbage-1",
    level=LEVELS["hard"],
)
