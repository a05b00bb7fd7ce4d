from typing import Annotated

from fastapi import APIRouter, Path, Request
from typing_extensions import TypedDict

from ginrummy.play.clubs import events, membership, seasons, showing
from ginrummy.play.clubs.membership import ClubLink
from ginrummy.play.clubs.seasons import Season
from ginrummy.play.clubs.showing import Club, ClubEvent, OwnClubs
from ginrummy.play.match.replay import Replay
from ginrummy.play.match.replies import Match
from ginrummy.web.api.requests import MOST_SEQ, ClubChange, GameInQuery, NewClub, NewEvent, NewMember, NewSeason
from ginrummy.web.api.responses import Created, Document, NoContent, Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api/clubs", tags=["clubs"], route_class=TypedRoute)

Number = Annotated[int, Path(ge=1, le=MOST_SEQ)]


class Place(TypedDict):
    id: str
    path: str


@router.post("", responses=refusals(404, 409))
def found_club(request: Request, body: NewClub, idempotency_key: IdempotencyKey = None) -> Created[ClubLink]:
    """Its founder is its first member, and its organiser."""
    return Created(membership.found(*starting(request, idempotency_key), body.name))


@router.get("")
def list_clubs(request: Request) -> Ok[OwnClubs]:
    return Ok(showing.own_clubs(*asking(request)))


@router.get("/{id}", responses=refusals(404))
def get_club(request: Request, id: str, game: GameInQuery, day: str | None = None) -> Ok[Club]:
    """For its members alone. `daily` is their board for that game's Daily, today or on `day`."""
    return Document(request, showing.club_of(*asking(request), id, game, day))


@router.patch("/{id}", responses=refusals(404, 409))
def change_club(request: Request, id: str, body: ClubChange) -> NoContent:
    """The organiser renames it, or hands it on to a member."""
    membership.change(*asking(request), id, body.name, body.organiser)
    return NoContent()


@router.post("/{id}/invite", responses=refusals(404, 409))
def renew_link(request: Request, id: str) -> Ok[ClubLink]:
    """The earlier link stops working."""
    return Ok(membership.renew_link(*asking(request), id))


@router.post("/{id}/members", responses=refusals(404, 409))
def join(request: Request, id: str, body: NewMember) -> Ok[Place] | Created[Place]:
    """201 for a new member, and 200 for one who is a member already."""
    is_new, club_id = membership.join(*asking(request, renew=True), id, body.invite), id.lower()
    place: Place = {"id": club_id, "path": f"/clubs/{club_id}"}
    return Created(place) if is_new else Ok(place)


@router.delete("/{id}/members/{member}", responses=refusals(404, 409))
def remove_member(request: Request, id: str, member: Number) -> NoContent:
    """A member leaves, or the organiser removes one."""
    membership.remove_member(*asking(request), id, member)
    return NoContent()


@router.post("/{id}/events", responses=refusals(404, 409))
def start_event(request: Request, id: str, body: NewEvent, idempotency_key: IdempotencyKey = None) -> Created[Place]:
    event_id = events.start(*starting(request, idempotency_key), id, body.plan())
    return Created({"id": event_id, "path": f"/clubs/{id.lower()}/events/{event_id}"})


@router.get("/{id}/events/{event}", responses=refusals(404))
def get_event(request: Request, id: str, event: str) -> Ok[ClubEvent]:
    return Document(request, showing.event_of(*asking(request), id, event))


@router.delete("/{id}/events/{event}", responses=refusals(404, 409))
def cancel_event(request: Request, id: str, event: str) -> NoContent:
    events.cancel(*asking(request), id, event)
    return NoContent()


@router.delete("/{id}/events/{event}/repeat", responses=refusals(404, 409))
def stop_repeating(request: Request, id: str, event: str) -> NoContent:
    events.stop_repeating(*asking(request), id, event)
    return NoContent()


@router.post("/{id}/events/{event}/matches", responses=refusals(404, 409))
def play_duplicate(
    request: Request, id: str, event: str, idempotency_key: IdempotencyKey = None
) -> Ok[Match] | Created[Match]:
    """This member's one try: 201 the first time, and 200 with the same match after that."""
    match, is_new = events.play(*starting(request, idempotency_key), id, event)
    return Created(match) if is_new else Ok(match)


@router.get("/{id}/events/{event}/replays/{member}", responses=refusals(404))
def get_members_replay(request: Request, id: str, event: str, member: Number) -> Ok[Replay]:
    """A member's try at a duplicate. 403 until the asker has finished theirs, or the event has closed."""
    return Document(request, showing.replay_of(*asking(request), id, event, member))


@router.post("/{id}/seasons", responses=refusals(404, 409))
def start_season(request: Request, id: str, body: NewSeason) -> NoContent:
    events.start_season(*asking(request), id, body.season)
    return NoContent()


@router.get("/{id}/seasons/{season}", responses=refusals(404))
def get_season(request: Request, id: str, season: Number) -> Ok[Season]:
    site, visitor = asking(request)
    return Document(request, seasons.read_table(site.database, showing.up_to_date(site, visitor, id)[1], season))
