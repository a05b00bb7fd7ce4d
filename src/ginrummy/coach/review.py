"""The review of a match: each of the player's decisions graded on what they could know, and the luck of the cards."""

from collections.abc import Sequence

from ginrummy.coach.evaluator import engine
from ginrummy.coach.grades import chance_between_hands, grade_moves
from ginrummy.coach.hints import explained_moves
from ginrummy.coach.luck import luck_of_a_draw, luck_of_the_deal
from ginrummy.coach.reasons import their_known_cards
from ginrummy.coach.summary import COMPUTER, MatchTotals, summarise
from ginrummy.coach.types import Decision, GraphPoint, Review
from ginrummy.engine.analysis import Analysis
from ginrummy.rules.card import NAMES, PACK, Cards, each, mask
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import Rules
from ginrummy.rules.match import Ending, Forfeit, Match
from ginrummy.rules.moves import Action, Event
from ginrummy.rules.seats import Seat
from ginrummy.rules.view import View

_CUT_SHORT = {
    Forfeit(Seat.YOU, Ending.RESIGNATION): "You gave up",
    Forfeit(Seat.YOU, Ending.TIME): "You ran out of time",
    Forfeit(Seat.OPPONENT, Ending.RESIGNATION): "Your friend gave up, and you won",
    Forfeit(Seat.OPPONENT, Ending.TIME): "You won on time",
}


def _expected(view: View, analysis: Analysis, nameable: Cards) -> dict[str, float]:
    """The chance that the computer holds each card, likeliest first."""
    possible = each(PACK & nameable & ~view.cards & ~mask(view.pile))
    known, held = their_known_cards(view), analysis.belief["held"].tolist()
    chances = {NAMES[card]: 1.0 if known >> card & 1 else min(round(held[card], 2), 0.99) for card in possible}
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


class _Reviewer:
    def __init__(self, match: Match, opponent: str) -> None:
        self.match, self.opponent = match, opponent
        self.decisions: list[Decision] = []
        self.graph: list[GraphPoint] = []
        self.luck = self.computer_cost = 0.0

    def follow(self, finished: Hand) -> None:
        self.match = self.match.deal(finished.deck)
        ever_drawn = mask(finished.deck[: -finished.stock])
        for step, event in enumerate(finished.events):
            hand, view = self.match.hand, self.match.view(event.by)
            assert hand is not None
            if step == 0:
                self.luck += luck_of_the_deal(self.match, hand)
            if len(view.legal) > 1:
                self._grade(view, event, step, ever_drawn)
            if event.action is Action.DRAW and event.card is not None:
                self.luck += luck_of_a_draw(self.match, hand, event.card)
            self.match = self.match.play(event.by, event.move)
        self._plot(len(finished.events), self.chance_now)

    @property
    def chance_now(self) -> float:
        """Between hands."""
        result = self.match.result
        if result is None:
            return chance_between_hands(self.match.rules, self.match.scoresheet.scores)
        return float(result.winner is Seat.YOU)

    def _plot(self, step: int, win_chance: float) -> None:
        self.graph.append({"hand_number": self.match.hand_number, "step": step, "win_chance": win_chance})

    def _grade(self, view: View, event: Event, step: int, ever_drawn: Cards) -> None:
        analysis, move = engine.analyse(view, with_equity=True), event.move
        if event.by is Seat.OPPONENT:
            self.computer_cost += next(
                cost for option, _, cost, _ in grade_moves(analysis, view) if option.move == move
            )
            return
        moves = explained_moves(view, analysis, self.opponent)
        best, played = moves[0], next(entry for entry in moves if entry["move"] == str(move))
        self.decisions.append(
            {
                "hand_number": view.hand_number,
                "step": step,
                "played": played["move"],
                "best": best["move"],
                "cost": played["cost"],
                "grade": played["grade"],
                "win_chance": best["win_chance"],
                "moves": moves,
                "expected": _expected(view, analysis, ever_drawn),
            }
        )
        self._plot(step, best["win_chance"])


def review(rules: Rules, hands: Sequence[Hand], *, forfeit: Forfeit | None = None, opponent: str = COMPUTER) -> Review:
    """Review a match's finished hands for `Seat.YOU`. No card that was never drawn is named, and their order is unused.

    A decision's `win_chance` is the chance before it, with best play; `cost` is what the move played took off that.
    """
    reviewer = _Reviewer(Match(rules, first_dealer=hands[0].dealer) if hands else Match(rules), opponent)
    start = reviewer.chance_now
    for hand in hands:
        reviewer.follow(hand)
    result, cost = reviewer.match.result, sum(decision["cost"] for decision in reviewer.decisions)
    totals = MatchTotals(
        won=None if result is None else result.winner is Seat.YOU,
        resigned=forfeit is not None and result is None,
        opponent=opponent,
        cut_short=_CUT_SHORT[forfeit] if forfeit else "",
        decisions=len(reviewer.decisions),
        cost=cost,
        computer_cost=reviewer.computer_cost,
        luck=reviewer.luck,
        last_chance=reviewer.chance_now,
        unexplained=reviewer.chance_now - start - reviewer.luck + cost - reviewer.computer_cost,
    )
    return {
        "decisions": reviewer.decisions,
        "graph": reviewer.graph,
        "start": start,
        "cost": round(cost, 4),
        "computer_cost": round(reviewer.computer_cost, 4),
        "luck": round(reviewer.luck, 4),
        "unexplained": round(totals.unexplained, 4),
        "summary": summarise(totals),
    }
