"""A throw-away PostgreSQL cluster, on a socket in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Self

import psutil
import psycopg

_INSTALLS = (("/usr/lib/postgresql", "*/bin/initdb"), ("/opt/homebrew/opt", "postgresql*/bin/initdb"))


def programs() -> Path:
    """The folder that holds initdb and pg_ctl. Debian keeps them off the PATH."""
    installed = [found for root, pattern in _INSTALLS for found in sorted(Path(root).glob(pattern))]
    initdb = installed[-1] if installed else shutil.which("initdb")
    if not initdb:
        raise RuntimeError("PostgreSQL is not installed. scripts/test installs it.")
    return Path(initdb).resolve().parent


class Cluster:
    def __init__(self, *, durable: bool = False) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="ginrummy-pg-"))
        self.user = "postgres" if os.geteuid() == 0 else None  # initdb refuses root
        self._options = f"-k {self.folder} -c listen_addresses= -c fsync={'on' if durable else 'off'}"
        self._numbers = count(1)

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(programs() / program), "-D", str(self.folder / "data"), *arguments]
        subprocess.run(command, check=True, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL)

    def start(self) -> None:
        self._run("pg_ctl", "-w", "-l", str(self.folder / "log"), "-o", self._options, "start")

    def stop(self) -> None:
        """As a crash would: nothing is flushed, and the next start recovers from the log."""
        self._run("pg_ctl", "-w", "-m", "immediate", "stop")

    @contextmanager
    def paused(self) -> Iterator[None]:
        """As a frozen machine would be: connections stay open, and nothing answers."""
        postmaster = psutil.Process(int((self.folder / "data/postmaster.pid").read_text().split()[0]))
        postmaster.suspend()
        processes = [postmaster, *postmaster.children()]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def execute(self, statement: str) -> None:
        with psycopg.connect(host=str(self.folder), user="postgres", autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self) -> str:
        """A schema of its own, which is as good as a database and far quicker to make."""
        name = f"site{next(self._numbers)}"
        self.execute(f"CREATE SCHEMA {name}")
        return f"postgresql://postgres@/postgres?host={self.folder}&options=-csearch_path%3D{name}"

    def whole_database(self, options: str) -> str:
        """For what a schema cannot have of its own, such as an encoding."""
        name = f"whole{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE template0 {options}")
        return f"postgresql://postgres@/{name}?host={self.folder}"

    def __enter__(self) -> Self:
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale")
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)
