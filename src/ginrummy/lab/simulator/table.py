"""The referee: deals, moves and scores. The two hands live in the two seats' sights."""

from typing import NamedTuple

import numpy as np

from ginrummy.bots.master.candidates import AT_OFFER, AT_PICKUP, AT_THROW
from ginrummy.bots.master.compiling import Record, Records, jitable
from ginrummy.bots.master.shapes import NO_CARD
from ginrummy.bots.master.sight import (
    BIG_GIN,
    CARD_SLOTS,
    DISCARD,
    DRAW,
    KNOCK,
    PASS,
    SIGHT,
    TAKE,
    see_deal,
    see_own_move,
    see_their_move,
)
from ginrummy.bots.master.stakes import Chances
from ginrummy.lab.simulator.showdown import settle_knock
from ginrummy.rules.card import NAMES, Card
from ginrummy.rules.hand import LAST_STOCK, MOST_THROWS, UPCARD_POSITION
from ginrummy.rules.house import Rules
from ginrummy.rules.match import MOST_HANDS
from ginrummy.rules.showdown import HAND_SIZE

AT_FORCED_DRAW, OVER = AT_THROW + 1, AT_THROW + 2
VOID = -1
MOST_MOVES = 2 * MOST_THROWS + 2
_PACK_IN_ORDER = bytes(sorted(NAMES))
_PACK_SIZE = len(NAMES)

_STATE = ("first_dealer", "turn", "moment", "throws", "moves")
_RESULT = ("outcome", "margin", "knocker", "points")  # the knocker's points, before doubling
TABLE = np.dtype(
    [
        ("dealing_dice", np.uint64),  # apart from the players' dice, so that a mirrored match has the same deals
        ("playing_dice", np.uint64),
        *((name, np.int64) for name in (*_STATE, *_RESULT)),
        ("deck", np.int8, _PACK_SIZE),
        ("knock_limits", np.int8, CARD_SLOTS),  # by upcard
        ("multipliers", np.int8, CARD_SLOTS),
        ("opening_offer", np.bool_),
        ("actions", np.int8, MOST_MOVES),  # the hand so far
        ("cards", np.int8, MOST_MOVES),
        ("movers", np.int8, MOST_MOVES),
    ],
    align=True,
)


class Game(NamedTuple):
    tables: Records  # just one; a kernel can change only what is in an array
    sights: Records
    chances: Chances


def new_game(rules: Rules, chances: Chances) -> Game:
    tables, sights = np.zeros(1, TABLE), np.zeros(2, SIGHT)
    tables["opening_offer"] = rules.opening_offer
    tables["knock_limits"][0, list(NAMES)] = [rules.limit_for(card) for card in NAMES]
    tables["multipliers"][0, list(NAMES)] = [rules.multiplier_for(card) for card in NAMES]
    for term in ("target", "gin_bonus", "undercut_bonus", "big_gin_bonus"):
        sights[term] = getattr(rules, term)
    return Game(tables, sights, chances)


@jitable
def _split_mix(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """The SplitMix64 generator: its next state, and 64 random bits."""
    state += np.uint64(0x9E3779B97F4A7C15)
    bits = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return state, bits ^ bits >> np.uint64(31)


@jitable
def roll(table: Record) -> float:
    """A random number from 0 up to 1, for a player's use."""
    table.playing_dice, bits = _split_mix(table.playing_dice)
    return float(bits >> np.uint64(32)) / 2**32


@jitable
def start_match(table: Record, sights: Records, seed: int, first_dealer: int) -> None:
    table.dealing_dice = _split_mix(np.uint64(seed))[1]
    table.playing_dice = _split_mix(table.dealing_dice + np.uint64(1 + first_dealer))[1]
    table.first_dealer = first_dealer
    for seat in range(2):
        sights[seat].score = sights[seat].their_score = sights[seat].hand_number = 0


@jitable
def match_is_over(sight: Record) -> bool:
    is_over: bool = max(sight.score, sight.their_score) >= sight.target or sight.hand_number >= MOST_HANDS
    return is_over


@jitable
def deal(table: Record, sights: Records) -> None:
    deck = table.deck
    for size in range(_PACK_SIZE):
        table.dealing_dice, bits = _split_mix(table.dealing_dice)
        place = np.int64(bits >> np.uint64(32)) * (size + 1) >> 32
        deck[size] = deck[place]
        deck[place] = _PACK_IN_ORDER[size]
    dealer, upcard = (table.first_dealer + sights[0].hand_number) & 1, np.int64(deck[UPCARD_POSITION])
    for seat in range(2):
        sight, hand = sights[seat], 0
        sight.is_dealer = seat == dealer
        for position in range(HAND_SIZE):
            hand |= 1 << deck[sight.is_dealer * HAND_SIZE + position]
        see_deal(sight, hand, upcard)  # type: ignore[arg-type]
        sight.hand_number += 1
        sight.knock_limit, sight.multiplier = table.knock_limits[upcard], table.multipliers[upcard]
    table.turn, table.moment = 1 - dealer, AT_OFFER if table.opening_offer else AT_PICKUP
    table.throws = table.moves = table.points = table.margin = table.knocker = 0
    table.outcome = VOID


@jitable
def _play(table: Record, own: Record, other: Record, action: int, card: Card) -> None:
    if action == DRAW:
        card = table.deck[_PACK_SIZE - own.stock]
    if card != NO_CARD:
        own.hand ^= 1 << card
    table.actions[table.moves], table.cards[table.moves], table.movers[table.moves] = action, card, table.turn
    table.moves += 1
    see_own_move(own, action, card)
    see_their_move(other, action, NO_CARD if action == DRAW else card)
    if action in (DRAW, TAKE):
        table.moment = AT_THROW
        return
    if action == PASS:
        table.moment = AT_FORCED_DRAW if own.is_dealer else AT_OFFER
    elif action in (KNOCK, BIG_GIN):
        table.moment, table.knocker = OVER, table.turn
        table.outcome, table.margin, table.points = settle_knock(own, own.hand, other.hand)
    else:
        table.throws += action == DISCARD
        table.moment = OVER if own.stock == LAST_STOCK or table.throws == MOST_THROWS else AT_PICKUP
    table.turn = 1 - table.turn


@jitable
def make_move(table: Record, sights: Records, takes: bool, action: int, card: Card) -> None:
    """Play a move of the seat whose turn it is, after a take from the pile if `takes`. It is trusted to be legal."""
    own, other = sights[table.turn], sights[1 - table.turn]
    if takes:
        _play(table, own, other, TAKE, own.top)
    _play(table, own, other, action, card)


@jitable
def points_won_by(table: Record, seat: int) -> int:
    """What the hand just ended gave a seat, before doubling. Negative if the other seat won it."""
    points: int = table.points if seat == table.knocker else -table.points
    return points


@jitable
def score_hand(table: Record, sights: Records) -> None:
    for seat in range(2):
        sights[seat].score += max(points_won_by(table, seat), 0) * sights[seat].multiplier
        sights[1 - seat].their_score = sights[seat].score
