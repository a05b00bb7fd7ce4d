"""The showdown on bare integers: the knocker's layout, the lay-offs, and who wins by how much."""

from ginrummy.games.card import NAMES, PACK, Cards
from ginrummy.games.compiler.jit import Struct, jitable
from ginrummy.games.gin.engine.bitboards import lowest_bit, paired_ranks, popcount, same_rank
from ginrummy.games.gin.engine.match_equity import BY_GIN, BY_KNOCK, BY_UNDERCUT, is_undercut, knock_points
from ginrummy.rules.showdown import HAND_SIZE
from ginrummy.rules.solver import deadwood, points, run_cards, set_cards

_CARDS_BY_NAME = bytes(sorted(NAMES, key=NAMES.__getitem__))
_DIGIT_BITS = 6
_NO_MELD = 0
_SET_CHOICES = 4  # all the cards of the rank, or all but one of the three later suits
_SHORTEST_MELD = 3
_MELD_SLOTS = _SET_CHOICES + len(range(_SHORTEST_MELD, HAND_SIZE + 1))  # and then a run of each length


@jitable
def _name_key(meld: Cards) -> int:
    """A number that orders melds as their sorted lists of card names are ordered. No meld comes last."""
    key, shift = 0, _DIGIT_BITS * HAND_SIZE
    for position in range(len(_CARDS_BY_NAME)):
        if meld >> _CARDS_BY_NAME[position] & 1:
            shift -= _DIGIT_BITS
            key |= position + 1 << shift
    return key if meld else 1 << _DIGIT_BITS * HAND_SIZE


@jitable
def _meld_at(hand: Cards, slot: int) -> Cards:
    """One of the melds that hold the hand's lowest bit, by number; 0 where the hand has no such meld."""
    card = lowest_bit(hand)
    if slot >= _SET_CHOICES:
        length = _SHORTEST_MELD + slot - _SET_CHOICES
        run = (1 << length) - 1 << card
        return run if run & hand == run and popcount(run) == length else _NO_MELD
    meld = hand & same_rank(card)
    if slot:
        spared = meld
        for _ in range(slot):
            spared &= spared - 1
        meld = meld ^ spared & -spared if spared else _NO_MELD
    return meld if popcount(meld) >= _SHORTEST_MELD else _NO_MELD


@jitable
def _next_meld(rest: Cards, slot: int) -> tuple[Cards, Cards, int]:
    """Step through every meld of `rest`. Returns the meld, or 0 at the end, and where to go on from."""
    meld = _NO_MELD
    while rest and not meld:
        if slot == _MELD_SLOTS:
            rest &= rest - 1
            slot = 0
        else:
            meld = _meld_at(rest, slot)
            slot += 1
    return meld, rest, slot


@jitable
def _open_cards(runs: Cards, sets: Cards) -> Cards:
    return (runs << 1 | runs >> 1 | paired_ranks(sets)) & PACK


@jitable
def _preference(hand: Cards, first: Cards, second: Cards, third: Cards) -> tuple[int, int, int, int, Cards, Cards]:
    """What the rules sort layouts by, and then the layout's runs and sets."""
    runs = run_cards(first) | run_cards(second) | run_cards(third)
    sets = (first | second | third) ^ runs
    one, two, three = _name_key(first), _name_key(second), _name_key(third)
    middle = max(min(one, two), min(max(one, two), three))
    return popcount(_open_cards(runs, sets) & ~hand), min(one, two, three), middle, max(one, two, three), runs, sets


@jitable
def knockers_melds(hand: Cards) -> tuple[Cards, Cards]:
    """The cards in runs and the cards in sets of the layout that the rules choose for a knocker."""
    runs, sets = run_cards(hand), set_cards(hand)
    if not runs & sets:
        return runs, sets
    melded_points = points(hand) - deadwood(hand)
    best = (len(_CARDS_BY_NAME), 0, 0, 0, 0, 0)
    first, after_first, first_slot = _next_meld(runs | sets, 0)
    while first:
        second, after_second, second_slot = _NO_MELD, after_first ^ first, 0
        while True:
            third, after_third, third_slot = _NO_MELD, (after_second ^ second if second else 0), 0
            while True:
                if points(first | second | third) == melded_points:
                    preference = _preference(hand, first, second, third)
                    if preference < best:
                        best = preference
                third, after_third, third_slot = _next_meld(after_third, third_slot)
                if not third:
                    break
            second, after_second, second_slot = _next_meld(after_second, second_slot)
            if not second:
                break
        first, after_first, first_slot = _next_meld(after_first, first_slot)
    _, _, _, _, runs, sets = best
    return runs, sets


@jitable
def _laid_off(offered: Cards, runs: Cards, sets: Cards) -> Cards:
    grown = runs
    while (grown << 1 | grown >> 1) & offered & ~grown:
        grown |= (grown << 1 | grown >> 1) & offered
    return (grown | paired_ranks(sets)) & offered


@jitable
def deadwood_after_layoffs(defender: Cards, runs: Cards, sets: Cards) -> int:
    least = deadwood(defender)
    possible = chosen = _laid_off(defender, runs, sets)
    while chosen:
        if _laid_off(chosen, runs, sets) == chosen:
            least = min(least, deadwood(defender ^ chosen))
        chosen = chosen - 1 & possible
    return least


@jitable
def settle_knock(terms: Struct, knocker: Cards, defender: Cards) -> tuple[int, int, int]:
    """The outcome, the difference in deadwood, and the knocker's points before doubling: negative when undercut."""
    own = deadwood(knocker)
    if own == 0:
        theirs = deadwood(defender)
        return BY_GIN, theirs, theirs + (terms.big_gin_bonus if popcount(knocker) > HAND_SIZE else terms.gin_bonus)
    runs, sets = knockers_melds(knocker)
    margin = deadwood_after_layoffs(defender, runs, sets) - own
    return BY_UNDERCUT if is_undercut(terms, margin) else BY_KNOCK, abs(margin), knock_points(terms, margin)
