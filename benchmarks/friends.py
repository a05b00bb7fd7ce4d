"""Open streams on one worker, and how soon a move reaches a friend on another server.

Usage: python -m benchmarks.friends [streams|moves]
"""

import asyncio
import random
import resource
import sys
import time
from collections.abc import AsyncIterator

import psutil
import uvloop

from benchmarks.crowd import Connection, Tally, new_database
from benchmarks.parts import report
from benchmarks.people import Person, events, mover_first, sit_down
from harness.server import Server
from harness.strategy import simple_move

STREAMS, MOST_MEGABYTES, MOST_OF_A_CORE, IDLE_SECONDS = 5000, 150, 0.05, 40
TABLES, SECONDS_A_MOVE, PLAY_SECONDS, MOST_ROUND_TRIPS = 200, 5, 90, 2
_AT_ONCE = 8


async def seat_tables(count: int, host_port: int, guest_port: int) -> list[tuple[Person, Person]]:
    async def some(tables: int) -> list[tuple[Person, Person]]:
        seated = []
        for _ in range(tables):
            seated.append(people := await sit_down(Connection(host_port), Connection(guest_port)))
            for person in people:
                person.connection.close()
        return seated

    shares = await asyncio.gather(*(some(len(range(start, count, _AT_ONCE))) for start in range(_AT_ONCE)))
    return [table for share in shares for table in share]


async def hold_streams(server: Server) -> bool:
    people = [person for table in await seat_tables(STREAMS // 2, server.port, server.port) for person in table]
    worker = psutil.Process(server.process.pid)
    before, heard = worker.memory_info().rss, [0] * STREAMS

    async def drain(place: int, stream: AsyncIterator[int]) -> None:
        async for _ in stream:
            heard[place] += 1

    draining = []
    for place, person in enumerate(people):
        await anext(stream := events(person.connection, person.path))
        draining.append(asyncio.create_task(drain(place, stream)))
    cpu_before = sum(worker.cpu_times()[:2])
    await asyncio.sleep(IDLE_SECONDS)
    share = (sum(worker.cpu_times()[:2]) - cpu_before) / IDLE_SECONDS
    megabytes = (worker.memory_info().rss - before) / 1e6
    alive = sum(count > 0 and not task.done() for count, task in zip(heard, draining, strict=True))
    for task in draining:
        task.cancel()
    figures = f"{alive:,} open streams: {megabytes:.0f} MB more, and {share:.1%} of a core when idle"
    return report(figures, alive == STREAMS and megabytes < MOST_MEGABYTES and share < MOST_OF_A_CORE)


async def relay_moves(first: Server, second: Server) -> bool:
    tables, rng = await seat_tables(TABLES, first.port, second.port), random.Random(1)
    listening = [asyncio.create_task(person.listen(lambda: first.port)) for table in tables for person in table]
    for person in (person for table in tables for person in table):
        await person.hear_of(0)
    own, told, shown, until = Tally(), Tally(), Tally(), time.perf_counter() + PLAY_SECONDS

    async def play(people: tuple[Person, Person]) -> None:
        while (pause := rng.expovariate(1 / SECONDS_A_MOVE)) + time.perf_counter() < until:
            await asyncio.sleep(pause)
            mover, other = mover_first(people)
            if mover.match["result"]:
                return
            move = {"move": simple_move(mover.match["view"]), "seq": mover.match["seq"]}
            hearing, sent_at = asyncio.create_task(other.hear_of(mover.match["seq"] + 1)), time.perf_counter()
            status, mover.match = await mover.connection.ask("POST", f"{mover.path}/moves", move)
            own.latencies.append(time.perf_counter() - sent_at)
            assert status == 200, mover.match
            heard = await hearing
            told.latencies.append(heard.event_at - sent_at)
            shown.latencies.append(heard.read_at - sent_at)

    await asyncio.gather(*map(play, tables))
    for task in listening:
        task.cancel()
    print(f"{len(own.latencies):,} moves at {TABLES} tables, in ms from sending (median, p99):")
    for what, tally in [("the mover's answer", own), ("the friend's event", told), ("the friend has read it", shown)]:
        print(f"  {what:24}{tally.percentile_ms(0.5):6.1f}{tally.percentile_ms(0.99):7.1f}")
    median, p99 = (shown.percentile_ms(share) / own.percentile_ms(share) for share in (0.5, 0.99))
    figures = f"The friend waits {median:.1f} of the mover's round trips at the median, and {p99:.1f} at p99"
    return report(figures, max(median, p99) <= MOST_ROUND_TRIPS)


def main(only: str = "") -> int:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    verdicts = []
    if only != "moves":
        with new_database("postgresql") as url, Server(url) as server:
            verdicts.append(uvloop.run(hold_streams(server)))
    if only != "streams":
        with new_database("postgresql") as url, Server(url) as first, Server(url) as second:
            verdicts.append(uvloop.run(relay_moves(first, second)))
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
