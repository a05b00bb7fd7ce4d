"""Compiled: Hard plays itself, on bits, and notes each table with what came of it."""

import numpy as np
from numpy.typing import NDArray

from ginrummy.games.compiler.jit import Floats, Struct, Structs, jitable, kernel
from ginrummy.games.foresight.mind import LEAD, NEVER, Mind
from ginrummy.games.remi.engine import bits as b
from ginrummy.games.remi.engine import layout, search
from ginrummy.games.remi.engine.bits import JOKER, count, points
from ginrummy.games.remi.engine.layout import Work
from ginrummy.games.remi.engine.network import FEATURES, UNIT, describe
from ginrummy.games.remi.engine.search import NOW, OUT, PLAYING, TAKEN, TO_DRAW, TO_PLAY
from ginrummy.games.remi.memory import LATELY
from ginrummy.games.remi.scoring import ATU, GOING_OUT, NEVER_OPENED
from ginrummy.lab.notes import COLUMNS, IMAGINED, MOST_NOTES, SEAT, TRUST, Notes, begin_note, follow, learn

Ints = NDArray[np.int64]

PACK = np.repeat([1 << place for place in (*range(b.STEP, 14 * b.STEP), 60)], 2)
_TRACE, _WHIM, _PLAIN_DRAWS = 0.65, 30.0, 0.25
_HASTY, _HOUSE_RULES = 0.3, 0.15  # shares of the hands: against a player who keeps nothing back, and not classic


@jitable
def _receive(table: Struct, tile: int) -> None:
    table.ones, table.twos = b.plus(table.ones, table.twos, tile)
    table.unseen_ones, table.unseen_twos = b.less(table.unseen_ones, table.unseen_twos, tile)


@jitable
def _deal(seats: Structs, deck: Ints) -> None:
    """Seat 0 starts. The stock is the deck's beginning."""
    for place in range(len(deck) - 1, 0, -1):
        other = np.random.randint(place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    is_classic = np.random.random() > _HOUSE_RULES
    opening = 45 if is_classic else 5 * np.random.randint(13)
    needs_run, atu = is_classic or np.random.random() < 0.5, deck[76] * (is_classic or np.random.random() < 0.5)
    for seat in range(2):
        seats[seat] = seats[2]  # which is blank
        table = seats[seat]
        table.unseen_ones, table.unseen_twos = b.less(b.REAL | JOKER, b.REAL | JOKER, atu)
        for place in range(77 + 15 * seat, 92 + 14 * seat):
            _receive(table, deck[place])
        table.they_hold, table.stock, table.twin = 14 + seat, 76 + (not atu), ATU * (table.ones & atu != 0)
        table.opening, table.short, table.needs_run, table.lacks_run = opening, max(opening, 1), needs_run, needs_run
    for seat in range(2):
        table = seats[seat]
        table.their_twin = seats[1 - seat].twin
        table.known_ones = atu * (table.their_twin > 0)
        table.unseen_ones &= ~table.known_ones
    seats[np.random.randint(2)].is_hasty = np.random.random() < _HASTY


@jitable
def _see(other: Struct, tiles: int) -> None:
    """They leave the mover's rack."""
    known = tiles & other.known_ones
    other.known_ones, other.known_twos = b.less(other.known_ones, other.known_twos, known)
    other.unseen_ones, other.unseen_twos = b.less(other.unseen_ones, other.unseen_twos, tiles ^ known)


@jitable
def _carry_out(table: Struct, work: Work, plan: Struct, other: Struct) -> None:
    for pick in range(plan.size):
        play = work.plays[plan.picks[pick]]
        if not plan.chosen >> pick & 1:
            continue
        table.laid += play.points
        _see(other, play.ones)
        _see(other, play.twos)
        if play.kind == layout.ADD:
            table.places[play.target] |= play.places
            table.wild[play.target] |= play.wild
            continue
        if play.kind == layout.SWAP and table.wild[play.target] == JOKER:
            table.places[play.target] |= play.first
            table.wild[play.target] = 0
        elif play.kind == layout.SWAP:
            table.wild[play.target] &= ~b.places_of(play.first)
        layout.lay(table, play.places, play.wild)
    table.ones, table.twos = layout.left_by(work, plan, plan.chosen, b.less(table.ones, table.twos, plan.throw))
    _see(other, plan.throw)
    table.row[table.row_size] = plan.throw
    table.row_size, table.turn, table.may_add = table.row_size + 1, table.turn + 1, table.laid > 0


@jitable
def _show_take(taken: Struct, other: Struct) -> None:
    for place in range(taken.row_size, other.row_size):
        other.known_ones, other.known_twos = b.plus(other.known_ones, other.known_twos, other.row[place])
    for tiles in b.bag_of(taken.places[other.meld_count], taken.wild[other.meld_count]):
        _see(other, tiles)
    other.passed = min(other.passed, taken.row_size)


@jitable
def _show(table: Struct, other: Struct, throws: Ints) -> None:
    for place in range(table.row_size):
        other.row[place] = table.row[place]
    for place in range(table.meld_count):
        other.places[place], other.wild[place] = table.places[place], table.wild[place]
        other.is_ours[place] = not table.is_ours[place]
    other.row_size, other.meld_count, other.stock, other.turn = (
        table.row_size,
        table.meld_count,
        table.stock,
        table.turn,
    )
    other.they_hold, other.their_laid, other.thrown = count(table.ones) + count(table.twos), table.laid, 0
    throws[table.turn] = table.row[table.row_size - 1]
    for turn in range(table.turn, max(table.turn - 2 * LATELY, 0), -2):
        other.thrown |= throws[turn]


@jitable
def _note(table: Struct, work: Work, seat: int, row: Floats, note: Notes) -> None:
    plan = work.plans[PLAYING]
    laid = describe(table, work, plan, row)
    begin_note(note, seat, laid + table.twin, table.their_laid + table.their_twin, plan.outlook[LEAD])


@jitable
def _draw(table: Struct, work: Work, deck: Ints) -> None:
    """On the table `NOW`."""
    work.tables[NOW] = table
    if table.turn:
        work.tables[NOW].stock -= 1
        _receive(work.tables[NOW], deck[table.stock - 1])
    search.begin(work)


@jitable
def _score(table: Struct) -> int:
    score: int = (table.laid - points(table.ones) - points(table.twos) if table.laid else NEVER_OPENED) + table.twin
    return score if table.ones else (score + GOING_OUT) * (2 if table.row[table.row_size - 1] == JOKER else 1)


@jitable
def _play(room: tuple[Structs, Ints, Ints, Notes], work: Work, mind: Mind, whims: float, rows: Floats) -> int:
    """One hand. It gives how many notes were made. A whim is played, but the best move is what is learnt from."""
    (seats, deck, throws, notes), made, seat, last, others_last = room, 0, 0, -1, -1
    while seats[seat].stock and seats[1 - seat].ones:
        table, other = seats[seat], seats[1 - seat]
        is_whim, is_noted, takes = np.random.random() < whims, not table.is_hasty, False
        work.tables[NOW] = table
        search.begin(work)
        if table.turn:
            leaving = search.end_turn(table, work, mind, TO_DRAW)
            _note(table, work, seat, rows[made], notes[made])
            can_take = search.take(work, mind, False)[0] > 0
            better = OUT if work.plans[OUT].outlook[LEAD] > work.plans[PLAYING].outlook[LEAD] else PLAYING
            taking = search.outlook_of(work.plans[better]) if can_take else (NEVER, 0.0, 0.0)
            is_best = taking[LEAD] > leaving[LEAD]
            whim = is_whim * _WHIM * np.random.standard_normal()
            takes = can_take and (not is_noted or taking[LEAD] + whim > leaving[LEAD])
            if last >= 0:
                follow(notes[last], taking if is_best else leaving, _TRACE * (takes == is_best))
            if is_noted and takes:
                _draw(table, work, deck)
                notes[made, SEAT] = IMAGINED
                follow(notes[made], search.end_turn(work.tables[NOW], work, mind, TO_PLAY), 0.0)
                work.tables[NOW], made = table, made + 1
                search.begin(work)
            elif is_noted and (can_take or np.random.random() < _PLAIN_DRAWS):
                follow(notes[made], leaving, _TRACE)
                last, made = made, made + 1
        if takes:
            _show_take(work.tables[TAKEN], other)
        else:
            _draw(table, work, deck)
            other.passed = table.row_size * (table.laid > 0)
        seats[seat] = work.tables[TAKEN if takes else NOW]
        best = search.end_turn(table, work, mind, TO_PLAY)
        if last >= 0:
            if not takes and notes[last, TRUST]:
                follow(notes[last], best, notes[last, TRUST])
            notes[last, TRUST] *= not is_whim
        if is_whim:
            mind.whim[0] = _WHIM * np.random.random()
            search.end_turn(table, work, mind, TO_PLAY)
            mind.whim[0] = 0
        out, last = work.plans[OUT].outlook[LEAD], -1
        goes_out = out > work.plans[PLAYING].outlook[LEAD] or (out > NEVER and not is_noted)
        if is_noted and not goes_out and table.stock:
            _note(table, work, seat, rows[made], notes[made])
            follow(notes[made], (0.0, 0.0, 0.0), 1.0)  # which stands if the opponent ends the hand
            last, made = made, made + 1
        _carry_out(table, work, work.plans[OUT if goes_out else PLAYING], other)
        _show(table, other, throws)
        seat, last, others_last = 1 - seat, others_last, last
    return made


@kernel
def _fill(
    seed: int,
    whims: float,
    mind: Mind,
    work: Work,
    room: tuple[Structs, Ints, Ints, Notes],
    made: tuple[Floats, Floats],
) -> int:
    np.random.seed(seed)
    (seats, deck, _, notes), (rows, targets), filled = room, made, 0
    while filled + MOST_NOTES <= len(rows):
        _deal(seats, deck)
        noted = _play(room, work, mind, whims, rows[filled:])
        learn(notes, noted, (_score(seats[0]), _score(seats[1])), UNIT, targets[filled:])
        filled += noted
    return filled


def examples(mind: Mind, wanted: int, seed: int, whims: float) -> tuple[Floats, Floats]:
    """At least that many rows of features, with their targets. `whims` is the share of turns that explore."""
    rows, targets = (np.zeros((wanted + MOST_NOTES, width), np.float32) for width in (FEATURES, 3))
    room = np.zeros(3, b.TABLE), PACK.copy(), np.zeros(MOST_NOTES, np.int64), np.zeros((MOST_NOTES, COLUMNS))
    filled = _fill(seed, whims, mind, layout.new_work(), room, (rows, targets))
    return rows[:filled], targets[:filled]
