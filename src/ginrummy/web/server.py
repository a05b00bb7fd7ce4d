"""Running the site: one process, or several workers on one socket."""

import os
import resource
import secrets
import shutil
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from uvicorn.supervisors import Multiprocess

from ginrummy.play.runtime.watchers import MOST_STREAMS
from ginrummy.web.logs import log
from ginrummy.web.metrics import SHARED_FOLDER
from ginrummy.web.protocol import BoundedHttp
from ginrummy.web.settings import Settings

GRACE_SECONDS = 15
_START_SECONDS = 120
UVICORN_OPTIONS: dict[str, Any] = {
    "log_config": None,
    "access_log": False,
    "server_header": False,
    "proxy_headers": False,  # the application reads them itself
    "http": BoundedHttp,
    "ws": "none",
    "timeout_keep_alive": 75,  # longer than a player thinks, and than a proxy keeps an idle connection
    "timeout_graceful_shutdown": GRACE_SECONDS,
}


def exit_on_sigterm() -> None:
    """uvicorn raises the signal again once it has stopped, which would end the process with no cleaning up."""
    signal.signal(signal.SIGTERM, lambda _number, _frame: sys.exit())


class _Config(uvicorn.Config):
    def configure_logging(self) -> None:
        """This is the one method that uvicorn calls in a new worker before it takes over the signals."""
        super().configure_logging()
        exit_on_sigterm()


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        watched = list(self.processes)
        for worker in watched:  # uvicorn would kill one that is slow to start, as it does one that hangs
            worker.wait_until_ready(_START_SECONDS)
        super().keep_subprocess_alive()
        for worker in watched:
            if worker not in self.processes:
                log.error("worker died", pid=worker.pid, exit_code=worker.exitcode)

    def terminate_all(self) -> None:
        # While this copy is open, the kernel accepts connections that no worker will ever answer.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    listener.set_inheritable(True)
    return listener


def _allow_many_connections() -> None:
    """Each open stream is a file, and a process is often allowed only 1,024 unless it asks."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MOST_STREAMS if most == resource.RLIM_INFINITY else min(most, 2 * MOST_STREAMS)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):  # macOS has a lower ceiling than it reports
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def run(settings: Settings, listener: socket.socket) -> None:
    settings.export()
    _allow_many_connections()
    config = _Config("ginrummy.web.app:from_settings", factory=True, workers=settings.workers, **UVICORN_OPTIONS)
    if settings.workers == 1:
        uvicorn.Server(config).run([listener])
        return
    # The workers make it, so that a temporary folder that is full stops nothing.
    folder = Path(os.environ.get("TMPDIR") or "/tmp", f"ginrummy-metrics-{secrets.token_hex(8)}")
    if settings.metrics_token:
        os.environ[SHARED_FOLDER] = str(folder)
    _Supervisor(config, sockets=[listener]).run()
    shutil.rmtree(folder, ignore_errors=True)
