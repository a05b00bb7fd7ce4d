"""Giving a review's decisions the verdict of rollouts, in place of the coach's first opinion."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from ginrummy.games.game import Place
from ginrummy.games.gin.coach.analysis import analyse
from ginrummy.games.gin.coach.lesson import is_deep, mistakes_among, place_of, played_in
from ginrummy.games.gin.coach.types import Decision, RatedMove
from ginrummy.rules.moves import parse_move
from ginrummy.rules.view import View

MOST_CHECKED = 8


@lru_cache(32)  # a hand's review is not stored, so each deeper look at it asks for the earlier ones again
def _rolled_out(view: View, played: str) -> list[RatedMove]:
    return analyse(view, deep=True, also=(parse_move(played),))


def _checked(decision: Decision, view: View) -> Decision:
    checked = decision.copy()
    checked["moves"] = _rolled_out(view, decision["played"])
    best, played = checked["moves"][0]["move"], played_in(checked)
    checked.update({"best": best, "cost": played["cost"], "grade": played["grade"]})
    checked["check"] = {
        "cost": played["cost"],
        "error": played["error"],
        "first_cost": decision["cost"],
        "first_grade": decision["grade"],
        "first_best": decision["best"],
        "overruled": (best, played["grade"]) != (decision["best"], decision["grade"]),
    }
    return checked


def with_checks(
    decisions: Sequence[Decision], views: Mapping[Place, View], asked: Collection[Place], most: int
) -> list[Decision]:
    """Those `asked` for, and then the biggest mistakes as they stand, until all are checked or `most` decisions are."""
    found = {place_of(decision): decision for decision in decisions}
    for place in asked:
        if place in found and not is_deep(found[place]):
            found[place] = _checked(found[place], views[place])
    for _ in range(most - sum(map(is_deep, found.values()))):
        if not (unchecked := [each for each in mistakes_among(found.values()) if not is_deep(each)]):
            break
        place = place_of(unchecked[0])
        found[place] = _checked(found[place], views[place])
    return list(found.values())
