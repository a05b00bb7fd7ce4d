"""Compiled: the best end to a turn, and the best take. A plan lays some of a packing, holds the rest, and throws."""

from ginrummy.games.compiler.jit import Struct, jitable, kernel
from ginrummy.games.foresight.mind import LEAD, NEVER, Mind, Outlook
from ginrummy.games.remi.engine import bits as b
from ginrummy.games.remi.engine import layout
from ginrummy.games.remi.engine.bits import JOKER, REAL, count, points
from ginrummy.games.remi.engine.layout import Work, left_by, pack
from ginrummy.games.remi.engine.network import ending, foretell, read_opponent
from ginrummy.games.remi.scoring import GOING_OUT, NEVER_OPENED

PLAYING, OUT, _PACKED, _TRIED, _BEST = range(5)  # in `Work.plans`
NOW, TAKEN = range(2)  # in `Work.tables`
TO_DRAW, TO_PLAY, TO_TAKE, TO_TAKE_AND_GO_OUT, TO_PACK = range(-5, 0)  # what is asked, or else a tile to throw

# All work is counted in steps of packing. Past the most, which takes a huge rack or row, each packing is hurried,
# and past twice that no earlier take is tried.
_MOST_STEPS, _STEPS_A_PACKING, _STEPS_IN_A_HURRY, _STEPS_TO_WEIGH = 400_000, 5000, 200, 120
_NEARLY_OUT = 2  # loose tiles, with which it may pay to throw one out of a meld


@jitable
def outlook_of(plan: Struct) -> Outlook:
    return plan.outlook[0], plan.outlook[1], plan.outlook[2]


@jitable
def _pack(table: Struct, work: Work, bag: tuple[int, int], plan: Struct) -> None:
    pack(table, work, bag, _STEPS_A_PACKING if work.counts[0].steps < _MOST_STEPS else _STEPS_IN_A_HURRY, plan)


@jitable
def _may_lay(table: Struct, work: Work, plan: Struct) -> bool:
    """Its chosen plays. After a take, an opening must be finished."""
    short, lacks_run = table.short, table.lacks_run
    for pick in range(plan.size):
        if plan.chosen >> pick & 1:
            play = work.plays[plan.picks[pick]]
            short, lacks_run = short - play.worth, lacks_run and not play.opens
    if not plan.chosen and not table.laid:
        return True
    return bool(table.turn >= 2 and short <= 0 and not lacks_run)


@jitable
def _weigh(table: Struct, work: Work, mind: Mind, chosen: int, throw: int) -> None:
    """The plan being tried, which becomes the best of its packing, or the best way out, if it is."""
    plan, kept = work.plans[_TRIED], _BEST
    plan.chosen, plan.throw = chosen, throw
    work.counts[0].steps += _STEPS_TO_WEIGH
    if not _may_lay(table, work, plan):
        return
    ones, twos = left_by(work, plan, chosen, b.less(table.ones, table.twos, throw))
    if ones and table.stock:
        outlook = foretell(table, work, plan, mind)
    else:
        left = points(ones) + points(twos)
        laid = table.laid + points(table.ones) + points(table.twos) - points(throw) - left
        own = (laid - left if laid else NEVER_OPENED) + table.twin
        outlook = ending(table, own if ones else (own + GOING_OUT) * (2 if throw == JOKER else 1))
        kept = _BEST if ones else OUT
    if outlook[LEAD] > work.plans[kept].outlook[LEAD]:
        plan.outlook[0], plan.outlook[1], plan.outlook[2] = outlook
        work.plans[kept] = plan


@jitable
def _weigh_throws(table: Struct, work: Work, mind: Mind, chosen: int, tiles: int) -> None:
    while tiles:
        _weigh(table, work, mind, chosen, tiles & -tiles)
        tiles &= tiles - 1


@jitable
def _weigh_packing(table: Struct, work: Work, mind: Mind, throws: int) -> None:
    """First with all of it laid, then none, and then changing one play at a time."""
    plan, best = work.plans[_TRIED], work.plans[_BEST]
    everything, best.outlook[LEAD] = (1 << plan.size) - 1, NEVER
    _weigh_throws(table, work, mind, everything, throws)
    if plan.size and (not table.is_hasty or best.outlook[LEAD] == NEVER):
        throw = best.throw if best.outlook[LEAD] > NEVER else throws & -throws
        _weigh(table, work, mind, 0, throw)
        chosen = everything
        for pick in range(plan.size if plan.size > 1 else 0):
            _weigh(table, work, mind, chosen ^ 1 << pick, throw)
            chosen = best.chosen if best.outlook[LEAD] > NEVER and best.chosen else chosen
        if best.outlook[LEAD] > NEVER and best.chosen != everything:
            _weigh_throws(table, work, mind, best.chosen, throws ^ throw)
    _keep(work)


@jitable
def _keep(work: Work) -> None:
    if work.plans[_BEST].outlook[LEAD] > work.plans[PLAYING].outlook[LEAD]:
        work.plans[PLAYING] = work.plans[_BEST]


@jitable
def end_turn(table: Struct, work: Work, mind: Mind, asked: int) -> Outlook:
    """It leaves its plans in `PLAYING` and `OUT`, and gives the better outlook. Jokers are tried spent and kept."""
    work.plans[PLAYING].outlook[LEAD] = work.plans[OUT].outlook[LEAD] = NEVER
    layout.list_plays(table, work)
    whole = b.less(table.ones, table.twos, max(asked, 0))
    bag = whole
    for kept in range(1 + ((whole[0] >> 60) + (whole[1] >> 60)) * (not table.is_hasty)):
        bag = b.less(bag[0], bag[1], JOKER * (kept > 0))
        _pack(table, work, bag, work.plans[_TRIED])
        if asked != TO_PLAY:
            work.plans[_BEST].outlook[LEAD] = NEVER
            _weigh(table, work, mind, 0, max(asked, 0))
            _keep(work)
            continue
        ones, twos = left_by(work, work.plans[_TRIED], -1, whole)
        if ones:
            _weigh_packing(table, work, mind, ones & REAL or JOKER)
        melded = bag[0] & REAL & ~ones if count(ones & REAL) + count(twos & REAL) <= _NEARLY_OUT else 0
        while melded:
            throw = melded & -melded
            melded ^= throw
            _pack(table, work, b.less(bag[0], bag[1], throw), work.plans[_TRIED])
            left = left_by(work, work.plans[_TRIED], -1, b.less(bag[0], bag[1], throw))
            if count(left[0]) + count(left[1]) <= _NEARLY_OUT:
                _weigh_packing(table, work, mind, throw)
    is_out = work.plans[OUT].outlook[LEAD] > work.plans[PLAYING].outlook[LEAD]
    return outlook_of(work.plans[OUT if is_out else PLAYING])


@jitable
def _take(work: Work, at: int, places: int, wild: int) -> bool:
    """On the table `TAKEN`. It gives whether a tile is left to throw."""
    work.tables[TAKEN] = work.tables[NOW]
    table, (ones, twos) = work.tables[TAKEN], b.bag_of(places, wild)
    for coming in range(at, table.row_size):
        table.ones, table.twos = b.plus(table.ones, table.twos, table.row[coming])
    table.ones, table.twos = b.less(table.ones, table.twos, ones)
    table.ones &= ~twos
    table.row_size, table.passed, table.laid = at, min(table.passed, at), table.laid + points(ones) + points(twos)
    layout.lay(table, places, wild)
    return bool(table.ones)


@jitable
def _list_openers(work: Work, tile: int) -> int:
    """The melds that a taken tile could begin. Once we have opened, three will do, since more can be added."""
    work.tables[TAKEN] = work.tables[NOW]
    table, found = work.tables[TAKEN], 0
    table.ones, table.twos = b.plus(table.ones, table.twos, tile)
    table.may_add = table.lacks_run = 0
    layout.list_plays(table, work)
    for place in range(work.counts[0].plays):
        play = work.plays[place]
        is_wasteful = tile != JOKER and b.tiles_at(play.wild) & table.ones
        if play.ones & tile and not is_wasteful and (not table.laid or b.size_of(play.places, play.wild) == 3):
            work.openers[found, 0], work.openers[found, 1] = play.places, play.wild
            found += 1
    return found


@jitable
def take(work: Work, mind: Mind, must_go_out: bool) -> tuple[int, bool]:
    """The place of the best take, or 0, and whether any goes out. It leaves `TAKEN`, and the plans that follow."""
    table = work.tables[NOW]
    reaches_back = table.laid and not table.is_hasty and count(table.ones) + count(table.twos) >= 4
    wanted = b.wanted(table.ones) | JOKER | (b.near(table.ones) if table.ones & JOKER else 0)
    best, most, can_go_out = (0, 0, 0), NEVER, False
    for at in range(table.row_size - 1, 0 if reaches_back else max(table.row_size - 2, 0), -1):
        is_worth_trying = table.turn >= 2 and table.row[at] & wanted
        for opener in range(_list_openers(work, table.row[at]) if is_worth_trying else 0):
            tried = at, work.openers[opener, 0], work.openers[opener, 1]
            if work.counts[0].steps < 2 * _MOST_STEPS and _take(work, tried[0], tried[1], tried[2]):
                lead = end_turn(work.tables[TAKEN], work, mind, TO_PLAY)[LEAD]
                can_go_out |= work.plans[OUT].outlook[LEAD] > NEVER
                if (lead := work.plans[OUT].outlook[LEAD] if must_go_out else lead) > most:
                    best, most = tried, lead
    if best[0]:
        work.counts[0].steps = 0
        _take(work, best[0], best[1], best[2])
        end_turn(work.tables[TAKEN], work, mind, TO_PLAY)
    return best[0], can_go_out


@jitable
def begin(work: Work) -> None:
    work.counts[0].steps = 0
    read_opponent(work.tables[NOW], work)


@kernel
def think(work: Work, mind: Mind, asked: int) -> tuple[int, bool]:
    """About the table `NOW`. Only a take has an answer beyond the plans."""
    table = work.tables[NOW]
    begin(work)
    if asked in (TO_TAKE, TO_TAKE_AND_GO_OUT):
        return take(work, mind, asked == TO_TAKE_AND_GO_OUT)
    if asked == TO_PACK:
        layout.list_plays(table, work)
        pack(table, work, (table.ones, table.twos), layout.NO_LIMIT, work.plans[PLAYING])
    else:
        end_turn(table, work, mind, asked)
    return 0, False
