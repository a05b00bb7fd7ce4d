import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from ginrummy.games.registry import GAMES, AnyRules
from ginrummy.language.words import gettext
from ginrummy.play.errors import BusyError
from ginrummy.play.match import finding, history, listing, moves, replay
from ginrummy.play.match.history import Link
from ginrummy.play.match.listing import MatchPage
from ginrummy.play.match.replay import Replay
from ginrummy.play.match.replies import Match
from ginrummy.play.match.starting import start, start_guided_hand
from ginrummy.records.record import AnyRecord
from ginrummy.web.api.requests import GameInQuery, NewMatch, NewMove, SeenSeq, TakeBack
from ginrummy.web.api.responses import Created, Document, Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, site_of, starting

router = APIRouter(prefix="/api", tags=["matches"], route_class=TypedRoute)


class Preset(TypedDict):
    title: str
    summary: str
    rules: AnyRules


class GameOnOffer(TypedDict):
    id: str
    name: str
    path: str
    levels: list[str]


class Games(TypedDict):
    games: list[GameOnOffer]


@router.post("/matches/{id}/moves", responses=refusals(404, 409))
async def play_move(request: Request, id: str, body: NewMove) -> Ok[Match]:
    """Play a move and the computer's answer. A move sent twice is played once: the second gets a 409."""

    def play(*, shares_a_thread: bool) -> Ok[Match]:
        site, visitor = asking(request, wordless=True)
        visitor.shares_a_thread = shares_a_thread
        return Ok(moves.play(site, visitor, id, body.move, body.seq, body.cut or ""))

    try:
        return await asyncio.wrap_future(site_of(request).move_threads.submit(play, shares_a_thread=True))
    except (
        BusyError
    ):  # the bot is warming up or searches, and must not be waited for on the threads that all moves share
        return await run_in_threadpool(play, shares_a_thread=False)


@router.post("/matches", responses=refusals(409))
def start_match(request: Request, body: NewMatch, idempotency_key: IdempotencyKey = None) -> Created[Match]:
    return Created(start(*starting(request, idempotency_key), body.game, body.level, body.rules))


@router.get("/matches")
def list_matches(request: Request, page: Annotated[int, Query(ge=1, le=100_000)] = 1) -> Ok[MatchPage]:
    """This player's matches, unfinished ones first."""
    return Ok(listing.page_of(*asking(request, renew=True), page))


@router.get("/matches/{id}", responses=refusals(404))
def get_match(request: Request, id: str) -> Ok[Match]:
    return Ok(moves.show(*asking(request, renew=True), id))


@router.post("/matches/{id}/take-back", responses=refusals(404, 409))
def take_back(request: Request, id: str, body: TakeBack) -> Ok[Match]:
    """Undo your latest throw and all that followed it. The match is then marked as played with help."""
    return Ok(moves.take_back(*asking(request), id, body.seq))


@router.post("/matches/{id}/resign", responses=refusals(404, 409))
def resign(request: Request, id: str, seq: SeenSeq = None) -> Ok[Match]:
    """Give the match up. With `seq`, only if it has not moved on since then."""
    return Ok(moves.resign(*asking(request), id, seq))


@router.get("/matches/{id}/record", responses=refusals(404))
def get_record(request: Request, id: str) -> Ok[AnyRecord]:
    """The finished hands, as a file that `ginrummy verify` reads."""
    site, visitor = asking(request)
    pov = finding.own(site, visitor, id)
    record = Document[AnyRecord](request, history.record_document(site, visitor, pov))
    return record.download_as(f"ginrummy-{pov.row.id}.json")


@router.get("/matches/{id}/replay", responses=refusals(404))
def get_replay(request: Request, id: str) -> Ok[Replay]:
    """The finished hands move by move, with both players' cards."""
    site, visitor = asking(request)
    return Document(request, replay.own_replay(site, visitor, finding.own(site, visitor, id)))


@router.post("/matches/{id}/replay", responses=refusals(404))
def share_replay(request: Request, id: str) -> Ok[Link]:
    """A link with which anyone can watch a finished match."""
    site, visitor = asking(request)
    return Ok(history.share_replay(site, finding.own(site, visitor, id)))


@router.get("/replays/{id}", responses=refusals(404))
def get_shared_replay(request: Request, id: str) -> Ok[Replay]:
    return Document(request, replay.shared_replay(*asking(request), id))


@router.post("/lesson", responses=refusals(409))
def start_lesson(request: Request, game: GameInQuery, idempotency_key: IdempotencyKey = None) -> Created[Match]:
    """The guided first hand: a match whose `advice` suggests each move."""
    return Created(start_guided_hand(*starting(request, idempotency_key), game))


@router.get("/games")
async def list_games() -> Ok[Games]:
    games = GAMES.values()
    return Ok({"games": [{"id": it.id, "name": it.name, "path": it.path, "levels": list(it.levels)} for it in games]})


@router.get("/presets")
def list_presets(request: Request, game: GameInQuery) -> Ok[dict[str, Preset]]:
    asking(request)
    return Ok(
        {
            name: {"title": gettext(preset.title), "summary": gettext(preset.summary), "rules": preset.rules.to_json()}
            for name, preset in game.presets.items()
        }
    )
