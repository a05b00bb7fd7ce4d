"""Why to end the hand, or to play on."""

from ginrummy.games.card import NAMES, names
from ginrummy.games.gin.coach.facts import Bearing, Fact, GinFact, Goal, KnockFact, PlayOnFact, ScoreFact
from ginrummy.games.gin.coach.grades import gin_bonus_of, wins_the_match
from ginrummy.games.gin.coach.reasons import throws
from ginrummy.games.gin.coach.reasons.choice import Choice, card_of, level_score
from ginrummy.games.gin.engine.analysis import Option
from ginrummy.rules.moves import Action

_REAL_RISK = 0.05  # of an undercut


def knock_prospects(option: Option) -> tuple[int | None, float | None]:
    """A knock's likely points and its chance of being undercut."""
    if option.move.action is not Action.KNOCK:
        return None, None
    points, chance = option.likely_points, option.undercut_chance
    return None if points is None else round(points), None if chance is None else round(chance, 2)


def _gin(option: Option, bonus: int, choice: Choice, *, is_missed: bool) -> GinFact:
    return {
        "kind": "gin",
        "card": NAMES[choice.known.pile[-1]] if option.then else None,
        "is_big": (option.then or option.move).action is Action.BIG_GIN,
        "bonus": bonus,
        "is_doubled": choice.view.multiplier > 1,
        "wins": choice.prize if wins_the_match(option, choice.view) else None,
        "is_missed": is_missed,
    }


def gin_facts(option: Option, choice: Choice) -> list[Fact]:
    """None unless this move or the best one is gin."""
    view, best = choice.view, choice.best
    own, most = gin_bonus_of(option, view), gin_bonus_of(best, view)
    if own is None:
        return [] if most is None else [_gin(best, most, choice, is_missed=True)]
    gin = _gin(option, own, choice, is_missed=False)
    if option is best or gin["wins"]:
        return [gin]
    if most is not None and most > own:
        return [_gin(best, most, choice, is_missed=True), gin]
    same: Fact = {"kind": "close", "rival": str(best.move), "is_better": False}
    return [gin, same if most == own else choice.verdict(option, best)]


def _knock(option: Option) -> KnockFact:
    points, chance = knock_prospects(option)
    card = NAMES[card_of(option)]
    return {"kind": "knock", "card": card, "deadwood": option.deadwood, "points": points, "undercut_chance": chance}


def _play_on(throw: Option, choice: Choice) -> PlayOnFact:
    """A hand with no card for gin is still worth playing on if it can meld more."""
    goal: Goal = "meld" if throw is choice.best and not choice.outs("gin", throw) else "gin"
    card, outs = NAMES[card_of(throw)], names(choice.outs(goal, throw))
    return {"kind": "play_on", "card": card, "goal": goal, "cards": outs, "is_better": throw is choice.best}


def _bearing(knock: KnockFact, knocks: bool, choice: Choice) -> Bearing:
    view = choice.view
    need, their_need = (view.rules.target - score for score in view.scores)
    at_first, at_level = (move.action is not Action.DISCARD for move in (choice.first_choice.move, choice.level.best))
    if knocks == at_first != at_level:  # where rollouts overrule the coach, that is what changed it, not the score
        return "changes"
    if knocks and need <= (knock["points"] or 1):
        return "within_reach"
    is_risky = (knock["undercut_chance"] or 0) >= _REAL_RISK
    if not knocks and is_risky and their_need <= view.rules.undercut_bonus * view.multiplier:
        return "undercut_loses"
    if not knocks and need <= view.rules.gin_bonus * view.multiplier:
        return "gin_wins"
    return "none"


def _score(knock: KnockFact, choice: Choice) -> list[ScoreFact]:
    view, knocks = choice.view, choice.best.move.action is Action.KNOCK
    bearing = _bearing(knock, knocks, choice)
    if bearing == "none" and (view.scores[0] == view.scores[1] or choice.level.best != choice.best.move):
        return []
    return [
        {
            "kind": "score",
            "bearing": bearing,
            "scores": list(view.scores),
            "level_score": level_score(view.rules),
            "target": view.rules.target,
            "prize": choice.prize,
            "knocks": knocks,
        }
    ]


def _whether_to_knock(option: Option, knock: Option, throw: Option, choice: Choice) -> list[Fact]:
    """One of `knock` and `throw` is the best move, and one is `option`."""
    figures = _knock(knock)
    if choice.known.is_last_turn:
        return [figures, {"kind": "last_turn"}]
    should_knock, play_on = choice.best is knock, _play_on(throw, choice)
    plays_for = [play_on] if choice.known.may_draw_again and (play_on["cards"] or should_knock) else []
    has_cause = should_knock or bool(plays_for) or (figures["undercut_chance"] or 0) >= _REAL_RISK
    found: list[Fact] = [figures, *plays_for]
    score = _score(figures, choice)
    if score and score[0]["bearing"] == "changes":
        found, has_cause = [*score, *found], True
    elif score and (option is choice.best or score[0]["bearing"] != "none"):
        found += score
    verdict = choice.verdict(option, throw if option is knock else knock)
    return found if has_cause and verdict["kind"] != "close" else [*found, verdict]


def _between_knocks(option: Option, rival: Option, choice: Choice) -> list[Fact]:
    """One of the two is the best move."""
    best, worse = (option, rival) if option is choice.best else (rival, option)
    own, name = _knock(option), str(rival.move)
    if worse.deadwood > best.deadwood:
        return [{"kind": "deadwood", "rival": name, "deadwood": option.deadwood, "rival_deadwood": rival.deadwood}, own]
    risk, worse_risk = (knock_prospects(each)[1] or 0 for each in (best, worse))
    if worse_risk > risk and not choice.is_close(worse):
        return [own, _knock(rival)]
    return [own, choice.verdict(option, rival)]


def knock_facts(option: Option, choice: Choice) -> list[Fact]:
    """Where a knock is legal."""
    best, knock, throw = choice.best, choice.first(Action.KNOCK), choice.first(Action.DISCARD)
    assert knock is not None
    if throw is None:  # another program's view may allow nothing else
        return [_knock(option)]
    is_knock = option.move.action is Action.KNOCK
    rival = (choice.played or (throw if is_knock else knock)) if option is best else best
    if rival.move.action is not option.move.action:
        return _whether_to_knock(option, option if is_knock else rival, rival if is_knock else option, choice)
    return _between_knocks(option, rival, choice) if is_knock else throws.facts(option, choice)
