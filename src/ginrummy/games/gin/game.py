"""Gin Rummy as a `Game`."""

from functools import partial
from typing import cast

from ginrummy.games.card import ACES
from ginrummy.games.errors import MalformedError
from ginrummy.games.game import Asked, Coach, Game, Json, Lesson, Measure, Replayed, Slip
from ginrummy.games.gin import bots, coach, shown
from ginrummy.games.gin.coach.sentences import COMPUTER, FRIEND
from ginrummy.games.gin.coach.summary import worded
from ginrummy.games.gin.coach.types import RatedMove
from ginrummy.games.gin.state import PACK, GinState, hand_in
from ginrummy.games.levels import Level, Version
from ginrummy.games.tallying import mark
from ginrummy.rules import Outcome, Rules, deadwood
from ginrummy.rules.hand import LAST_STOCK
from ginrummy.rules.house import PRESETS
from ginrummy.rules.moves import DEAL, DRAW, MOVE_NAMES, PASS, TAKE, Action, parse_move
from ginrummy.rules.showdown import showdown_seen_by
from ginrummy.rules.solver import run_cards, set_cards
from ginrummy.rules.view import View
from ginrummy.rules.view_reader import read_view

_ACES_TO_THREES = ACES * 0b111
_PICKUPS = {DRAW, TAKE, PASS}
_GINS = (Outcome.GIN, Outcome.BIG_GIN)

# Over all ten-card hands. A test checks each mean and spread against a large sample.
MEASURES = {
    "deadwood": Measure(deadwood, 56.57, 13.77),
    "has_meld": Measure(lambda hand: bool(run_cards(hand) | set_cards(hand)), 0.398, 0.49),
    "low_cards": Measure(lambda hand: (hand & _ACES_TO_THREES).bit_count(), 2.308, 1.209),
}


def _playable_view(data: object) -> View:
    """Refuse legal moves that no position has, since a bot takes them on trust."""
    view = read_view(data)
    legal = set(view.legal)
    throwing = any(move.action in (Action.DISCARD, Action.KNOCK) for move in legal)
    if not (legal == {DEAL} or legal <= _PICKUPS or (throwing and legal.isdisjoint({DEAL, *_PICKUPS}))):
        raise MalformedError("The view's legal moves must be a deal, or ways to pick up, or throws: not a mixture.")
    if legal and view.stock < LAST_STOCK:
        raise MalformedError(f"The view's 'stock' must be at least {LAST_STOCK}: the last cards are never drawn.")
    return view._replace(legal=tuple(dict.fromkeys(view.legal)))


def _rate(view: View) -> list[RatedMove]:
    from ginrummy.games.gin.coach.hints import hint

    return hint(view)


def _weigh(view: View, move: str) -> tuple[float, Slip | None]:
    from ginrummy.games.gin.coach.review import weigh

    return weigh(view, parse_move(move))


def _review(played: Replayed, asked: Asked) -> Json:
    from ginrummy.games.gin.coach.review import review

    match, hands = cast(GinState, played.state).match, [hand_in(steps[-1]) for steps in played.hands]
    return review(
        match.rules,
        hands[: asked.hand_number],
        forfeit=None if asked.hand_number else match.forfeit,
        opponent=FRIEND if asked.against_friend else COMPUTER,
        first_hand=asked.hand_number or 1,
        checked=asked.checked,
        deeper=asked.deeper,
        earlier=asked.earlier,
    )


def _yardstick(title: str, summary: str, module: str, choose: str = "choose") -> Level:
    return Level(title, summary, {1: Version(f"{bots.__name__}.{module}", choose)})


GIN = Game(
    id="gin",
    name="Gin Rummy",
    path="/",
    pack=lambda _rules: PACK,
    rules=Rules,
    presets=PRESETS,
    levels=bots.LEVELS,
    yardsticks={
        "baseline": _yardstick("Baseline", "The simple player of the research literature.", "baseline"),
        "champion": _yardstick("Champion", "A strong heuristic player.", "champion"),
        "random": _yardstick("Random", "Any legal move.", "baseline", "at_random"),
    },
    lesson=Lesson("13b5", Rules(target=1), adviser="easy"),  # a beginner can follow Easy's reasons
    coach=Coach(
        engine=coach.ENGINE,
        warm_up=coach.warm_up,
        rate=_rate,
        review=_review,
        worded=worded,
        weigh=_weigh,
        has_rollouts=True,
        always_hinted="knock",
    ),
    begin=GinState.begin,
    example_moves=("draw", "take", "pass", "discard 7H", "knock 7H", "big-gin"),
    read_move=lambda typed: MOVE_NAMES[parse_move(typed)],
    read_view=_playable_view,
    shown=shown.shown_view,
    hand_result=showdown_seen_by,
    replayed=shown.replayed,
    mark=partial(mark, (Outcome.GIN,)),
    measures=MEASURES,
    tallied={"gins": _GINS, "undercuts": (Outcome.UNDERCUT,)},
    firsts={"big-gin": (Outcome.BIG_GIN,), "gin": _GINS, "undercut": (Outcome.UNDERCUT,)},
    ways_to_win={Outcome.KNOCK: "", Outcome.UNDERCUT: "", Outcome.GIN: "", Outcome.BIG_GIN: "big_gin_bonus"},
    star=Outcome.GIN,
    draws_for_deal=False,
    heading=shown.heading,
    take_back=GinState.take_back,
    can_take_back=GinState.can_take_back,
)
