"""A throw-away PgBouncer in transaction mode, in front of a `Cluster`."""

import os
import shutil
import subprocess
import time
from itertools import count
from typing import Self

import psycopg

from harness.postgres import Cluster

_PORT = 6432  # it only names a socket in the cluster's folder
_CONFIGURATION = """
[databases]
* = host={folder} user=postgres

[pgbouncer]
unix_socket_dir = {folder}
listen_port = {port}
logfile = {folder}/pgbouncer.log
auth_type = any
pool_mode = transaction
; Each transaction gets another connection than the last, so whatever relies on a session fails at once.
server_round_robin = 1
min_pool_size = 3
"""


class PgBouncer:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        self._numbers = count(1)

    def _url(self, name: str) -> str:
        return f"postgresql://postgres@/{name}?host={self._cluster.folder}&port={_PORT}"

    def new_database(self) -> str:
        """A whole database, since PgBouncer refuses the option that would choose a schema."""
        name = f"pooled{next(self._numbers)}"
        self._cluster.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    @staticmethod
    def bypassed(url: str) -> str:
        """The same database, reached directly."""
        return url.replace(f"&port={_PORT}", "")

    def _answers(self) -> bool:
        try:
            psycopg.connect(self._url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True

    def __enter__(self) -> Self:
        program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        if not program:
            raise RuntimeError("PgBouncer is not installed. scripts/test-slow installs it.")
        configuration = self._cluster.folder / "pgbouncer.ini"
        configuration.write_text(_CONFIGURATION.format(folder=self._cluster.folder, port=_PORT))
        self._process = subprocess.Popen([program, "--quiet", configuration], user=self._cluster.user)
        deadline = time.monotonic() + 60
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self._process.kill()
                raise RuntimeError(f"PgBouncer did not start: {(self._cluster.folder / 'pgbouncer.log').read_text()}")
            time.sleep(0.02)
        return self

    def __exit__(self, *_error: object) -> None:
        self._process.kill()
        self._process.wait()
