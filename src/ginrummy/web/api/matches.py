from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from typing_extensions import TypedDict

from ginrummy.play import history, matches
from ginrummy.records.record import Record
from ginrummy.rules.house import PRESETS
from ginrummy.rules.moves import parse_move
from ginrummy.web.api.requests import MOST_SEQ, NewMatch, NewMove
from ginrummy.web.api.responses import HouseRules, Link, Match, MatchPage, Replay, answers
from ginrummy.web.rendering import packed, reply
from ginrummy.web.visitors import IdempotencyKey, asking, site_of, starting

router = APIRouter(prefix="/api", tags=["matches"])


class Preset(TypedDict):
    title: str
    summary: str
    rules: HouseRules


@router.post("/matches/{id}/moves", responses=answers(Match, 404, 409))
def play_move(request: Request, id: str, body: NewMove) -> Response:
    """Play a move and the computer's answer. A move sent twice is played once: the second gets a 409."""
    return reply(matches.play(*asking(request), id, parse_move(body.move), body.seq, body.cut or ""))


@router.post("/matches", status_code=201, responses=answers(Match, 409, statuses=(201,)))
def start_match(request: Request, body: NewMatch, idempotency_key: IdempotencyKey = None) -> Response:
    return reply(matches.start(*starting(request, idempotency_key), body.level, body.rules), 201)


@router.get("/matches", responses=answers(MatchPage))
def list_matches(request: Request, page: Annotated[int, Query(ge=1, le=100_000)] = 1) -> Response:
    """This player's matches, unfinished ones first."""
    return reply(matches.page_of(*asking(request, renew=True), page))


@router.get("/matches/{id}", responses=answers(Match, 404))
def get_match(request: Request, id: str) -> Response:
    return reply(matches.show(*asking(request, renew=True), id))


@router.post("/matches/{id}/resign", responses=answers(Match, 404, 409))
def resign(request: Request, id: str, seq: Annotated[int | None, Query(ge=0, le=MOST_SEQ)] = None) -> Response:
    """Give the match up. With `seq`, only if it has not moved on since then."""
    return reply(matches.resign(*asking(request), id, seq))


@router.get("/matches/{id}/record", responses=answers(Record, 404))
def get_record(request: Request, id: str) -> Response:
    """The finished hands, as a file that `ginrummy verify` reads."""
    site, visitor = asking(request)
    record = history.record_of(site, matches.own(site, visitor, id)[0])
    return packed(request, record.model_dump_json(indent=1).encode(), download_as=f"ginrummy-{record.id}.json")


@router.get("/matches/{id}/replay", responses=answers(Replay, 404))
def get_replay(request: Request, id: str) -> Response:
    """The finished hands move by move, with both players' cards."""
    site, visitor = asking(request)
    return packed(request, orjson.dumps(history.replay_of(site, matches.own(site, visitor, id)[0])))


@router.post("/matches/{id}/replay", responses=answers(Link, 404))
def share_replay(request: Request, id: str) -> Response:
    """A link with which anyone can watch a finished match."""
    return reply(history.share_replay(*asking(request), id))


@router.get("/replays/{id}", responses=answers(Replay, 404))
def get_shared_replay(request: Request, id: str) -> Response:
    return packed(request, orjson.dumps(history.shared_replay(site_of(request), id)))


@router.post("/lesson", status_code=201, responses=answers(Match, 409, statuses=(201,)))
def start_lesson(request: Request, idempotency_key: IdempotencyKey = None) -> Response:
    """The guided first hand: a match whose `advice` suggests each move."""
    return reply(matches.start_lesson(*starting(request, idempotency_key)), 201)


@router.get("/presets", responses=answers(dict[str, Preset]))
async def list_presets() -> Response:
    return reply(
        {
            name: {"title": preset.title, "summary": preset.summary, "rules": preset.rules.to_json()}
            for name, preset in PRESETS.items()
        }
    )
