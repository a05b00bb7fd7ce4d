"""Hints: every legal move with its chance of winning the match and its reason, from the player's view alone."""

from collections.abc import Mapping, Sequence

from ginrummy.games.card import names
from ginrummy.games.gin.coach.evaluator import engine
from ginrummy.games.gin.coach.facts import Endings, Fact
from ginrummy.games.gin.coach.grades import (
    BEST,
    GradedMove,
    chance_between_hands,
    grade_for,
    grade_moves,
    wins_the_match,
)
from ginrummy.games.gin.coach.reasons import facts_of
from ginrummy.games.gin.coach.reasons.choice import Choice, Level, level_score
from ginrummy.games.gin.coach.reasons.endings import knock_prospects
from ginrummy.games.gin.coach.sentences import COMPUTER, OPPONENT, in_words
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.games.gin.engine.analysis import Analysis
from ginrummy.rules.moves import DEAL, Action, Move
from ginrummy.rules.solver import deadwood
from ginrummy.rules.view import View


def _at_a_level_score(view: View, graded: Sequence[GradedMove]) -> Level:
    best, level = graded[0].option.move, view._replace(scores=(level_score(view.rules),) * 2)
    if level == view:
        return Level({each.option.move: each.cost for each in graded}, best)
    # The opponent's hand is the same at any score, so what a second look found here is carried over.
    at_level = engine.analyse(level, with_equity=True, second_look=False)
    shifts = {each.option.move: at_level.equity_unit * each.option.correction for each in graded}
    chances = {option.move: option.equity + shifts[option.move] for option in at_level.options}
    costs = {
        option.move: 0.0 if wins_the_match(option, view) else round(max(chances[best] - chances[option.move], 0), 4)
        for option in (each.option for each in graded)
    }
    may_knock = any(move.action is Action.KNOCK for move in view.legal)
    return Level(costs, engine.best_move(level) if may_knock or at_level.best.move != best else best)


def _rated(graded: GradedMove, choice: Choice, opponent: str) -> RatedMove:
    option = graded.option
    facts = facts_of(option, choice)
    rated: RatedMove = {
        "move": str(option.move),
        "win_chance": graded.win_chance,
        "cost": graded.cost,
        "grade": graded.grade,
        "reason": in_words(facts, option.move, opponent),
        "facts": facts,
        "hand_grade": BEST if option is choice.best else grade_for(choice.level.costs[option.move]),
        "then": option.then and str(option.then),
        "deadwood": option.deadwood,
        "outs": names(choice.outs("meld", option)),
        "gin_outs": names(choice.outs("gin", option)),
        "undercut_chance": knock_prospects(option)[1],
    }
    if graded.error is not None and graded.chance_error is not None:
        rated["error"], rated["chance_error"] = graded.error, graded.chance_error
    return rated


def explained_moves(
    view: View,
    analysis: Analysis,
    opponent: str = COMPUTER,
    played: Move | None = None,
    graded: Sequence[GradedMove] | None = None,
    endings: Mapping[Move, Endings] | None = None,
) -> list[RatedMove]:
    """The best move is explained against `played`. `graded`, best first, stands in for the analysis's own grades."""
    graded = graded or grade_moves(analysis, view)
    choice = Choice(view, analysis, graded, _at_a_level_score(view, graded), played, endings or {})
    return [_rated(each, choice, opponent) for each in graded]


def explained_against_best(
    view: View, analysis: Analysis, graded: Sequence[GradedMove], played: GradedMove
) -> tuple[RatedMove, RatedMove]:
    """Those two of `explained_moves`, without the work of the rest."""
    choice = Choice(view, analysis, graded, _at_a_level_score(view, graded), played.option.move, {})
    return _rated(played, choice, OPPONENT), _rated(graded[0], choice, OPPONENT)


def _dealing(view: View) -> RatedMove:
    facts: list[Fact] = [{"kind": "deal"}]
    return {
        "move": str(DEAL),
        "win_chance": chance_between_hands(view.rules, view.scores),
        "cost": 0.0,
        "grade": BEST,
        "reason": in_words(facts, DEAL, COMPUTER),
        "facts": facts,
        "hand_grade": BEST,
        "then": None,
        "deadwood": deadwood(view.cards),
        "outs": [],
        "gin_outs": [],
        "undercut_chance": None,
    }


def hint(view: View) -> list[RatedMove]:
    """Every legal move, Master's first. Chances are those of a match that Master goes on to play for both sides."""
    if not view.legal:
        return []
    if DEAL in view.legal:
        return [_dealing(view)]
    return explained_moves(view, engine.analyse(view, with_equity=True))
