"""The moves of a turn. A take is listed once for each throw that could follow it.

The policy chooses among a shortlist, which leaves out what is almost never right, such as breaking a meld early in the
hand. The coach asks for everything.
"""

from ginrummy.games.card import Card, Cards
from ginrummy.games.compiler.jit import Struct, Structs, jitable
from ginrummy.games.gin.engine.bitboards import (
    NO_CARD,
    highest_card,
    lowest_bit,
    melding_cards,
    paired_ranks,
    popcount,
    run_neighbours,
)
from ginrummy.games.gin.engine.info_state import BIG_GIN, DISCARD, DRAW, KNOCK, PASS
from ginrummy.rules.solver import deadwood, loose_cards, points

# The phases of a turn. The last two offer no choice, so only the simulator meets them.
AT_OFFER, AT_PICKUP, AT_THROW, AT_FORCED_DRAW, OVER = range(5)

MOST_IDLE_TAKES = 3  # after so many takes in a row a take must lower the deadwood, so play cannot go round in circles
_FEW_LOOSE = 4
_ENDGAME_STOCK = 6  # from here a safe throw can be worth a meld


@jitable
def _add(candidates: Structs, listed: int, action: int, card: Card, kept: Cards, takes: bool, shortlisted: bool) -> int:
    candidate = candidates[listed]
    candidate.action, candidate.card, candidate.kept, candidate.deadwood = action, card, kept, deadwood(kept)
    candidate.takes, candidate.shortlisted = takes, shortlisted
    return listed + 1


@jitable
def _plausible_throws(info_state: Struct, eleven: Cards, taken: Cards) -> Cards:
    loose = loose_cards(eleven)
    spare = loose & ~taken
    if taken and not taken & melding_cards(info_state.hand) and popcount(spare) > _FEW_LOOSE:
        lonely = spare & ~paired_ranks(eleven) & ~run_neighbours(eleven)
        return 1 << highest_card(spare) | (1 << highest_card(lonely) if lonely else 0)
    if info_state.stock <= _ENDGAME_STOCK and not taken:
        return eleven
    # A melded card can go if the rest melds as well without it.
    most_loose = popcount(loose) - (popcount(loose) > _FEW_LOOSE)
    remaining = eleven & ~loose & ~taken
    while remaining:
        bit = remaining & -remaining
        remaining ^= bit
        if popcount(loose_cards(eleven ^ bit)) <= most_loose:
            spare |= bit
    return spare


@jitable
def _add_throws(
    candidates: Structs, listed: int, info_state: Struct, taken: Cards, everything: bool
) -> tuple[int, bool]:
    """List the ways to end a turn with our hand and the `taken` card, if any. Also says whether one is gin."""
    eleven, takes = info_state.hand | taken, taken != 0
    least, remaining = points(eleven), eleven ^ taken
    while remaining:
        least = min(least, deadwood(eleven ^ remaining & -remaining))
        remaining &= remaining - 1
    has_big_gin = info_state.big_gin_bonus > 0 and deadwood(eleven) == 0
    prefers_big_gin = has_big_gin and (info_state.big_gin_bonus >= info_state.gin_bonus or least > 0)
    has_gin = least == 0 or has_big_gin
    if prefers_big_gin or (has_big_gin and everything):
        listed = _add(candidates, listed, BIG_GIN, NO_CARD, eleven, takes, prefers_big_gin)
    plausible = 0 if has_gin else _plausible_throws(info_state, eleven, taken)
    must_beat = deadwood(info_state.hand) if takes and info_state.takes_in_a_row >= MOST_IDLE_TAKES else points(eleven)
    remaining = eleven ^ taken if everything or least <= info_state.knock_limit else plausible
    while remaining:
        card = lowest_bit(remaining)
        remaining &= remaining - 1
        kept = eleven ^ 1 << card
        left = deadwood(kept)
        shortlisted = plausible >> card & 1 == 1 and left < must_beat
        if shortlisted or everything:
            listed = _add(candidates, listed, DISCARD, card, kept, takes, shortlisted)
        shortlisted = left == least and not prefers_big_gin
        if left <= info_state.knock_limit and (shortlisted or everything):
            listed = _add(candidates, listed, KNOCK, card, kept, takes, shortlisted)
    return listed, has_gin


@jitable
def list_candidates(candidates: Structs, info_state: Struct, phase: int, everything: bool) -> int:
    """Fill `candidates` and return their number. With gin to be had, nothing else is shortlisted."""
    taken = 0 if phase == AT_THROW else 1 << info_state.top
    listed, has_gin = _add_throws(candidates, 0, info_state, taken, everything)
    if taken and (everything or not has_gin):
        listed = _add(
            candidates, listed, PASS if phase == AT_OFFER else DRAW, NO_CARD, info_state.hand, False, not has_gin
        )
    return listed
