"""Compiled: the most that a rack can lay. It lists every *play*, and then packs them by branch and bound.

A play is a new meld, one or two tiles added to a meld, or a swap with its new meld.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Struct, Structs, jitable
from ginrummy.games.remi.engine import bits as b
from ginrummy.games.remi.engine.bits import JOKER, STEP

LAY, ADD, SWAP = range(3)
MOST_PLAYS, MOST_PICKS, NO_LIMIT = 4096, 40, 1 << 60
_A_RUN, _FOR_A_RUN = 1, 1000  # an opening's one run is a claim, which gains more than any melds could
_A_JOKER_ADDED, _LAST_CLAIM = 2, 1 << 61
_LONGEST_UNSPLIT, _LONGEST_WITH_TWO = 5, 8  # a longer run is two shorter ones
_DROP, _DONE = -1, -2
_BEFORE_REMEMBERING = 32  # steps


def _record(names: str, *more: tuple[object, ...]) -> np.dtype[np.void]:
    return np.dtype([(name, np.int64) for name in names.split()] + list(more))


# `ones` and `twos` leave the rack. No two plays may share one of their `claims`, such as the end of a run.
# `places` and `wild` are the new meld's, or what is added to the `target`. `first` is the place that is played first.
_PLAY = _record("kind target first places wild ones twos claims gain points worth opens ends frees following")
_FRAME = _record("ones twos claims gain most rank picked following")  # `most` is a bound on the gain by way of it
_SEEN = _record("packing ones twos claims to_come")
_COUNTS = _record("plays claim packings steps", *((name, np.int64, 64) for name in ("order", "eases", "heads")))
# Its `picks` are plays. Those that it lays now are its `chosen` bits, and the rest are held back.
PLAN = _record("size chosen throw gain", ("picks", np.int64, MOST_PICKS), ("outlook", np.float64, 3))


class Work(NamedTuple):
    """Room for a search, since kernels allocate nothing."""

    plays: Structs
    frames: Structs
    seen: Structs
    counts: Structs
    plans: Structs
    tables: Structs
    risks: NDArray[np.float64]
    openers: NDArray[np.int64]


def new_work(memory: int = 1 << 12) -> Work:
    """`memory` is a power of two."""
    return Work(
        np.empty(MOST_PLAYS, _PLAY),
        np.empty(128, _FRAME),
        np.zeros(memory, _SEEN),
        np.zeros(1, _COUNTS),
        np.zeros(6, PLAN),
        np.zeros(3, b.TABLE),
        np.zeros((2, 80)),
        np.empty((MOST_PLAYS, 2), np.int64),
    )


@jitable
def _listed(work: Work, kind: int, places: int, wild: int, ones: int, twos: int) -> Struct:
    counts = work.counts[0]
    play = work.plays[counts.plays]
    play.kind, play.places, play.wild, play.ones, play.twos = kind, places, wild, ones, twos
    play.gain = play.points = b.points(ones) + b.points(twos)
    play.claims = play.worth = play.opens = play.frees = 0
    counts.plays = min(counts.plays + 1, MOST_PLAYS - 1)
    return play


@jitable
def _claim(work: Work) -> int:
    """Past the last bit, plays share it, and so wait for the next move."""
    counts = work.counts[0]
    counts.claim = min(counts.claim * 2, _LAST_CLAIM)
    claim: int = counts.claim
    return claim


@jitable
def _list_meld(table: Struct, work: Work, places: int, wild: int, swap: tuple[int, int, int]) -> None:
    tile, target, claim = swap
    ones, twos = b.bag_of(places, wild)
    if tile:
        if not wild:
            return
        ones, twos = b.plus(ones ^ JOKER, twos, tile)
    for is_the_run in range(1 + (table.lacks_run and b.opens(places))):
        play = _listed(work, SWAP if tile else LAY, places, wild, ones, twos)
        play.first, play.target, play.claims = tile, target, claim | _A_RUN * is_the_run
        play.worth, play.opens = b.worth(places, wild), b.opens(places)
        play.ends, play.frees = b.tiles_at(b.ends(places, wild)), b.frees(places, wild)
        if table.short > 0 or table.lacks_run:
            play.gain = play.worth + _FOR_A_RUN * is_the_run


@jitable
def _list_melds(table: Struct, work: Work, tiles: int, jokers: int, swap: tuple[int, int, int]) -> None:
    """Plays are tried from the last listed, so the likeliest come last."""
    held = b.places_of(tiles)
    for size in range(_LONGEST_WITH_TWO if jokers > 1 else 0, _LONGEST_UNSPLIT, -1):
        for start in range(STEP, (16 - size) * STEP):
            places = (b.REDS & (1 << size * STEP) - 1) << start
            for low in range(size if b.count(places & ~held) <= 2 else 0):
                for high in range(low + 1, size):
                    wild = (1 << low * STEP | 1 << high * STEP) << start
                    if (high < 3 or low >= size - 3) and not places & ~held & ~wild:
                        _list_meld(table, work, places, wild, swap)
    for has_joker in range(min(jokers, 1), -1, -1):
        for size in range(3, _LONGEST_UNSPLIT + 1):
            for start in range(STEP, (16 - size) * STEP):
                places = (b.REDS & (1 << size * STEP) - 1) << start
                gaps = places & ~held
                if b.count(gaps) == has_joker:
                    _list_meld(table, work, places, gaps, swap)
                elif not gaps:
                    for place in range(size):
                        _list_meld(table, work, places, 1 << start + place * STEP, swap)
        for start in range(STEP, 14 * STEP, STEP):
            column = tiles >> start & b.COLUMN
            for some in range(3, 16 if b.count(column) + has_joker >= 3 else 0):
                if not some & ~column and 3 <= b.count(some) + has_joker <= 4:
                    _list_meld(table, work, some << start, JOKER * has_joker, swap)


@jitable
def _list_add(table: Struct, work: Work, target: int, added: tuple[int, int, int], claim: int) -> None:
    first, places, wild = added
    ones, twos = b.bag_of(places, wild)
    if not ones & ~table.ones:
        play = _listed(work, ADD, places, wild, ones, twos)
        play.first, play.target, play.claims = first, target, claim | _A_JOKER_ADDED * (wild != 0)
        play.ends = b.tiles_at(b.ends(table.places[target] | places, table.wild[target] | wild))
        play.frees = b.frees(table.places[target] | places, table.wild[target] | wild)


@jitable
def _list_adds(table: Struct, work: Work, target: int) -> None:
    """Three in a row are a meld of their own. A long run, like a set, has one claim, lest it pass 13."""
    places, wild = table.places[target], table.wild[target]
    size, ends, claim = b.size_of(places, wild), b.ends(places, wild), 0
    for_a_joker = 3 * b.count(wild) + 3 - size if table.is_ours[target] and table.ones & JOKER else 99
    if ends and for_a_joker <= 1 and not b.is_run(places):
        claim = _claim(work)
        _list_add(table, work, target, (JOKER, 0, JOKER), claim)
    while ends:
        first = ends & -ends
        ends ^= first
        if not b.tiles_at(first) & table.ones and for_a_joker > 1:
            continue
        if not claim or (b.is_run(places) and size < 10):
            claim = _claim(work)
        if b.is_run(places):
            second = (first >> STEP if first < places else first << STEP) & b.PLACES if size < 12 else 0
            if for_a_joker <= 1:
                _list_add(table, work, target, (first, first, first), claim)
            if second and for_a_joker <= 1:
                _list_add(table, work, target, (first, first | second, first), claim)
            if second and for_a_joker <= 2:
                _list_add(table, work, target, (first, first | second, second), claim)
            if second:
                _list_add(table, work, target, (first, first | second, 0), claim)
        _list_add(table, work, target, (first, first, 0), claim)


@jitable
def _tally(counts: Struct, play: Struct, sign: int) -> None:
    tiles = play.ones & b.REAL
    while tiles:
        counts.eases[b.index(tiles)] += sign * (1 if play.ones & JOKER else 16)
        tiles &= tiles - 1


@jitable
def _file(work: Work) -> None:
    """Puts the tiles in order, each time the one with the fewest plays left, and files each play under its earliest."""
    counts, left, rank = work.counts[0], 0, 0
    for place in range(counts.plays):
        _tally(counts, work.plays[place], 1)
        left |= work.plays[place].ones
    while left:
        tile, others = left & -left, left & b.REAL
        while others:
            tile = others & -others if counts.eases[b.index(others)] < counts.eases[b.index(tile)] else tile
            others &= others - 1
        counts.order[rank], counts.heads[rank] = tile, _DROP
        for place in range(counts.plays):
            play = work.plays[place]
            if play.ones & tile and not play.ones & ~left:
                play.following, counts.heads[rank] = counts.heads[rank], place
                _tally(counts, play, -1)
        left, rank = left ^ tile, rank + 1


@jitable
def list_plays(table: Struct, work: Work) -> None:
    counts = work.counts[0]
    counts.plays, counts.claim = 0, _A_JOKER_ADDED
    for target in range(table.meld_count * table.may_add):
        _list_adds(table, work, target)
        tiles = b.frees(table.places[target], table.wild[target]) & table.ones
        while tiles:
            tile = tiles & -tiles
            tiles ^= tile
            _list_melds(table, work, b.less(table.ones, table.twos, tile)[0], 1, (tile, target, _claim(work)))
    _list_melds(table, work, table.ones, (table.ones >> 60) + (table.twos >> 60), (0, 0, 0))
    _file(work)
    counts.steps += 100 + 10 * counts.plays


@jitable
def _slot(work: Work, ones: int, twos: int, claims: int) -> Struct:
    mixed = (ones ^ twos * 0x2545F4914F6CDD1D ^ claims * 0x5851F42D4C957F2D) * 0x3C6EF372FE94F82B
    return work.seen[(mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D >> 40 & len(work.seen) - 1]


@jitable
def _enter(work: Work, depth: int, ones: int, twos: int, claims: int, gain: int) -> None:
    frame = work.frames[depth]
    frame.ones, frame.twos, frame.claims, frame.gain, frame.most = ones, twos, claims, gain, gain
    frame.rank = work.frames[depth - 1].rank if depth else 0
    while ones and not ones & work.counts[0].order[frame.rank]:
        frame.rank += 1
    frame.following = work.counts[0].heads[frame.rank] if ones else _DONE


@jitable
def _leave(work: Work, depth: int, is_remembered: bool) -> None:
    frame, before = work.frames[depth], work.frames[max(depth - 1, 0)]
    before.most = max(before.most, frame.most)
    if is_remembered:
        seen = _slot(work, frame.ones, frame.twos, frame.claims)
        seen.packing, seen.ones, seen.twos, seen.claims = work.counts[0].packings, frame.ones, frame.twos, frame.claims
        seen.to_come = frame.most - frame.gain


@jitable
def _keep(work: Work, depth: int, gain: int, plan: Struct) -> None:
    plan.gain, plan.size = gain, 0
    for earlier in range(depth + 1):
        if work.frames[earlier].picked >= 0 and plan.size < MOST_PICKS:
            plan.picks[plan.size] = work.frames[earlier].picked
            plan.size += 1


@jitable
def pack(table: Struct, work: Work, bag: tuple[int, int], most_steps: int, plan: Struct) -> None:
    """The listed plays that gain most from the bag. Each step plays or gives up the earliest tile that is left."""
    (ones, twos), counts, playable, for_the_table = bag, work.counts[0], 0, 0
    for place in range(counts.plays):
        play = work.plays[place]
        if not (play.ones & ~ones or play.twos & ~twos):
            playable, for_the_table = playable | play.ones, for_the_table | play.ones * (play.kind != LAY)
    plan.size = plan.gain = depth = steps = 0
    counts.packings += 1
    _enter(work, 0, ones & playable, twos & playable, 0, 0)
    goal = NO_LIMIT
    while plan.gain < goal and steps < most_steps:
        if depth < 0:  # the goal was too high, and the next is the most that might still be had
            depth, goal = 0, work.frames[0].most
            _enter(work, 0, work.frames[0].ones, work.frames[0].twos, 0, 0)
        frame = work.frames[depth]
        ones, twos, claims, gain, frame.picked = frame.ones, frame.twos, frame.claims, frame.gain, frame.following
        if frame.picked == _DONE:
            _leave(work, depth, steps > _BEFORE_REMEMBERING)
            depth -= 1
            continue
        if frame.picked == _DROP:
            frame.following, twos, ones = _DONE, twos & ~counts.order[frame.rank], ones ^ counts.order[frame.rank]
        else:
            play = work.plays[frame.picked]
            frame.following = play.following
            if play.ones & ~ones or play.twos & ~twos or play.claims & claims:
                continue
            ones, twos = b.less(ones, twos, play.ones)
            ones, claims, gain = ones & ~play.twos, claims | play.claims, gain + play.gain
        steps += 1
        if gain > plan.gain:
            _keep(work, depth, gain, plan)
        if not twos & JOKER:  # tiles that have lost their last chance are given up at once
            alive = for_the_table | (b.near(ones) | JOKER if ones & JOKER else b.wanted(ones))
            ones, twos = ones & alive, twos & alive
        most = gain + b.points(ones) + b.points(twos) + _FOR_A_RUN * (table.lacks_run and not claims & _A_RUN)
        if most >= goal and steps > _BEFORE_REMEMBERING:
            seen = _slot(work, ones, twos, claims)
            if (seen.packing, seen.ones, seen.twos, seen.claims) == (counts.packings, ones, twos, claims):
                most = gain + seen.to_come
        if most >= goal:
            depth += 1
            _enter(work, depth, ones, twos, claims, gain)
        else:
            frame.most = max(frame.most, most)
    counts.steps += steps + counts.plays // 8


@jitable
def left_by(work: Work, plan: Struct, picks: int, bag: tuple[int, int]) -> tuple[int, int]:
    """Once those bits of the plan have left the bag."""
    ones, twos = bag
    for pick in range(plan.size):
        if picks >> pick & 1:
            play = work.plays[plan.picks[pick]]
            ones, twos = b.less(ones, twos, play.ones)
            ones &= ~play.twos
    return ones, twos


@jitable
def lay(table: Struct, places: int, wild: int) -> None:
    """A new meld, whose tiles have left the rack."""
    new = table.meld_count
    table.places[new], table.wild[new], table.is_ours[new], table.meld_count = places, wild, 1, new + 1
    table.short = max(table.short - b.worth(places, wild), 0)
    table.lacks_run = table.lacks_run and not b.opens(places)
