"""A position with its moves in order: all that a reason can draw on."""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from ginrummy.games.card import Card, Cards
from ginrummy.games.gin.coach.facts import EndingFact, Endings, Goal, Prize, VerdictFact
from ginrummy.games.gin.coach.grades import GradedMove
from ginrummy.games.gin.coach.knowledge import Knowledge
from ginrummy.games.gin.coach.reasons import worth
from ginrummy.games.gin.engine.analysis import Analysis, Option
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import Action, Move
from ginrummy.rules.view import View

CLOSE = 0.003  # in match-winning chance: under a point of score
DEALS_PLAYED_OUT = 1536  # for each move's endings
_CLEARLY = 2.5  # standard errors; more than two, since the ending is picked from several


def level_score(rules: Rules) -> int:
    """Where both players have as far to go as at the start of a classic match, if the target allows."""
    return max(rules.target - CLASSIC.target, 0)


def _differ(share: float, other: float) -> bool:
    error = sqrt((share * (1 - share) + other * (1 - other)) / DEALS_PLAYED_OUT)
    return abs(share - other) > _CLEARLY * error


class Level(NamedTuple):
    """The position at a level score: what each move would cost there, and what the coach would play."""

    costs: Mapping[Move, float]
    best: Move


class Choice:
    """The best move is set against `played`, if that is another throw or knock. `endings` are by rollouts."""

    def __init__(
        self,
        view: View,
        analysis: Analysis,
        graded: Sequence[GradedMove],
        level: Level,
        played: Move | None,
        endings: Mapping[Move, Endings],
    ) -> None:
        self.view, self.known, self.level = view, Knowledge(view), level
        self.options = [each.option for each in graded]
        self.best, self.first_choice = self.options[0], analysis.best
        with_a_card = (option for option in self.options[1:] if option.move.card is not None)
        self.played = next((option for option in with_a_card if option.move == played), None)
        self.costs = {each.option.move: each.cost for each in graded}
        self.prize: Prize = "game" if view.rules.hollywood else "match"
        self._belief, self._endings = analysis.belief, endings

    def first(self, action: Action) -> Option | None:
        return next((option for option in self.options if option.move.action is action), None)

    def gap(self, option: Option) -> float:
        """To the best move. In a match that is all but decided every move costs little, and they are not all alike."""
        return max(self.costs[option.move], self.level.costs[option.move])

    def is_close(self, option: Option) -> bool:
        return self.gap(option) < CLOSE

    def verdict(self, option: Option, rival: Option) -> VerdictFact | EndingFact:
        """Where no count of cards parts two moves. One of them is the best."""
        is_better = option is self.best
        if self.is_close(rival if is_better else option):
            return {"kind": "close", "rival": str(rival.move), "is_better": is_better}
        return self._ending(option, rival) or {"kind": "judgement", "rival": str(rival.move), "is_better": is_better}

    def _ending(self, option: Option, rival: Option) -> EndingFact | None:
        """The ending that does most for the best move, of those whose shares differ by more than chance."""
        own, other = self._endings.get(option.move), self._endings.get(rival.move)
        if own is None or other is None:
            return None
        side = 1 if option is self.best else -1
        gains = {
            ending: side * weight * (own[ending] - other[ending])
            for ending, weight in worth.AN_ENDING.items()
            if _differ(own[ending], other[ending])
        }
        if max(gains.values(), default=0) <= 0:
            return None
        ending = max(gains, key=gains.__getitem__)
        shares = own[ending], other[ending]
        return {
            "kind": "ending",
            "rival": str(rival.move),
            "ending": ending,
            "share": shares[0],
            "rival_share": shares[1],
        }

    def outs(self, goal: Goal, option: Option) -> Cards:
        return self.known.outs(goal, option.kept)

    def risk(self, card: Card) -> float:
        """The chance that a card would meld for the opponent. It is 0 only where it cannot."""
        if not self.known.could_meld_for_them(card):
            return 0.0
        return min(max(round(float(self._belief[card]["melds"]), 2), 0.01), 0.99)


def card_of(option: Option) -> Card:
    """The card thrown, by a throw or after a take."""
    card = (option.then or option.move).card
    assert card is not None
    return card
