"""What Gin Rummy adds to the site's replies: the sums on the table, a replay's frames, and Hollywood's games."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NotRequired

from typing_extensions import TypedDict

from ginrummy.games.card import NAMES, Cards
from ginrummy.games.gin.position import Position
from ginrummy.games.gin.state import GinState
from ginrummy.games.seats import Seat, labelled
from ginrummy.games.wire import Both, Card, Side
from ginrummy.rules import best_layout, deadwood, names, wire
from ginrummy.rules.hand import Hand
from ginrummy.rules.moves import Action
from ginrummy.rules.solver import points
from ginrummy.rules.view import View as SeatsView
from ginrummy.rules.view import event_json


class Melded(TypedDict):
    melds: list[list[Card]]
    deadwood: int


class View(wire.BotView, Melded):
    """All that the player may know, with the sums that the table shows."""

    pile: list[Card]
    deadwood_after: dict[str, int]
    target: int
    knock_limit: int
    multiplier: int
    gin_bonus: int
    big_gin_bonus: int


def melded(cards: Cards) -> Melded:
    layout = best_layout(cards)
    return {"melds": [names(meld) for meld in layout], "deadwood": points(cards - sum(layout))}


def shown_view(view: SeatsView) -> View:
    throws = [card for action, card in view.legal if card is not None and action is Action.DISCARD]
    return {
        **view.to_json(),
        **melded(view.cards),
        "pile": [NAMES[card] for card in view.pile],
        "deadwood_after": {NAMES[card]: deadwood(view.cards ^ 1 << card) for card in throws},
        "target": view.rules.target,
        "knock_limit": view.knock_limit,
        "multiplier": view.multiplier,
        "gin_bonus": view.rules.gin_bonus,
        "big_gin_bonus": view.rules.big_gin_bonus,
    }


class FromTheBoard(TypedDict):
    """What a match that is played on from the analysis board began with."""

    scores: Both[int]
    hands_won: Both[int]
    position: Position


class Heading(TypedDict):
    games: NotRequired[list[wire.Game]]
    board: NotRequired[FromTheBoard]


def heading(state: GinState, seat: Seat) -> Heading:
    more: Heading = {}
    if state.rules.hollywood:
        more["games"] = [game.to_json(settled, seat) for game, settled in state.match.games]
    if start := state.board_start:
        scores, hands_won = labelled(start["scores"], seat), labelled(start["hands_won"], seat)
        more["board"] = {"scores": scores, "hands_won": hands_won, "position": start["position"]}
    return more


class Held(Melded):
    cards: list[Card]


class Frame(TypedDict):
    event: wire.Event | None
    you: Held
    opponent: Held
    pile: list[Card]
    stock: int


class Replayed(TypedDict):
    """Under Hollywood the scores are those of the `game` that the hand was played for."""

    dealer: Side
    knock_limit: int
    multiplier: int
    game: int
    target: int
    scores_before: Both[int]
    scores_after: Both[int]
    frames: list[Frame]


@lru_cache(maxsize=8)  # from one frame to the next, one of the two hands is the same
def _held(cards: Cards) -> Held:
    return {"cards": names(cards), **melded(cards)}


def _frame(hand: Hand, seat: Seat) -> Frame:
    event = hand.events[-1] if hand.events else None
    return {
        "event": event_json(event._replace(by=event.by.seen_by(seat))) if event else None,
        "you": _held(hand.held[seat]),
        "opponent": _held(hand.held[seat.other]),
        "pile": [NAMES[card] for card in hand.pile],
        "stock": hand.stock,
    }


def replayed(steps: Sequence[GinState], seat: Seat) -> Replayed:
    dealt, rules = steps[0], steps[0].rules
    game = dealt.match.scoresheet.games_closed(rules)
    return {
        "dealer": dealt.hand.dealer.seen_by(seat).label,
        "knock_limit": rules.limit_for(dealt.hand.upcard),
        "multiplier": rules.multiplier_for(dealt.hand.upcard),
        "game": game + 1,
        "target": rules.target,
        "scores_before": labelled(dealt.scores, seat),
        "scores_after": labelled(steps[-1].match.scoresheet.games(rules)[game].scores, seat),
        "frames": [_frame(step.hand, seat) for step in steps],
    }
