"""The puzzles' three pages, which share a template. A puzzle's own address is its page's, and then its id."""

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from ginrummy.games.gin import coach
from ginrummy.games.gin.game import GIN
from ginrummy.games.gin.puzzles.bank import shipped
from ginrummy.games.gin.puzzles.themes import KINDS, THEMES
from ginrummy.language.marks import why
from ginrummy.play import identity
from ginrummy.play.errors import NotFoundError
from ginrummy.play.gin.puzzles.standing import standing
from ginrummy.play.identity import preferences
from ginrummy.play.match import finding
from ginrummy.play.site import Site, Visitor
from ginrummy.web.api.requests import WantedPuzzle
from ginrummy.web.rendering import render
from ginrummy.web.visitors import asking

router = APIRouter(prefix="/puzzles", include_in_schema=False)

_READ = ["GET", "HEAD"]


def _page(request: Request, asker: tuple[Site, Visitor], mode: str, wanted: dict[str, str], sort: str = "") -> Response:
    site, visitor = asker
    player = identity.find(site, visitor)
    site.warm_ups.start(GIN.id, coach.warm_up)  # while they think
    return render(
        request,
        "gin/puzzles.html",
        preferences=preferences.find(site, visitor),
        standing=standing(site.database, site.clock(), player.id if player else None),
        themes=THEMES,
        mode=mode,
        wanted=wanted,
        sort=sort,
    )


@router.api_route("/today", methods=_READ)
def today(request: Request) -> Response:
    return _page(request, asking(request, renew=True), "today", {})


@router.api_route("/mistakes", methods=_READ)
@router.api_route("/mistakes/{id}", methods=_READ)
def mistakes(request: Request, match: str = "") -> Response:
    asker = asking(request, renew=True)
    return _page(request, asker, "mistakes", {"match": finding.own(*asker, match).row.id} if match else {})


@router.api_route("", methods=_READ)
@router.api_route("/{id}", methods=_READ)
def practice(request: Request, theme: str = "", kind: str = "") -> Response:
    if "id" in request.path_params and request.path_params["id"].lower() not in shipped().entries:
        raise NotFoundError(why("no-such-puzzle", "There is no such puzzle."))
    try:
        wanted = WantedPuzzle.model_validate({"theme": theme, "kind": kind})
    except ValidationError:
        raise NotFoundError(
            why(
                "no-such-puzzle",
                "There are no puzzles of that sort. The themes are %(themes)s, and the kinds %(kinds)s.",
                themes=", ".join(THEMES),
                kinds=", ".join(KINDS),
            )
        ) from None
    sort = THEMES[wanted.theme].title if wanted.theme else KINDS[wanted.kind] if wanted.kind else ""
    return _page(request, asking(request, renew=True), "practice", wanted.model_dump(exclude_none=True), sort)
