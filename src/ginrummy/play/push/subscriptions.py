"""A device's push subscriptions. They go with its cookie."""

from typing_extensions import TypedDict

from ginrummy.language.marks import why
from ginrummy.language.words import SPOKEN
from ginrummy.play import calendar, identity
from ginrummy.play.errors import ConflictError, InvalidError
from ginrummy.play.push import services
from ginrummy.play.runtime import limits
from ginrummy.play.runtime.tokens import hashed
from ginrummy.play.site import Site, Visitor
from ginrummy.store import push
from ginrummy.store.database import Connection
from ginrummy.store.push import SubscriptionRow

MOST_SUBSCRIPTIONS = 20
LONGEST_ENDPOINT = 2000


class Subscription(TypedDict):
    endpoint: str
    language: str
    created_at: str


class Subscriptions(TypedDict):
    """This device's own. `public_key` is the `applicationServerKey` with which to make one."""

    public_key: str
    subscriptions: list[Subscription]


def _shown(row: SubscriptionRow) -> Subscription:
    return {"endpoint": row.endpoint, "language": row.language, "created_at": calendar.timestamp(row.created_at)}


def exported(connection: Connection, player_id: str) -> list[Subscription]:
    return list(map(_shown, push.subscriptions_of(connection, player_id)))


def _of_player(site: Site, visitor: Visitor) -> list[SubscriptionRow]:
    player = identity.find(site, visitor)
    with site.database.reading() as connection:
        return push.subscriptions_of(connection, player.id) if player else []


def of_device(site: Site, visitor: Visitor) -> Subscriptions:
    own = [_shown(row) for row in _of_player(site, visitor) if row.device == visitor.token_hash]
    return {"public_key": services.public_key(services.signing_key(site.database)), "subscriptions": own}


def subscribe(site: Site, visitor: Visitor, endpoint: str, p256dh: str, auth: str, own_address: str) -> Subscriptions:
    """A browser that now plays as someone else takes its subscription along."""
    p256dh, auth = p256dh.rstrip("="), auth.rstrip("=")
    if not services.is_a_service(endpoint):
        raise InvalidError(
            why(
                "unknown-push-service",
                "Notifications are sent only by HTTPS, through the push services of Apple, Google, Microsoft and "
                "Mozilla. This browser named another address.",
            )
        )
    if not services.are_keys(p256dh, auth):
        raise InvalidError(why("bad-push-keys", "The subscription’s keys are not those that a browser makes."))
    player = identity.find_or_make(site, visitor)
    site.limiter.spend(limits.SUBSCRIPTIONS, player.id)
    row = SubscriptionRow(
        hashed(endpoint), visitor.token_hash, endpoint, p256dh, auth, SPOKEN.get(), own_address, site.clock()
    )
    with site.database.writing() as connection:
        identity.lock_as_own(connection, visitor, player.id)
        if sum(each.id != row.id for each in push.subscriptions_of(connection, player.id)) >= MOST_SUBSCRIPTIONS:
            raise ConflictError(
                why(
                    "too-many-subscriptions",
                    "Notifications can go to %(most)s devices at most. Turn them off on one, or sign the others out.",
                    most=MOST_SUBSCRIPTIONS,
                )
            )
        push.put_subscription(connection, row)
    return of_device(site, visitor)


def unsubscribe(site: Site, visitor: Visitor, endpoint: str | None) -> None:
    """Any one of the player's, or else all of this device's."""
    rows = _of_player(site, visitor)
    ids = [row.id for row in rows if (row.endpoint == endpoint if endpoint else row.device == visitor.token_hash)]
    if ids:
        with site.database.writing(one_statement=True) as connection:
            push.remove_subscriptions(connection, ids)
