"""The one lesson of a match: the kind of mistake that cost most."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.coach.types import Decision, RatedMove

MISTAKES = ("inaccuracy", "mistake", "blunder")


class _Theme(NamedTuple):
    advice: str
    deed: str  # follows "you"


_GIN = _Theme("Look for gin before you move", "passed one up")
_KNOCK = _Theme("Knock while it pays", "played on where a knock was better")
_WAIT = _Theme("Do not knock just because you can", "knocked where playing on was better")
_WHICH_KNOCK = _Theme("Choose the card that you knock with", "knocked with the wrong one")
_TAKE = _Theme("Take from the pile more often", "left a card that was worth taking")
_LEAVE = _Theme("Take from the pile less often", "took a card that was better left")
_JUDGEMENT = _Theme("Weigh your throws again", "threw a card that the coach would have kept")
_BY_CAUSE = {
    "meld": _Theme("Keep your melds together", "threw a card out of one"),
    "outs": _Theme("Count your live cards before you throw", "threw a card that left you fewer good draws"),
    "safety": _Theme("Think what your opponent can use", "threw a riskier card than you needed to"),
    "deadwood": _Theme("Shed high cards sooner", "kept more deadwood than you needed to"),
}


def played_in(decision: Decision) -> RatedMove:
    return next(move for move in decision["moves"] if move["move"] == decision["played"])


def _theme(decision: Decision) -> _Theme:
    cause = played_in(decision)["facts"][0]
    played, best = decision["played"].split()[0], decision["best"].split()[0]
    if cause["kind"] == "gin" and cause["is_missed"]:
        return _GIN
    if "take" in (played, best):
        return _LEAVE if played == "take" else _TAKE
    if best == "knock":
        return _WHICH_KNOCK if played == "knock" else _KNOCK
    return _BY_CAUSE.get(cause["kind"], _JUDGEMENT) if played == "discard" else _WAIT


def lesson_of(decisions: Sequence[Decision]) -> str:
    costs: defaultdict[_Theme, list[float]] = defaultdict(list)
    for decision in decisions:
        if decision["grade"] in MISTAKES:
            costs[_theme(decision)].append(decision["cost"])
    if not costs:
        return "Keep it up. No choice cost as much as 1% of your winning chances."
    theme = max(costs, key=lambda theme: sum(costs[theme]))
    count = len(costs[theme])
    times = {1: "Once", 2: "Twice"}.get(count, f"{count} times")
    return f"{theme.advice}. {times}, you {theme.deed}."
