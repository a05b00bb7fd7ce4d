"""A mirrored pair: two matches on the same decks, with the players changing seats."""

from collections.abc import Iterator, Sequence
from time import perf_counter_ns

from ginrummy.games.card import BY_NAME, Card
from ginrummy.games.game import Game, State
from ginrummy.games.house import HouseRules
from ginrummy.games.levels import AnyBot
from ginrummy.games.registry import DEFAULT
from ginrummy.games.seals import Shuffle
from ginrummy.games.seats import Seat
from ginrummy.games.seeds import shuffles
from ginrummy.lab.outside import OutsideProgram
from ginrummy.lab.tally import Tally


def decks(seed: int, pair_number: int) -> Iterator[list[Card]]:
    """What a pair's shuffles make of the pack of 52."""
    return ([BY_NAME[name] for name in shuffle(tuple(BY_NAME))] for shuffle in shuffles(seed, pair_number))


def new_match(game: Game, rules: HouseRules) -> State:
    return game.begin(rules, Seat.OPPONENT, (), None)


def play_hand(match: State, bots: Sequence[AnyBot], seat_of_a: Seat, tally: Tally) -> State:
    """Play out the hand just dealt, through the same rules and views as the site."""
    decisions, nanoseconds = [0, 0], [0, 0]
    while seats := match.to_move:
        player, view = seats[0] ^ seat_of_a, match.view(seats[0])
        started = perf_counter_ns()
        move = bots[player](view)
        nanoseconds[player] += perf_counter_ns() - started
        decisions[player] += 1
        match = match.play(seats[0], str(move))
    tally.decisions.update(dict(enumerate(decisions)))
    tally.nanoseconds.update(dict(enumerate(nanoseconds)))
    if finished := match.finished_hand():
        outcome, seat, points, added = finished.score
        tally.endings[None if seat is None else seat ^ seat_of_a, outcome] += 1
        for each, gained in enumerate(added) if added else [] if seat is None else [(seat, points)]:
            tally.points[each ^ seat_of_a] += gained
    return match


def play_match(
    bots: Sequence[AnyBot], match: State, coming: Iterator[Shuffle], seat_of_a: Seat, tally: Tally
) -> Iterator[State]:
    """Gives the match as each hand ends."""
    programs = [(bot, Seat(player ^ seat_of_a)) for player, bot in enumerate(bots) if isinstance(bot, OutsideProgram)]
    for program, _ in programs:
        program.begin_match()
    while match.result is None:
        match = play_hand(match.deal(next(coming)), bots, seat_of_a, tally)
        for program, seat in programs:
            program.end_hand(match, seat)
        yield match


def play_pair(
    bots: Sequence[AnyBot],
    rules: HouseRules,
    seed: int,
    pair_number: int,
    *,
    mirrored: bool = True,
    game: Game = DEFAULT,
) -> Tally:
    """Both matches of a pair between A and B, or only the first."""
    tally, wins = Tally(), 0
    for seat_of_a in Seat if mirrored else (Seat.YOU,):
        *_, end = play_match(bots, new_match(game, rules), shuffles(seed, pair_number), seat_of_a, tally)
        wins += is_won_by(seat_of_a, end)
    (tally.pairs if mirrored else tally.unpaired)[wins] += 1
    return tally


def is_won_by(seat: Seat, match: State) -> bool:
    return (result := match.result) is not None and result.winner is seat
