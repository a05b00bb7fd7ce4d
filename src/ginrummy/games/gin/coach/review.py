"""The review of a match: each of the player's decisions graded on what they could know, and the luck of the cards."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ginrummy.games.endings import Ending, Forfeit
from ginrummy.games.game import Json, Place, Slip
from ginrummy.games.gin.coach import checking
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.expected import expected_cards
from ginrummy.games.gin.coach.grades import chance_between_hands, grade_moves
from ginrummy.games.gin.coach.hints import explained_against_best, explained_moves
from ginrummy.games.gin.coach.lesson import MISTAKES, advice_on, is_deep, place_of
from ginrummy.games.gin.coach.luck import luck_of_a_draw, luck_of_the_deal
from ginrummy.games.gin.coach.sentences import COMPUTER
from ginrummy.games.gin.coach.summary import MatchTotals
from ginrummy.games.gin.coach.types import Decision, GraphPoint, RatedMove, Review
from ginrummy.games.seats import Seat
from ginrummy.rules.hand import Hand
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action, Event, Move
from ginrummy.rules.view import View


def _cost(view: View, move: Move) -> float:
    """Only two moves need a second look for this."""
    best = engine.best_move(view)
    if move == best:
        return 0.0
    both = view._replace(legal=(best, move))
    return grade_moves(engine.analyse(both, with_equity=True), both)[1].cost


def weigh(view: View, move: Move) -> tuple[float, Slip | None]:
    """As in a review, but only a costly move is explained."""
    if move == engine.best_move(view):
        return 0.0, None
    analysis = engine.analyse(view, with_equity=True)
    graded = grade_moves(analysis, view)
    played = next(each for each in graded if each.option.move == move)
    if played.grade not in MISTAKES:
        return played.cost, None
    rated, best = explained_against_best(view, analysis, graded, played)
    return played.cost, Slip(rated, best, advice_on(rated, best["move"]))


def replayed(rules: Rules, hands: Sequence[Hand]) -> tuple[MatchState, dict[Place, View]]:
    """The match after these hands, and what the player saw at each of their turns."""
    match, views = MatchState(rules, first_dealer=hands[0].dealer) if hands else MatchState(rules), {}
    for hand in hands:
        match = match.deal(hand.deck)
        for step, event in enumerate(hand.events):
            if event.by is Seat.YOU:
                views[match.hand_number, step] = match.view(Seat.YOU)
            match = match.play(event.by, event.move)
    return match, views


def _chance_after(match: MatchState) -> float:
    """Between hands."""
    if match.result is None:
        return chance_between_hands(match.rules, match.scoresheet.scores)
    return float(match.result.winner is Seat.YOU)


class _Figures(NamedTuple):
    decisions: list[Decision]
    graph: list[GraphPoint]
    start: float
    computer_cost: float
    luck: float
    moved: float  # the whole change in the player's chance


class _Reviewer:
    def __init__(self, match: MatchState) -> None:
        self.match = match
        self.decisions: list[Decision] = []
        self.graph: list[GraphPoint] = []
        self.luck = self.computer_cost = self.moved = 0.0

    def follow(self, finished: Hand) -> None:
        before, rules = _chance_after(self.match), self.match.rules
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
        after = _chance_after(self.match)
        if rules.hollywood:  # the next hand may be for another game
            after = chance_between_hands(rules, self.match.scoresheet.games(rules)[played_for].scores)
        self.moved += after - before
        self._plot(len(finished.events), after)

    def _plot(self, step: int, win_chance: float) -> None:
        self.graph.append({"hand_number": self.match.hand_number, "step": step, "win_chance": win_chance})

    def _grade(self, view: View, event: Event, step: int) -> None:
        move = event.move
        if event.by is Seat.OPPONENT:
            self.computer_cost += _cost(view, move)
            return
        analysis = engine.analyse(view, with_equity=True)
        moves = explained_moves(view, analysis, played=move)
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
                "expected": expected_cards(view, analysis),
            }
        )
        self._plot(step, best["win_chance"])


def _followed(match: MatchState, hands: Sequence[Hand]) -> _Figures:
    reviewer = _Reviewer(match)
    for hand in hands:
        reviewer.follow(hand)
    start = _chance_after(match)
    return _Figures(reviewer.decisions, reviewer.graph, start, reviewer.computer_cost, reviewer.luck, reviewer.moved)


def _figures_of(made: Review) -> _Figures:
    moved = made["luck"] + made["unexplained"] + made["computer_cost"] - made["cost"]
    return _Figures(made["decisions"], made["graph"], made["start"], made["computer_cost"], made["luck"], moved)


def _without_reason(move: RatedMove) -> Json:
    return {key: value for key, value in move.items() if key != "reason"}


def review(
    rules: Rules,
    hands: Sequence[Hand],
    *,
    forfeit: Forfeit | None = None,
    opponent: str = COMPUTER,
    first_hand: int = 1,
    checked: bool = False,
    deeper: Collection[Place] = (),
    earlier: Review | None = None,
) -> Json:
    """Review a match's finished hands, from `first_hand` on, for `Seat.YOU`. The order of undrawn cards is unused.

    It holds facts and no sentences: `summary.worded` makes a `Review` of it.
    A decision's `win_chance` is the chance before it, with best play; `cost` is what the move played took off that.
    The decisions at `deeper` are rolled out. What an `earlier` review of the whole match has found is not done again.
    """
    match, views = replayed(rules, hands)
    if earlier and checked:
        figures = _figures_of(earlier)
    else:
        before = replayed(rules, hands[: first_hand - 1])[0]._replace(first_dealer=match.first_dealer)
        figures = _followed(before, hands[first_hand - 1 :])
    known = {place_of(each): each for each in earlier["decisions"] if is_deep(each)} if earlier else {}
    decisions = [known.get(place_of(each), each) for each in figures.decisions]
    decisions = checking.with_checks(decisions, views, deeper, checking.MOST_CHECKED if checked else 0)
    cost, result = sum(decision["cost"] for decision in decisions), match.result
    play, cut_short = figures.computer_cost - cost, forfeit if result is None else None
    won = cut_short.loser is Seat.OPPONENT if cut_short else result and result.winner is Seat.YOU
    totals = MatchTotals(
        won=won if cut_short or first_hand == 1 else None,
        luck=figures.moved - play,
        play=play,
        last_chance=_chance_after(match),
        opponent=opponent,
        prize="game" if rules.hollywood else "match",
        cut_short="" if cut_short is None else "time" if cut_short.ending is Ending.TIME else "resignation",
    )
    return {
        "totals": totals._asdict(),
        "checked": checked,
        "decisions": [{**each, "moves": list(map(_without_reason, each["moves"]))} for each in decisions],
        "graph": figures.graph,
        "start": figures.start,
        "cost": round(cost, 4),
        "computer_cost": round(figures.computer_cost, 4),
        "luck": round(figures.luck, 4),
        "unexplained": round(totals.luck - figures.luck, 4),
    }
