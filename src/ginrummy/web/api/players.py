from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from typing_extensions import TypedDict

from ginrummy.play import players, preferences, profile
from ginrummy.play.preferences import Preferences
from ginrummy.web.api.requests import NewName, Recovery
from ginrummy.web.api.responses import MatchSummary, answers
from ginrummy.web.rendering import packed, reply
from ginrummy.web.visitors import asking

router = APIRouter(prefix="/api/me", tags=["player"])


class LevelRecord(TypedDict):
    matches: int
    wins: int
    helped: int


class Totals(TypedDict):
    levels: dict[str, LevelRecord]
    hands: int
    hands_won: int
    gins: int
    undercuts: int


class BestDaily(TypedDict):
    day: str
    won: bool
    margin: int


class DailyRecord(TypedDict):
    played: int
    wins: int
    best: BestDaily | None
    current_streak: int
    longest_streak: int


class BesideChance(TypedDict):
    you: float
    opponent: float
    chance: float
    usual: float


class Dealt(TypedDict):
    hands: int
    deadwood: BesideChance
    has_meld: BesideChance
    low_cards: BesideChance


class Statistics(TypedDict):
    classic: Totals
    house_rules: Totals
    daily: DailyRecord
    dealt: Dealt | None


class Player(TypedDict):
    name: str
    name_locked: bool
    has_recovery_code: bool
    statistics: Statistics
    recent: list[MatchSummary]


class Export(Player):
    created_at: str
    settings: Preferences
    challenges: list[str]
    matches: list[dict[str, Any]]


class RecoveryCode(TypedDict):
    code: str


@router.get("", responses=answers(Player))
def get_player(request: Request) -> Response:
    return reply(profile.profile(*asking(request, renew=True)))


@router.patch("", responses=answers(Player))
def rename(request: Request, body: NewName) -> Response:
    site, visitor = asking(request)
    players.rename(site, visitor, body.name)
    return reply(profile.profile(site, visitor))


@router.delete("", status_code=204, responses=answers(None, statuses=(204,)))
def delete_player(request: Request) -> Response:
    """Delete the player, their matches and their leaderboard entries, for good."""
    players.delete(*asking(request))
    return Response(status_code=204)


@router.get("/settings", responses=answers(Preferences))
def get_settings(request: Request) -> Response:
    """The settings and house rules that this player has chosen."""
    return reply(preferences.find(*asking(request)) or {})


@router.patch("/settings", responses=answers(Preferences, 404))
def change_settings(request: Request, body: Preferences) -> Response:
    """Change those that are named, and leave the rest. 404 until there is a player."""
    return reply(preferences.change(*asking(request), body))


@router.get("/export", responses=answers(Export))
def export(request: Request) -> Response:
    """Everything that is stored about the player."""
    return packed(request, orjson.dumps(profile.export(*asking(request))), download_as="ginrummy-player.json")


@router.post("/recovery-code", status_code=201, responses=answers(RecoveryCode, statuses=(201,)))
def make_recovery_code(request: Request) -> Response:
    """A new code, shown only here. Any earlier one stops working."""
    return reply({"code": players.new_recovery_code(*asking(request))}, 201)


@router.post("/recover", responses=answers(Player, 404, 409))
def recover(request: Request, body: Recovery) -> Response:
    """Become the code's player. 409 if this device has matches of its own and `replace` is not set."""
    site, visitor = asking(request)
    players.recover(site, visitor, body.code, replace=body.replace)
    return reply(profile.profile(site, visitor))
