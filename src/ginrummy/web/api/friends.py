from fastapi import APIRouter, Request

from ginrummy.play.friends import invitations, table
from ginrummy.play.friends.invitations import Invitation, Invited
from ginrummy.play.match.replies import Match
from ginrummy.web.api.requests import NewInvitation, NewReaction, SeenSeq
from ginrummy.web.api.responses import Created, NoContent, Ok, TypedRoute, refusals
from ginrummy.web.visitors import IdempotencyKey, asking, starting

router = APIRouter(prefix="/api", tags=["friends"], route_class=TypedRoute)


@router.post("/invitations", responses=refusals(404, 409))
def invite(
    request: Request, body: NewInvitation | None = None, idempotency_key: IdempotencyKey = None
) -> Created[Invited]:
    """A match with an empty seat, and the link with which a friend takes it."""
    terms = body or NewInvitation()
    return Created(invitations.invite(*starting(request, idempotency_key), terms.game, terms.rules, terms.move_seconds))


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
    invitations.withdraw(*asking(request), id)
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
