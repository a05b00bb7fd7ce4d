"""The path of a move: load, referee, let a bot answer, save, tell the watchers, reply."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import TypeVar

from ginrummy.games.game import State
from ginrummy.language.marks import why
from ginrummy.play.errors import BusyError, OvertakenError
from ginrummy.play.match import bot_seat, clock, finding, referee, replies
from ginrummy.play.match.pov import Pov
from ginrummy.play.match.referee import Change
from ginrummy.play.match.stored import hand_row, keep, next_row
from ginrummy.play.runtime import limits
from ginrummy.play.site import Hooks, Site, Step, Visitor
from ginrummy.store import hands, matches, moves
from ginrummy.store.database import Connection, Database, UnavailableError
from ginrummy.store.hands import HandRow
from ginrummy.store.matches import SeatedMatch

T = TypeVar("T")
_TRIES = 5


def until_settled(attempt: Callable[[], T]) -> T:
    """`attempt` reads the match, decides and writes. Whoever loses a race decides again on what is then true."""
    for _ in range(_TRIES):
        with suppress(OvertakenError):
            return attempt()
    raise BusyError(why("changing-too-fast", "The match is changing too fast. Try again."))


def _advance(within: Database | Connection, pov: Pov) -> None:
    if not moves.advance(within, pov.row):
        raise OvertakenError(referee.STALE)


def save(within: Database | Connection, hooks: Hooks, before: Pov, change: Change) -> tuple[Pov, HandRow | None]:
    """One step on from `before`, and the hand that it ended. Every match ends here. A database commits by itself."""
    row, hand = next_row(before.row, change.state, change.cut, before.now)
    pov, ended = before._replace(row=row), hand_row(row, hand) if hand else None
    if not (ended or pov.is_over or pov.pairing or change.is_help):  # one statement, as most moves are
        _advance(within, pov)
        return pov, None
    with within.writing() if isinstance(within, Database) else nullcontext(within) as connection:
        _advance(connection, pov)
        if ended:
            hands.add(connection, ended)
        if change.is_help:
            matches.mark_helped(connection, pov.row.id, pov.player_id)
            pov = pov._replace(own=pov.own._replace(helped=True))
        seated = SeatedMatch(pov.row, pov.own, pov.other)
        if pov.pairing:
            terms = change.terms or pov.pairing.terms
            pov = clock.after_step(connection, pov, change.state, terms, runs_on=change.clock_runs_on)
            for stepped in hooks.step:
                stepped(connection, Step(seated, pov.friends.terms, clock.awaited(terms, change.state), pov.now))
        for finished in hooks.finish if pov.is_over and not before.is_over else ():
            finished(connection, seated, pov.now)
    return pov, ended


def show(site: Site, visitor: Visitor, match_id: str) -> replies.Match:
    """Between people, the first sight of a hand starts the player's clock."""

    def attempt() -> replies.Match:
        pov, state, results = finding.load(site, visitor, match_id)
        if pov.pairing:
            with suppress(UnavailableError):  # a match can be read on a full disk, and its clock then waits
                pov = clock.after_showing(site.database, site.watchers, pov, state)
        return replies.whole(pov, state, results)

    return until_settled(attempt)


def take_step(site: Site, visitor: Visitor, match_id: str, decide: Callable[[Pov, State], Change]) -> replies.Match:
    """Nothing is acknowledged until it is on disk."""

    def attempt() -> replies.Match:
        before, state, results = finding.load(site, visitor, match_id)
        change = decide(before, state)
        pov, ended = save(site.database, site.hooks, before, change)
        keep(pov.row, change.state)
        site.watchers.tell(pov.stamp)
        if pov.pairing and pov.is_over:
            return show(site, visitor, match_id)  # with the head-to-head
        if ended:
            results.append(replies.result_of(pov, ended))
        return replies.whole(pov, change.state, results)

    return until_settled(attempt)


def play(site: Site, visitor: Visitor, match_id: str, move: str, seq: int, cut: str = "") -> replies.Match:
    """The player's move and a bot's answer, as one step."""

    def decide(pov: Pov, state: State) -> Change:
        bot_seat.wait_until_ready(site.warm_ups, pov.game, pov.other, visitor)
        site.limiter.spend(limits.MOVES, pov.player_id)
        change = referee.play(pov, state, pov.game.read_move(move), seq, cut)
        return change._replace(state=bot_seat.answer(pov.game, pov.other, change.state))

    return take_step(site, visitor, match_id, decide)


def take_back(site: Site, visitor: Visitor, match_id: str, seq: int) -> replies.Match:
    """A step like any other, so `seq` rises although the hand goes back."""

    def decide(pov: Pov, state: State) -> Change:
        site.limiter.spend(limits.MOVES, pov.player_id)
        return referee.take_back(pov, state, seq)

    return take_step(site, visitor, match_id, decide)


def resign(site: Site, visitor: Visitor, match_id: str, seq: int | None = None) -> replies.Match:
    return take_step(site, visitor, match_id, partial(referee.resign, seq=seq))
