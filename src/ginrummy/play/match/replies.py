"""A match as one seat is shown it: whole, or as a summary."""

from collections.abc import Iterable
from typing import Literal, NotRequired, get_args

import orjson
from typing_extensions import TypeAliasType, TypedDict

from ginrummy.games import game
from ginrummy.games.game import DEAL, State
from ginrummy.games.registry import AnyHandResult, AnyMatchResult, AnyRules, AnyView, GamesHeading
from ginrummy.games.seats import Seat, labelled, side_of
from ginrummy.games.wire import Both, Side
from ginrummy.play import calendar
from ginrummy.play.identity.preferences import Portrait
from ginrummy.play.match import disclosure, referee
from ginrummy.play.match.clock import awaited
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.stored import fixed_cut, restore, scored
from ginrummy.store.hands import HandRow, StoredShowdown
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


class Note(TypedDict):
    number: int
    by: Side
    text: str
    written_at: str
    is_new: bool


class Invitee(TypedDict):
    name: str
    declined: bool


class Friendly(TypedDict):
    """`id` is the other player's on the list of friends, and null once either has removed the other."""

    id: str | None
    muted: bool
    unread_notes: int
    invitation_id: str | None
    invited: Invitee | None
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


def friendly(pov: Pov, state: State) -> Friendly:
    terms, person = pov.friends.terms, pov.friends.people[pov.other.seat]
    phrase = next((phrase for phrase in PHRASES if phrase == person.reaction and pov.hears_friend), None)
    return {
        "id": person.friendship,
        "muted": bool(person.is_muted),
        "unread_notes": person.unread_notes if pov.hears_friend else 0,
        "invitation_id": None if terms.accepted else terms.invitation_id,
        "invited": None
        if terms.accepted or not person.name
        else {"name": person.name, "declined": bool(terms.declined_by)},
        "move_seconds": terms.move_seconds,
        "awaiting": sorted((seat.seen_by(pov.seat).label for seat in awaited(terms, state)), reverse=True),
        "due_at": None if terms.due_at is None else calendar.timestamp(terms.due_at),
        "can_call_off": pov.may_call_off,
        "called_off": terms.called_off,
        "rematch_offered_by": side_of(terms.rematch_by, pov.seat),
        "rematch_declined_by": side_of(terms.declined_by, pov.seat) if terms.accepted else None,
        "rematch_id": terms.rematch_id,
        "reaction": {"phrase": phrase, "at": person.reacted_at} if phrase and person.reacted_at else None,
    }


def _notes(pov: Pov) -> list[Note]:
    """A writer is not told whether a note has been read, or they would know that they were muted."""
    return [
        {
            "number": note.number,
            "by": Seat(note.seat).seen_by(pov.seat).label,
            "text": note.text,
            "written_at": calendar.timestamp(note.written_at),
            "is_new": note.seat != pov.seat and not note.is_read,
        }
        for note in pov.friends.notes
        if note.seat == pov.seat or pov.hears_friend
    ]


class HandScore(TypedDict):
    """Where both sides score, `added` has each one's points, and the winner did better by `points`."""

    outcome: str
    winner: Side | None
    points: int
    added: NotRequired[Both[int]]


class _Heading(GamesHeading):
    game: str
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
    event_id: str | None
    result: AnyMatchResult | None


class Match(_Heading):
    id: str
    seal: str | None
    cut: str | None
    sealed_until: str | None
    view: AnyView
    hands: list[AnyHandResult]
    advice: str | None
    can_take_back: bool
    head_to_head: Both[int] | None
    notes: list[Note]


class Outline(_Heading):
    rules: AnyRules
    scores: Both[int]
    hands_played: int
    hand_number: int
    started_at: str
    played_at: str


class MatchSummary(Outline):
    id: str


def hand_score(score: game.HandScore, seat: Seat) -> HandScore:
    shown: HandScore = {"outcome": score.outcome, "winner": side_of(score.winner, seat), "points": score.points}
    return {**shown, "added": labelled(score.added, seat)} if score.added else shown


def hand_results(pov: Pov, stored: Iterable[StoredShowdown]) -> list[AnyHandResult]:
    seen_by, seat, seals = pov.game.hand_result, pov.seat, disclosure.seals_and_secrets(pov)
    results = []
    for number, cut, result in stored:
        seal, secret = seals(number)
        results.append(seen_by(result, seat) | {"seal": seal, "secret": secret, "cut": cut})
    return results


def result_of(pov: Pov, hand: HandRow) -> AnyHandResult:
    return hand_results(pov, [(hand.number, hand.cut, orjson.loads(hand.showdown))])[0]


def _heading(pov: Pov, state: State) -> _Heading:
    row, result = pov.row, state.result
    heading: _Heading = {
        "game": row.game,
        "seq": row.seq,
        "kind": Kind(row.kind),
        "mode": pov.mode,
        "level": pov.other.level,
        "opponent": opponent(pov) if pov.pairing else None,
        "friend": friendly(pov, state) if pov.pairing else None,
        "first_dealer": state.first_dealer.seen_by(pov.seat).label,
        "day": row.day,
        "ranked": pov.own.ranked,
        "helped": pov.own.helped,
        "challenge_id": row.challenge_id,
        "event_id": row.event_id,
        "result": None if result is None else result.to_json(pov.seat),
    }
    if pov.game.heading:
        heading.update(pov.game.heading(state, pov.seat))
    return heading


def _advice(pov: Pov, state: State) -> str | None:
    if not pov.mode["guided"] or pov.is_over:
        return None
    return str(pov.game.levels[pov.game.lesson.adviser].bot()(state.view(pov.seat))) if state.to_move else DEAL


def whole(pov: Pov, state: State, hands: list[AnyHandResult]) -> Match:
    view, coming = pov.game.shown(state.view(pov.seat)), pov.row.hands_played + 1
    wins = pov.pairing and pov.pairing.wins
    if pov.pairing and pov.pairing.terms.cut_of(pov.seat) is not None:
        view["legal"] = []  # this seat has asked for the deal, and the other has not
    return {
        "id": pov.row.id,
        **_heading(pov, state),
        "seal": None if pov.is_over else disclosure.seals_and_secrets(pov)(coming)[0],
        "cut": None if pov.is_over else fixed_cut(pov.row, coming),
        "sealed_until": disclosure.sealed_until(pov),
        "view": view,
        "hands": hands,
        "advice": _advice(pov, state),
        "can_take_back": referee.can_take_back(pov, state),
        "head_to_head": labelled(wins, pov.seat) if wins else None,
        "notes": _notes(pov) if pov.pairing else [],
    }


def summary(pov: Pov) -> MatchSummary:
    row = pov.row
    state = restore(row) if pov.pairing and not pov.is_over else scored(row)  # to see whose turn it is
    return {
        "id": row.id,
        **_heading(pov, state),
        "rules": state.rules.to_json(),
        "scores": labelled(state.scores, pov.seat),
        "hands_played": row.hands_played,
        "hand_number": row.hands_played + row.in_hand,
        "started_at": calendar.timestamp(row.started_at),
        "played_at": calendar.timestamp(row.played_at or row.finished_at or row.started_at),
    }
