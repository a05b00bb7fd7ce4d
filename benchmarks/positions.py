"""Decisions picked at random from simulated matches, each with the truth that its player could not see."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from ginrummy.games.card import Cards
from ginrummy.games.gin.bots import Bot
from ginrummy.games.seats import Seat
from ginrummy.lab.pairs import decks
from ginrummy.rules.house import CLASSIC, Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import Move
from ginrummy.rules.view import View


class Position(NamedTuple):
    view: View
    theirs: Cards
    played: Move
    match_number: int


def positions(player: Bot, opponent: Bot, seed: int, *, one_in: int, rules: Rules = CLASSIC) -> Iterator[Position]:
    """Without end. Every decision of `player` that has a choice is as likely to be picked as any other."""
    rng = Random(f"{seed}:positions")
    for number in count():
        match, coming = MatchState(rules, first_dealer=Seat(number % 2)), decks(seed, number)
        while not match.is_over:
            match = match.deal(next(coming))
            while (seat := match.turn) is not None:
                view = match.view(seat)
                move = (player if seat is Seat.YOU else opponent)(view)
                if seat is Seat.YOU and len(view.legal) > 1 and rng.randrange(one_in) == 0:
                    assert match.hand is not None
                    yield Position(view, match.hand.held[Seat.OPPONENT], move, number)
                match = match.play(seat, move)
