"""A mirrored pair: two matches on the same decks, with the players changing seats."""

from collections.abc import Iterator, Sequence
from random import Random
from time import perf_counter_ns

from ginrummy.games.card import NAMES, Card
from ginrummy.games.gin.bots import Bot
from ginrummy.games.seats import Seat
from ginrummy.lab.tally import Tally
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchState


def decks(seed: int, pair_number: int) -> Iterator[list[Card]]:
    """A pair's decks, hand by hand. Of `Random`'s methods only `random` is promised never to change."""
    chance = Random(f"{seed}:{pair_number}").random
    while True:
        yield sorted(NAMES, key=lambda _: chance())


def play_hand(match: MatchState, bots: Sequence[Bot], seat_of_a: Seat, tally: Tally) -> MatchState:
    """Play out the hand just dealt, through the same rules and views as the site."""
    decisions, nanoseconds = [0, 0], [0, 0]
    while (seat := match.turn) is not None:
        player, view = seat ^ seat_of_a, match.view(seat)
        started = perf_counter_ns()
        move = bots[player](view)
        nanoseconds[player] += perf_counter_ns() - started
        decisions[player] += 1
        match = match.play(seat, move)
    tally.decisions.update(dict(enumerate(decisions)))
    tally.nanoseconds.update(dict(enumerate(nanoseconds)))
    if match.hand is not None and (result := match.hand.result) is not None:
        winner = None if result.winner is None else result.winner ^ seat_of_a
        tally.endings[winner, result.outcome] += 1
        if winner is not None:
            tally.points[winner] += result.points
    return match


def play_pair(bots: Sequence[Bot], rules: Rules, seed: int, pair_number: int, *, mirrored: bool = True) -> Tally:
    """Both matches of a pair between A and B, or only the first."""
    tally, wins = Tally(), 0
    for seat_of_a in Seat if mirrored else (Seat.YOU,):
        match, coming = MatchState(rules), decks(seed, pair_number)
        while (result := match.result) is None:
            match = play_hand(match.deal(next(coming)), bots, seat_of_a, tally)
        wins += result.winner is seat_of_a
    (tally.pairs if mirrored else tally.unpaired)[wins] += 1
    return tally
