"""Compiled: Hard plays itself, on counts of cards, and notes each table with what came of it."""

import numpy as np

from ginrummy.games.canasta.engine import search
from ginrummy.games.canasta.engine import table as t
from ginrummy.games.canasta.engine.network import FEATURES, UNIT, describe, foretell
from ginrummy.games.canasta.engine.table import Table
from ginrummy.games.compiler.jit import Floats, jitable, kernel
from ginrummy.games.foresight.mind import NEVER, Mind, Outlook
from ginrummy.lab.notes import COLUMNS, IMAGINED, MOST_NOTES, TRUST, Notes, begin_note, follow, learn

RED = t.KINDS  # a red three, in a deck
PACK = np.repeat(np.arange(RED + 1), [8] * t.NATURALS + [4, 8, 4, 4])
_TRACE, _WHIM, _PLAIN_DRAWS = 0.65, 200.0, 0.15
_DRAWN = 2  # a table after the two players'


@jitable
def _draw(table: Table, deck: Table, wanted: int) -> int:
    """From the end of the deck that `STOCK` marks. It gives how many came, besides red threes."""
    came = 0
    while came < wanted and table[t.NOW, t.STOCK]:
        table[t.NOW, t.STOCK] -= 1
        kind = deck[table[t.NOW, t.STOCK]]
        if kind == RED:
            table[t.NOW, t.REDS] += 1
        else:
            table[t.HAND, kind] += 1
            table[t.UNSEEN, kind] -= 1
            came += 1
    return came


@jitable
def _show(mover: Table, other: Table, deck: Table) -> None:
    """All that is in sight of the mover's table, and so what the other has not seen."""
    for kind in range(t.KINDS):
        other[t.THEIR_SIZE, kind], other[t.THEIR_WILDS, kind] = mover[t.SIZE, kind], mover[t.WILDS, kind]
        other[t.PILE, kind] = mover[t.PILE, kind]
        other[t.UNSEEN, kind] = mover[t.HAND, kind] - other[t.KNOWN, kind]
    for place in (t.TOP, t.PILE_REDS, t.STOCK):
        other[t.NOW, place] = mover[t.NOW, place]
    for place in (t.MINIMUM, t.POINTS, t.REDS):
        other[t.NOW, place + 1] = mover[t.NOW, place]
    for place in range(mover[t.NOW, t.STOCK]):
        if deck[place] != RED:
            other[t.UNSEEN, deck[place]] += 1
    other[t.NOW, t.THEY_HOLD] = t.count(mover, t.HAND)
    other[t.NOW, t.CONCEALED] = other[t.NOW, t.MINIMUM] > 0
    t.read_opponent(other)


@jitable
def _deal(tables: Table, deck: Table) -> None:
    """Most hands are classic, and each minimum is about as common as in a match."""
    for place in range(len(deck)):
        other = np.random.randint(place, len(deck))
        deck[place], deck[other] = deck[other], deck[place]
    needed, draws, stock = 2, 2, len(deck)
    if np.random.random() < 0.12:
        needed, draws = np.random.randint(1, 3), np.random.randint(1, 3)
    for seat in range(2):
        table = tables[seat]
        for row in range(t.NOW + 1):
            for kind in range(t.KINDS):
                table[row, kind] = 0
        table[t.NOW, t.MINIMUM] = (15, 120, 50, 50, 50, 50, 50, 50, 90, 90, 90, 90)[np.random.randint(0, 12)]
        table[t.NOW, t.NEEDED], table[t.NOW, t.DRAWS], table[t.NOW, t.STOCK] = needed, draws, stock
        _draw(table, deck, 15)
        stock = table[t.NOW, t.STOCK]
    top = RED
    while top > t.THREE:
        stock -= 1
        top = deck[stock]
        if top == RED:
            tables[1, t.NOW, t.PILE_REDS] += 1
        else:
            tables[1, t.PILE, top] += 1
    tables[1, t.NOW, t.TOP], tables[1, t.NOW, t.STOCK] = top, stock
    _show(tables[1], tables[0], deck)


@jitable
def _turn(table: Table, work: Table, mind: Mind) -> tuple[Outlook, int]:
    """Its kind to throw is -1 if it goes out."""
    outlook, throw = search.play_on(table, work, mind)
    out = search.going_out(table, work[search.OUT])
    whim = mind.whim[0] * np.random.standard_normal()
    return (out, -1) if out[0] + whim > outlook[0] and out[0] > NEVER else (outlook, throw)


@jitable
def _note(table: Table, seat: int, lead: float, is_drawing: bool, row: Floats, note: Notes) -> None:
    describe(table, row, is_drawing)
    begin_note(note, seat, t.on_table(table, 0, False), t.on_table(table, 1, False), lead)


@jitable
def _remember(before: Table, picked_up: Table, after: Table, has_taken: bool, other: Table) -> None:
    top = before[t.NOW, t.TOP]
    for kind in range(t.KINDS):
        known = other[t.KNOWN, kind]
        if has_taken:
            gained = before[t.PILE, kind] - (kind == top)
            known = max(known - before[t.HAND, kind] - gained + picked_up[t.HAND, kind], 0) + gained
        for parted in range(picked_up[t.HAND, kind] - after[t.HAND, kind]):
            known -= np.random.random() * (picked_up[t.HAND, kind] - parted) < known  # its suit would tell
        other[t.KNOWN, kind] = known
        for row in (t.PASSED, t.THROWN):
            other[row, kind] += other[row, kind] > 0
    if not has_taken:
        other[t.PASSED, top] = 1
    other[t.THROWN, after[t.NOW, t.TOP]] = 1


@jitable
def _play(tables: Table, deck: Table, work: Table, mind: Mind, whims: float, rows: Floats, notes: Notes) -> int:
    """One hand. It gives how many notes were made. A whim is played, but the best move is what is learnt from."""
    made, seat, own_last, others_last, drawn = 0, 0, -1, -1, tables[_DRAWN]
    while True:
        table, other = tables[seat], tables[1 - seat]
        is_whim = np.random.random() < whims
        can_take = search.take(table, work, mind)
        taking = _turn(work[search.TAKEN], work, mind)[0] if can_take else (NEVER, 0.0, 0.0)
        leaving = foretell(table, mind, True) if table[t.NOW, t.STOCK] else search.at_end(table, 0)
        is_best_taken = taking[0] > leaving[0]
        takes = can_take and taking[0] + is_whim * _WHIM * np.random.standard_normal() > leaving[0]
        if can_take and not table[t.NOW, t.STOCK] and table[t.SIZE, table[t.NOW, t.TOP]] and not t.is_frozen(table):
            takes = is_best_taken = True
        if own_last >= 0:
            follow(notes[own_last], taking if is_best_taken else leaving, _TRACE * (takes == is_best_taken))
        t.copy(table, drawn)
        if not _draw(drawn, deck, table[t.NOW, t.DRAWS]) and not takes:
            t.copy(drawn, table)
            break
        t.read_opponent(drawn)
        if t.count(drawn, t.HAND) > t.count(table, t.HAND):
            drawing = _turn(drawn, work, mind)[0] if takes else leaving
            if can_take or np.random.random() < _PLAIN_DRAWS:
                _note(table, IMAGINED if takes else seat, leaving[0], True, rows[made], notes[made])
                follow(notes[made], drawing, 0.0 if takes else _TRACE)
                own_last, made = own_last if takes else made, made + 1
        picked_up = work[search.TAKEN] if takes else drawn
        best, throw = _turn(picked_up, work, mind)
        if own_last >= 0:
            trust = notes[own_last, TRUST]
            if not takes and trust:
                follow(notes[own_last], best, trust)
            notes[own_last, TRUST] *= not is_whim
        if is_whim:
            mind.whim[0] = _WHIM * np.random.random()
            throw = _turn(picked_up, work, mind)[1]
            mind.whim[0] = 0
        if throw < 0:
            t.copy(work[search.OUT], table)
            table[t.NOW, t.POINTS] += 200 if table[t.NOW, t.CONCEALED] else 100
            break
        played = work[search.PLAYED]
        played[t.HAND, throw] -= 1
        played[t.PILE, throw] += 1
        played[t.NOW, t.TOP] = throw
        _remember(table, picked_up, played, takes, other)
        t.copy(played, table)
        _show(table, other, deck)
        _note(table, seat, foretell(table, mind, False)[0], False, rows[made], notes[made])
        follow(notes[made], (0.0, 0.0, 0.0), 1.0)  # which stands if the opponent ends the hand
        seat, own_last, others_last, made = 1 - seat, others_last, made, made + 1
    return made


@jitable
def _score(table: Table) -> int:
    return t.on_table(table, 0, True) - t.worth(table, t.HAND)


@kernel
def _fill(
    seed: int, whims: float, mind: Mind, room: tuple[Table, Table, Table, Notes], rows: Floats, targets: Floats
) -> int:
    np.random.seed(seed)
    tables, deck, work, notes = room
    filled = 0
    while filled + MOST_NOTES <= len(rows):
        _deal(tables, deck)
        made = _play(tables, deck, work, mind, whims, rows[filled:], notes)
        learn(notes, made, (_score(tables[0]), _score(tables[1])), UNIT, targets[filled:])
        filled += made
    return filled


def examples(mind: Mind, wanted: int, seed: int, whims: float) -> tuple[Floats, Floats]:
    """At least that many rows of features, with their targets. `whims` is the share of turns that explore."""
    rows, targets = (np.zeros((wanted + MOST_NOTES, width), np.float32) for width in (FEATURES, 3))
    tables, work = np.zeros((_DRAWN + 1, *t.SHAPE), np.int64), np.zeros(search.WORK, np.int64)
    filled = _fill(seed, whims, mind, (tables, PACK.copy(), work, np.zeros((MOST_NOTES, COLUMNS))), rows, targets)
    return rows[:filled], targets[:filled]
