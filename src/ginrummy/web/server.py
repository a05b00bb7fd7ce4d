"""Running the site: one process, or several workers on one socket."""

import os
import socket
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from ginrummy.web.logs import configure_logs
from ginrummy.web.metrics import SHARED_FOLDER
from ginrummy.web.settings import Settings

GRACE_SECONDS = 15
UVICORN_OPTIONS: dict[str, Any] = {
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "ws": "none",
    "timeout_keep_alive": 75,  # longer than a player thinks, and than a proxy keeps an idle connection
    "timeout_graceful_shutdown": GRACE_SECONDS,
}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    listener.set_inheritable(True)
    return listener


def run(settings: Settings, listener: socket.socket) -> None:
    settings.export()
    configure_logs(settings.log_level)
    config = uvicorn.Config(
        "ginrummy.web.app:from_settings",
        factory=True,
        workers=settings.workers,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies,
        **UVICORN_OPTIONS,
    )
    if settings.workers == 1:
        uvicorn.Server(config).run([listener])
        return
    with TemporaryDirectory(prefix="ginrummy-metrics-") as folder:
        os.environ[SHARED_FOLDER] = folder
        Multiprocess(config, sockets=[listener]).run()
