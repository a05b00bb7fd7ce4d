"""A match as one seat is shown it: whole, or as a summary."""

from typing import Literal, NotRequired, get_args

import orjson
from typing_extensions import TypeAliasType, TypedDict

from ginrummy.games.card import NAMES, Cards
from ginrummy.games.gin.bots import bot_for
from ginrummy.games.gin.position import Position
from ginrummy.games.seats import labelled, side_of
from ginrummy.games.wire import Both, Card, Side
from ginrummy.play import calendar
from ginrummy.play.identity.preferences import Portrait
from ginrummy.play.match import disclosure, referee
from ginrummy.play.match.clock import awaited
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import board_start, fixed_cut, restore, without_hand
from ginrummy.rules import best_layout, deadwood, names, wire
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Action
from ginrummy.rules.showdown import showdown_seen_by
from ginrummy.rules.solver import points
from ginrummy.rules.view import View as SeatsView
from ginrummy.store.hands import StoredShowdown
from ginrummy.store.modes import Kind, Mode

Phrase = TypeAliasType("Phrase", Literal["hello", "good-luck", "well-played", "thanks", "back-soon", "good-game"])
PHRASES: tuple[Phrase, ...] = get_args(Phrase.__value__)


class Opponent(TypedDict):
    """`name` is null once they have deleted their record."""

    name: str | None
    present: bool
    portrait: Portrait | None


class Reaction(TypedDict):
    phrase: Phrase
    at: float


class Friendly(TypedDict):
    invitation_id: str | None
    move_seconds: int | None
    awaiting: list[Side]
    due_at: str | None
    can_call_off: bool
    called_off: bool
    rematch_offered_by: Side | None
    rematch_declined_by: Side | None
    rematch_id: str | None
    reaction: Reaction | None


def opponent(pov: Pov) -> Opponent | None:
    if not pov.friends.terms.accepted:
        return None
    person = pov.friends.people[pov.other.seat]
    is_present = person.is_present and person.name is not None
    return {"name": person.name, "present": is_present, "portrait": orjson.loads(person.portrait or "null")}


def friendly(pov: Pov, state: MatchState) -> Friendly:
    terms, person = pov.friends.terms, pov.friends.people[pov.other.seat]
    phrase = next((phrase for phrase in PHRASES if phrase == person.reaction), None)
    return {
        "invitation_id": None if terms.accepted else terms.invitation_id,
        "move_seconds": terms.move_seconds,
        "awaiting": sorted((seat.seen_by(pov.seat).label for seat in awaited(terms, state)), reverse=True),
        "due_at": None if terms.due_at is None else calendar.timestamp(terms.due_at),
        "can_call_off": terms.may_be_called_off and not pov.is_over,
        "called_off": terms.called_off,
        "rematch_offered_by": side_of(terms.rematch_by, pov.seat),
        "rematch_declined_by": side_of(terms.declined_by, pov.seat),
        "rematch_id": terms.rematch_id,
        "reaction": {"phrase": phrase, "at": person.reacted_at} if phrase and person.reacted_at else None,
    }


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


class HandResult(wire.Showdown):
    seal: str | None
    secret: str | None
    cut: str


class FromTheBoard(TypedDict):
    """What a match that is played on from the analysis board began with."""

    scores: Both[int]
    hands_won: Both[int]
    position: Position


class _Heading(TypedDict):
    seq: int
    kind: Kind
    mode: Mode
    level: str | None
    opponent: Opponent | None
    friend: Friendly | None
    first_dealer: Side
    day: str | None
    ranked: bool
    helped: bool
    challenge_id: str | None
    result: wire.MatchResult | None
    games: NotRequired[list[wire.Game]]
    board: NotRequired[FromTheBoard]


class Match(_Heading):
    id: str
    seal: str | None
    cut: str | None
    sealed_until: str | None
    view: View
    hands: list[HandResult]
    advice: str | None
    can_take_back: bool
    head_to_head: Both[int] | None


class Outline(_Heading):
    rules: wire.HouseRules
    scores: Both[int]
    hands_played: int
    hand_number: int
    started_at: str
    played_at: str


class MatchSummary(Outline):
    id: str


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


def hand_result(pov: Pov, stored: StoredShowdown) -> HandResult:
    number, cut, showdown = stored
    seal, secret = disclosure.seal_and_secret(pov, number) if pov.mode["has_record"] else (None, None)
    return {**showdown_seen_by(showdown, pov.own.seat), "seal": seal, "secret": secret, "cut": cut}


def _heading(pov: Pov, state: MatchState) -> _Heading:
    row, result = pov.row, state.result
    heading: _Heading = {
        "seq": row.seq,
        "kind": Kind(row.kind),
        "mode": row.mode,
        "level": pov.other.level,
        "opponent": opponent(pov) if pov.pairing else None,
        "friend": friendly(pov, state) if pov.pairing else None,
        "first_dealer": state.first_dealer.seen_by(pov.seat).label,
        "day": row.day,
        "ranked": pov.own.ranked,
        "helped": pov.own.helped,
        "challenge_id": row.challenge_id,
        "result": None if result is None else result.to_json(pov.seat),
    }
    if state.rules.hollywood:
        heading["games"] = [game.to_json(settled, pov.seat) for game, settled in state.games]
    if start := board_start(row):
        scores, hands_won = labelled(start["scores"], pov.seat), labelled(start["hands_won"], pov.seat)
        heading["board"] = {"scores": scores, "hands_won": hands_won, "position": start["position"]}
    return heading


def whole(pov: Pov, state: MatchState, hands: list[HandResult]) -> Match:
    view, coming = state.view(pov.seat), pov.row.hands_played + 1
    wins = pov.pairing and pov.pairing.wins
    if pov.pairing and pov.pairing.terms.cut_of(pov.seat) is not None:
        view = view._replace(legal=())  # this seat has asked for the deal, and the other has not
    return {
        "id": pov.row.id,
        **_heading(pov, state),
        "seal": None if pov.is_over or not pov.mode["has_record"] else disclosure.seal_and_secret(pov, coming)[0],
        "cut": None if pov.is_over else fixed_cut(pov.row, coming),
        "sealed_until": disclosure.sealed_until(pov),
        "view": shown_view(view),
        "hands": hands,
        "advice": str(bot_for(pov.bot.level)(view)) if pov.mode["guided"] and view.legal else None,
        "can_take_back": referee.can_take_back(pov, state),
        "head_to_head": labelled(wins, pov.seat) if wins else None,
    }


def summary(pov: Pov) -> MatchSummary:
    row = pov.row
    state = restore(row) if pov.pairing and not pov.is_over else without_hand(row)  # to see whose turn it is
    return {
        "id": row.id,
        **_heading(pov, state),
        "rules": state.rules.to_json(),
        "scores": labelled(state.scoresheet.scores, pov.seat),
        "hands_played": row.hands_played,
        "hand_number": row.hands_played + row.in_hand,
        "started_at": calendar.timestamp(row.started_at),
        "played_at": calendar.timestamp(row.played_at or row.finished_at or row.started_at),
    }
