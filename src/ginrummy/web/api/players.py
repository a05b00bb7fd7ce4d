from fastapi import APIRouter, Request

from ginrummy.play.players import deletion, identity, preferences, profile, recovery
from ginrummy.play.players.export import Export, export_of
from ginrummy.play.players.preferences import Preferences
from ginrummy.play.players.profile import Player
from ginrummy.play.players.recovery import RecoveryCode
from ginrummy.web.api.requests import NewName, Recovery
from ginrummy.web.api.responses import Created, NoContent, Ok, TypedRoute, refusals
from ginrummy.web.visitors import asking

router = APIRouter(prefix="/api/me", tags=["player"], route_class=TypedRoute)


@router.get("")
def get_player(request: Request) -> Ok[Player]:
    return Ok(profile.profile(*asking(request, renew=True)))


@router.patch("")
def rename(request: Request, body: NewName) -> Ok[Player]:
    site, visitor = asking(request)
    identity.rename(site, visitor, body.name)
    return Ok(profile.profile(site, visitor))


@router.delete("")
def delete_player(request: Request) -> NoContent:
    """Delete the player, their matches and their leaderboard entries, for good."""
    deletion.delete(*asking(request))
    return NoContent()


@router.get("/settings")
def get_settings(request: Request) -> Ok[Preferences]:
    """The settings and house rules that this player has chosen."""
    return Ok(preferences.find(*asking(request)) or {})


@router.patch("/settings", responses=refusals(404))
def change_settings(request: Request, body: Preferences) -> Ok[Preferences]:
    """Change those that are named, and leave the rest. 404 until there is a player."""
    return Ok(preferences.change(*asking(request), body))


@router.get("/export")
def export(request: Request) -> Ok[Export]:
    """Everything that is stored about the player."""
    return Ok(export_of(*asking(request))).download_as("ginrummy-player.json").compressed(request)


@router.post("/recovery-code")
def make_recovery_code(request: Request) -> Created[RecoveryCode]:
    """A new code, shown only here. Any earlier one stops working."""
    return Created(recovery.new_code(*asking(request)))


@router.post("/recover", responses=refusals(404, 409))
def recover(request: Request, body: Recovery) -> Ok[Player]:
    """Become the code's player. 409 if this device has matches of its own and `replace` is not set."""
    site, visitor = asking(request)
    recovery.recover(site, visitor, body.code, replace=body.replace)
    return Ok(profile.profile(site, visitor))
