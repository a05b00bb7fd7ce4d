"""A position with its moves in order: all that a reason can draw on."""

from collections.abc import Mapping, Sequence

from ginrummy.coach.facts import Goal, Prize, VerdictFact
from ginrummy.coach.grades import GradedMove
from ginrummy.coach.knowledge import Knowledge
from ginrummy.engine.analysis import Analysis, Option
from ginrummy.rules.card import Card, Cards
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.moves import Action, Move
from ginrummy.rules.view import View

CLOSE = 0.003  # in match-winning chance: under a point of score


def level_score(rules: Rules) -> int:
    """Where both players have as far to go as at the start of a classic match, if the target allows."""
    return max(rules.target - CLASSIC.target, 0)


class Choice:
    """`hand_costs` are the moves' costs at a level score, where the coach would play `level_best`."""

    def __init__(
        self,
        view: View,
        analysis: Analysis,
        graded: Sequence[GradedMove],
        hand_costs: Mapping[Move, float],
        level_best: Move,
    ) -> None:
        self.view, self.known, self.level_best = view, Knowledge(view), level_best
        self.options = [each.option for each in graded]
        self.best = self.options[0]
        self.prize: Prize = "game" if view.rules.hollywood else "match"
        self._belief = analysis.belief
        # In a match that is all but decided every move costs little, and that does not make them alike.
        self._gaps = {each.option.move: max(each.cost, hand_costs[each.option.move]) for each in graded}

    def first(self, action: Action) -> Option | None:
        return next((option for option in self.options if option.move.action is action), None)

    def is_close(self, option: Option) -> bool:
        """To the best move."""
        return self._gaps[option.move] < CLOSE

    def verdict(self, option: Option, rival: Option) -> VerdictFact:
        """One of the two is the best move."""
        is_better = option is self.best
        is_close = self.is_close(rival if is_better else option)
        return {"kind": "close" if is_close else "judgement", "rival": str(rival.move), "is_better": is_better}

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
