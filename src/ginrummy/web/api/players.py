from typing import Annotated

from fastapi import APIRouter, Query, Request

from ginrummy.play import identity
from ginrummy.play.gin.rating.rating import PlayingRating, rating
from ginrummy.play.identity import Who, home_screen, preferences
from ginrummy.play.identity.preferences import Preferences
from ginrummy.play.players import deletion, profile, recovery
from ginrummy.play.players.export import Export, export_of
from ginrummy.play.players.profile import Player
from ginrummy.play.players.recovery import RecoveryCode
from ginrummy.play.push import subscriptions
from ginrummy.play.push.subscriptions import Subscriptions
from ginrummy.web.api.requests import HomeScreenToken, NewName, NewSubscription, OldSubscription, Recovery
from ginrummy.web.api.responses import Created, Download, NoContent, Ok, TypedRoute, refusals
from ginrummy.web.rendering import origin_of, qr_code
from ginrummy.web.visitors import IdempotencyKey, asking

router = APIRouter(prefix="/api/me", tags=["player"], route_class=TypedRoute)

_LONGEST_HOST = 253
NamedPlayer = Annotated[
    str | None,
    Query(description="The `id` of the player meant, or empty for none. 409 if the cookie is another's."),
]


@router.get("")
def get_player(request: Request) -> Ok[Player]:
    return Ok(profile.profile(*asking(request, renew=True)))


@router.get("/identity")
def get_identity(request: Request) -> Ok[Who]:
    """Who the cookie stands for, if anyone. It makes no player."""
    return Ok(identity.who(*asking(request)))


@router.get("/rating")
def get_rating(request: Request) -> Ok[PlayingRating]:
    """The rating from the player's decisions, with its 95% interval. While `pending` is above 0, ask again."""
    return Ok(rating(*asking(request)))


@router.patch("", responses=refusals(409))
def rename(request: Request, body: NewName, player: NamedPlayer = None) -> Ok[Player]:
    site, visitor = asking(request)
    return Ok(profile.profile_of(site, visitor, identity.rename(site, visitor, body.name, player)))


@router.delete("", responses=refusals(409))
def delete_player(request: Request, player: NamedPlayer = None) -> NoContent:
    """Delete the player, their matches and their results on leaderboards and challenges, for good."""
    deletion.delete(*asking(request), player)
    return NoContent()


@router.get("/settings")
def get_settings(request: Request) -> Ok[Preferences]:
    """The settings and house rules that this player has chosen."""
    return Ok(preferences.find(*asking(request)) or {})


@router.patch("/settings", responses=refusals(404))
def change_settings(request: Request, body: Preferences) -> Ok[Preferences]:
    """Change those that are named, and leave the rest. 404 until there is a player."""
    return Ok(preferences.change(*asking(request), body))


@router.get("/export", responses=refusals(409))
def export(request: Request, player: NamedPlayer = None) -> Download[Export]:
    """Everything that is stored about the player."""
    return Download(request, export_of(*asking(request), player), "ginrummy-player.json")


@router.post("/recovery-code", responses=refusals(409))
def make_recovery_code(request: Request, player: NamedPlayer = None, qr: bool = False) -> Created[RecoveryCode]:
    """A new code, shown only here. Any earlier one stops working. With `qr`, also a picture of a single-use link."""

    def draw(token: str) -> str:
        return qr_code(f"{origin_of(request)}/me#code={token}")  # in the fragment, which is sent to no server

    return Created(recovery.new_code(*asking(request), player, draw if qr else None))


@router.post("/recover", responses=refusals(404, 409))
def recover(
    request: Request, body: Recovery, player: NamedPlayer = None, idempotency_key: IdempotencyKey = None
) -> Ok[Player]:
    """Become the code's player. 409 if this device has matches of its own, without `replace` or `delete`."""
    site, visitor = asking(request, idempotency_key=idempotency_key)
    recovered = recovery.recover(
        site, visitor, body.code, player, replace=body.replace, delete=body.delete, bring=body.bring
    )
    return Ok(profile.profile_of(site, visitor, recovered))


@router.delete("/other-devices", responses=refusals(409))
def sign_out_other_devices(request: Request, player: NamedPlayer = None) -> NoContent:
    """Every other cookie stops standing for this player."""
    recovery.sign_out_others(*asking(request), player)
    return NoContent()


@router.post("/home-screen", responses=refusals(404))
def carry_over(request: Request, body: HomeScreenToken, idempotency_key: IdempotencyKey = None) -> Ok[Who]:
    """Become the player for whom a manifest was made, unless this device is a player already."""
    return Ok(home_screen.carry_over(*asking(request, idempotency_key=idempotency_key), body.token))


@router.get("/push-subscriptions")
def get_subscriptions(request: Request) -> Ok[Subscriptions]:
    return Ok(subscriptions.of_device(*asking(request)))


@router.post("/push-subscriptions", responses=refusals(409))
def subscribe(request: Request, body: NewSubscription) -> Created[Subscriptions]:
    """Send this player's notices to that browser, for as long as this cookie stands for them."""
    own_address = f"https://{request.headers.get('host', '').partition(':')[0][:_LONGEST_HOST]}"
    keys = body.keys.p256dh, body.keys.auth
    return Created(subscriptions.subscribe(*asking(request), body.endpoint, *keys, own_address))


@router.delete("/push-subscriptions")
def unsubscribe(request: Request, body: OldSubscription | None = None) -> NoContent:
    """Without an `endpoint`, all of this device's."""
    subscriptions.unsubscribe(*asking(request), body.endpoint if body else None)
    return NoContent()
