import random

import pytest

from ginrummy.games.errors import MalformedError
from ginrummy.games.seats import Seat
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DEAL, DRAW, TAKE, parse_move
from ginrummy.rules.view_check import check_view
from tests.games.gin.bots.tables import view_of
from tests.positions import odd_views

HAND = "AS 2S 3S 9H 9D 9C JD QD 4H 6C"
A_ROUND = "I draw 8C, I discard 8C, they draw, they discard 7D"


def test_every_view_of_real_play_passes_however_odd_the_play():
    views = list(odd_views(random.Random(1), hands=60))
    assert max(len(view.events) for view in views) > 190
    for view in [*views, MatchState().view(Seat.YOU)]:
        check_view(view)


def test_legal_moves_may_be_left_out():
    assert check_view(view_of(HAND, A_ROUND)._replace(legal=(TAKE,))) is None


def circle(times):
    return "I take KC, I discard 6C, they take 6C, they discard 5D, " + times * (
        "I take 5D, I discard KC, they take KC, they discard 6C, I take 6C, I discard 5D, they take 5D, "
        "they discard KC, I take KC, I discard 6C, they take 6C, they discard 5D, "
    )


@pytest.mark.parametrize(
    ("view", "named"),
    [
        (view_of(HAND, "they draw, they discard 7D"), "event 1 is by the opponent, but it was your turn"),
        (view_of(HAND, "I discard 8C"), "event 1 is a discard, but you had to draw or take"),
        (view_of(HAND, "I draw 8C, I draw 7C"), "event 2 is a draw, but you had to throw"),
        (view_of(HAND, A_ROUND, rules=Rules(opening_offer=True)), "had to take or pass the first upcard"),
        (view_of(HAND, "I pass, they pass, I take KC", rules=Rules(opening_offer=True)), "since both have passed"),
        (view_of(HAND, "I take 8C"), "other than KC, which was on top"),
        (view_of(HAND, "I take KC, I discard KC"), "throws KC in the turn that it was taken"),
        (view_of(HAND, "I draw KC"), "draws KC from the stock, but it was in the pile"),
        (view_of(HAND, "I draw 8C, I discard 8C, they draw, they discard KC"), "throws KC, but it was in the pile"),
        (view_of(HAND, "I draw 6C, I discard 8C, they draw, they discard 6C"), "throws 6C, but it was in your hand"),
        (view_of(HAND, "I draw 8C, I discard 8C, they draw, they discard AS"), "AS in your hand, and its events leave"),
        (view_of(HAND, "I draw 8C, I discard AS, they take AS, they discard 7D"), "leave it in the opponent's hand"),
        (view_of(HAND, "I draw 8C, I discard 5C, they draw, they discard 7D"), "picked up 8C and never threw it"),
        (view_of(HAND, "I draw 8C, I knock 8C"), "event 2 ends the hand"),
        (view_of(HAND, circle(17)), "event 200 makes the hand void"),
        (view_of(HAND, "I draw 8C, I discard 8C"), "the opponent's turn"),
        (view_of(f"{HAND} 5C", A_ROUND), "has 11 cards, and its events leave you with 10"),
        (view_of(HAND, A_ROUND, stock=20), "'stock' is 20, and its draws leave 29"),
        (view_of(HAND, A_ROUND, scores=(3, 100)), "a score of 100, and the match ends at 100"),
        (view_of(HAND, A_ROUND)._replace(legal=()), "no legal move"),
        (view_of(HAND, A_ROUND)._replace(legal=(DEAL, DRAW)), "a deal, and other moves"),
        (view_of(f"{HAND} 8C", "I draw 8C")._replace(legal=(parse_move("knock 8C"),)), "lists 'knock 8C' as legal"),
    ],
)
def test_a_contradiction_is_named(view, named):
    with pytest.raises(MalformedError, match=named):
        check_view(view)


def test_the_opponent_cannot_hold_more_than_a_hand():
    given = ["2C", "3C", "4C", "5C", "7C", "8C", "TC", "JC", "QC", "2D", "3D"]
    thrown = ["4D", "5D", "6D", "7D", "8D", "TD", "KD", "AH", "2H", "3H", "5H"]
    turns = (
        f"I draw {mine}, I discard {mine}, they take {mine}, they discard {theirs}"
        for mine, theirs in zip(given, thrown, strict=True)
    )
    with pytest.raises(MalformedError, match="event 44 throws 5H, but the opponent's hand was eleven other cards"):
        check_view(view_of(HAND, ", ".join(turns)))
