"""The browsers' push services: which addresses are theirs, and handing one a message.

The libraries are imported when they are first needed, since they would slow every start and every command.
"""

import logging
import re
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from enum import Enum, auto
from functools import cache
from typing import NamedTuple
from urllib.parse import urlsplit

from ginrummy.play.runtime.tokens import hashed
from ginrummy.store import push
from ginrummy.store.database import Database
from ginrummy.store.push import SubscriptionRow

HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, and most browsers that are built on it
    r"jmt17\.google\.com",  # Chromium
    r"updates\.push\.services\.mozilla\.com",
    r"[a-z0-9-]+\.push\.apple\.com",
    r"[a-z0-9-]+\.notify\.windows\.com",  # Edge
)
TIMEOUT_SECONDS = 8  # to connect, and again to answer
_AUTH_BYTES, _POINT_BYTES = 16, 65

_log = logging.getLogger(__name__)


class Outcome(Enum):
    ACCEPTED = auto()
    GONE = auto()  # the subscription, for good
    REFUSED = auto()  # this message, however often it is sent
    FAILED = auto()  # for now


class Message(NamedTuple):
    subscription: SubscriptionRow
    content: bytes
    subject: str  # a later message about it takes this one's place at the service
    seconds: int  # for which the service may hold it


def is_a_service(endpoint: str) -> bool:
    """The whole address is matched, so that no two parsers can disagree about its host."""
    return bool(re.fullmatch(rf"https://(?:{'|'.join(HOSTS)})/[\w.~%:/?=&+-]+", endpoint, re.ASCII))


def _decoded(key: str) -> bytes:
    return urlsafe_b64decode(key + "==") if re.fullmatch(r"[\w+/-]+", key, re.ASCII) else b""


def are_keys(p256dh: str, auth: str) -> bool:
    """In base 64, without padding."""
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(p256dh))
        return (len(_decoded(p256dh)), len(_decoded(auth))) == (_POINT_BYTES, _AUTH_BYTES)
    except ValueError:
        return False


def signing_key(database: Database) -> str:
    """Made by the first to ask. Any number under 2**255 is a P-256 key, so that takes no library."""
    with database.reading() as connection:
        if key := push.signing_key(connection):
            return key
    number = 1 + secrets.randbelow(2**255)
    with database.writing() as connection:
        return push.settle_signing_key(connection, urlsafe_b64encode(number.to_bytes(32)).decode().rstrip("="))


@cache
def public_key(private_key: str) -> str:
    """As a browser takes it."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_string(private_key).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def _outcome_of(status: int) -> Outcome:
    if status in (404, 410):
        return Outcome.GONE
    return Outcome.FAILED if status in (408, 429) or status >= 500 else Outcome.REFUSED


def send(private_key: str, message: Message) -> Outcome:
    """Only the service's name is logged: the rest of an endpoint is a secret."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    to, signer = message.subscription, Vapid.from_string(private_key)
    if not is_a_service(to.endpoint):  # it may have left the list since it was stored
        return Outcome.GONE
    signer.conf["no-strict"] = True  # or it would refuse a site whose name has no dot
    try:
        with requests.Session() as session:
            session.max_redirects = 0
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                message.content.decode(),
                signer,
                {"sub": to.site},
                timeout=TIMEOUT_SECONDS,
                ttl=message.seconds,
                headers={"Topic": hashed(to.auth + message.subject)[:32], "Urgency": "high"},
                requests_session=session,
            )
    except WebPushException as error:
        outcome, cause = _outcome_of(error.response.status_code), str(error.response.status_code)
    except requests.RequestException as error:
        outcome = Outcome.REFUSED if isinstance(error, requests.TooManyRedirects) else Outcome.FAILED
        cause = type(error).__name__
    else:
        return Outcome.ACCEPTED
    if outcome is not Outcome.GONE:
        _log.warning("%s did not take a push notice: %s", urlsplit(to.endpoint).hostname, cause)
    return outcome
