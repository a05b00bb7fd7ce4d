"""Compiled: what the network is told of a table, and what it foretells of the hand's score."""

from ginrummy.games.canasta.engine import table as t
from ginrummy.games.canasta.engine.table import Table
from ginrummy.games.compiler.jit import Floats, jitable
from ginrummy.games.foresight.mind import Mind, Outlook, foreseen, one_of, put

# Each rank adds one to a place in each of five grids, so what is learnt of one rank holds for all.
_OWN, _OWN_HOPES, _AGAINST, _THEIR_HOPES, _PILED, _SINGLES = 0, 62, 94, 118, 150, 174
FEATURES = _SINGLES + 107
WIDTHS = (FEATURES, 64, 32, 3)
UNIT = 1000.0  # points, in what the network gives


@jitable
def _stage(size: int) -> int:
    """No meld, one of 3 to 6, or a canasta."""
    return min(max(size - 2, 0), 5)


@jitable
def _promise(cards: int) -> float:
    return min(cards, 7) * min(cards, 7) / 49


@jitable
def _risk(table: Table, rank: int, is_frozen: bool) -> float:
    """That they could take a pile with this on top."""
    if rank >= t.NATURALS:
        return 0.0
    if not is_frozen and table[t.THEIR_SIZE, rank]:
        return 1.0
    risk: float = table[t.HAS_PAIR, rank] / 1000
    return risk


@jitable
def _grids(table: Table, row: Floats) -> None:
    for rank in range(t.NATURALS):
        held, size, piled = table[t.HAND, rank], table[t.SIZE, rank], table[t.PILE, rank]
        theirs, unseen = table[t.THEIR_SIZE, rank], table[t.UNSEEN, rank]
        if size:
            row[_OWN + 8 + ((_stage(size) - 1) * 2 + (table[t.WILDS, rank] > 0)) * 5 + min(held, 4)] += 0.5
        elif held:
            row[_OWN + min(held, 7)] += 0.5
        if size < 7 and size + held:
            row[_OWN_HOPES + min(size + held, 7) * 4 + min(unseen, 3)] += 0.5
        if held or theirs:
            row[_AGAINST + _stage(theirs) * 4 + min(held, 3)] += 0.5
        if theirs < 7 and theirs + table[t.KNOWN, rank]:
            row[_THEIR_HOPES + min(theirs + table[t.KNOWN, rank], 7) * 4 + min(unseen, 3)] += 0.5
        if piled:
            row[_PILED + (min(piled, 3) - 1) * 8 + min(held, 3) * 2 + (size > 0)] += 0.5


@jitable
def _wilds_short(table: Table, side: int) -> int:
    """The cards that the nearest canastas lack, of those needed to go out."""
    least = second = 7
    for rank in range(t.NATURALS):
        short = max(7 - table[t.SIZE + 2 * side, rank] - table[t.KNOWN if side else t.HAND, rank], 0)
        least, second = min(least, short), min(second, max(least, short))
    return least + second if table[t.NOW, t.NEEDED] == 2 else least


@jitable
def _hands(table: Table, row: Floats, place: int) -> int:
    now, wilds, held = table[t.NOW], t.wilds_in(table, t.HAND), t.count(table, t.HAND)
    singles = pairs = their_singles = opening = melds = their_melds = their_naturals = 0
    for rank in range(t.NATURALS):
        own = table[t.HAND, rank]
        singles += own == 1 and not table[t.SIZE, rank]
        pairs += own == 2 and not table[t.SIZE, rank]
        their_singles += table[t.KNOWN, rank] == 1 and not table[t.THEIR_SIZE, rank]
        opening += own * t.VALUES[rank] * (own > 1)
        melds += table[t.SIZE, rank] > 0
        their_melds += table[t.THEIR_SIZE, rank] > 0
        their_naturals += 0 < table[t.THEIR_SIZE, rank] < 7 and not table[t.THEIR_WILDS, rank]
    opening += 20 * table[t.HAND, t.TWO] + 50 * table[t.HAND, t.JOKER]
    unknown, unseen = now[t.THEY_HOLD] - t.count(table, t.KNOWN), t.count(table, t.UNSEEN)
    their_wilds = t.wilds_in(table, t.KNOWN) + t.wilds_in(table, t.UNSEEN) * unknown / max(unseen, 1)
    short, their_short = _wilds_short(table, 0), _wilds_short(table, 1)
    place = put(row, place, (held / 10, 2 / (held + 1), wilds / 3, table[t.HAND, t.JOKER] / 2, min(wilds, 1) / 2))
    place = put(row, place, (table[t.HAND, t.THREE] / 2, t.worth(table, t.HAND) / 200, singles / 3, pairs / 3))
    place = put(row, place, (now[t.THEY_HOLD] / 10, 2 / (now[t.THEY_HOLD] + 1), unknown / 10, their_wilds / 3))
    place = put(row, place, (their_singles / 3, table[t.KNOWN, t.THREE] / 2, t.wilds_in(table, t.UNSEEN) / 6))
    place = put(row, place, (melds / 5, their_melds / 5, their_naturals / 4, now[t.REDS] / 3, now[t.THEIR_REDS] / 3))
    place = put(row, place, (now[t.MINIMUM] / 90, now[t.THEIR_MINIMUM] / 90, short / 6, their_short / 6))
    place = put(row, place, (1.0 * (now[t.MINIMUM] > 0), 1.0 * (now[t.THEIR_MINIMUM] > 0)))
    place = put(row, place, (min(opening / now[t.MINIMUM], 1.5) if now[t.MINIMUM] else 0.0, 2.0 - now[t.DRAWS]))
    place = put(row, place, (2.0 - now[t.NEEDED], (4 - now[t.REDS] - now[t.THEIR_REDS]) / 3))
    to_shed = singles + max(short + pairs - wilds, 0) + table[t.HAND, t.THREE] % 3
    place = one_of(row, place, to_shed, 6)
    place = one_of(row, place, short - wilds + 1, 5)
    place = one_of(row, place, now[t.NEEDED] - t.canastas(table, t.SIZE), 3)
    place = one_of(row, place, now[t.NEEDED] - t.canastas(table, t.THEIR_SIZE), 3)
    turns = (now[t.STOCK] + now[t.DRAWS] - 1) // now[t.DRAWS]
    place = put(row, place, (now[t.STOCK] / 40, 2 / (turns + 2)))
    return one_of(row, place, turns, 5)


@jitable
def _pile(table: Table, row: Floats, place: int, is_drawing: bool) -> int:
    now, size, frozen = table[t.NOW], t.count(table, t.PILE), t.is_frozen(table)
    for_us, for_them = frozen or now[t.MINIMUM] > 0, frozen or now[t.THEIR_MINIMUM] > 0
    share = (now[t.THEY_HOLD] - t.count(table, t.KNOWN) + 2) / (t.count(table, t.UNSEEN) + 2)
    ours = theirs = 0.15 * t.wilds_in(table, t.PILE)
    throws = catches = their_safe = pairs = their_pairs = fresh = 0.0
    safe, fairly_safe = 1.0 * table[t.HAND, t.THREE], 0.0
    for rank in range(t.NATURALS):
        held, piled = table[t.HAND, rank], table[t.PILE, rank]
        own, other = table[t.SIZE, rank] + held, table[t.THEIR_SIZE, rank] + table[t.KNOWN, rank]
        ours += _promise(own + piled) - _promise(own)
        theirs += _promise(other + piled) - _promise(other)
        likely = table[t.KNOWN, rank] + share * table[t.UNSEEN, rank]
        is_caught = held > 1 or (not for_us and table[t.SIZE, rank] > 0)
        throws += likely
        catches += likely * is_caught
        their_safe += 0.0 if is_caught else likely
        fresh += table[t.UNSEEN, rank] * is_caught
        pairs += held > 1
        their_pairs += table[t.HAS_PAIR, rank] / 1000
        risk = _risk(table, rank, for_them)
        safe += held * (risk < 0.05)
        fairly_safe += held * (1 - risk) * (1 - risk)
    catch, big = catches / max(throws, 0.1), size / 10
    place = put(row, place, (big, min(size, 4) / 4, 1.0 * frozen, big * frozen, ours, theirs, 1.0 * is_drawing))
    place = put(row, place, (catch, catch * big, pairs / 4, pairs * big / 4, their_pairs / 4, their_pairs * big / 4))
    place = put(row, place, (min(safe, 4.0) / 2, min(safe, 2.0) * big / 2, fairly_safe / 6, min(their_safe, 6.0) / 3))
    place = put(row, place, (t.wilds_in(table, t.PILE) / 2, table[t.PILE, t.THREE] / 2, now[t.PILE_REDS] / 1))
    place = put(row, place, (fresh / 15, big * (now[t.MINIMUM] > 0), big * (now[t.THEIR_MINIMUM] > 0)))
    top = now[t.TOP]
    if is_drawing:
        return put(row, place, (big, 1.0 * (top < t.NATURALS and table[t.HAND, top] > 1)))
    place += 2
    if top >= t.NATURALS:
        return put(row, place, (1.0, big))
    risk, one = _risk(table, top, for_them), 0.0 if for_them else table[t.HAS_ONE, top] / 1000
    passed, thrown = table[t.PASSED, top], table[t.THROWN, top]
    passing, throwing = 2 / (passed + 1) if passed else 0.0, 2 / (thrown + 1) if thrown else 0.0
    wary, sure = risk * (1 - max(passing, throwing)), 1.0 * (risk > 0.99)
    place = put(row, place + 2, (risk, risk * big, risk * theirs, risk * ours, wary, wary * big, sure, sure * big))
    place = put(row, place, (one, one * big, passing, throwing, risk * passing * big, risk * throwing * big))
    place = put(row, place, (risk * big * (now[t.THEIR_MINIMUM] > 0), risk * now[t.THEIR_MINIMUM] / 90))
    place = put(row, place, (risk * t.VALUES[top] / 20, table[t.UNSEEN, top] / 4, risk * 2 / (now[t.THEY_HOLD] + 1)))
    row[place + _stage(table[t.THEIR_SIZE, top])] = max(risk, 0.2)
    return place + 6


@jitable
def describe(table: Table, row: Floats, is_drawing: bool) -> None:
    """Just after our throw, or else just before our draw."""
    for place in range(FEATURES):
        row[place] = 0
    _grids(table, row)
    _pile(table, row, _hands(table, row, _SINGLES), is_drawing)


@jitable
def foretell(table: Table, mind: Mind, is_drawing: bool) -> Outlook:
    """The mind's caution is in points off the lead for each card, past two, of a pile that they surely can take."""
    describe(table, mind.row, is_drawing)
    lead, total, variance = foreseen(mind, t.on_table(table, 0, False), t.on_table(table, 1, False), UNIT)
    is_frozen = t.is_frozen(table) or table[t.NOW, t.THEIR_MINIMUM] > 0
    if not is_drawing and _risk(table, table[t.NOW, t.TOP], is_frozen) > 0.99:
        lead -= mind.caution * max(t.count(table, t.PILE) - 2, 0)
    return lead, total, variance
