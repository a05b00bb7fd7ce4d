"""A server with several workers."""

import socket

import psutil
import pytest

from harness.server import Server
from tests.clients import Player
from tests.waiting import eventually

pytestmark = pytest.mark.slow


def refuses_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


@pytest.mark.parametrize("workers", [1, 2])
def test_after_sigterm_new_connections_are_refused_while_a_request_in_progress_is_answered(sqlite_url, workers):
    with Server(sqlite_url, workers=workers) as server:
        eventually(lambda: len(server.logged("started")) == workers)
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as in_progress:
            in_progress.sendall(
                b"POST /api/daily HTTP/1.1\r\nHost: a\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n"
            )
            assert in_progress.recv(100).startswith(b"HTTP/1.1 100")
            server.process.terminate()
            eventually(lambda: refuses_connections(server.port))
            in_progress.sendall(b"{}")
            assert in_progress.recv(100).startswith(b"HTTP/1.1 201")


def test_a_workers_death_is_logged_and_another_takes_its_place(sqlite_url):
    with Server(sqlite_url, workers=2) as server:
        eventually(lambda: len(server.logged("started")) == 2)
        children = psutil.Process(server.process.pid).children()
        worker = next(child for child in children if "--multiprocessing-fork" in child.cmdline())
        worker.kill()
        (death,) = eventually(lambda: server.logged("worker died"))
        assert (death["level"], death["pid"], death["exit_code"]) == ("error", worker.pid, -9)
        eventually(lambda: len(server.logged("started")) == 3)
        assert Player.of(server).start()["seq"] == 0
        server.stop()
        assert len(server.logged("worker died")) == 1


def test_a_worker_that_is_slow_to_start_is_given_time(sqlite_url, tmp_path, monkeypatch):
    dawdle = "import sys, time; time.sleep(7 if '--multiprocessing-fork' in sys.orig_argv else 0)"
    (tmp_path / "sitecustomize.py").write_text(dawdle)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    with Server(sqlite_url, workers=2) as server:
        eventually(lambda: len(server.logged("started")) >= 2)
        assert server.logged("worker died") == []
