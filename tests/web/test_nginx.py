"""The site behind a real nginx, with the configuration in the docs."""

import ssl

import httpx2
import pytest

from harness.nginx import Nginx
from harness.server import Server
from tests.clients import Player
from tests.waiting import eventually

pytestmark = pytest.mark.slow


def test_the_example_plays_hides_the_metrics_and_logs_no_link_even_when_the_site_is_down(sqlite_url):
    with Server(sqlite_url, trusted_proxies="127.0.0.1") as server, Nginx(server.port, server.port) as nginx:
        trust = ssl.create_default_context(cafile=nginx.certificate)
        player = Player(httpx2.Client(base_url=nginx.address, verify=trust, timeout=60, trust_env=False))
        match = player.finish(player.start(target=1))
        assert "; Secure" in player.http.get("/").headers["set-cookie"]
        assert player.http.get("/metrics").status_code == 404
        assert "untrusted" not in server.log

        link = f"/play/{match['id']}"
        assert player.http.post(link, content=b" " * 20_000).status_code == 413
        server.stop()
        assert player.http.get(link, headers={"referer": nginx.address + link}).status_code == 502
        eventually(lambda: "GET 502" in nginx.logs)
        assert match["id"] not in nginx.logs
