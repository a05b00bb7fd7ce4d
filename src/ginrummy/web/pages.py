"""The pages. All but the table and the review can be read without JavaScript."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from ginrummy.games.endings import MOST_HANDS
from ginrummy.games.game import Game
from ginrummy.games.registry import GAMES, game_named
from ginrummy.play import calendar, identity
from ginrummy.play.challenges import links, results
from ginrummy.play.daily import tries
from ginrummy.play.daily.leaderboard import leaderboard
from ginrummy.play.daily.tries import archive_page
from ginrummy.play.errors import NotFoundError
from ginrummy.play.friends import invitations
from ginrummy.play.friends.listing import at_home
from ginrummy.play.home import home_of
from ginrummy.play.identity import preferences
from ginrummy.play.match import disclosure, finding, listing
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.replies import summary
from ginrummy.play.players.profile import you_of
from ginrummy.play.players.recovery import LINK_MINUTES
from ginrummy.play.runtime.tokens import as_id
from ginrummy.store.database import UnavailableError
from ginrummy.web.own_pages import game_at, in_game, own_pages
from ginrummy.web.rating_chart import chart_of
from ginrummy.web.rendering import as_page, render, renderer
from ginrummy.web.rule_words import GROUPS
from ginrummy.web.visitors import asking, visitor_of
from ginrummy.web.wording import install_command

router = APIRouter(include_in_schema=False)

READ = ["GET", "HEAD"]
Page = TypeVar("Page", bound=Callable[..., Response])


def _in_each_game(path: str) -> Callable[[Page], Page]:
    def add(page: Page) -> Page:
        for game in GAMES.values():
            router.add_api_route(in_game(path, game) or "/", page, methods=READ)
        return page

    return add


def players_page(request: Request, template: str, game: Game | None = None, **values: Any) -> Response:
    """With the player's settings in it, so that the first paint is in their theme on any device.

    A page that is no one game's is dressed as the player's own.
    """
    with suppress(UnavailableError):  # the pages of prose need no database
        values["preferences"] = preferences.in_force(*visitor_of(request))
    return render(request, template, game=_shown_as(game, values.get("preferences")), **values)


def _shown_as(game: Game | None, chosen: preferences.Preferences | None) -> Game:
    return game or preferences.usual_game(chosen)


def _named(game: str) -> Game | None:
    return game_named(game) if game else None


def _games_page(request: Request, game: Game, name: str, **values: Any) -> Response:
    """From the game's own folder of templates."""
    return players_page(request, f"{game.id}/{name}.html", game, rule_groups=GROUPS[game.id], **values)


def _elsewhere(request: Request, page: str, match_id: str) -> Response:
    """For a match that is not this browser's. It reads the same whether or not there is one."""
    player = identity.who(*visitor_of(request))["player"]
    response = players_page(request, "elsewhere.html", player=player, then=f"/{page}/{as_id(match_id)}")
    response.status_code = 404
    return response


@_in_each_game("")
def home(request: Request) -> Response:
    (site, visitor), game = asking(request, renew=True), game_at(request.scope["path"])
    shown = home_of(site, visitor, game)._asdict()
    return _games_page(request, game, "home", now=calendar.timestamp(site.clock()), **shown)


@router.api_route("/play/{match_id}", methods=READ)
def table(request: Request, match_id: str) -> Response:
    try:
        pov = finding.own(*asking(request, renew=True), match_id)
    except NotFoundError:
        return _elsewhere(request, "play", match_id)
    return _games_page(request, pov.game, "table", match=summary(pov), sealed=disclosure.sealed_until(pov))


@router.api_route("/invite/{invitation_id}", methods=READ)
def invite(request: Request, invitation_id: str) -> Response:
    site, visitor = asking(request, renew=True)
    invitation = invitations.describe(site, visitor, invitation_id)
    if invitation["match_id"]:
        return RedirectResponse(f"/play/{invitation['match_id']}")
    player = identity.who(site, visitor)["player"]
    return players_page(request, "invite.html", GAMES[invitation["game"]], invitation=invitation, player=player)


@router.api_route("/matches", methods=READ)
def all_matches(request: Request, page: Annotated[int, Query(ge=1, le=100_000)] = 1, game: str = "") -> Response:
    return players_page(request, "matches.html", _named(game), **listing.page_of(*asking(request, renew=True), page))


@_in_each_game("/daily/archive")
def archive(request: Request, before: str = "") -> Response:
    (site, _), game = asking(request, renew=True), game_at(request.scope["path"])
    return players_page(request, "archive.html", game, **archive_page(site, game, before))


@_in_each_game("/daily")
@_in_each_game("/daily/{day}")
def daily_page(request: Request, day: str = "") -> Response:
    (site, visitor), game = asking(request, renew=True), game_at(request.scope["path"])
    today = tries.today(site, visitor, game)
    board = leaderboard(site, visitor, game, day or today["day"])
    in_archive = board["closed"] and board["day"] >= tries.first_day(site, game)
    return players_page(request, "daily.html", game, today=today, board=board, in_archive=in_archive)


@router.api_route("/challenge/{challenge_id}", methods=READ)
def challenge(request: Request, challenge_id: str) -> Response:
    site, visitor = asking(request, renew=True)
    game = GAMES[links.find(site, challenge_id).game]
    show = renderer(request, "challenge.html", game=game, preferences=preferences.in_force(site, visitor))
    return as_page(request, results.look_at(site, visitor, challenge_id, show, is_seen=request.method == "GET"))


def _review(request: Request, pov: Pov, replay_id: str | None = None, hand: int | None = None) -> Response:
    return _games_page(request, pov.game, "review", match=summary(pov), replay_id=replay_id, hand=hand)


@router.api_route("/review/{match_id}", methods=READ)
def review(request: Request, match_id: str, hand: Annotated[int | None, Query(ge=1, le=MOST_HANDS)] = None) -> Response:
    try:
        pov = finding.own(*asking(request, renew=True), match_id)
    except NotFoundError:
        return _elsewhere(request, "review", match_id)
    return _review(request, pov, hand=hand) if pov.mode["has_record"] else RedirectResponse(f"/play/{pov.row.id}")


@router.api_route("/replay/{replay_id}", methods=READ)
def replay(request: Request, replay_id: str) -> Response:
    pov = finding.shared(asking(request, renew=True)[0], replay_id)
    return _review(request, pov, pov.own.replay_id)


@router.api_route("/me", methods=READ)
def me(request: Request, done: str = "", game: str = "") -> Response:
    """`done` is what the page before has just done, for this one to confirm."""
    site, visitor = asking(request, renew=True)
    played = _shown_as(_named(game), preferences.find(site, visitor))
    you = you_of(site, visitor, played)
    friends, now = at_home(site, visitor), calendar.timestamp(site.clock())
    unfinished = [match for match in friends.pressing + friends.others if not match["result"]]
    more = {"chart": chart_of(you.rating), "with_friends": unfinished, "now": now, "link_minutes": LINK_MINUTES}
    return players_page(request, "me.html", played, done=done, **more, **you._asdict())


@router.api_route("/fair-play", methods=READ)
def fair_play(request: Request, game: str = "", match: str = "") -> Response:
    played = _named(game)
    with suppress(UnavailableError, NotFoundError):
        site, visitor = asking(request, renew=True)
        played = finding.own(site, visitor, match).game if match else played
    command = install_command(request.app.state.source_url)
    return players_page(request, "fair-play.html", played, install_command=command)


def _add_prose(game: Game, name: str) -> None:
    @router.api_route(in_game(f"/{name}", game), methods=READ)
    def prose(request: Request) -> Response:
        with suppress(UnavailableError):
            asking(request, renew=True)
        return _games_page(request, game, name)


for _game in GAMES.values():
    for _name in own_pages(_game).prose:
        _add_prose(_game, _name)
