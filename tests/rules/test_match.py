import random

import pytest

from ginrummy.games.endings import Ending
from ginrummy.rules import IllegalError, Rules, Seat
from ginrummy.rules.match import MatchState
from ginrummy.rules.moves import DRAW
from ginrummy.rules.scoresheet import Scoresheet
from tests.positions import dealt, played, random_deck
from tests.rules.test_hand import THEIRS, YOURS


def test_the_computer_deals_first_and_the_deal_alternates():
    deck = random_deck(random.Random(1))
    assert [MatchState(scoresheet=Scoresheet(played)).deal(deck).hand.dealer for played in range(3)] == [1, 0, 1]


def test_a_won_hand_moves_the_score():
    match = played(dealt(YOURS, THEIRS, "KD"), "take", "knock KC")
    assert match.scoresheet[:3] == (1, (26, 0), (1, 0))
    assert [str(move) for move in match.view(Seat.YOU).legal] == ["deal"]


def test_the_winner_is_whoever_reached_100_even_with_the_lower_total():
    result = MatchState(scoresheet=Scoresheet(10, (104, 90), (2, 8))).result
    assert (result.winner, result.totals) == (Seat.YOU, (254, 290))


def test_bonuses_never_count_toward_the_100():
    assert MatchState(scoresheet=Scoresheet(9, (99, 0), (9, 0))).result is None


def test_giving_up_loses_even_when_ahead():
    match = MatchState(scoresheet=Scoresheet(2, (80, 5), (1, 1))).resign(Seat.YOU)
    assert (match.result.winner, match.result.resigned, match.result.totals) == (Seat.OPPONENT, True, (105, 130))
    assert match.view(Seat.YOU).legal == ()


@pytest.mark.parametrize(("scores", "winner"), [((30, 20), Seat.YOU), ((20, 20), Seat.OPPONENT)])
def test_a_match_ends_at_200_hands_and_a_tie_goes_to_the_computer(scores, winner):
    assert MatchState(scoresheet=Scoresheet(199, scores, (1, 1))).result is None
    assert MatchState(scoresheet=Scoresheet(200, scores, (1, 1))).result.winner is winner


@pytest.mark.parametrize("seat", Seat)
def test_neither_seat_is_special(seat):
    tied = MatchState(scoresheet=Scoresheet(200, (20, 20), (1, 1)), first_dealer=seat).result
    assert (tied.winner, tied.ending) == (seat, Ending.HAND_LIMIT)
    given_up = MatchState().resign(seat).result
    assert (given_up.winner, given_up.ending) == (seat.other, Ending.RESIGNATION)
    won = MatchState(scoresheet=Scoresheet.of([("gin", seat, 100)], Rules())).result
    assert (won.winner, won.ending) == (seat, Ending.TARGET)
    assert MatchState(first_dealer=seat).deal(random_deck(random.Random(1))).turn is seat.other


def test_a_move_out_of_turn_is_refused():
    with pytest.raises(IllegalError, match="not your turn"):
        dealt(YOURS, THEIRS, "KD").play(Seat.OPPONENT, DRAW)
    with pytest.raises(IllegalError, match="deal first"):
        MatchState().play(Seat.YOU, DRAW)
    with pytest.raises(IllegalError, match="match is over"):
        played(dealt(YOURS, THEIRS, "KD", rules=Rules(target=1)), "take", "knock KC").play(Seat.OPPONENT, DRAW)
