"""Believing a proxy about who is asking, and saying so when one is not believed."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ginrummy.web.logs import warn_sparingly


def _loggable(address: str) -> str:
    """A public address may be a player's, which the log never holds."""
    with suppress(ValueError):
        if not ip_address(address).is_global:
            return address
    return "a public address"


class BehindProxies:
    def __init__(self, app: ASGIApp, trusted: str) -> None:
        forwarding = ProxyHeadersMiddleware(cast(Any, app), trusted)
        self._trusted = forwarding.trusted_hosts
        self._app = cast(ASGIApp, forwarding)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = scope.get("client")
        is_forwarded = client and any(name == b"x-forwarded-for" for name, _ in scope["headers"])
        if client and is_forwarded and client[0] not in self._trusted:
            warn_sparingly(
                "ignored X-Forwarded-For from an untrusted address",
                sender=_loggable(client[0]),
                advice="If that is your proxy, add it to GINRUMMY_TRUSTED_PROXIES.",
            )
        await self._app(scope, receive, send)
