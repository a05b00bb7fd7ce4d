"""Compiled: what the network is told of a table after a plan, and what it foretells of the hand's score."""

from ginrummy.games.compiler.jit import Floats, Struct, jitable
from ginrummy.games.foresight.mind import Mind, Outlook, foreseen, one_of, put
from ginrummy.games.remi.engine import bits as b
from ginrummy.games.remi.engine.bits import JOKER, REAL, STEP, count, points
from ginrummy.games.remi.engine.layout import LAY, Work, left_by
from ginrummy.games.remi.scoring import NEVER_OPENED

FEATURES = 152
WIDTHS = (FEATURES, 64, 32, 3)
UNIT = 200.0  # points, in what the network gives

_HOLDS, _TAKES = 0, 1  # rows of `Work.risks`, by tile
_MARGIN = 2 * STEP  # before the first of `_HOLDS`, so that every place has neighbours


@jitable
def _unknown(table: Struct) -> int:
    hidden: int = table.they_hold - count(table.known_ones) - count(table.known_twos)
    return hidden


@jitable
def read_opponent(table: Struct, work: Work) -> None:
    """The chance that they hold each tile, and that they hold two which each tile would make a meld of."""
    holds, share = work.risks[_HOLDS], _unknown(table) / max(b.unseen_among(table, -1), 1)
    known, once, twice = b.places_of(table.known_ones), b.places_of(table.unseen_ones), b.places_of(table.unseen_twos)
    for at in range(60):
        lacks = (1 - share * (once >> at & 1)) * (1 - share * (twice >> at & 1))
        holds[_MARGIN + at] = 1.0 if known >> at & 1 else 1 - lacks
    for tile in range(STEP, 14 * STEP):
        at, safe = _MARGIN + tile, 1.0
        for place in range(at, at + (b.TO_HIGH + 1 if tile < 2 * STEP else 1), b.TO_HIGH):
            below, above = holds[place - STEP], holds[place + STEP]
            safe *= (1 - holds[place - 2 * STEP] * below) * (1 - below * above) * (1 - above * holds[place + 2 * STEP])
        first, second, third = holds[at ^ 1], holds[at ^ 2], holds[at ^ 3]
        work.risks[_TAKES, tile] = 1 - safe * (1 - first * second) * (1 - first * third) * (1 - second * third)
    work.risks[_TAKES, 60] = 1


@jitable
def ending(table: Struct, own: int) -> Outlook:
    """If the hand ends now, and we score that."""
    theirs, variance = 1.0 * NEVER_OPENED, 0.0
    if table.their_laid:
        mean = (points(table.unseen_ones) + points(table.unseen_twos)) / max(b.unseen_among(table, -1), 1)
        theirs = table.their_laid - points(table.known_ones) - points(table.known_twos) - mean * _unknown(table)
        variance = 80.0 * _unknown(table)
    return own - theirs - table.their_twin, own + theirs + table.their_twin, variance


@jitable
def _rack(table: Struct, row: Floats, place: int, rack: tuple[int, int], loose: tuple[int, int], fits: int) -> int:
    """`loose` are in no meld, and fit none."""
    held, alone = count(rack[0]) + count(rack[1]), count(loose[0] & REAL) + count(loose[1] & REAL)
    unseen, jokers = max(b.unseen_among(table, -1), 1), (rack[0] >> 60) + (rack[1] >> 60)
    wanted, spare = b.wanted(loose[0]), (loose[0] >> 60) + (loose[1] >> 60)
    fitting, melding = b.unseen_among(table, fits) / unseen, b.unseen_among(table, wanted) / unseen
    place = one_of(row, place, held - 1, 6)
    row[place + min(alone, 4)] = 3 * fitting
    row[place + 5 + min(alone, 4)] = 4 * melding
    place = one_of(row, place + 10, alone, 9)
    place = put(row, place, (held / 10, alone / 6, count(loose[1]) / 2, 1.0 * jokers, 1.0 * spare, 1.0 * (spare > 0)))
    place = put(row, place, ((points(rack[0] & REAL) + points(rack[1] & REAL)) / 80, 2 * (spare > 0) / (alone + 1)))
    place = put(
        row, place, (4 * b.unseen_among(table, b.wanted(rack[0])) / unseen, count(loose[0] & b.near(loose[0])) / 5)
    )
    in_row = 0
    for at in range(1, table.row_size):
        in_row |= table.row[at]
    tiles = loose[0] & REAL
    while tiles:  # each adds to two grids, by its points and its hopes
        tile = tiles & -tiles
        tiles ^= tile
        near, dear = b.near(tile), (tile & b.HIGH != 0) + 2 * (tile & b.ONES != 0)
        outs = near & (b.wanted(tile | loose[0] & near) | fits & b.tiles_at(tile << STEP | tile >> STEP))
        row[place + dear * 5 + min((b.unseen_among(table, outs) + 1) // 2, 4)] += 0.5
        helped = 3 if outs & in_row else 2 if tile & b.wanted(in_row) else 1 if near & in_row else 0
        row[place + 15 + dear * 4 + helped] += 0.5
        row[place + 27] += b.unseen_among(table, near) / 40
    return place + 28


@jitable
def _row(table: Struct, work: Work, row: Floats, place: int, ours: tuple[int, int, int, int], throw: int) -> int:
    """What each side could take from it, and how much of what came would go down."""
    rack, loose, fits, open_ends = ours
    wanted, with_joker = b.wanted(rack) | JOKER, b.near(rack) if rack & JOKER else 0
    known, surely = table.known_ones, b.wanted(table.known_ones)
    coming = takes = 0
    best, best_gain, best_burden, least_burden, jokers_best, sure = -99.0, 0, 0, 9, 0.0, 0.0
    fresh = stale = exposed = 0.0
    for at in range(table.row_size - (not throw), 0, -1):
        tile = throw if at == table.row_size else table.row[at]
        coming |= tile
        if tile & (wanted | with_joker):
            pool = coming | loose
            down = pool & (b.wanted(pool) | fits | tile | JOKER)
            gain, burden = points(down), count(pool & ~down)
            if tile & wanted:
                takes, least_burden = takes + 1, min(least_burden, burden)
                if gain - 4 * burden > best:
                    best, best_gain, best_burden = gain - 4.0 * burden, gain, burden
            else:
                jokers_best = max(jokers_best, gain - 4.0 * burden + 20)
        prize = points(coming & (b.wanted(coming | known) | open_ends | tile | JOKER)) / 50
        risk = work.risks[_TAKES, b.index(tile)]
        sure = max(sure, prize if tile & surely else 0.0)
        if at < table.passed:
            stale += risk * prize
        else:
            fresh, exposed = fresh + risk * prize, exposed + risk
    pool, reach = coming | loose, 1.0 * (table.they_hold >= 4 and table.their_laid > 0)
    place = put(row, place, (1.0 * (takes > 0), takes / 3, best_gain / 50, best_burden / 6, jokers_best / 50))
    place = one_of(row, place, least_burden, 5)
    place = put(row, place, (table.row_size / 12, points(pool & (b.wanted(pool) | fits)) / 80, 1.0 * (coming >> 60)))
    place = put(row, place, (points(coming & b.wanted(coming)) / 80, count(coming & b.near(loose)) / 6))
    return put(row, place, (sure, sure * reach, fresh, fresh * reach, stale / 3, stale * reach / 3, exposed, reach))


@jitable
def _throw(table: Struct, work: Work, row: Floats, place: int, throw: int, open_ends: int) -> int:
    if not throw:
        row[place] = 1
        return place + 11
    risk, dear = work.risks[_TAKES, b.index(throw)] * (table.they_hold >= 3), points(throw) / 10
    unwanted, is_open = (
        min(count(b.near(throw) & table.thrown) + 2 * count(throw & table.thrown), 2),
        table.their_laid > 0,
    )
    place = put(row, place + 1, (risk, risk * dear, risk * is_open, risk * unwanted, risk * 3 / table.they_hold))
    return put(
        row,
        place,
        (dear, 1.0 * (throw & open_ends != 0), risk * dear * is_open, 1.0 * (risk > 0.99), risk * table.row_size / 10),
    )


@jitable
def _theirs(table: Struct, row: Floats, place: int, open_ends: int, frees: int) -> int:
    unseen, known = max(b.unseen_among(table, -1), 1), table.known_ones
    fitting, stuck = 3 * b.unseen_among(table, open_ends) / unseen, known & REAL & ~b.wanted(known) & ~open_ends
    joker = (known >> 60) + b.unseen_among(table, JOKER) * _unknown(table) / unseen
    place = one_of(row, place, table.they_hold - 1, 7)
    place = put(row, place, (table.they_hold / 10, _unknown(table) / 10, 1.0 * (table.their_laid > 0)))
    place = put(row, place, (table.their_laid / 150, table.their_twin / 50, joker, joker * table.their_laid / 100))
    place = put(
        row, place, (fitting, 2 * fitting / table.they_hold, count(stuck) / 4, points(known & REAL & ~stuck) / 50)
    )
    place = put(
        row, place, (1.0 * count(known & frees), b.unseen_among(table, frees) / 2, b.unseen_among(table, JOKER) / 2)
    )
    return put(row, place, (table.stock / 50, 2 / (table.stock + 1), 1.0 * (table.stock == 1), 2 / (table.turn + 2)))


@jitable
def describe(table: Struct, work: Work, plan: Struct, row: Floats) -> int:
    """After the plan and its throw, or else before our draw. It gives the points that we will have laid."""
    for place in range(FEATURES):
        row[place] = 0
    laid, open_ends, frees, held_ends, used, held, held_worth, held_melds = table.laid, 0, 0, 0, 0, 0, 0, 0
    lacks_run = table.lacks_run
    for target in range(table.meld_count):
        open_ends |= b.tiles_at(b.ends(table.places[target], table.wild[target]))
        frees |= b.frees(table.places[target], table.wild[target])
    for pick in range(plan.size):
        play = work.plays[plan.picks[pick]]
        if plan.chosen >> pick & 1:
            laid, open_ends, frees = laid + play.points, open_ends | play.ends, frees | play.frees
            used |= play.ones * (play.kind != LAY)
        else:
            held, held_worth, held_melds = held + play.points, held_worth + play.worth, held_melds + (play.worth > 0)
            held_ends, lacks_run = held_ends | play.ends, lacks_run and not play.opens
    open_ends, frees = open_ends & ~used, frees & ~used
    whole, fits = b.less(table.ones, table.twos, plan.throw), open_ends | held_ends
    rack, spare = left_by(work, plan, plan.chosen, whole), left_by(work, plan, -1, whole)
    loose = b.less(spare[0], spare[1], fits)
    of_the_row = _rack(table, row, 0, rack, loose, fits)
    place = _row(table, work, row, of_the_row, (rack[0], loose[0] & REAL, fits, open_ends), plan.throw)
    place = _theirs(table, row, _throw(table, work, row, place, plan.throw, open_ends), open_ends, frees)
    reach, has_joker = 1.0 * (laid > 0 and count(rack[0]) + count(rack[1]) >= 4), 1.0 * (loose[0] >> 60)
    taking, prize = row[of_the_row], row[of_the_row + 2]
    place = put(row, place, (1.0 * (laid > 0), laid / 150, table.twin / 50, held / 50, held_melds / 2, reach))
    place = put(row, place, (reach * prize, reach * taking, reach * table.row_size / 12, points(spare[0] & fits) / 20))
    place = put(row, place, (has_joker * (laid + held + table.twin) / 100, 1.0 * count(rack[0] & frees)))
    place = put(
        row, place, (2 * (points(rack[0]) + points(rack[1])) / (50 * table.they_hold) * (table.their_laid > 0),)
    )
    if not laid:
        short = table.short - held_worth
        place = put(row, place, (table.opening / 45, 1.0 * table.needs_run, 1.0 * lacks_run, min(held_worth, 90) / 45))
        places = b.places_of(loose[0])
        runs = b.tiles_at(places & (places >> STEP | places >> 2 * STEP))
        place = put(row, place, (count(runs) / 3, lacks_run * count(runs) / 3, 1.0 * (short <= 0 and not lacks_run)))
        one_of(row, place, (short + 4) // 5, 10)
    whole_laid: int = laid
    return whole_laid


@jitable
def foretell(table: Struct, work: Work, plan: Struct, mind: Mind) -> Outlook:
    laid = describe(table, work, plan, mind.row)
    return foreseen(mind, laid + table.twin, table.their_laid + table.their_twin, UNIT)
