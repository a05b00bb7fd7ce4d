"""`ginrummy serve` as a real process."""

import json
import os
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Sequence
from typing import Self

from harness import deals

GINRUMMY = (sys.executable, "-m", "ginrummy")
_SEEDED = (sys.executable, "-P", deals.__file__)


class Server:
    """Keyword arguments are settings. Master loads on demand and limits are off, unless they say otherwise.

    An empty `database` leaves the choice to the server. Its deals are seeded if this process's are.
    """

    def __init__(self, database: str, *, command: Sequence[str] = (), **settings: object) -> None:
        self.database = database
        self.port = 0
        self._command = command or (*(_SEEDED if deals.SEED_FILE in os.environ else GINRUMMY), "serve")
        settings = {"preload_master": "off", "rate_limits": "off", **settings}
        self._environment = os.environ | {f"GINRUMMY_{name.upper()}": str(value) for name, value in settings.items()}
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115 (it lasts across restarts)

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def logged(self, event: str) -> list[dict[str, object]]:
        return [line for line in map(json.loads, self.log.splitlines()) if line["event"] == event]

    def start(self) -> None:
        """On a free port the first time, and on the same one after that. Returns once it answers."""
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port), *(("--database", self.database) if self.database else ())],
            env=self._environment,
            cwd=tempfile.gettempdir(),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
        )
        assert self.process.stdout
        with self.process.stdout as output:
            announced = output.readline()
        if not announced:
            self.process.wait()
            raise RuntimeError(f"The server did not start: {self.log}")
        self.port = int(announced.rpartition(":")[2])
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{self.address}/healthz", timeout=60).close()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(30)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()
        self._log.close()
