"""Compiled: the search of the play, over all that the opponent may hold.

Suits count for nothing here. A *face* is a rank from 1 to 13, and a hand or run is faces in nibbles, the last lowest.
The opponent is taken to have one of two styles. A *holding* is a hand, a style, the hand's show and a weight in one
integer. The search splits the holdings by the card that each would play, so our choices rest only on what we would see.
"""

import numpy as np

from ginrummy.games.compiler.jit import Struct, Structs, jitable, kernel
from ginrummy.games.cribbage.engine.board import PEGGED_OUT, PER_POINT, SURE, Ints, after_show, total_of

GO = 0  # in place of a face
FACES = 14
EAGER, CAREFUL = 0, 1
MOST_HOLDINGS = 512  # more are sampled down to this
MOST_DEPTH = 24
MOST_PEGGED = 40
SHOWS = 32
_STYLE_AT, _SHOW_AT, _WEIGHT_AT = 16, 17, 22
_TICKS = 1 << 14  # what the weights add up to
_UNKNOWN = -SURE

# `ends[face]` is where the holdings that play it end in the pool, and `options` has a bit for each face left to try.
NODE = np.dtype(
    [
        *((name, np.int64) for name in ("hand", "they_hold", "run", "count", "ours", "passed", "we_pegged")),
        *((name, np.int64) for name in ("they_pegged", "first", "end", "free", "options", "face", "worth")),
        ("ends", np.int64, FACES),
    ]
)
BOARD = np.dtype([(name, np.int64) for name in ("we_need", "they_need", "we_deal", "we_show")])


@jitable
def pegs_for(run: int, count: int, face: int) -> int:
    count += min(face, 10)
    points = 2 if count in (15, 31) else 0
    alike, earlier = 1, run
    while earlier & 15 == face:
        alike, earlier = alike + 1, earlier >> 4
    longest, size, seen, low, high = 0, 1, 1 << face, face, face
    while run and not seen >> (run & 15) & 1:
        size, seen, low, high = size + 1, seen | 1 << (run & 15), min(low, run & 15), max(high, run & 15)
        if size > 2 and high - low + 1 == size:
            longest = size
        run >>= 4
    return points + alike * (alike - 1) + longest


@jitable
def _danger(run: int, count: int, face: int) -> int:
    """What a card usually gives away, in sixteenths of a point."""
    count += min(face, 10)
    needed, gap = (15 if count < 15 else 31) - count, abs(face - (run & 15))
    danger = 22 if needed == 10 else 12 if needed == 5 else 9 if 0 < needed < 10 else 0
    if count + min(face, 10) <= 31:
        danger += 14 if gap == 0 else 7
    if run and 0 < gap <= 2 and count + min(face, 10) <= 32:
        danger += 22 // gap
    return danger


@jitable
def choice(hand: int, style: int, run: int, count: int, likings: Ints) -> int:
    """The place in the hand of the card that it plays, or -1. `likings` remembers this count's, and starts at 0."""
    best, place = 0, -1
    for at in range(0, 16, 4):
        face = hand >> at & 15
        if face and count + min(face, 10) <= 31:
            key = style * FACES + face
            if not likings[key]:
                likings[key] = (100 + 16 * pegs_for(run, count, face) - style * _danger(run, count, face)) * 16 + face
            if likings[key] > best:
                best, place = likings[key], at
    return place


@jitable
def forget(likings: Ints) -> None:
    for key in range(2 * FACES):
        likings[key] = 0


@jitable
def _place_of(hand: int, face: int) -> int:
    at = 0
    while at < 16 and hand >> at & 15 != face:
        at += 4
    return at


@kernel
def narrow(hands: Ints, shows: Ints, weights: Ints, history: Ints, pool: Ints, likings: Ints) -> int:
    """Fill the pool with the holdings that fit the opponent's turns, each a run, a count and a face. Say how many."""
    size = total = 0
    for kept in range(len(hands)):
        for style in range(2 if weights[kept] else 0):
            hand, weight = hands[kept], weights[kept]
            for turn in range(len(history)):
                run, count, face = history[turn, 0], history[turn, 1], history[turn, 2]
                place = choice(hand, style, run, count, likings[turn])
                due = GO if place < 0 else hand >> place & 15
                if face == GO and due != GO:
                    weight = 0
                elif face != due and weight:  # people often differ from a style, but seldom pass up points
                    weight = weight // (24 if pegs_for(run, count, due) > pegs_for(run, count, face) else 6) + 1
                if face != GO:
                    hand &= ~(15 << _place_of(hand, face))
            if weight:
                pool[size] = hand | style << _STYLE_AT | shows[kept] << _SHOW_AT | weight << _WEIGHT_AT
                size, total = size + 1, total + weight
    ticks = MOST_HOLDINGS if size > MOST_HOLDINGS else _TICKS
    count = passed = given = 0
    for index in range(size):
        passed += pool[index] >> _WEIGHT_AT
        due = (2 * passed * ticks + total) // (2 * total)
        if due > given:
            pool[count] = pool[index] & (1 << _WEIGHT_AT) - 1 | (due - given) * (_TICKS // ticks) << _WEIGHT_AT
            count, given = count + 1, due
    return count


@jitable
def after_play(dealer_wins: Ints, we_deal: int, we_need: int, they_need: int, crib: Ints) -> int:
    """Our chance, from the needs that the two hands leave, with the crib still to count."""
    pone, dealer = (they_need, we_need) if we_deal else (we_need, they_need)
    total = 0
    for points in range(len(crib)):
        total += crib[points] * after_show(dealer_wins, pone, dealer - points, PER_POINT)
    chance = total // total_of(crib, len(crib))
    return SURE - chance if we_deal else chance


@jitable
def _worth_at_end(node: Struct, board: Struct, pool: Ints, dealer_wins: Ints, crib: Ints, known: Ints) -> int:
    we_need, they_need, total = board.we_need - node.we_pegged, board.they_need - node.they_pegged, 0
    for index in range(node.first, node.end):
        show = pool[index] >> _SHOW_AT & SHOWS - 1
        key = (node.we_pegged * MOST_PEGGED + node.they_pegged) * SHOWS + show
        if we_need <= 0 or they_need <= 0:
            known[key] = SURE + PER_POINT * PEGGED_OUT if we_need <= 0 else -PER_POINT * PEGGED_OUT
        elif known[key] == _UNKNOWN:
            known[key] = after_play(dealer_wins, board.we_deal, we_need - board.we_show, they_need - show, crib)
        total += (pool[index] >> _WEIGHT_AT) * known[key]
    return total


@jitable
def _open(node: Struct, pool: Ints, likings: Ints) -> None:
    """Find its options. The opponent's holdings are copied to the free part of the pool, in order of their choice."""
    node.options, node.face = 0, -1
    if node.ours:
        node.worth = -(1 << 62)
        for at in range(0, 16, 4):
            face = node.hand >> at & 15
            if face and node.count + min(face, 10) <= 31:
                node.options |= 1 << face
        node.options = node.options or 1 << GO
        return
    node.worth = 0
    forget(likings)
    for face in range(FACES):
        node.ends[face] = 0
    for is_copying in range(2):
        for index in range(node.first, node.end):
            holding = pool[index]
            place = choice(holding, holding >> _STYLE_AT & 1, node.run, node.count, likings)
            face = GO if place < 0 else holding >> place & 15
            if is_copying:
                pool[node.ends[face]] = holding if place < 0 else holding ^ face << place
            node.ends[face] += 1
            node.options |= 1 << face
        start = node.free
        for face in range(0 if is_copying else FACES):
            node.ends[face], start = start, start + node.ends[face]


@jitable
def step(node: Struct, face: int, child: Struct) -> None:
    """The mover plays a card or says go. A second go ends the count. `child` may be `node` itself."""
    ours, run, count, passed, points = node.ours, node.run, node.count, node.passed, 0
    child.hand, child.they_hold = node.hand, node.they_hold
    if face == GO:
        points, ends = passed, passed
    else:
        points, run, count = pegs_for(run, count, face), run << 4 | face, count + min(face, 10)
        if ours:
            child.hand &= ~(15 << _place_of(child.hand, face))
        else:
            child.they_hold -= 1
        ends = 1 if count == 31 else 0
        if not (ends or child.hand or child.they_hold):
            points += 1
    child.run, child.count = (0, 0) if ends else (run, count)
    child.passed = 1 if not ends and (passed or face == GO) else 0
    child.ours = ours if passed and not ends else 1 - ours
    child.we_pegged, child.they_pegged = node.we_pegged + ours * points, node.they_pegged + (1 - ours) * points


@kernel
def search(
    nodes: Structs,
    boards: Structs,
    pool: Ints,
    dealer_wins: Ints,
    crib: Ints,
    known: Ints,
    likings: Ints,
    chances: Ints,
) -> None:
    """Our chance after each face that we may play from the first node."""
    board, depth, is_new = boards[0], 0, True
    for key in range(len(known)):
        known[key] = _UNKNOWN
    while depth or is_new or nodes[0].options:
        node = nodes[depth]
        is_out = node.we_pegged >= board.we_need or node.they_pegged >= board.they_need
        if is_out or not (node.hand or node.they_hold):
            node.worth, node.options = _worth_at_end(node, board, pool, dealer_wins, crib, known), 0
        elif is_new:
            _open(node, pool, likings)
        is_new = node.options != 0
        if is_new:
            face, child = node.face + 1, nodes[depth + 1]
            while not node.options >> face & 1:
                face += 1
            node.face, node.options = face, node.options ^ 1 << face
            step(node, face, child)
            child.first, child.end, child.free = node.first, node.end, node.free
            if not node.ours:
                child.first, child.end = node.ends[face - 1] if face else node.free, node.ends[face]
                child.free = node.ends[FACES - 1]
            depth += 1
        else:
            depth -= 1
            parent = nodes[depth]
            parent.worth = max(parent.worth, node.worth) if parent.ours else parent.worth + node.worth
            if not depth:
                chances[parent.face] = node.worth // _TICKS
