"""The review of a match: each of the player's decisions graded on what they could know, and the luck of the cards."""

from collections.abc import Sequence

from ginrummy.coach.checking import with_mistakes_checked
from ginrummy.coach.evaluator import engine
from ginrummy.coach.grades import chance_between_hands, grade_moves
from ginrummy.coach.hints import explained_moves
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.luck import luck_of_a_draw, luck_of_the_deal
from ginrummy.coach.sentences import COMPUTER
from ginrummy.coach.summary import MatchTotals, in_one_paragraph, overview_of
from ginrummy.coach.types import Decision, GraphPoint, Review
from ginrummy.engine.analysis import Analysis
from ginrummy.rules.card import NAMES, each
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import Rules
from ginrummy.rules.match import Ending, Forfeit, Match
from ginrummy.rules.moves import Action, Event, Move
from ginrummy.rules.seats import Seat
from ginrummy.rules.view import View

_CUT_SHORT = {
    Forfeit(Seat.YOU, Ending.RESIGNATION): "You gave up",
    Forfeit(Seat.YOU, Ending.TIME): "You ran out of time",
    Forfeit(Seat.OPPONENT, Ending.RESIGNATION): "Your friend gave up, and you won",
    Forfeit(Seat.OPPONENT, Ending.TIME): "You won on time",
}


def _expected(view: View, analysis: Analysis) -> dict[str, float]:
    """The chance that the opponent holds each card, likeliest first. From the view, so it gives nothing away."""
    known, held = Knowledge(view), analysis.belief["held"].tolist()
    chances = {NAMES[card]: 1.0 for card in each(known.theirs)}
    chances |= {NAMES[card]: min(round(held[card], 2), 0.99) for card in each(known.live)}
    return dict(sorted(chances.items(), key=lambda entry: -entry[1]))


def _cost(view: View, move: Move) -> float:
    """Only two moves need a second look for this."""
    best = engine.best_move(view)
    if move == best:
        return 0.0
    both = view._replace(legal=(best, move))
    return grade_moves(engine.analyse(both, with_equity=True), both)[1].cost


class _Reviewer:
    def __init__(self, match: Match, opponent: str) -> None:
        self.match, self.opponent = match, opponent
        self.decisions: list[Decision] = []
        self.views: list[View] = []  # one for each decision
        self.graph: list[GraphPoint] = []
        self.luck = self.computer_cost = self.moved = 0.0

    def skip(self, finished: Hand) -> None:
        self.match = self.match.deal(finished.deck)
        for event in finished.events:
            self.match = self.match.play(event.by, event.move)

    def follow(self, finished: Hand) -> None:
        before, rules = self.chance_now, self.match.rules
        played_for = self.match.scoresheet.games_closed(rules)
        self.match = self.match.deal(finished.deck)
        for step, event in enumerate(finished.events):
            hand, view = self.match.hand, self.match.view(event.by)
            assert hand is not None
            if step == 0:
                self.luck += luck_of_the_deal(self.match, hand)
            if len(view.legal) > 1:
                self._grade(view, event, step)
            if event.action is Action.DRAW and event.card is not None:
                self.luck += luck_of_a_draw(self.match, hand, event.card)
            self.match = self.match.play(event.by, event.move)
        after = self.chance_now
        if rules.hollywood:  # the next hand may be for another game
            after = chance_between_hands(rules, self.match.scoresheet.games(rules)[played_for].scores)
        self.moved += after - before
        self._plot(len(finished.events), after)

    @property
    def chance_now(self) -> float:
        """Between hands."""
        result = self.match.result
        if result is None:
            return chance_between_hands(self.match.rules, self.match.scoresheet.scores)
        return float(result.winner is Seat.YOU)

    def _plot(self, step: int, win_chance: float) -> None:
        self.graph.append({"hand_number": self.match.hand_number, "step": step, "win_chance": win_chance})

    def _grade(self, view: View, event: Event, step: int) -> None:
        move = event.move
        if event.by is Seat.OPPONENT:
            self.computer_cost += _cost(view, move)
            return
        analysis = engine.analyse(view, with_equity=True)
        moves = explained_moves(view, analysis, self.opponent)
        best, played = moves[0], next(entry for entry in moves if entry["move"] == str(move))
        self.views.append(view)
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
                "expected": _expected(view, analysis),
            }
        )
        self._plot(step, best["win_chance"])


def review(
    rules: Rules,
    hands: Sequence[Hand],
    *,
    forfeit: Forfeit | None = None,
    opponent: str = COMPUTER,
    first_hand: int = 1,
    checked: bool = False,
) -> Review:
    """Review a match's finished hands, from `first_hand` on, for `Seat.YOU`. The order of undrawn cards is unused.

    A decision's `win_chance` is the chance before it, with best play; `cost` is what the move played took off that.
    """
    reviewer = _Reviewer(Match(rules, first_dealer=hands[0].dealer) if hands else Match(rules), opponent)
    for hand in hands[: first_hand - 1]:
        reviewer.skip(hand)
    start = reviewer.chance_now
    for hand in hands[first_hand - 1 :]:
        reviewer.follow(hand)
    decisions, result = reviewer.decisions, reviewer.match.result
    if checked:
        decisions = with_mistakes_checked(decisions, reviewer.views, opponent)
    cost = sum(decision["cost"] for decision in decisions)
    play, is_one_whole_game = reviewer.computer_cost - cost, first_hand == 1 and not rules.hollywood
    totals = MatchTotals(
        won=result.winner is Seat.YOU if result and is_one_whole_game else None,
        luck=reviewer.moved - play,
        play=play,
        last_chance=reviewer.chance_now,
        opponent=opponent,
        prize="game" if rules.hollywood else "match",
        cut_short=_CUT_SHORT[forfeit] if forfeit and result is None else "",
    )
    overview = overview_of(decisions, totals)
    return {
        "overview": overview,
        "summary": in_one_paragraph(overview),
        "checked": checked,
        "decisions": decisions,
        "graph": reviewer.graph,
        "start": start,
        "cost": round(cost, 4),
        "computer_cost": round(reviewer.computer_cost, 4),
        "luck": round(reviewer.luck, 4),
        "unexplained": round(totals.luck - reviewer.luck, 4),
    }
