"""Grading moves by winning chance, and reviewing a record: for any game's coach.

A review is stored as facts. `worded` makes its sentences when it is shown.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from ginrummy.games import shapes
from ginrummy.games.endings import FORFEITS
from ginrummy.games.game import DEAL, Asked, Coach, Json, Replayed, Slip, State, unlogged
from ginrummy.games.levels import Level
from ginrummy.games.seats import Seat
from ginrummy.language.words import gettext

DIGITS = 4
# The least cost of each grade, in chance of winning the match. At the start of Gin Rummy 0.01 is about two points.
GRADES: tuple[tuple[shapes.Grade, float], ...] = (
    ("blunder", 0.06),
    ("mistake", 0.025),
    ("inaccuracy", 0.01),
    ("good", 0.0),
)
_WORTH_A_LOOK = GRADES[2][1]
_EVEN_LUCK = 0.1
_KEPT_IN_A_REVIEW = 4


class Graded(NamedTuple):
    move: str
    win_chance: float
    cost: float
    grade: shapes.Grade


Explain: TypeAlias = Callable[[Any, list[Graded], str | None], Json]


def graded(chances: Mapping[str, float]) -> list[Graded]:
    """The best first. A chance may stray a little outside 0 to 1, to order moves in a match that is as good as over."""
    ranked = sorted(chances, key=chances.__getitem__, reverse=True)
    shown = {move: round(min(max(chance, 0.0), 1.0), DIGITS) for move, chance in chances.items()}
    moves = []
    for move in ranked:
        cost = round(shown[ranked[0]] - shown[move], DIGITS)
        grade = next(grade for grade, least in GRADES if cost >= least)
        moves.append(Graded(move, shown[move], cost, "best" if chances[move] == chances[ranked[0]] else grade))
    return moves


def of_the_best_few(explained: Callable[[Any, list[Graded]], list[Json]]) -> Explain:
    """For a game with many moves: all in a hint, and in a review the best few and the one played."""

    def explain(view: Any, moves: list[Graded], played: str | None) -> Json:
        rest = [each for each in moves[_KEPT_IN_A_REVIEW:] if not played or each.move == played]
        return {"moves": explained(view, moves[:_KEPT_IN_A_REVIEW] + rest)}

    return explain


def kinds_of_fact(decision: Json) -> tuple[set[str], set[str]]:
    """About the move played, and about the best."""
    played, best = (
        {fact["kind"] for move in decision["moves"] if move["move"] == decision[key] for fact in move["facts"]}
        for key in ("played", "best")
    )
    return played, best


@dataclass(frozen=True, kw_only=True)
class Judge:
    """What a game knows about its own moves."""

    chances: Callable[[Any], Mapping[str, float]]  # a view's moves, each with the viewer's chance after it
    chances_with: Callable[[Any, str], Mapping[str, float]] | None = None  # and one played, where those are only some
    chance_at_deal: Callable[[Any], float]  # `Seat.YOU`'s, in a state whose hand is just dealt, whatever the cards
    chance_after: Callable[[Any], float] | None = None  # and between hands, if who deals next matters
    explain: Explain  # a decision's fields, with `moves`, given any played
    theme: Callable[[Json], str]  # the kind of slip that a costly decision was
    sentence: Callable[[Any], str]  # one of a move's facts, in words
    lessons: Mapping[str, str]  # advice for each theme


def _costliest_theme(judge: Judge, slips: list[Json]) -> str | None:
    costs: dict[str, float] = {}
    for slip in slips:
        theme = judge.theme(slip)
        costs[theme] = costs.get(theme, 0.0) + slip["cost"]
    return max(costs, key=costs.__getitem__, default=None)


def _point(state: State, chance: float) -> shapes.ChancePoint:
    number = state.hands_played + bool(state.to_move)
    return {"hand_number": number, "step": len(state.log), "win_chance": round(chance, DIGITS)}


def _chance_at_end(judge: Judge, state: State) -> float:
    result = state.result
    return (judge.chance_after or judge.chance_at_deal)(state) if result is None else float(result.winner is Seat.YOU)


def _judged(judge: Judge, view: Any, move: str) -> tuple[list[Graded], Graded]:
    """A view's moves, the best first, and the one played among them."""
    moves = graded(judge.chances_with(view, move) if judge.chances_with else judge.chances(view))
    return moves, next(each for each in moves if each.move == move)


def _decision(judge: Judge, view: Any, moves: list[Graded], played: Graded) -> Json:
    best = played if played.grade == "best" else moves[0]
    verdict = {"played": played.move, "best": best.move, "cost": played.cost, "grade": played.grade}
    return {**verdict, **judge.explain(view, moves, played.move)}


def review(judge: Judge, replayed: Replayed, asked: Asked) -> Json:
    """Each of `Seat.YOU`'s choices, graded on what they could know. Luck is all that neither side's choices explain."""
    hands = [states for states in replayed.hands if asked.hand_number in (None, states[0].hands_played + 1)]
    decisions: list[Json] = []
    graph: list[shapes.ChancePoint] = []
    their_cost = 0.0
    for states in hands:
        for before, after in pairwise(states):
            seat, move = unlogged(after.log[-1])
            view = before.view(seat := before.to_move[0] if seat is None else seat)
            if len(view.legal) < 2:
                continue
            moves, played = _judged(judge, view, move)
            if seat is not Seat.YOU:
                their_cost += played.cost
                continue
            graph.append(_point(before, moves[0].win_chance))
            decisions.append({**graph[-1], **_decision(judge, view, moves, played)})
        graph.append(_point(states[-1], _chance_at_end(judge, states[-1])))
    start = round(judge.chance_at_deal(hands[0][0]), DIGITS) if hands else 0.5
    cost, result = sum(each["cost"] for each in decisions), None if asked.hand_number else replayed.state.result
    slips = [place for place, each in enumerate(decisions) if each["cost"] >= _WORTH_A_LOOK]
    return {
        "decisions": decisions,
        "costliest": sorted(slips, key=lambda place: -decisions[place]["cost"]),
        "graph": graph,
        "start": start,
        "cost": round(cost, DIGITS),
        "computer_cost": round(their_cost, DIGITS),
        "luck": round(graph[-1]["win_chance"] - start + cost - their_cost, DIGITS) if graph else 0.0,
        "won": result and result.winner is Seat.YOU,
        "cut_short": result is not None and result.ending in FORFEITS,
        "theme": _costliest_theme(judge, [decisions[place] for place in slips]),
    }


def _luck_in_words(luck: float, played_better: bool, won: bool | None, cut_short: bool) -> str:
    """A winner is never told that luck did it, nor that their play won a match which was cut short."""
    played_better = played_better and not cut_short
    if luck >= _EVEN_LUCK:
        if won and cut_short:
            return gettext("You had good hands.")
        if won:
            return (
                gettext("You had good hands, and you outplayed your opponent too.")
                if played_better
                else gettext("You had good hands, and you brought them home.")
            )
        return gettext("Luck was with you.")
    if luck > -_EVEN_LUCK:
        if won and played_better:
            return gettext("Luck was about even, and you won by playing better.")
        return gettext("Luck was about even.")
    if played_better and won is not None:
        return (
            gettext("Luck was with your opponent, but you won by playing better.")
            if won
            else gettext("You played better than your opponent, but luck was with them.")
        )
    return gettext("Luck was with your opponent.")


def _overview(stored: Json, lessons: Mapping[str, str]) -> shapes.ReviewOverview:
    if not (decisions := stored["decisions"]):
        return {"headline": gettext("No choice of yours to judge"), "lesson": "", "luck": ""}
    best, slips = sum(each["grade"] == "best" for each in decisions), len(stored["costliest"])
    luck = _luck_in_words(
        stored["luck"], stored["cost"] < stored["computer_cost"], stored["won"], stored.get("cut_short", False)
    )
    if not slips:
        lesson = gettext("Keep it up. No choice cost as much as 1%% of your winning chances.")
        return {
            "headline": gettext("%(best)s of %(all)s best, no mistakes", best=best, all=len(decisions)),
            "lesson": lesson,
            "luck": luck,
        }
    headline = gettext("%(best)s of %(all)s best, %(slips)s to learn from", best=best, all=len(decisions), slips=slips)
    return {"headline": headline, "lesson": gettext(lessons[stored["theme"]]), "luck": luck}


def with_reasons(move: Json, sentence: Callable[[Any], str]) -> Json:
    reasons = [sentence(fact) for fact in move["facts"]]
    return {**move, "reasons": reasons, "reason": " ".join(reasons)}


def worded(judge: Judge, stored: Json) -> Json:
    overview = _overview(stored, judge.lessons)
    return {
        **{key: value for key, value in stored.items() if key not in ("won", "cut_short", "theme")},
        "decisions": [
            {**decision, "moves": [with_reasons(move, judge.sentence) for move in decision["moves"]]}
            for decision in stored["decisions"]
        ],
        "overview": overview,
        "summary": f"{overview['headline']}. {overview['lesson']} {overview['luck']}".strip(),
    }


def rate(judge: Judge, view: Any) -> list[Json]:
    if not view.legal or DEAL in view.legal:
        return []
    moves = judge.explain(view, graded(judge.chances(view)), None)["moves"]
    return [with_reasons(move, judge.sentence) for move in moves]


def weigh(judge: Judge, view: Any, move: str) -> tuple[float, Slip | None]:
    moves, played = _judged(judge, view, move)
    if played.cost < _WORTH_A_LOOK:
        return played.cost, None
    decision = _decision(judge, view, moves, played)
    rated = {each["move"]: with_reasons(each, judge.sentence) for each in decision["moves"]}
    advice, stop, _ = gettext(judge.lessons[judge.theme(decision)]).partition(".")
    return played.cost, Slip(rated[move], rated[moves[0].move], advice + stop)


def coach_of(judge: Judge, *, engine: str, level: Level, always_hinted: str = "") -> Coach:
    """The judge's chances are those of that level, so what readies the one readies the other."""
    return Coach(
        engine=engine,
        warm_up=level.warm_up() or _needs_none,
        rate=partial(rate, judge),
        review=partial(review, judge),
        worded=partial(worded, judge),
        weigh=partial(weigh, judge),
        always_hinted=always_hinted,
    )


def _needs_none() -> None:
    pass
