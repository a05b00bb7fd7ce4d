"""Seeded positions for the tests of Master and of the coach."""

import json
import random
from pathlib import Path

from ginrummy.games.card import each, mask
from ginrummy.games.gin.bots import master
from ginrummy.games.seats import pair
from ginrummy.rules.house import CLASSIC
from ginrummy.rules.view_reader import read_view
from tests.positions import positions_of_a_match, random_rules

DECLINED_KNOCK = read_view(json.loads(Path(__file__).with_name("declined-knock.json").read_text()))


def erratic(seed, rate=0.2):
    """Master, but for a random move now and then, so that odd positions turn up too."""
    rng = random.Random(seed)
    return lambda view: rng.choice(view.legal) if rng.random() < rate else master.choose(view)


def varied_positions(matches, longest=400):
    """Positions with a move to make, under the classic rules and random ones in turn."""
    for seed in range(matches):
        rules = random_rules(random.Random(seed)) if seed % 2 else CLASSIC
        positions = positions_of_a_match([erratic(seed), master.choose], seed, rules)
        yield from (match for match, _ in zip(positions, range(longest), strict=False) if match.turn is not None)


def with_hidden_cards_shuffled(match, rng):
    """The same position for the seat to move, with the other's unseen cards and the stock dealt afresh."""
    hand, seat = match.hand, match.turn
    shown = mask(event.card for event in hand.events if event.action == "take")
    hidden, stock = hand.held[seat.other] & ~shown, hand.deck[-hand.stock :]
    unseen = rng.sample([*each(hidden), *stock], hidden.bit_count() + len(stock))
    theirs = hand.held[seat.other] & shown | mask(unseen[len(stock) :])
    deck = (*hand.deck[: -hand.stock], *unseen[: len(stock)])
    return match._replace(hand=hand._replace(held=pair(seat, hand.held[seat], theirs), deck=deck))
