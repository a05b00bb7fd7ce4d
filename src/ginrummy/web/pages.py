"""The pages. All but the table and the review can be read without JavaScript."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.registry import DEFAULT
from ginrummy.play import calendar, identity
from ginrummy.play.challenges import results
from ginrummy.play.daily import tries
from ginrummy.play.daily.leaderboard import leaderboard
from ginrummy.play.daily.tries import archive_page
from ginrummy.play.errors import NotFoundError
from ginrummy.play.friends import invitations
from ginrummy.play.friends.listing import at_home
from ginrummy.play.home import home_of
from ginrummy.play.identity import preferences
from ginrummy.play.match import disclosure, finding, listing
from ginrummy.play.match.replies import summary
from ginrummy.play.players.profile import you_of
from ginrummy.play.players.recovery import LINK_MINUTES
from ginrummy.play.runtime.tokens import as_id
from ginrummy.rules.house import CLASSIC_VALUES, PRESETS, RANGES
from ginrummy.store.database import UnavailableError
from ginrummy.web.rating_chart import chart_of
from ginrummy.web.rendering import as_page, render, renderer
from ginrummy.web.rule_words import GROUPS
from ginrummy.web.visitors import asking, visitor_of
from ginrummy.web.wording import install_command

router = APIRouter(include_in_schema=False)

READ = ["GET", "HEAD"]
_RULES_FORM = {"presets": PRESETS, "rule_groups": GROUPS["gin"], "classic": CLASSIC_VALUES, "ranges": RANGES}


def players_page(request: Request, template: str, **values: Any) -> Response:
    """With the player's settings in it, so that the first paint is in their theme on any device."""
    with suppress(UnavailableError):  # the pages of prose need no database
        values["preferences"] = preferences.in_force(*visitor_of(request))
    return render(request, template, **values)


def _elsewhere(request: Request, page: str, match_id: str) -> Response:
    """For a match that is not this browser's. It reads the same whether or not there is one."""
    player = identity.who(*visitor_of(request))["player"]
    response = players_page(request, "elsewhere.html", player=player, then=f"/{page}/{as_id(match_id)}")
    response.status_code = 404
    return response


@router.api_route("/", methods=READ)
def home(request: Request) -> Response:
    site, visitor = asking(request, renew=True)
    shown = home_of(site, visitor, DEFAULT)._asdict()
    return players_page(request, "home.html", now=calendar.timestamp(site.clock()), **shown, **_RULES_FORM)


@router.api_route("/play/{match_id}", methods=READ)
def table(request: Request, match_id: str) -> Response:
    try:
        pov = finding.own(*asking(request, renew=True), match_id)
    except NotFoundError:
        return _elsewhere(request, "play", match_id)
    return players_page(request, f"{pov.game.id}/table.html", match=summary(pov), sealed=disclosure.sealed_until(pov))


@router.api_route("/invite/{invitation_id}", methods=READ)
def invite(request: Request, invitation_id: str) -> Response:
    site, visitor = asking(request, renew=True)
    invitation = invitations.describe(site, visitor, invitation_id)
    if invitation["match_id"]:
        return RedirectResponse(f"/play/{invitation['match_id']}")
    return players_page(request, "invite.html", invitation=invitation, player=identity.who(site, visitor)["player"])


@router.api_route("/matches", methods=READ)
def all_matches(request: Request, page: Annotated[int, Query(ge=1, le=100_000)] = 1) -> Response:
    return players_page(request, "matches.html", **listing.page_of(*asking(request, renew=True), page))


@router.api_route("/daily/archive", methods=READ)
def archive(request: Request, before: str = "") -> Response:
    site, _ = asking(request, renew=True)
    return players_page(request, "archive.html", **archive_page(site, DEFAULT, before))


@router.api_route("/daily", methods=READ)
@router.api_route("/daily/{day}", methods=READ)
def daily_page(request: Request, day: str = "") -> Response:
    site, visitor = asking(request, renew=True)
    today = tries.today(site, visitor, DEFAULT)
    board = leaderboard(site, visitor, DEFAULT, day or today["day"])
    in_archive = board["closed"] and board["day"] >= tries.first_day(site, DEFAULT)
    return players_page(
        request, "daily.html", today=today, board=board, in_archive=in_archive, band=DEFAULT.margin_band
    )


@router.api_route("/challenge/{challenge_id}", methods=READ)
def challenge(request: Request, challenge_id: str) -> Response:
    site, visitor = asking(request, renew=True)
    show = renderer(request, "challenge.html", preferences=preferences.in_force(site, visitor))
    return as_page(request, results.look_at(site, visitor, challenge_id, show, is_seen=request.method == "GET"))


@router.api_route("/review/{match_id}", methods=READ)
def review(request: Request, match_id: str, hand: Annotated[int | None, Query(ge=1, le=MOST_HANDS)] = None) -> Response:
    try:
        pov = finding.own(*asking(request, renew=True), match_id)
    except NotFoundError:
        return _elsewhere(request, "review", match_id)
    if not pov.mode["has_record"]:
        return RedirectResponse(f"/play/{pov.row.id}")
    return players_page(request, "review.html", match=summary(pov), replay_id=None, hand=hand)


@router.api_route("/replay/{replay_id}", methods=READ)
def replay(request: Request, replay_id: str) -> Response:
    pov = finding.shared(asking(request, renew=True)[0], replay_id)
    return players_page(request, "review.html", match=summary(pov), replay_id=pov.own.replay_id, hand=None)


@router.api_route("/me", methods=READ)
def me(request: Request, done: str = "") -> Response:
    """`done` is what the page before has just done, for this one to confirm."""
    site, visitor = asking(request, renew=True)
    you = you_of(site, visitor, DEFAULT)
    friends, now = at_home(site, visitor), calendar.timestamp(site.clock())
    unfinished = [match for match in friends.pressing + friends.others if not match["result"]]
    more = {"chart": chart_of(you.rating), "with_friends": unfinished, "now": now, "link_minutes": LINK_MINUTES}
    return players_page(request, "me.html", done=done, **more, **you._asdict())


def _prose(request: Request, template: str, **values: Any) -> Response:
    with suppress(UnavailableError):
        asking(request, renew=True)
    return players_page(request, template, **values)


@router.api_route("/analysis", methods=READ)
def analysis_board(request: Request) -> Response:
    return _prose(request, "analysis.html", **_RULES_FORM)


@router.api_route("/how-to-play", methods=READ)
def how_to_play(request: Request) -> Response:
    return _prose(request, "how-to-play.html")


@router.api_route("/fair-play", methods=READ)
def fair_play(request: Request) -> Response:
    return _prose(request, "fair-play.html", install_command=install_command(request.app.state.source_url))
