"""The pages of friends and clubs, and those of the home-screen copy through which an iPad hears from them."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import RedirectResponse

from ginrummy.games.registry import DEFAULT, game_named
from ginrummy.language.marks import why
from ginrummy.play import calendar, identity
from ginrummy.play.clubs import events, membership, seasons, showing
from ginrummy.play.errors import NotFoundError
from ginrummy.play.friends.listing import friends_of
from ginrummy.play.identity import home_screen, preferences
from ginrummy.play.offloading import waited_for
from ginrummy.web.api.clubs import Number
from ginrummy.web.api.requests import MOST_SEQ
from ginrummy.web.pages import READ, players_page
from ginrummy.web.visitors import asking

router = APIRouter(include_in_schema=False)

_SHOWN_AT_FIRST = 10
_Chosen = Annotated[int | None, Query(ge=1, le=MOST_SEQ)]


@router.api_route("/friends", methods=READ)
def friends(request: Request, game: str = "") -> Response:
    site, visitor = asking(request, renew=True)
    chosen = preferences.find(site, visitor) or {}
    played = game_named(game or chosen.get("game", DEFAULT.id))
    return players_page(
        request,
        "people/friends.html",
        played,
        **friends_of(site, visitor),
        **showing.own_clubs(site, visitor),
        played=played,
        rules=preferences.chosen_rules(chosen, played),
        now=calendar.timestamp(site.clock()),
        longest_club_name=membership.LONGEST_NAME,
    )


@router.api_route("/home-screen", methods=READ)
def adding_to_the_home_screen(request: Request) -> Response:
    """A page of its own, since Safari reads the manifest as a page loads, and the token there must be fresh."""
    player = identity.who(*asking(request, renew=True))["player"]
    return players_page(request, "people/home-screen.html", player=player, minutes=home_screen.SURE_MINUTES)


@router.api_route("/start", methods=READ)
def start_of_a_copy(request: Request, token: str = "") -> Response:
    """A home-screen copy opens here every time. Only the page can tell one from a link that was passed on."""
    if home_screen.has_player(*asking(request, renew=True), token) or not token:
        return RedirectResponse(preferences.usual_game(preferences.find(*asking(request))).path)
    return players_page(request, "people/start.html", minutes=home_screen.SURE_MINUTES)


@router.api_route("/clubs/{id}", methods=READ)
def club(request: Request, id: str, game: str = "", all: bool = False) -> Response:
    site, visitor = asking(request, renew=True)
    played = game_named(game or (preferences.find(site, visitor) or {}).get("game", DEFAULT.id))
    shown = showing.club_of(site, visitor, id, played, None, showing.MOST_LISTED if all else _SHOWN_AT_FIRST)
    return players_page(request, "people/club.html", played, club=shown, played=played, is_whole=all)


@router.api_route("/clubs/{id}/join/{invite}", methods=READ)
def join(request: Request, id: str, invite: str) -> Response:
    site, visitor = asking(request, renew=True)
    if any(each["id"] == id.lower() for each in showing.own_clubs(site, visitor)["clubs"]):
        return RedirectResponse(f"/clubs/{id.lower()}")
    name, player = membership.name_behind(site, id, invite), identity.who(site, visitor)["player"]
    return players_page(request, "people/join.html", name=name, club_id=id.lower(), invite=invite, player=player)


@router.api_route("/clubs/{id}/new-event", methods=READ)
def new_event(request: Request, id: str, game: str = "") -> Response:
    played = game_named(game or DEFAULT.id)
    shown = showing.club_of(*asking(request, renew=True), id, played, None)
    return players_page(
        request, "people/new-event.html", played, club=shown, played=played, most=events.MOST_IN_A_ROUND_ROBIN
    )


@router.api_route("/clubs/{id}/events/{event}", methods=READ)
def event_page(request: Request, id: str, event: str) -> Response:
    site, visitor = asking(request, renew=True)
    shown = showing.event_of(site, visitor, id, event)
    return players_page(request, "people/event.html", event=shown, now=calendar.timestamp(site.clock()))


@router.api_route("/events/{event}", methods=READ)
def event_of_a_match(request: Request, event: str) -> Response:
    return RedirectResponse(showing.path_of_event(*asking(request, renew=True), event))


class Step(NamedTuple):
    """One move of a replayed hand, with the member's cards after it."""

    event: Mapping[str, Any] | None
    cards: Sequence[str]
    is_own: bool


def _steps(hand: Mapping[str, Any]) -> list[Step]:
    """Gin Rummy's frames have one event and a side's melds. The others' have several events, and only cards."""
    return [
        Step(
            event,
            frame["you"]["cards"] if "you" in frame else frame["cards"]["you"],
            bool(event and event["by"] == "you"),
        )
        for place, frame in enumerate(hand["frames"])
        for event in ((frame.get("events") or [frame["event"]]) if place else [None])
    ]


@router.api_route("/clubs/{id}/events/{event}/compare", methods=READ)
def compare(
    request: Request, id: str, event: str, a: _Chosen = None, b: _Chosen = None, hand: _Chosen = None
) -> Response:
    """Two members' play of one hand. At first it is the asker's, or the leader's, beside the best of the others'."""
    site, visitor = asking(request, renew=True)
    shown = showing.event_of(site, visitor, id, event)
    finishers = [each for each in shown["standings"] if each["status"] == "finished" and each["name"]]
    ids = [each["id"] for each in sorted(finishers, key=lambda each: not each["is_you"])]
    if len(ids) < 2:
        raise NotFoundError(why("nothing-to-compare", "There is nothing to compare until two members have finished."))
    chosen = [first := a or ids[0], b or next(each for each in ids if each != first)]
    replays = [showing.replay_of(site, visitor, id, event, member)["hands"] for member in chosen]
    most_hands = max(1, *map(len, replays))
    number = min(hand or 1, most_hands)
    hands = [replay[number - 1] if number <= len(replay) else None for replay in replays]
    rows = list(zip_longest(*(_steps(each) if each else [] for each in hands)))
    parting = next((place for place, (one, other) in enumerate(rows) if one != other), None) if all(hands) else None
    return players_page(
        request,
        "people/compare.html",
        event=shown,
        finishers=finishers,
        chosen=chosen,
        number=number,
        most_hands=most_hands,
        hands=hands,
        rows=rows,
        parting=parting,
    )


@router.api_route("/clubs/{id}/seasons/{season}", methods=READ)
def season_page(request: Request, id: str, season: Number, download: bool = False) -> Response:
    site, visitor = asking(request, renew=True)
    _, own = showing.up_to_date(site, visitor, id)
    if not download:
        table = seasons.read_table(site.database, own, season)
        return players_page(
            request, "people/season.html", club={"id": own.club.id, "name": own.club.name}, season=table
        )
    sheet = waited_for(site.queues.helper, visitor, partial(seasons.as_csv, site.database, own, season))
    attachment = {"Content-Disposition": f'attachment; filename="season-{season}.csv"'}
    return Response(sheet, headers=attachment, media_type="text/csv")
