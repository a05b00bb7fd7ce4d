"""Two servers on one PostgreSQL are killed at random under load, and the database crashes.

Usage: python -m benchmarks.faults
"""

import asyncio
import random
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

import orjson
import uvloop

from benchmarks.crowd import Connection, Json
from benchmarks.people import mover_first, sit_down
from ginrummy.records.record import RecordError, read_record
from ginrummy.records.verify import bot_of, replay
from ginrummy.rules import Seat
from harness.postgres import Cluster
from harness.server import Server
from harness.strategy import simple_move

KILLS = 20
CRASH_AFTER_KILLS = (7, 14)
PLAYERS = 24
TABLES = 12
GIVE_UP_SECONDS = 120


@dataclass
class Run:
    servers: list[Server]
    rng: random.Random = field(default_factory=lambda: random.Random(1))
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    is_over: bool = False
    database_back_at: float = 0
    longest_stale: float = 0

    def any_port(self) -> int:
        return self.rng.choice(self.servers).port


async def insist(
    run: Run, connection: Connection, method: str, path: str, body: Json | None = None
) -> tuple[int, Json]:
    """As the page does: the same request again until it is answered, here by whichever server is up."""
    deadline = time.monotonic() + GIVE_UP_SECONDS
    while time.monotonic() < deadline:
        try:
            status, answer = await connection.ask(method, path, body)
            if status != 503:
                return status, answer
            run.counts["503s"] += 1
        except (OSError, asyncio.IncompleteReadError, RuntimeError):
            run.counts["dropped connections"] += 1
        connection.close()
        connection.port = run.any_port()
        await asyncio.sleep(0.1)
    raise TimeoutError("Service did not return by itself.")


def check_record(run: Run, data: Json, sent: list[str]) -> None:
    record = read_record(orjson.dumps(data))
    try:
        hands = replay(record, bot_of(record)).hands
    except RecordError as error:
        run.faults.append(f"{record.id} does not verify: {error}")
        return
    stored = [after.log[-1] for steps in hands for before, after in pairwise(steps) if Seat.YOU in before.to_move]
    if stored != [move for move in sent if move != "deal"]:
        run.faults.append(f"{record.id} does not hold exactly the moves that were sent")
    run.counts["matches verified"] += 1


async def move_once(run: Run, connection: Connection, match: Json, sent: list[str]) -> Json:
    path, seq, move = f"/api/matches/{match['id']}", match["seq"], simple_move(match["view"])
    status, match = await insist(run, connection, "POST", f"{path}/moves", {"move": move, "seq": seq})
    if status == 409:
        run.counts["moves played whose answer was lost"] += 1
        status, match = await insist(run, connection, "GET", path)
    if status != 200 or match["seq"] != seq + 1:
        raise AssertionError(f"{path}: after move {seq} came {status}, with seq {match.get('seq')}")
    sent.append(move)
    run.counts["moves between people" if match["friend"] else "moves against the computer"] += 1
    return match


async def play(run: Run) -> None:
    connection = Connection(run.any_port())
    while not run.is_over:
        level, sent = run.rng.choice(["easy", "medium", "hard"]), list[str]()
        _, match = await insist(run, connection, "POST", "/api/matches", {"level": level})
        while not match["result"]:
            match = await move_once(run, connection, match, sent)
            await asyncio.sleep(0.03)
        check_record(run, (await insist(run, connection, "GET", f"/api/matches/{match['id']}/record"))[1], sent)


async def play_each_other(run: Run) -> None:
    """One server is always up, so service is away only while the database is."""
    while not run.is_over:
        people = await sit_down(Connection(run.any_port()), Connection(run.any_port()), partial(insist, run))
        listening = [asyncio.create_task(person.listen(run.any_port)) for person in people]
        sent = {person: list[str]() for person in people}
        while not people[0].match["result"]:
            mover, other = mover_first(people)
            mover.match = await move_once(run, mover.connection, mover.match, sent[mover])
            answered_at = time.perf_counter()
            heard = await asyncio.wait_for(other.hear_of(mover.match["seq"]), GIVE_UP_SECONDS)
            run.longest_stale = max(run.longest_stale, heard.read_at - max(answered_at, run.database_back_at))
            await asyncio.sleep(0.03)
        for person, task in zip(people, listening, strict=True):
            task.cancel()
            check_record(run, (await insist(run, person.connection, "GET", f"{person.path}/record"))[1], sent[person])


def break_things(run: Run, cluster: Cluster) -> None:
    try:
        for kills in range(1, KILLS + 1):
            time.sleep(run.rng.uniform(0.3, 1.5))
            victim = run.rng.choice(run.servers)
            victim.kill()
            victim.start()
            if kills in CRASH_AFTER_KILLS:
                cluster.stop()
                time.sleep(2)
                cluster.start()
                run.database_back_at = time.perf_counter()
    finally:
        run.is_over = True


async def together(run: Run, cluster: Cluster) -> None:
    players = [*(play(run) for _ in range(PLAYERS)), *(play_each_other(run) for _ in range(TABLES))]
    await asyncio.gather(asyncio.to_thread(break_things, run, cluster), *players)


def main() -> int:
    with Cluster(durable=True) as cluster, Server(url := cluster.new_database()) as first, Server(url) as second:
        run = Run([first, second])
        uvloop.run(together(run, cluster))
    print(
        f"{KILLS} kills, {len(CRASH_AFTER_KILLS)} database crashes",
        *(f"{n:,} {what}" for what, n in run.counts.items()),
        *run.faults,
        sep="\n",
    )
    print(f"While there was service, a table was stale for at most {run.longest_stale:.1f} s")
    return int(bool(run.faults))


if __name__ == "__main__":
    sys.exit(main())
