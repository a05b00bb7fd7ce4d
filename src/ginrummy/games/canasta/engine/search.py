"""Compiled: the best way through one turn. It tries each throw, and the melds one rank at a time.

Plans are left in the rows `LAID` and `LAID_WILDS` of the tables in `work`.
"""

from ginrummy.games.canasta.engine import table as t
from ginrummy.games.canasta.engine.network import foretell
from ginrummy.games.canasta.engine.table import Table
from ginrummy.games.compiler.jit import jitable, kernel
from ginrummy.games.foresight.mind import NEVER, Mind, Outlook

# The tables in `work`.
PLAYED, OUT, TAKEN, _TRIAL, _BEST = range(5)
WORK = (5, *t.SHAPE)
_NONE = (NEVER, 0.0, 0.0)
_MOST_OPENINGS, _MOST_RANKS_TO_OPEN = 16, 5
_VARIANCE_OF_A_CARD = 120.0


@jitable
def after_throw(table: Table, kind: int, mind: Mind) -> Outlook:
    top = table[t.NOW, t.TOP]
    table[t.HAND, kind] -= 1
    table[t.PILE, kind] += 1
    table[t.NOW, t.TOP] = kind
    outlook = foretell(table, mind, False)
    table[t.HAND, kind] += 1
    table[t.PILE, kind] -= 1
    table[t.NOW, t.TOP] = top
    return outlook


@jitable
def _best_throw(table: Table, mind: Mind, chosen: int) -> tuple[Outlook, int]:
    """While melds are compared, a kind that was `chosen` before stands, if it is still held."""
    if chosen >= 0 and table[t.HAND, chosen]:
        return after_throw(table, chosen, mind), chosen
    best = _NONE
    for kind in range(t.JOKER if table[t.HAND, t.TWO] else t.KINDS):
        if table[t.HAND, kind]:
            outlook = after_throw(table, kind, mind)
            if outlook[0] > best[0]:
                best, chosen = outlook, kind
    return best, chosen


@jitable
def at_end(table: Table, bonus: int) -> Outlook:
    """If the hand ended now. Their unknown cards are an average of those unseen."""
    unknown, unseen = table[t.NOW, t.THEY_HOLD] - t.count(table, t.KNOWN), max(t.count(table, t.UNSEEN), 1)
    own = t.on_table(table, 0, True) + bonus - t.worth(table, t.HAND)
    theirs = t.on_table(table, 1, True) - t.worth(table, t.KNOWN) - t.worth(table, t.UNSEEN) * unknown / unseen
    return own - theirs, own + theirs, _VARIANCE_OF_A_CARD * unknown * (unseen - unknown) / unseen


@jitable
def _finish_canastas(table: Table) -> None:
    for short in range(1, 4):
        for rank in range(t.NATURALS):
            if table[t.SIZE, rank] == 7 - short and short <= min(t.wilds_in(table, t.HAND), 3 - table[t.WILDS, rank]):
                t.lay(table, rank, 0, short)


@jitable
def going_out(table: Table, out: Table) -> Outlook:
    t.copy(table, out)
    for rank in range(t.NATURALS):
        held = out[t.HAND, rank]
        if held > 2 or (held and out[t.SIZE, rank]):
            t.lay(out, rank, held, 0)
        elif held == 2 and t.wilds_in(out, t.HAND):
            t.lay(out, rank, 2, 1)
    _finish_canastas(out)
    if t.canastas(out, t.SIZE) < out[t.NOW, t.NEEDED]:
        return _NONE
    if out[t.HAND, t.THREE] > 2:
        t.lay(out, t.THREE, out[t.HAND, t.THREE], 0)
    for spoiling in range(2):
        for rank in range(t.NATURALS):
            size, wilds = out[t.SIZE, rank], out[t.WILDS, rank]
            if size and (size < 7 or wilds or (spoiling and t.count(out, t.HAND) > 1)):
                t.lay(out, rank, 0, min(t.wilds_in(out, t.HAND), 3 - wilds))
    if t.count(out, t.HAND) > 1:
        return _NONE
    for kind in range(t.KINDS):
        out[t.HAND, kind] = 0
    return at_end(out, 200 if out[t.NOW, t.CONCEALED] else 100)


@jitable
def _step(table: Table, rank: int, option: int) -> tuple[int, int]:
    """Naturals and wild cards worth trying on a rank: all but two or one, all, a canasta, a pair, or all there are."""
    held, size = table[t.HAND, rank], table[t.SIZE, rank]
    room = min(t.wilds_in(table, t.HAND), 3 - table[t.WILDS, rank])
    if option < 3:
        return max(held - 2 + option, 0), 0
    if option == 3:
        short = 7 - size - held
        return (held, short) if 0 < short <= room else (7 - size, 0) if short < -2 and size < 7 else (0, 0)
    if option == 4:
        return (2, 1) if held == 2 and room and not size else (3, 0) if held > 5 and not size else (0, 0)
    most = max(t.canastas(table, t.SIZE), t.canastas(table, t.THEIR_SIZE))
    is_ending = table[t.NOW, t.STOCK] <= 4 or most >= table[t.NOW, t.NEEDED]
    return (held, room) if is_ending and room and size + held > 1 and (size < 7 or table[t.WILDS, rank]) else (0, 0)


@jitable
def _meld_more(work: Table, mind: Mind) -> tuple[Outlook, int]:
    played, trial = work[PLAYED], work[_TRIAL]
    best, throw = _best_throw(played, mind, -1)
    has_melded = False
    for rank in range(t.NATURALS):
        chosen = (0, 0)
        for option in range(6):
            naturals, wilds = _step(played, rank, option)
            laid = naturals + wilds
            if laid and laid + played[t.SIZE, rank] > 2 and t.count(played, t.HAND) - laid > 1:
                t.copy(played, trial)
                t.lay(trial, rank, naturals, wilds)
                outlook, kind = _best_throw(trial, mind, throw)
                if outlook[0] > best[0]:
                    best, throw, chosen = outlook, kind, (naturals, wilds)
        if chosen[0] + chosen[1]:
            t.lay(played, rank, chosen[0], chosen[1])
            has_melded = True
    return _best_throw(played, mind, -1) if has_melded else (best, throw)


@jitable
def _open_with(table: Table, ranks: int, top: int, is_sparing: bool, trial: Table) -> bool:
    """Lay a set of ranks, with the wild cards that they need. To be sparing is to lay three naturals at most."""
    t.copy(table, trial)
    needed = table[t.NOW, t.MINIMUM] - (t.VALUES[top] if top >= 0 else 0)
    is_new = not is_sparing
    for rank in range(t.NATURALS):
        if ranks >> rank & 1:
            held, least = table[t.HAND, rank], 2 if rank == top else 3
            if held < least and not t.wilds_in(trial, t.HAND):
                return False
            is_new |= held > least
            t.lay(trial, rank, min(held, least) if is_sparing else held, 1 if held < least else 0)
    for rank in range(t.NATURALS):
        while ranks >> rank & 1 and trial[t.NOW, t.POINTS] < needed and trial[t.WILDS, rank] < 3:
            if not t.wilds_in(trial, t.HAND):
                return False
            t.lay(trial, rank, 0, 1)
    if top >= 0:
        needed += t.VALUES[top]
        t.take_pile(trial)
    return bool(is_new and trial[t.NOW, t.POINTS] >= needed and t.count(trial, t.HAND) > 1)


@jitable
def _best_opening(table: Table, top: int, work: Table, mind: Mind) -> bool:
    """Into `_BEST`, of those with the fewest ranks. `top` is the rank of a pile to take, or else -1."""
    pairs = 0
    for rank in range(t.NATURALS):
        pairs |= (table[t.HAND, rank] > 1) << rank
    best, throw, tried = NEVER, -1, 0
    for size in range(1, _MOST_RANKS_TO_OPEN + 1):
        ranks = pairs
        while ranks and tried < _MOST_OPENINGS:
            chosen = 0
            for rank in range(t.NATURALS):
                chosen += ranks >> rank & 1
            for sparing in range(2 if chosen == size and (top < 0 or ranks >> top & 1) else 0):
                if _open_with(table, ranks, top, sparing == 1, work[_TRIAL]):
                    outlook, throw = _best_throw(work[_TRIAL], mind, throw)
                    tried += 1
                    if outlook[0] > best:
                        best = outlook[0]
                        t.copy(work[_TRIAL], work[_BEST])
            ranks = (ranks - 1) & pairs
    return tried > 0


@jitable
def play_on(table: Table, work: Table, mind: Mind) -> tuple[Outlook, int]:
    """After picking up: the best turn that does not go out, with the kind to throw. Its melds are in `PLAYED`."""
    t.copy(table, work[PLAYED])
    if t.count(table, t.HAND) < 2:
        return _NONE, -1
    if table[t.NOW, t.MINIMUM]:
        unopened, unopened_throw = _best_throw(table, mind, -1)
        if not _best_opening(table, -1, work, mind):
            return unopened, unopened_throw
        t.copy(work[_BEST], work[PLAYED])
        opened, throw = _meld_more(work, mind)
        if opened[0] > unopened[0]:
            return opened, throw
        t.copy(table, work[PLAYED])
        return unopened, unopened_throw
    return _meld_more(work, mind)


@jitable
def take(table: Table, work: Table, mind: Mind) -> bool:
    """Into `TAKEN`, if the pile can be, in the way that spends least."""
    top, taken = table[t.NOW, t.TOP], work[TAKEN]
    if top >= t.NATURALS or t.count(table, t.HAND) + t.count(table, t.PILE) == 2:
        return False
    held, is_frozen = table[t.HAND, top], t.is_frozen(table)
    if table[t.NOW, t.MINIMUM]:
        if held < 2 or not _best_opening(table, top, work, mind):
            return False
        t.copy(work[_BEST], taken)
        return True
    t.copy(table, taken)
    if is_frozen or not table[t.SIZE, top]:
        if held < 2 and (is_frozen or not held or not t.wilds_in(table, t.HAND)):
            return False
        t.lay(taken, top, min(held, 2), 2 - min(held, 2))
    t.take_pile(taken)
    return bool(t.count(taken, t.HAND) > 1 or t.canastas(taken, t.SIZE) >= taken[t.NOW, t.NEEDED])


TO_PLAY, TO_TAKE, TO_DRAW, TO_PASS = range(-4, 0)


@kernel
def think(table: Table, asked: int, work: Table, mind: Mind) -> tuple[Outlook, Outlook, int]:
    """The outlooks of playing on and of going out, and the kind to throw. `asked` is one of the above, or a throw."""
    t.read_opponent(table)
    if asked == TO_DRAW:
        return foretell(table, mind, True), _NONE, -1
    if asked == TO_PASS:
        return at_end(table, 0), _NONE, -1
    if asked >= 0:
        return after_throw(table, asked, mind), _NONE, asked
    if asked == TO_TAKE:
        if not take(table, work, mind):
            return _NONE, _NONE, -1
        table = work[TAKEN]
    outlook, throw = play_on(table, work, mind)
    return outlook, going_out(table, work[OUT]), throw
