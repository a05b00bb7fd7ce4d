"""The worst that one client can do inside the limits: what it stores beforehand, and the requests that it repeats."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, islice
from typing import NamedTuple

import orjson

from ginrummy.games.game import DEAL
from ginrummy.games.gin.game import GIN
from ginrummy.play.challenges import links
from ginrummy.play.challenges.results import MOST_RANKED
from ginrummy.play.features import open_site
from ginrummy.play.match import finding, history, moves, starting
from ginrummy.play.site import Site, Visitor
from ginrummy.rules import Rules
from ginrummy.store.migrate import open_database
from ginrummy.web.guard import MOST_COMMAS, MOST_QUERY_BYTES
from ginrummy.web.visitors import COOKIE
from harness.records import add_players, copy_match, play_longest_match, play_steps
from harness.strategy import simple_move

ADDRESS = "203.0.113.1"
CONNECTIONS = 20
LONG_RECORD = 5000
CHARTS, MATCHES_IN_CHART = 7, 30


class Ask(NamedTuple):
    status: int  # that shows the work to have been reached
    path: str
    token: str | None = None
    method: str = "GET"
    body: object = None


class Flood(NamedTuple):
    name: str
    asks: list[Ask]
    connections: int = CONNECTIONS


def _player_with(site: Site, matches: int) -> str | None:
    visitor = Visitor(None, ADDRESS)
    match = starting.start(site, visitor, GIN, "medium", Rules())
    while not match["result"]:
        match = moves.play(site, visitor, match["id"], simple_move(match["view"]), match["seq"])
    copy_match(site.database, match["id"], matches - 1)
    return visitor.token


def _longest_match_floods(site: Site) -> list[Flood]:
    maker, taker = Visitor(None, ADDRESS), Visitor(None, ADDRESS)
    match_id, steps = play_longest_match(site, maker)
    pov, match = finding.own(site, maker, match_id), f"/api/matches/{match_id}"
    shared = history.share_replay(site, pov)["path"].replace("/replay/", "/api/replays/")
    challenge = links.make(site, pov)["path"].removeprefix("/challenge/")
    taken = links.accept(site, taker, challenge)[0]["id"]
    play_steps(site, taker, taken, [(move, "") for move, _ in steps])
    others = add_players(site.database, MOST_RANKED)
    copy_match(site.database, taken, len(others), others)
    results = [Ask(200, f"/{pages}/{challenge}", maker.token) for pages in ("challenge", "api/challenges")]
    return [
        Flood("the longest match", [Ask(200, match, maker.token)]),
        Flood("its challenge's results", results),
        Flood("its public replay", [Ask(200, shared)]),
        Flood("its record and review", [Ask(200, f"{match}/{part}", maker.token) for part in ("record", "review")]),
    ]


def prepare(url: str) -> list[Flood]:
    """Those that leave work behind them come last."""
    with closing(open_site(open_database(url), rate_limits=False)) as site:
        veteran, doomed, learner = _player_with(site, LONG_RECORD), _player_with(site, LONG_RECORD), Visitor(None, "")
        charts = [Ask(200, "/api/me/progress", _player_with(site, MATCHES_IN_CHART)) for _ in range(CHARTS)]
        hinted = starting.start(site, learner, GIN, "easy", Rules())["id"]
        moves.play(site, learner, hinted, DEAL, 0)
        longest = _longest_match_floods(site)
    unknown_rules = {f"rule {number}": "" for number in range(MOST_COMMAS)}
    malformed = [
        Ask(422, "/api/me/settings", veteran, "PATCH", {"custom_rules": unknown_rules}),
        Ask(422, f"/api/matches/{hinted}/moves", None, "POST", {"move": "knock " + "\u0301\u0316" * 4000, "seq": 1}),
        Ask(422, "/api/matches?" + "a&" * (MOST_QUERY_BYTES // 2 - 3) + "page=0"),
    ]
    writes = [
        Ask(201, "/api/matches", veteran, "POST", {"level": "easy"}),
        Ask(201, "/api/me/recovery-code", veteran, "POST"),
    ]
    return [
        Flood("names of 8,000 digits", [Ask(422, "/api/me", None, "PATCH", {"name": "\u0660" * 8000})]),
        Flood("other bad input", malformed),
        Flood("public pages", [Ask(200, path) for path in ("/", "/daily", "/daily/archive", "/openapi.json")]),
        Flood("hints", [Ask(200, f"/api/matches/{hinted}/hint?all=true", learner.token)]),
        Flood("writes", writes),
        Flood("a long record's lists", [Ask(200, path, veteran) for path in ("/", "/matches?page=250")]),
        Flood("its statistics", [Ask(200, path, veteran) for path in ("/me", "/api/me")]),
        Flood("its export", [Ask(200, "/api/me/export", veteran)], connections=10),
        Flood("its deletion", [Ask(204, "/api/me", doomed, "DELETE")]),
        *longest,
        Flood("charts with no reviews", charts),
    ]


def send(port: int, flood: Flood, seconds: float) -> Counter[tuple[Ask, int]]:
    """Each connection repeats one request as fast as it is answered. Counts the statuses of each."""
    until, statuses, lock = time.monotonic() + seconds, Counter[tuple[Ask, int]](), threading.Lock()

    def repeat(ask: Ask) -> None:
        headers = {"Cookie": f"{COOKIE}={ask.token}", "X-Forwarded-For": ADDRESS, "Accept-Encoding": "gzip"}
        body = orjson.dumps(ask.body) if ask.body else None
        with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as connection:
            while time.monotonic() < until:
                connection.request(ask.method, ask.path, body, headers)
                answer = connection.getresponse()
                while answer.read(1 << 16) and time.monotonic() < until:
                    pass
                with lock:
                    statuses[ask._replace(body=None), answer.status] += 1

    with ThreadPoolExecutor(flood.connections) as threads:
        list(threads.map(repeat, islice(cycle(flood.asks), flood.connections)))
    return statuses
