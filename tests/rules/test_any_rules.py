"""Random play under any mixture of house rules ends, agrees with a naive scorer, and leaves a record that verifies."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.games.card import NAMES
from ginrummy.games.gin.bots import bot_for
from ginrummy.records.record import FORMAT, read_record
from ginrummy.records.verify import replay
from ginrummy.rules import Seat, seal_of, shuffled_deck
from ginrummy.rules.match import MatchState
from tests.rules.naive_referee import check_finished_record
from tests.rules.naive_sheet import any_rules

MATCHES = {"rules": any_rules(st.integers(1, 80)), "first_dealer": st.sampled_from(Seat), "seed": st.integers(0, 9999)}


def random_record(rules, first_dealer, seed):
    """One move in five is any legal one. The rest are Medium's, or hardly a hand would be won."""
    rng, match, hands = random.Random(seed), MatchState(rules, first_dealer=first_dealer), []
    while not match.is_over:
        secret = f"{seed} {len(hands)}"
        match = match.deal(shuffled_deck(secret))
        while (seat := match.turn) is not None:
            view = match.view(seat)
            match = match.play(seat, rng.choice(view.legal) if rng.random() < 0.2 else bot_for("medium")(view))
        hands.append(
            {
                "number": match.hand_number,
                **{"seal": seal_of(secret), "secret": secret, "cut": ""},
                "deck": [NAMES[card] for card in match.hand.deck],
                "moves": [str(event.move) for event in match.hand.events],
                "result": match.hand.result.to_json(),
            }
        )
    heading = {"format": FORMAT, "version": 2, "id": "", "rules": rules.to_json(), "first_dealer": first_dealer.label}
    unused = dict.fromkeys(["level", "bot_version", "day", "sealed_until"])
    return {**heading, **unused, "hands": hands, "result": match.result.to_json()}


def check_a_match(**drawn):
    record = random_record(**drawn)
    check_finished_record(record)
    assert replay(read_record(json.dumps(record).encode())).state.result.to_json() == record["result"]


@settings(max_examples=40)
@given(**MATCHES)
def test_a_few_matches(**drawn):
    check_a_match(**drawn)


@pytest.mark.slow
@settings(max_examples=500)
@given(**MATCHES)
def test_many_matches(**drawn):
    check_a_match(**drawn)
