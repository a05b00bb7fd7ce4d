"""The moves of a turn. A take is listed once for each throw that could follow it.

Master chooses among a shortlist, which leaves out what is almost never right, such as breaking a meld early in the
hand. The coach asks for everything.
"""

from ginrummy.bots.master.compiling import Record, Records, jitable
from ginrummy.bots.master.lanes import count, lowest
from ginrummy.bots.master.shapes import NO_CARD, highest_card, melding_cards, paired_ranks, run_neighbours
from ginrummy.bots.master.sight import BIG_GIN, DISCARD, DRAW, KNOCK, PASS
from ginrummy.rules.card import Card, Cards
from ginrummy.rules.solver import deadwood, loose_cards, points

AT_OFFER, AT_PICKUP, AT_THROW = range(3)

MOST_IDLE_TAKES = 3  # after so many takes in a row a take must lower the deadwood, so Master cannot go round in circles
_FEW_LOOSE = 4
_ENDGAME_STOCK = 6  # from here a safe throw can be worth a meld


@jitable
def _add(candidates: Records, listed: int, action: int, card: Card, kept: Cards, takes: bool, shortlisted: bool) -> int:
    candidate = candidates[listed]
    candidate.action, candidate.card, candidate.kept, candidate.deadwood = action, card, kept, deadwood(kept)
    candidate.takes, candidate.shortlisted = takes, shortlisted
    return listed + 1


@jitable
def _plausible_throws(sight: Record, eleven: Cards, taken: Cards) -> Cards:
    loose = loose_cards(eleven)
    spare = loose & ~taken
    if taken and not taken & melding_cards(sight.hand) and count(spare) > _FEW_LOOSE:
        lonely = spare & ~paired_ranks(eleven) & ~run_neighbours(eleven)
        return 1 << highest_card(spare) | (1 << highest_card(lonely) if lonely else 0)
    if sight.stock <= _ENDGAME_STOCK and not taken:
        return eleven
    # A melded card can go if the rest melds as well without it.
    most_loose = count(loose) - (count(loose) > _FEW_LOOSE)
    waiting = eleven & ~loose & ~taken
    while waiting:
        bit = waiting & -waiting
        waiting ^= bit
        if count(loose_cards(eleven ^ bit)) <= most_loose:
            spare |= bit
    return spare


@jitable
def _add_throws(candidates: Records, listed: int, sight: Record, taken: Cards, everything: bool) -> tuple[int, bool]:
    """List the ways to end a turn with our hand and the `taken` card, if any. Also says whether one is gin."""
    eleven, takes = sight.hand | taken, taken != 0
    least, waiting = points(eleven), eleven ^ taken
    while waiting:
        least = min(least, deadwood(eleven ^ waiting & -waiting))
        waiting &= waiting - 1
    has_big_gin = sight.big_gin_bonus > 0 and deadwood(eleven) == 0
    prefers_big_gin = has_big_gin and (sight.big_gin_bonus >= sight.gin_bonus or least > 0)
    has_gin = least == 0 or has_big_gin
    if prefers_big_gin or (has_big_gin and everything):
        listed = _add(candidates, listed, BIG_GIN, NO_CARD, eleven, takes, prefers_big_gin)
    plausible = 0 if has_gin else _plausible_throws(sight, eleven, taken)
    must_beat = deadwood(sight.hand) if takes and sight.takes_in_a_row >= MOST_IDLE_TAKES else points(eleven)
    waiting = eleven ^ taken if everything or least <= sight.knock_limit else plausible
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        kept = eleven ^ 1 << card
        left = deadwood(kept)
        shortlisted = plausible >> card & 1 == 1 and left < must_beat
        if shortlisted or everything:
            listed = _add(candidates, listed, DISCARD, card, kept, takes, shortlisted)
        shortlisted = left == least and not prefers_big_gin
        if left <= sight.knock_limit and (shortlisted or everything):
            listed = _add(candidates, listed, KNOCK, card, kept, takes, shortlisted)
    return listed, has_gin


@jitable
def list_candidates(candidates: Records, sight: Record, moment: int, everything: bool) -> int:
    """Fill `candidates` and return their number. With gin to be had, nothing else is shortlisted."""
    taken = 0 if moment == AT_THROW else 1 << sight.top
    listed, has_gin = _add_throws(candidates, 0, sight, taken, everything)
    if taken and (everything or not has_gin):
        listed = _add(candidates, listed, PASS if moment == AT_OFFER else DRAW, NO_CARD, sight.hand, False, not has_gin)
    return listed
