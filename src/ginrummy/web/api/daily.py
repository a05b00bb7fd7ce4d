from typing import Literal

from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ginrummy.play import daily
from ginrummy.play.leaderboard import leaderboard
from ginrummy.rules import Outcome
from ginrummy.web.api.responses import Match, MatchSummary, answers
from ginrummy.web.rendering import reply
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api/daily", tags=["daily"])

Band = TypedDict("Band", {"from": int, "to": int, "players": int})


class Today(TypedDict):
    day: str
    seconds_to_next: int
    match: MatchSummary | None
    yesterday: MatchSummary | None


class Entry(TypedDict):
    rank: int
    name: str
    won: bool
    margin: int | None
    status: Literal["finished", "gave-up", "out-of-time"]
    is_you: bool


class OwnEntry(Entry):
    percentile: int | None


class HandBesideField(TypedDict):
    number: int
    outcome: Outcome
    points: int
    field_players: int
    field_wins: int
    field_gins: int
    field_points: float | None


class OwnTry(MatchSummary):
    hands: list[HandBesideField] | None
    share: str | None


class Leaderboard(TypedDict):
    day: str
    closed: bool
    closes_at: str
    players: int
    entries: list[Entry]
    you: OwnEntry | None
    bands: list[Band]
    did_not_finish: int
    match: OwnTry | None


@router.post("", responses=answers(Match, 409, statuses=(200, 201)))
def start_daily(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
    """This player's match for today: 201 the first time, and 200 with the same match after that."""
    match, is_new = daily.start(*starting(request, idempotency_key))
    return reply(match, 201 if is_new else 200)


@router.get("", responses=answers(Today))
def get_today(request: Request) -> Response:
    return reply(daily.today(*asking(request)))


@router.get("/{day}/leaderboard", responses=answers(Leaderboard, 404))
def get_leaderboard(request: Request, day: str) -> Response:
    return reply(leaderboard(*asking(request), day))


@router.post("/{day}/matches", status_code=201, responses=answers(Match, 404, 409, statuses=(201,)))
def start_from_archive(request: Request, day: str, idempotency_key: IdempotencyKey = None) -> Response:
    """A closed day's deals, unranked and outside the statistics."""
    return reply(daily.start_from_archive(*starting(request, idempotency_key), day), 201)
