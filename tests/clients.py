"""A site with a clock that tests can set, and players who use its API."""

import tempfile
import time
from datetime import datetime
from functools import cache
from pathlib import Path

import httpx2
from fastapi.testclient import TestClient

from ginrummy.play.features import open_site
from ginrummy.store.database import Database
from ginrummy.store.migrate import open_database
from ginrummy.web.app import create_app
from harness.strategy import simple_move

DAY = "2027-01-31"


def moment(text):
    return datetime.fromisoformat(f"{text}+00:00").timestamp()


def never_knock(view):
    """Keeps the dealt cards, so that the computer wins the hand or the stock runs out."""
    if view["deadwood_after"]:
        return f"discard {view['events'][-1]['card']}"
    return next(move for move in view["legal"] if move != "take")


class Player:
    def __init__(self, http):
        self.http = http

    @classmethod
    def of(cls, server):
        return cls(httpx2.Client(base_url=server.address, timeout=120, trust_env=False))

    def get(self, path, **options):
        return self.http.get(path, **options).raise_for_status().json()

    def page(self, path, **options):
        """Its HTML, with each run of white space as the one space that a browser shows."""
        return " ".join(self.http.get(path, **options).text.split())

    def post(self, path, body=None):
        return self.http.post(path, json=body).raise_for_status().json()

    def start(self, level="easy", **rules):
        return self.post("/api/matches", {"level": level, "rules": rules})

    def daily(self):
        return self.post("/api/daily")

    def send(self, match, move, **more):
        return self.http.post(f"/api/matches/{match['id']}/moves", json={"move": move, "seq": match["seq"], **more})

    def move(self, match, move, **more):
        return self.send(match, move, **more).raise_for_status().json()

    def resign(self, match):
        return self.post(f"/api/matches/{match['id']}/resign")

    def reload(self, match):
        return self.get(f"/api/matches/{match['id']}")

    def states(self, match, choose=simple_move):
        """Play on to the end, giving each state as it comes."""
        while not match["result"]:
            match = self.move(match, choose(match["view"]))
            yield match

    def finish(self, match, choose=simple_move):
        return [match, *self.states(match, choose)][-1]

    def finish_hand(self, match, choose=simple_move):
        return next(state for state in self.states(match, choose) if len(state["hands"]) > len(match["hands"]))

    def leaderboard(self, day=DAY):
        return self.get(f"/api/daily/{day}/leaderboard")

    def review(self, path):
        deadline = time.monotonic() + 200
        while (response := self.http.get(path)).status_code == 202 and time.monotonic() < deadline:
            time.sleep(0.05)
        return response.raise_for_status().json()


@cache
def _empty_site():
    """Migrating takes longer than most tests do."""
    with tempfile.TemporaryDirectory() as folder:
        open_database(f"sqlite:///{folder}/site.db").close()
        return Path(folder, "site.db").read_bytes()


class SiteUnderTest:
    """The whole application in this process, on a real database.

    Its clocks move only when a test moves them: `now` for the players, and `stalled` for the server's own time.
    """

    def __init__(self, url, now=None, **options):
        self.url, self.now = url, now or moment(f"{DAY}T12:00")
        if (file := Database(url).file) and not file.exists():
            file.write_bytes(_empty_site())
        self.site, self.stalled = open_site(open_database(url), clock=lambda: self.now, **options), 0
        self.site.heartbeat.machine_clock = lambda: moment(DAY + "T00:00") + self.stalled
        self.database, self.app = self.site.database, create_app(self.site)
        self._running = TestClient(self.app)

    def set_clock(self, text):
        self.now = moment(text)

    def player(self, address="198.51.100.1", base_url="http://site.test"):
        http = TestClient(self.app, base_url=base_url, client=(address, 1))
        http.portal = self._running.portal  # one event loop for all, as in a server
        return Player(http)

    def __enter__(self):
        self._running.__enter__()
        return self

    def __exit__(self, *error):
        self._running.__exit__(*error)
