"""Which facts explain a move: first the one that does most to part it from its rival."""

from ginrummy.games.gin.coach.facts import Fact
from ginrummy.games.gin.coach.reasons import endings, pickups, throws
from ginrummy.games.gin.coach.reasons.choice import Choice, level_score
from ginrummy.games.gin.engine.analysis import Option
from ginrummy.rules.moves import Action

_SCORE_MATTERS = 0.01  # the least that the best move at a level score must cost at this one


def _at_a_level_score(choice: Choice) -> list[Fact]:
    view, rival = choice.view, choice.level.best
    if choice.costs[rival] < _SCORE_MATTERS or choice.costs[choice.first_choice.move] >= _SCORE_MATTERS:
        return []
    needs = [view.rules.target - score for score in view.scores]
    return [{"kind": "level_score", "rival": str(rival), "needs": needs, "level_score": level_score(view.rules)}]


def facts_of(option: Option, choice: Choice) -> list[Fact]:
    if about_gin := endings.gin_facts(option, choice):
        return about_gin
    if choice.first(Action.KNOCK):
        found = endings.knock_facts(option, choice)
    else:
        found = pickups.facts(option, choice) if option.move.card is None else throws.facts(option, choice)
    has_said_so = any(fact["kind"] == "score" and fact["bearing"] == "changes" for fact in found)
    return found + _at_a_level_score(choice) if option is choice.best and not has_said_so else found
