"""Hands of Romanian rummy, laid out or played out, for tests."""

import random

from ginrummy.games.game import HandScore
from ginrummy.games.remi.game import REMI
from ginrummy.games.remi.hand import Side
from ginrummy.games.remi.house import Rules
from ginrummy.games.remi.melds import meld_of
from ginrummy.games.remi.tiles import PACK, in_order, points_of
from ginrummy.games.seats import Seat
from ginrummy.games.twins import without

FIRST, DEALER = Seat
CLASSIC = Rules()


def dealt(first="", dealer="", then="", rules=CLASSIC, scores=(0, 0)):
    """Each rack is filled up from the rest of the pack. `then` begins with the atu."""
    wanted = [part.split() for part in (first, dealer, then)]
    rest = list(without(PACK, [tile for part in wanted for tile in part]))
    random.Random(0).shuffle(rest)
    deck = [
        tile
        for part, size in zip(wanted, (15, 14, 77), strict=True)
        for tile in part + [rest.pop() for _ in range(size - len(part))]
    ]
    return REMI.begin(
        rules, DEALER, [HandScore("points", None, 0, scores)] * 1 + [HandScore("points", None, 0, (0, 0))], None
    ).deal(lambda _tiles, _again=0: deck)


def table(rack, own=(), theirs=(), row="13K", *, their_rack="2K 5B 8Y 11K", has_drawn=True, stock=40, **dealing):
    """`FIRST` is to move, well into a hand. The table has their own melds, and then the opponent's."""
    match = dealt(**dealing)
    melds = [[meld_of(tuple(meld.split())) for meld in side] for side in (own, theirs)]
    begun = (1 << len(own)) - 1, (1 << len(theirs)) - 1 << len(own)
    sides = [
        Side(in_order(tiles.split()), (), bits, sum(points_of(meld.tiles) for meld in laid))
        for tiles, bits, laid in zip((rack, their_rack), begun, melds, strict=True)
    ]
    hand = match.hand._replace(
        dealt=match.hand.dealt._replace(atu=None, twin=None),
        sides=tuple(sides),
        row=tuple(row.split()),
        stock=stock,
        table=(*melds[0], *melds[1]),
        turn=10,
        has_drawn=has_drawn,
        may_add=bool(own),
    )
    return match._replace(hand=hand)


def after(match, *moves):
    for move in moves:
        match = match.play(match.to_move[0], REMI.read_move(move))
    return match


def steps(seed, rules=CLASSIC, whims=0.3, levels=("medium", "medium")):
    """Each state of one hand, in which that share of the moves are any that is listed."""
    chance = random.Random(seed)
    match = REMI.begin(rules, DEALER, (), None).deal(lambda tiles, _again=0: chance.sample(tiles, len(tiles)))
    yield match
    while match.to_move:
        view = match.view(seat := match.to_move[0])
        bot = {**REMI.levels, **REMI.yardsticks}[levels[seat]].bot()
        yield (match := match.play(seat, chance.choice(view.legal) if chance.random() < whims else bot(view)))


def turns(*how, **more):
    return ((match, match.view(match.to_move[0])) for match in steps(*how, **more) if match.to_move)
