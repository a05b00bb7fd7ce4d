"""Matches as the API shows them. Everything about the hand in play comes from the player's view."""

from typing import Any, TypeAlias

import orjson

from ginrummy.play import calendar
from ginrummy.play.lesson import advice
from ginrummy.play.replaying import fixed_cut, scoreboard, sealed_until, secret_of
from ginrummy.rules import Seat, best_layout, deadwood, names, seal_of
from ginrummy.rules.card import NAMES, Cards
from ginrummy.rules.match import Match
from ginrummy.rules.moves import Action
from ginrummy.rules.seats import labelled
from ginrummy.rules.solver import points
from ginrummy.rules.view import View
from ginrummy.store.matches import Kind, MatchRow

Json: TypeAlias = dict[str, Any]


def laid_out(cards: Cards) -> Json:
    layout = best_layout(cards)
    return {"melds": [names(meld) for meld in layout], "deadwood": points(cards - sum(layout))}


def view_json(view: View) -> Json:
    """A view with the sums that the table shows, since the browser knows no rules."""
    throws = [card for action, card in view.legal if card is not None and action is Action.DISCARD]
    return {
        **view.to_json(),
        **laid_out(view.cards),
        "pile": [NAMES[card] for card in view.pile],
        "deadwood_after": {NAMES[card]: deadwood(view.cards ^ 1 << card) for card in throws},
        "target": view.rules.target,
        "knock_limit": view.knock_limit,
        "multiplier": view.multiplier,
        "gin_bonus": view.rules.gin_bonus,
        "big_gin_bonus": view.rules.big_gin_bonus,
    }


def _hand_results(row: MatchRow, results: str, sealed: bool) -> object:
    if row.kind != Kind.DAILY or sealed:
        return orjson.Fragment(f"[{results}]")
    stored = orjson.loads(f"[{results}]")
    return [{**result, "secret": secret_of(row, number)} for number, result in enumerate(stored, 1)]


def _heading(row: MatchRow, match: Match) -> Json:
    result = match.result
    return {
        "id": row.id,
        "seq": row.seq,
        "kind": row.kind,
        "level": row.level,
        "day": row.day,
        "ranked": row.ranked,
        "helped": row.helped,
        "challenge_id": row.challenge_id,
        "result": None if result is None else result.to_json(),
    }


def match_json(row: MatchRow, match: Match, results: str, now: float) -> Json:
    view, until = match.view(Seat.YOU), sealed_until(row, now)
    coming = None if match.is_over else row.hands_played + 1
    return {
        **_heading(row, match),
        "seal": coming and seal_of(secret_of(row, coming)),
        "cut": coming and fixed_cut(row, coming),
        "sealed_until": until,
        "view": view_json(view),
        "hands": _hand_results(row, results, until is not None),
        "advice": advice(view) if row.kind == Kind.LESSON else None,
    }


def summary_json(row: MatchRow) -> Json:
    match = scoreboard(row)
    return {
        **_heading(row, match),
        "rules": match.rules.to_json(),
        "scores": labelled(match.standing.scores),
        "hands_played": row.hands_played,
        "hand_number": row.hands_played + row.in_hand,
        "started_at": calendar.timestamp(row.started_at),
        "played_at": calendar.timestamp(row.played_at or row.finished_at or row.started_at),
    }
