"""Hands dealt to order, and tables set up in the middle of one."""

from functools import partial
from random import Random

import pytest

from ginrummy.games.canasta.game import CANASTA
from ginrummy.games.canasta.hand import Side
from ginrummy.games.canasta.house import Rules
from ginrummy.games.canasta.pack import in_order
from ginrummy.games.errors import IllegalError
from ginrummy.games.game import HandScore
from ginrummy.games.seals import shuffled
from ginrummy.games.seats import Seat
from tests.games.canasta import naive

FIRST, DEALER = Seat
CLASSIC = Rules()
SCRAPS = "AC KC QC JC TC 9C 8C 7C 6C 5C 4C 4C 5C 6C 7C"
FOURS, FIVES = "4D 4D 4H 4H 4S 4S 4C", "5D 5D 5H 5H 5S 5S 5C"


def dealt(firsts, dealers=SCRAPS, then="", scores=(0, 0), rules=CLASSIC):
    """`then` is turned for the pile, and goes on as the stock. Any other red threes are at the bottom."""
    named = f"{firsts} {dealers} {then}".split()
    assert len(firsts.split()) == len(dealers.split()) == 15
    assert not naive.minus(named, naive.PACK)
    deck = named + sorted(naive.minus(naive.PACK, named), key=lambda card: (card in naive.REDS, card[1]))
    before = [HandScore("points", None, 0, scores), HandScore("points", None, 0, (0, 0))]
    return CANASTA.begin(rules, DEALER, before, None).deal(lambda _cards, _again=0: deck)


def table(cards, melds=(), pile="8S", stock="QD QH JD JH", rules=CLASSIC, reds=""):
    """`FIRST` is to pick up, against an opponent who has not opened. The other cards are left out."""
    match = dealt("AD KD QD JD TD 9D 8D 7D 6D 5D 4D 4D 5D 6D 7D", then="8S", rules=rules)
    own = Side(in_order(cards.split()), {meld[0]: in_order(meld.split()) for meld in melds}, tuple(reds.split()))
    hand = match.hand._replace(sides=(own, match.hand.sides[1]), pile=tuple(pile.split()), was_concealed=not melds)
    return match._replace(hand=hand._replace(deck=hand.deck[: hand.drawn] + tuple(stock.split())))


def after(match, *moves):
    for move in moves:
        match = match.play(match.to_move[0], CANASTA.read_move(move))
    return match


def refused(match, move):
    with pytest.raises(IllegalError) as caught:
        after(match, move)
    return caught.value.args[0].code


def shown(match, seat=FIRST):
    return CANASTA.shown(match.view(seat))


def result(match, seat=FIRST):
    return CANASTA.hand_result(match.finished_hand().result, seat)


def steps(seed, rules=CLASSIC, whims=0.15, levels=("medium", "easy")):
    """Each state of one hand, with a whim now and then."""
    chance, scores = Random(seed), Random(seed).choices([-100, 0, 1500, 2900], k=2)
    match = CANASTA.begin(rules, DEALER, [HandScore("points", None, 0, scores)] if rules.target > 1 else [], None)
    yield (match := match.deal(partial(shuffled, str(seed), "")))
    while match.to_move:
        view = match.view(seat := match.to_move[0])
        move = chance.choice(view.legal) if chance.random() < whims else CANASTA.levels[levels[seat]].bot()(view)
        yield (match := match.play(seat, move))


def turns(seed, rules=CLASSIC, **options):
    return [(match, match.view(match.to_move[0])) for match in steps(seed, rules, **options) if match.to_move]
