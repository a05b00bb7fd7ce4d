import hashlib
import hmac

import pytest

from ginrummy.games.card import NAMES
from ginrummy.games.seals import hand_secret
from ginrummy.rules import MalformedError, Seat, cards, seal_of, shuffled_deck
from ginrummy.rules.match import MatchState
from tests.rules.oracle import PACK


def test_a_deal_follows_from_the_secret_and_the_cut():
    secret = hand_secret(b"key", 3)
    assert secret == hmac.new(b"key", b"3", hashlib.sha256).hexdigest()
    assert seal_of(secret) == hashlib.sha256(secret.encode()).hexdigest()
    order = sorted(PACK, key=lambda card: hashlib.sha256(f"{secret}:Cut7:{card}".encode()).hexdigest())
    hand = MatchState().deal(shuffled_deck(secret, "Cut7")).hand
    assert [NAMES[card] for card in hand.deck] == order
    assert (hand.held[Seat.YOU], hand.held[Seat.OPPONENT]) == (cards(order[:10]), cards(order[10:20]))
    assert NAMES[hand.upcard] == order[20]


@pytest.mark.parametrize("cut", ["a" * 65, "a:b", "é", "abc\n"])
def test_a_cut_is_up_to_64_letters_and_digits(cut):
    with pytest.raises(MalformedError, match="64 letters and digits"):
        shuffled_deck("secret", cut)
