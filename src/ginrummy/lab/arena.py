"""Mirrored matches between two players, shared among processes.

A pair's decks follow from the seed and its number alone, so the result does not depend on how the work is shared.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import cast

from ginrummy.games.levels import AnyBot
from ginrummy.games.seats import Seat
from ginrummy.games.seeds import shuffles
from ginrummy.lab import recording
from ginrummy.lab.contest import Contest as Contest
from ginrummy.lab.errors import ArenaError
from ginrummy.lab.pairs import is_won_by, new_match, play_hand, play_match
from ginrummy.lab.players import open_player, player_name
from ginrummy.lab.tally import Tally

_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_TO_STOP = 5.0


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run(contest: Contest, jobs: int | None = None, on_progress: Callable[[Tally], None] | None = None) -> Tally:
    """Play a contest in `jobs` processes: by default one a core, and with one job in this process."""
    first, second = (player_name(typed, contest.game) for typed in (contest.first, contest.second))
    contest = replace(contest, first=first, second=second)
    if contest.records:
        recording.prepare(contest.records)
    jobs = min(jobs or available_cores(), contest.pairs)
    total = Tally()
    with closing(_play_share(contest, 0, 1) if jobs == 1 else _play_in_workers(contest, jobs)) as tallies:
        for tally in tallies:
            total.add(tally)
            if on_progress:
                on_progress(total)
    return total


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """Make SIGTERM and SIGHUP unwind the stack, which is what ends workers and outside programs."""
    ending = [signal.SIGTERM] if sys.platform == "win32" else [signal.SIGTERM, signal.SIGHUP]

    def unwind(number: int, _: object) -> None:
        for each_signal in ending:  # A second signal must not cut the clearing up short.
            signal.signal(each_signal, signal.SIG_IGN)
        sys.exit(128 + number)

    heeded = [number for number in ending if signal.getsignal(number) is not signal.SIG_IGN]  # nohup ignores one
    previous = {number: signal.signal(number, unwind) for number in heeded}
    try:
        yield
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _play_match(contest: Contest, bots: Sequence[AnyBot], number: int, tally: Tally) -> bool:
    """Whether A wins. Matches 1 and 2 are the first pair."""
    pair_number, seat_of_a = (number - 1) // 2, Seat((number - 1) % 2)
    match, coming = new_match(contest.game, contest.rules), shuffles(contest.seed, pair_number)
    ends = list(play_match(bots, match, coming, seat_of_a, tally))
    if contest.records:
        recording.keep_record(contest, number, ends)
    tally.played[seat_of_a] += 1
    return is_won_by(seat_of_a, ends[-1])


def _play_share(contest: Contest, job: int, jobs: int) -> Generator[Tally, None, None]:
    """Programs start afresh for the mirrored matches. One that had played the first would know the other's cards."""
    game, limit, first_wins = contest.game, contest.seconds_a_move, dict[int, bool]()
    for seat_of_a in Seat:
        if not (numbers := range(2 * job + 1 + seat_of_a, contest.matches + 1, 2 * jobs)):
            return
        with open_player(contest.first, game, limit) as a, open_player(contest.second, game, limit) as b:
            # One hand that does not count keeps start-up and compiling out of the timing. No pair has its deal.
            with recording.keeping_unanswered(contest, (a, b), numbers[0]):
                dealt = new_match(game, contest.rules).deal(next(shuffles(contest.seed, -1)))
                play_hand(dealt, (a, b), seat_of_a, Tally())
            batch, reported = Tally(), monotonic()
            for number in numbers:
                with recording.keeping_unanswered(contest, (a, b), number):
                    won = _play_match(contest, (a, b), number, batch)
                if seat_of_a:
                    batch.pairs[first_wins.pop(number - 1) + won] += 1
                elif number == contest.matches:
                    batch.unpaired[won] += 1
                else:
                    first_wins[number] = won
                if monotonic() - reported >= _SECONDS_BETWEEN_REPORTS:
                    yield batch
                    batch, reported = Tally(), monotonic()
            yield batch


def _work(contest: Contest, job: int, jobs: int, parent: Connection) -> None:
    """A worker sends tallies, and then None or the error that stopped it. If the parent has gone, it stops."""
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the parent's. Unlike SIG_IGN, this is not inherited.
    _hold_interrupts(False)
    with unwinding_on_termination(), suppress(BrokenPipeError):
        try:
            with closing(_play_share(contest, job, jobs)) as tallies:
                for tally in tallies:
                    parent.send(tally)
        except ArenaError as error:
            parent.send(error)
        else:
            parent.send(None)


def _receive(pipe: Connection) -> Tally | None:
    try:
        message: Tally | ArenaError | None = pipe.recv()
    except EOFError:
        raise ArenaError("One of the arena's processes stopped before it had played its matches.") from None
    if isinstance(message, ArenaError):
        raise message
    return message


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """A worker started here inherits the hold, or Ctrl-C while it was still importing would print a traceback."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Left to the first worker, starting this would lift the hold.
    _hold_interrupts(True)
    try:
        yield
    finally:
        _hold_interrupts(False)


def _hold_interrupts(held: bool) -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK if held else signal.SIG_UNBLOCK, [signal.SIGINT])


def _play_in_workers(contest: Contest, jobs: int) -> Generator[Tally, None, None]:
    context = multiprocessing.get_context("spawn")  # Forking is unsafe beside the progress bar's thread.
    workers, pipes = [], list[Connection]()
    try:
        for job in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            pipes.append(receiver)
            worker = context.Process(target=_work, args=(contest, job, jobs, sender), daemon=True)
            with sender, _interrupts_held_back():
                worker.start()
                workers.append(worker)
        while pipes:
            for pipe in cast(list[Connection], wait(pipes)):
                if (tally := _receive(pipe)) is not None:
                    yield tally
                else:
                    pipes.remove(pipe)
                    pipe.close()
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_SECONDS_TO_STOP)
            worker.kill()
        for pipe in pipes:
            pipe.close()
