"""Reading a review's decisions: which are its mistakes, and its one lesson. It can be imported without Numba."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

from ginrummy.games.game import Place
from ginrummy.games.gin.coach.types import Decision, GraphPoint, RatedMove
from ginrummy.language.marks import N_
from ginrummy.language.words import gettext

MISTAKES = ("inaccuracy", "mistake", "blunder")

K = TypeVar("K")


class _Theme(NamedTuple):
    advice: str
    deed: str


# Translators: each advice is followed by its deed, which goes in the place `deed`.
_GIN = _Theme(N_("Look for gin before you move."), N_("when you passed up gin"))
_KNOCK = _Theme(N_("Knock while it pays."), N_("when you played on where a knock was better"))
_WAIT = _Theme(N_("Do not knock just because you can."), N_("when you knocked where playing on was better"))
_WHICH_KNOCK = _Theme(N_("Choose the card that you knock with."), N_("when you knocked with the wrong card"))
_TAKE = _Theme(N_("Take from the pile more often."), N_("when you left a card that was worth taking"))
_LEAVE = _Theme(N_("Take from the pile less often."), N_("when you took a card that was better left"))
_JUDGEMENT = _Theme(N_("Weigh your throws again."), N_("when you threw a card that the coach would have kept"))
_BY_CAUSE = {
    "meld": _Theme(N_("Keep your melds together."), N_("when you threw a card out of a meld")),
    "outs": _Theme(
        N_("Count your live cards before you throw."), N_("when you threw a card that left you fewer good draws")
    ),
    "safety": _Theme(N_("Think what your opponent can use."), N_("when you threw a riskier card than you needed to")),
    "reserve": _Theme(N_("Keep a safe card for later."), N_("when you threw a safe card too soon")),
    "deadwood": _Theme(N_("Shed high cards sooner."), N_("when you kept more deadwood than you needed to")),
}
_COST_MOST = {
    "knocking": N_("Your knocking decisions cost you most, above all %(deed)s."),
    "throwing": N_("Your throwing decisions cost you most, above all %(deed)s."),
    "taking": N_("Your taking decisions cost you most, above all %(deed)s."),
}


def played_in(decision: Decision) -> RatedMove:
    return next(move for move in decision["moves"] if move["move"] == decision["played"])


def place_of(point: GraphPoint) -> Place:
    return point["hand_number"], point["step"]


def is_deep(decision: Decision) -> bool:
    """Whether its verdict is that of rollouts."""
    return "error" in decision["moves"][0]


def is_explained(move: RatedMove) -> bool:
    return all(fact["kind"] != "judgement" for fact in move["facts"])


def mistakes_among(decisions: Collection[Decision]) -> list[Decision]:
    """Those that a headline counts, the costliest first: blunders and mistakes, or if there are none, inaccuracies."""
    found = sorted((each for each in decisions if each["grade"] in MISTAKES), key=lambda each: -each["cost"])
    return [each for each in found if each["grade"] != "inaccuracy"] or found


def _kind(decision: Decision) -> str:
    """As the rating tells them apart."""
    actions = {decision["played"].split()[0], decision["best"].split()[0]}
    if actions & {"knock", "big-gin"}:
        return "knocking"
    return "throwing" if "discard" in actions else "taking"


def _theme(decision: Decision) -> _Theme:
    return _theme_of(played_in(decision), decision["best"])


def advice_on(rated: RatedMove, better: str) -> str:
    return gettext(_theme_of(rated, better).advice)


def _theme_of(rated: RatedMove, better: str) -> _Theme:
    cause, played, best = rated["facts"][0], rated["move"].split()[0], better.split()[0]
    if cause["kind"] == "gin" and cause["is_missed"]:
        return _GIN
    if "take" in (played, best):
        return _LEAVE if played == "take" else _TAKE
    if best == "knock":
        return _WHICH_KNOCK if played == "knock" else _KNOCK
    return _BY_CAUSE.get(cause["kind"], _JUDGEMENT) if played == "discard" else _WAIT


def _costliest(decisions: Iterable[Decision], sort_of: Callable[[Decision], K]) -> K:
    costs: defaultdict[K, float] = defaultdict(float)
    for decision in decisions:
        costs[sort_of(decision)] += decision["cost"]
    return max(costs, key=costs.__getitem__)


def lesson_of(decisions: Sequence[Decision]) -> str:
    """About the kind of decision that cost most in all, so that it points where the rating's losses do."""
    if not mistakes_among(decisions):
        return gettext("Keep it up. No choice cost as much as 1%% of your winning chances.")
    kind = _costliest(decisions, _kind)
    costly = [decision for decision in decisions if _kind(decision) == kind and decision["cost"]]
    theme = _costliest([each for each in costly if each["grade"] in MISTAKES] or costly, _theme)
    return f"{gettext(theme.advice)} {gettext(_COST_MOST[kind], deed=gettext(theme.deed))}"
