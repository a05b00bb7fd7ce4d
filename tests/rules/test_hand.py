import random
from dataclasses import replace
from itertools import islice

import pytest

from ginrummy.games.card import PACK, mask
from ginrummy.rules import IllegalError, Outcome, Seat
from ginrummy.rules.hand import Hand
from ginrummy.rules.moves import MOVE_NAMES
from tests.positions import dealt, played, positions_of_a_match, random_rules

YOURS = "AS 2S 3S 9H 9D 9C JD QD 6C KC"
THEIRS = "2H 2D 2C 5H 6H 7H KS QC 8C 4D"


def legal(match):
    return [str(move) for move in match.view(match.turn).legal]


def throw_what_is_drawn(match):
    match = played(match, "draw")
    return match.play(match.turn, next(m for m in match.hand.legal_moves() if m.card == match.hand.events[-1].card))


def test_the_non_dealer_starts_with_an_ordinary_turn():
    match = dealt(YOURS, THEIRS, "KD")
    assert (match.turn, legal(match), match.hand.stock) == (Seat.YOU, ["draw", "take"], 31)


@pytest.mark.parametrize("action", ["discard", "knock"])
def test_the_card_just_taken_cannot_be_thrown(action):
    match = played(dealt("AS 2S 3S 9H 9D 9C JD QD KD 6C", THEIRS, "KC"), "take")
    assert f"{action} KC" not in legal(match)
    with pytest.raises(IllegalError, match="You took KC from the pile this turn"):
        played(match, f"{action} KC")


def test_a_taken_card_may_be_thrown_in_a_later_turn():
    match = played(dealt(YOURS, THEIRS, "KD"), "take", "discard KC", "draw", "discard KS", "draw")
    assert "discard KD" in legal(match)


def test_a_card_from_the_stock_may_go_at_once():
    assert "discard 8H" in legal(played(dealt(YOURS, THEIRS, "KD", stock="8H"), "draw"))


def test_a_knock_counts_the_ten_cards_left():
    match = played(dealt(YOURS, THEIRS, "KD"), "take")
    assert [move for move in legal(match) if "knock" in move] == ["knock 6C", "knock KC"]
    with pytest.raises(IllegalError, match="leaves 21 in deadwood"):
        played(match, "knock AS")


def test_nobody_is_made_to_knock_even_with_gin():
    match = played(dealt("AS 2S 3S 4S 9H 9D 9C JD QD KC", THEIRS, "KD"), "take", "discard KC")
    assert match.turn is Seat.OPPONENT


def test_the_hand_is_void_when_two_cards_are_left():
    match = dealt("AS 2S 3S 9H 9D 9C JD QD KD 6C", THEIRS, "KC")
    for _ in range(28):
        match = throw_what_is_drawn(match)
    assert any(move.startswith("knock") for move in legal(played(match, "draw")))
    match = throw_what_is_drawn(match)
    assert (match.hand.result.outcome, match.hand.stock) == (Outcome.VOID, 2)
    assert match.scoresheet[:3] == (1, (0, 0), (0, 0))


def test_the_hand_is_void_after_100_throws():
    match = dealt(YOURS, THEIRS, "KD")
    while match.turn is not None:
        match = played(match, "take")
        match = played(match, legal(match)[0])
    assert (match.hand.result.outcome, match.hand.throws, match.hand.stock) == (Outcome.VOID, 100, 31)


@pytest.mark.parametrize("seed", range(6))
def test_random_play_conserves_the_52_cards_and_ends(seed):
    rng = random.Random(seed)

    def at_random(view):
        return rng.choice(view.legal)

    for match in positions_of_a_match((at_random, at_random), seed, random_rules(rng)):
        hand = match.hand
        parts = [*hand.held, mask(hand.pile), mask(hand.deck[52 - hand.stock :])]
        assert sum(parts) == PACK
        assert sum(part.bit_count() for part in parts) == 52
    assert match.result is not None


def test_exactly_the_listed_moves_can_be_played():
    rng = random.Random(3)

    def playable(match, move):
        try:
            match.play(match.turn, move)
        except IllegalError:
            return False
        return True

    for _ in range(60):
        match = dealt("AS 2S 3S 4S 9H 9D 9C JD QD KD", THEIRS, "9S", rules=random_rules(rng))
        for _ in range(6):
            if match.turn is not None:
                moves = match.hand.legal_moves()
                assert {move for move in MOVE_NAMES if playable(match, move)} == set(moves)
                match = match.play(match.turn, rng.choice(moves))


@pytest.mark.parametrize("seed", range(12))
def test_replaying_a_hands_moves_gives_the_position_that_playing_them_did(seed):
    rng = random.Random(seed)
    rules = replace(random_rules(rng), opening_offer=seed % 2 == 0)
    for match in islice(positions_of_a_match([lambda view: rng.choice(view.legal)] * 2, seed, rules), 400):
        hand = match.hand
        assert Hand.deal(hand.deck, hand.dealer, rules).replay([event.move for event in hand.events]) == hand
