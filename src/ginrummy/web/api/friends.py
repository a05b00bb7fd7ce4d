from fastapi import APIRouter, Request

from ginrummy.play.friends import invitations, listing, people, table
from ginrummy.play.friends.invitations import Invitation, Invited, Offer
from ginrummy.play.friends.listing import Friends
from ginrummy.play.match.replies import Match
from ginrummy.web.api.requests import FriendChange, NewInvitation, NewNote, NewReaction, NotesRead, SeenSeq
from ginrummy.web.api.responses import Created, Document, NoContent, Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api", tags=["friends"], route_class=TypedRoute)


@router.post("/invitations", responses=refusals(404, 409))
def invite(
    request: Request, body: NewInvitation | None = None, idempotency_key: IdempotencyKey = None
) -> Created[Invited]:
    """A match with an empty seat, and the link with which a friend takes it. With `friend`, it is theirs alone."""
    terms = body or NewInvitation()
    offer = Offer(terms.game, terms.rules, terms.move_seconds, terms.friend)
    return Created(invitations.invite(*starting(request, idempotency_key), offer))


@router.get("/invitations/{id}", responses=refusals(404))
def get_invitation(request: Request, id: str) -> Ok[Invitation]:
    return Ok(invitations.describe(*asking(request), id))


@router.post("/invitations/{id}/accept", responses=refusals(404, 409))
def accept(request: Request, id: str, idempotency_key: IdempotencyKey = None) -> Ok[Match] | Created[Match]:
    """201 when it takes the seat, 200 for either of the two players, and 409 for anyone else."""
    match, is_created = invitations.accept(*starting(request, idempotency_key), id)
    return Created(match) if is_created else Ok(match)


@router.delete("/invitations/{id}", responses=refusals(404, 409))
def withdraw(request: Request, id: str) -> NoContent:
    """Its inviter withdraws it. The one friend who was invited declines it."""
    invitations.withdraw_or_decline(*asking(request), id)
    return NoContent()


@router.post("/matches/{id}/claim", responses=refusals(404, 409))
def claim(request: Request, id: str, seq: SeenSeq = None) -> Ok[Match]:
    """Win the match, once the other player's time has run out. With `seq`, only if it has not moved on."""
    return Ok(table.claim(*asking(request), id, seq))


@router.post("/matches/{id}/call-off", responses=refusals(404, 409))
def call_off(request: Request, id: str) -> Ok[Match]:
    """End the match so that it is in nobody's record. 409 once both players have been sent their cards."""
    return Ok(table.call_off(*asking(request), id))


@router.post("/matches/{id}/leave", responses=refusals(404))
def leave(request: Request, id: str) -> NoContent:
    """Say that the match's event stream is being closed on purpose, so that this is not taken for an outage."""
    table.leave(*asking(request), id)
    return NoContent()


@router.post("/matches/{id}/rematch", responses=refusals(404, 409))
def rematch(request: Request, id: str, idempotency_key: IdempotencyKey = None) -> Ok[Match] | Created[Match]:
    """An offer gives this match. Accepting gives 201 and the new one, which either player gets after that."""
    match, is_created = table.rematch(*starting(request, idempotency_key), id)
    return Created(match) if is_created else Ok(match)


@router.delete("/matches/{id}/rematch", responses=refusals(404, 409))
def drop_rematch(request: Request, id: str) -> Ok[Match]:
    """Withdraw your offer, or decline the other player's. 409 once it has been accepted."""
    return Ok(table.drop_rematch(*asking(request), id))


@router.post("/matches/{id}/reactions", responses=refusals(404, 409))
def react(request: Request, id: str, body: NewReaction) -> NoContent:
    table.react(*asking(request), id, body.phrase)
    return NoContent()


@router.post("/matches/{id}/notes", responses=refusals(404, 409))
def write_note(request: Request, id: str, body: NewNote, idempotency_key: IdempotencyKey = None) -> Created[Match]:
    """Plain text, which is in the match's `notes` for both."""
    return Created(table.write_note(*asking(request, idempotency_key=idempotency_key), id, body.text))


@router.post("/matches/{id}/notes/read", responses=refusals(404))
def read_notes(request: Request, id: str, body: NotesRead) -> NoContent:
    table.read_notes(*asking(request), id, body.up_to)
    return NoContent()


@router.get("/friends")
def list_friends(request: Request) -> Ok[Friends]:
    """Everyone who has sat down with this player."""
    return Document(request, listing.friends_of(*asking(request)))


@router.patch("/friends/{id}", responses=refusals(404))
def change_friend(request: Request, id: str, body: FriendChange) -> NoContent:
    people.mute(*asking(request), id, muted=body.muted)
    return NoContent()


@router.delete("/friends/{id}", responses=refusals(404))
def remove_friend(request: Request, id: str) -> NoContent:
    """Neither can then invite the other, or write to them, until they sit down together by a link."""
    people.remove(*asking(request), id)
    return NoContent()
