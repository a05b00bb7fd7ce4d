"""Home and a club's page, with many friends, members and events, and with few. Usage: python -m benchmarks.clubs"""

import random
import sys
import time
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

import httpx2

from benchmarks.crowd import new_database
from benchmarks.parts import report
from ginrummy.games.registry import DEFAULT
from ginrummy.play.clubs import events, membership
from ginrummy.play.clubs.standings import EventKind
from ginrummy.play.daily import tries
from ginrummy.play.features import open_site
from ginrummy.play.friends import invitations
from ginrummy.play.match import moves
from ginrummy.play.site import Site, Visitor
from ginrummy.store import events as stored_events
from ginrummy.store.events import COMPUTER, EntryRow
from ginrummy.store.migrate import open_database
from ginrummy.web.visitors import COOKIE
from harness.server import Server

ROUNDS = 150
MOST_RATIO = 2


class Size(NamedTuple):
    people: int  # friends, who are members too
    events: int


SIZES = Size(10, 10), Size(200, 100)


def befriend(site: Site, host: Visitor, guest: Visitor) -> None:
    """By a match that both have seen to its end."""
    invited = invitations.invite(site, host, invitations.Offer(DEFAULT, DEFAULT.rules(), None))
    match_id = invitations.accept(site, guest, invited["id"])[0]["id"]
    for player in (host, guest):
        moves.play(site, player, match_id, "deal", 1)
    moves.show(site, host, match_id)
    moves.resign(site, guest, match_id)
    moves.show(site, host, match_id)


def fill(url: str, size: Size) -> tuple[Visitor, str]:
    """An event a day, with made-up results for all, until today. Everyone has played today's Daily."""
    now, chance = time.time() - size.events * 86_400, random.Random(1)
    site, organiser = open_site(open_database(url), clock=lambda: now, rate_limits=False), Visitor(None, "")
    club, others = membership.found(site, organiser, "Club"), [Visitor(None, "") for _ in range(size.people)]
    for member in others:
        membership.join(site, member, club["id"], club["invite"])
    for _ in range(size.events):
        plan = events.Plan(EventKind.DUPLICATE, DEFAULT, DEFAULT.rules(), "medium", now + 90_000, False, None)
        event_id = events.start(site, organiser, club["id"], plan)
        results = [(number, chance.randrange(-300, 300)) for number in range(2, size.people + 2)]
        entries = [
            EntryRow(event_id, number, COMPUTER, "", 0, "won" if margin > 0 else "lost", margin, 0, 0)
            for number, margin in results
        ]
        with site.database.writing() as connection:
            stored_events.add_entries(connection, entries)
        now += 86_400
    events.move_on(site.database, now := time.time())
    for member in others:
        befriend(site, organiser, member)
        moves.resign(site, member, tries.start(site, member, DEFAULT)[0]["id"])
    site.close()
    return organiser, club["path"]


def main(kind: str = "sqlite") -> int:
    with ExitStack() as running:
        readers = []
        for size in SIZES:
            organiser, club = fill(url := running.enter_context(new_database(kind)), size)
            address, cookies = running.enter_context(Server(url)).address, {COOKIE: str(organiser.token)}
            client = running.enter_context(httpx2.Client(base_url=address, cookies=cookies, trust_env=False))
            readers.append((client, {"Home": "/", "A club's page": club}))
        holds = []
        for page in readers[0][1]:
            times: list[list[float]] = [[] for _ in SIZES]
            for _ in range(ROUNDS):  # by turns, so that noise falls on both alike
                for (client, paths), taken in zip(readers, times, strict=True):
                    taken.append(client.get(paths[page]).raise_for_status().elapsed.total_seconds())
            few, many = (1000 * median(taken) for taken in times)
            figures = (
                f"{page}: {few:.1f} ms with ten of each, and {many:.1f} ms with 200 friends and members and 100 events"
            )
            holds.append(report(f"{figures}: {many / few:.2f} times", many / few < MOST_RATIO))
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
